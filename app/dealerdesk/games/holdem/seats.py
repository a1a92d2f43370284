"""The table as the last full hand left it."""

from dealerdesk.core.chips import ChipSet
from dealerdesk.games.holdem.play import Hand
from dealerdesk.games.holdem.rules import HoldemRules
from dealerdesk.games.holdem.seating import Seating
from dealerdesk.games.interface.table_log import PlayedRound, TableLog, TableState

HANDS_SEARCHED = 200
"""After this many quick showdowns, the old seating is of no use."""

PlayedHand = PlayedRound[HoldemRules, Hand]


def finishing_stacks(hand: Hand, rules: HoldemRules, chips: ChipSet) -> dict[int, int | None]:
    """What each seat of a finished full hand is left with, where that is known."""
    assert hand.log
    return hand.showdown(rules, chips).added_to(hand.log.played(rules, chips).behind)


def _seating_after(played: PlayedHand) -> Seating:
    """A void hand moves neither the chips nor the button."""
    assert played.play.log
    seating = played.play.log.seating
    if played.result is None:
        return seating
    return seating.after_hand(finishing_stacks(played.play, played.rules, played.chips))


class Seats(TableState[HoldemRules, Hand]):
    """Carries the players, their stacks and the button from one full hand to the next."""

    def __init__(self, log: TableLog[HoldemRules, Hand]) -> None:
        self._log = log
        self._after_last = Seating()

    def catch_up(self) -> None:
        last = next((each for each in reversed(self._log.recent(HANDS_SEARCHED)) if each.play.log), None)
        self._after_last = _seating_after(last) if last else Seating()

    def saved(self, played: PlayedHand) -> None:
        if played.play.log:
            self._after_last = _seating_after(played)

    def before(self, corrected: Hand | None) -> Seating:
        """The table as the open hand found it, which for a hand being corrected is long ago."""
        return corrected.log.seating if corrected and corrected.log else self._after_last
