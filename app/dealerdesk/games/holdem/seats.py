"""Works out the table for the next hand from the latest hands in the log."""

from collections import Counter
from functools import reduce

from msgspec.structs import replace

from dealerdesk.games.holdem.hand_log import betting_of
from dealerdesk.games.holdem.handovers import seat_gains
from dealerdesk.games.holdem.play import Hand
from dealerdesk.games.holdem.rules import HoldemRules
from dealerdesk.games.holdem.seating import HANDS_COUNTED, CountedHand, Seating, TakeSeat
from dealerdesk.games.interface.table_log import BetweenRounds, PlayedRound, TableLog

PlayedHand = PlayedRound[HoldemRules, Hand]


def _seating_after(played: PlayedHand) -> Seating:
    """Returns the table as a hand left it.

    A void hand moves neither the chips nor the button. One with no betting leaves its stacks unknown.
    """
    hand = played.play
    seating = hand.seating
    if played.result is None:
        return replace(seating, button_set=True) if hand.log else seating
    if hand.log:
        behind = betting_of(hand.log, played.rules, played.chips).behind
        stacks = hand.showdown(played.rules, played.chips).added_to(behind)
        return seating.with_blinds_moved_on().with_stacks(stacks)
    in_hand = [*(player.seat for player in seating.dealt_in()), *hand.put_ins]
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

    def owed(self, seating: Seating) -> Counter[int]:
        """Returns what each seat has gained by fixes to earlier hands since these stacks were worked out."""
        results = {played.number: played.result for played in self._recent}
        owed: Counter[int] = Counter()
        for counted in seating.counted:
            if counted.number in results:
                owed.update(seat_gains(results[counted.number]))
                owed.subtract(dict(counted.gains))
        return owed

    def catch_up(self) -> None:
        self._recent = recent = self._log.recent(HANDS_COUNTED + 1)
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
