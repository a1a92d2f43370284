"""Carries the players and their stacks from hand to hand, and says what a fix moves between them."""

from collections import Counter
from collections.abc import Iterator
from functools import reduce
from itertools import product

from msgspec.structs import replace

from dealerdesk.core.chips import ChipSet, amount_text
from dealerdesk.core.i18n import _
from dealerdesk.core.settlement import Settlement
from dealerdesk.games.holdem.hand_log import betting_of
from dealerdesk.games.holdem.play import SEAT, Hand
from dealerdesk.games.holdem.rules import HoldemRules
from dealerdesk.games.holdem.seating import HANDS_COUNTED, CountedHand, Seating, TakeSeat
from dealerdesk.games.holdem.showdown import Showdown
from dealerdesk.games.interface.table_log import BetweenRounds, PlayedRound, TableLog

PlayedHand = PlayedRound[HoldemRules, Hand]


def _seat_gains(result: Settlement | None) -> Counter[int]:
    """Returns what each seat took from the pots, less what it put in. A void hand has no result."""
    gains: Counter[int] = Counter()
    for transfer in result.transfers if result else ():
        if transfer.target.startswith(SEAT):
            gains[int(transfer.target.removeprefix(SEAT))] += transfer.amount
        elif transfer.source.startswith(SEAT):
            gains[int(transfer.source.removeprefix(SEAT))] -= transfer.amount
    return gains


def owed_for_fix(was: Hand, now: Showdown, rules: HoldemRules, chips: ChipSet) -> Counter[int]:
    """Returns what each seat gains by a fix. That is nothing unless a pot's winners have changed."""
    old = was.showdown(rules, chips).awards
    if [list(award.shares) for award in old] == [list(award.shares) for award in now.awards[: len(old)]]:
        return Counter()
    if not was.has_put_ins and len(old) == len(now.awards):
        pairs = zip(was.piles, now.awards, strict=True)
        piles = [replace(pile, amount=award.pot.amount or None) for pile, award in pairs]
        was = replace(was.with_piles(piles), tip=None)
    owed = now.taken()
    owed.subtract(was.showdown(rules, chips).taken())
    return owed


def handovers(owed: Counter[int]) -> Iterator[str]:
    """Says who hands what to whom. The tray has no part in it, since a fee that was taken stays taken."""
    text = _("Seat {giver} hands {amount} to seat {taker}.")
    balances = Counter(owed)
    for giver, taker in product(owed, repeat=2):
        amount = min(-balances[giver], balances[taker])
        if amount > 0:
            balances[giver] += amount
            balances[taker] -= amount
            yield text.format(giver=giver, taker=taker, amount=amount_text(amount))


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
                owed.update(_seat_gains(results[counted.number]))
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
            CountedHand(number=played.number, gains=tuple(_seat_gains(played.result).items()))
            for played in recent[-HANDS_COUNTED:]
            if played.play.log
        )
        seating = replace(seating.with_stacks(known), counted=counted)
        self.next_hand = reduce(Seating.changed, recent[-1].play.afterwards, seating).with_button_placed()
