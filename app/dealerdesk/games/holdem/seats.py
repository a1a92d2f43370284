"""The table as the last hand left it."""

from collections import Counter
from functools import reduce

from msgspec.structs import replace

from dealerdesk.core.chips import ChipSet
from dealerdesk.games.holdem.handovers import seat_gains
from dealerdesk.games.holdem.play import Hand
from dealerdesk.games.holdem.rules import HoldemRules
from dealerdesk.games.holdem.seating import HANDS_COUNTED, CountedHand, Seating, TakeSeat
from dealerdesk.games.interface.table_log import BetweenRounds, PlayedRound, TableLog

PlayedHand = PlayedRound[HoldemRules, Hand]


def finishing_stacks(hand: Hand, rules: HoldemRules, chips: ChipSet) -> dict[int, int | None]:
    """What each seat of a finished full hand is left with, where that is known."""
    assert hand.log
    return hand.showdown(rules, chips).added_to(hand.log.played(rules, chips).behind)


def _seating_after(played: PlayedHand) -> Seating:
    """A void hand moves neither the chips nor the button. One with no betting leaves its stacks unknown."""
    hand = played.play
    seating = hand.seating
    if played.result is None:
        return replace(seating, button_set=True) if hand.log else seating
    if hand.log:
        return seating.with_blinds_moved_on().with_stacks(finishing_stacks(hand, played.rules, played.chips))
    in_hand = [*(player.seat for player in seating.dealt_in()), *(seat.seat for seat in hand.seats)]
    seating = seating.with_stacks(dict.fromkeys(in_hand))
    if not seating.button_set:
        return seating
    # Whoever was in the hand is at the table, although nobody said so.
    seating = reduce(Seating.changed, [TakeSeat(seat.seat) for seat in hand.seats], seating)
    return seating.with_blinds_moved_on()


class Seats(BetweenRounds):
    """Carries the players, their stacks and the button from one hand to the next."""

    def __init__(self, log: TableLog[HoldemRules, Hand]) -> None:
        self._log = log
        self._recent: list[PlayedHand] = []
        self.next_hand = Seating()

    def catch_up(self) -> None:
        self._follow(self._log.recent(HANDS_COUNTED + 1))

    def owed(self, seating: Seating) -> Counter[int]:
        """What each seat has gained by fixes to earlier hands since these stacks were worked out."""
        results = {played.number: played.result for played in self._recent}
        owed: Counter[int] = Counter()
        for counted in seating.counted:
            if counted.number in results:
                owed.update(seat_gains(results[counted.number]))
                owed.subtract(dict(counted.gains))
        return owed

    def _follow(self, recent: list[PlayedHand]) -> None:
        self._recent = recent
        if not recent:
            self.next_hand = Seating()
            return
        seating = _seating_after(recent[-1])
        owed = self.owed(seating)
        known = {
            each.seat: each.stack + owed[each.seat] for each in seating.players if each.stack is not None
        }
        counted = tuple(
            CountedHand(number=played.number, gains=tuple(seat_gains(played.result).items()))
            for played in recent[-HANDS_COUNTED:]
            if played.play.log
        )
        seating = replace(seating.with_stacks(known), counted=counted)
        self.next_hand = reduce(Seating.changed, recent[-1].play.afterwards, seating).with_button_placed()
