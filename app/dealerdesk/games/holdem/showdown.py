"""Builds a hand's pots, decides who wins each, and shares them out."""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from dealerdesk.core.cards import Card, cards_text
from dealerdesk.core.chips import ChipSet, amount_text
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.games.holdem.ranking import Strength, strength
from dealerdesk.games.holdem.rules import BOARD_CARDS, HoldemRules

Strengths = dict[int, Strength]
"""The value of each hand that is known in full, by its seat."""
Named = Sequence[Sequence[int]]
"""Groups of seats that the dealer has named as winners."""


class Pot(NamedTuple):
    amount: int
    claimants: tuple[int, ...]
    """The seats that can win it."""
    winners: tuple[int, ...] = ()
    """Empty until the dealer has named them or the cards have decided."""


class Award(NamedTuple):
    """One pot, paid out."""

    pot: Pot
    fee: int
    shares: dict[int, int]
    """What each winner takes, after the fee and any tip. It is empty when no winner was given."""

    @property
    def winnings(self) -> int:
        return sum(self.shares.values())


class Showdown(NamedTuple):
    """How a hand was decided and paid."""

    awards: list[Award]
    strengths: Strengths
    returned: dict[int, int]
    """An uncalled bet, by the seat that takes it back."""

    def taken(self) -> Counter[int]:
        """Returns what each winner takes from all the pots."""
        taken: Counter[int] = Counter()
        for award in self.awards:
            taken.update(award.shares)
        return taken

    def added_to(self, stacks: Mapping[int, int | None]) -> dict[int, int | None]:
        """Returns the stacks once the pots and any uncalled bet are paid. An unknown one stays unknown."""
        taken = self.taken()
        return {
            seat: None if stack is None else stack + taken[seat] + self.returned.get(seat, 0)
            for seat, stack in stacks.items()
        }

    def was_shown(self, seat: int) -> bool:
        """Whether a seat's cards were turned up against another's. Only then may the guests see them."""
        return seat in self.strengths and len(self.strengths) > 1

    def overrules_cards(self, award: Award) -> bool:
        """Whether the dealer named other winners than the hands that were entered would make."""
        named = self.strengths.keys() & award.shares
        return bool(named) and named != set(best_hands(award.pot.claimants, self.strengths))


# Building the pots.


def uncalled(stakes: Mapping[int, int]) -> dict[int, int]:
    """Returns what the top stake put in above the second, by its seat, or nothing if it was called."""
    second, top = sorted((0, 0, *stakes.values()))[-2:]
    return {seat: top - second for seat, stake in stakes.items() if stake > second}


def cut_pots(stakes: Mapping[int, int], claims: Mapping[int, int], dead: int = 0) -> list[Pot]:
    """Cuts a pot at each claim, which is how much of each stake a seat can win. `dead` joins the main."""
    levels = sorted(set(claims.values()))
    pots: list[Pot] = []
    cut = -dead
    for level in levels:
        # Chips above every live stake join the last pot.
        reached = sum(stake if level == levels[-1] else min(stake, level) for stake in stakes.values())
        if reached > cut:
            pots.append(Pot(reached - cut, tuple(seat for seat, claim in claims.items() if claim >= level)))
        cut = reached
    return pots


def build_pots(stakes: Mapping[int, int], live: Collection[int], dead: int = 0) -> list[Pot]:
    """Returns the main pot and then the side pots, with any uncalled bet left out."""
    returned = uncalled(stakes)
    called = {seat: stake - returned.get(seat, 0) for seat, stake in stakes.items()}
    return cut_pots(called, {seat: called[seat] for seat in live}, dead)


def layers(pots: Sequence[Pot], in_front: Mapping[int, int]) -> list[int]:
    """Returns what to take from each seat to build each pot. The last pot is the rest, and gives 0."""
    sizes: list[int] = []
    for pot, following in pairwise(pots):
        all_in = [in_front[seat] for seat in pot.claimants if seat not in following.claimants]
        sizes.append(max(min(all_in, default=0) - sum(sizes), 0))
    return [*sizes, 0]


# Deciding them.


def check_unique(cards: Sequence[Card]) -> None:
    if len(set(cards)) < len(cards):
        twice = Counter(cards).most_common(1)[0][0]
        raise InputError(_("The {card} is in this hand twice.").format(card=cards_text([twice])))


def rank_hands(board: Sequence[Card], holes: Mapping[int, Sequence[Card]], *, suits: bool) -> Strengths:
    if len(board) < BOARD_CARDS:
        return {}
    return {seat: strength((*board, *hole), suits) for seat, hole in holes.items() if len(hole) == 2}


def best_hands(seats: Iterable[int], strengths: Strengths) -> tuple[int, ...]:
    """Returns those of the seats that have the best hand, leaving out any whose cards are not known."""
    known = {seat: strengths[seat] for seat in seats if seat in strengths}
    best = max(known.values(), default=None)
    return tuple(seat for seat, hand in known.items() if hand == best)


def pot_winners(claimants: tuple[int, ...], strengths: Strengths, named: Named = ()) -> tuple[int, ...]:
    """Returns a pot's winners, or none if that is still open. Named seats, best first, outrank the cards."""
    if len(claimants) == 1:
        return claimants
    for group in named:
        if winners := tuple(seat for seat in claimants if seat in group):
            return winners
    return best_hands(claimants, strengths) if strengths.keys() >= set(claimants) else ()


def decide_pots(pots: Sequence[Pot], strengths: Strengths, named: Named, side_winners: Named) -> list[Pot]:
    """Gives each pot its winners. Those named for one side pot come before those named for the hand."""
    own = dict(enumerate(side_winners, 1))
    return [
        Pot(amount, claimants, pot_winners(claimants, strengths, [own.get(index, ()), *named]))
        for index, (amount, claimants, _winners) in enumerate(pots)
    ]


# Paying them.


def share_out(amount: int, winners: Iterable[int], button: int, unit: int) -> dict[int, int]:
    """Splits an amount equally. Odd units go one each to the winners clockwise from the button's left."""
    clockwise = sorted(winners, key=lambda seat: (seat <= button, seat))
    each, odd = divmod(amount // unit, len(clockwise))
    return {seat: (each + (place < odd)) * unit for place, seat in enumerate(clockwise)}


def fees_on(pots: Sequence[Pot], rules: HoldemRules, chips: ChipSet) -> list[int]:
    """Returns each pot's fee. The main pot uses up the cap first."""
    step = math.lcm(rules.fee_chip or 1, chips.unit)
    fees: list[int] = []
    for pot in pots:
        fee = pot.amount * rules.fee_percent // 100
        if rules.fee_cap:
            fee = min(fee, rules.fee_cap - sum(fees))
        fees.append(fee - fee % step)
    return fees


def award_pots(pots: Sequence[Pot], fees: Sequence[int], button: int, unit: int) -> list[Award]:
    """Takes each pot's fee, and shares the rest among its winners."""
    return [
        Award(pot, fee, share_out(pot.amount - fee, pot.winners, button, unit) if pot.winners else {})
        for pot, fee in zip(pots, fees, strict=True)
    ]


def take_tip(showdown: Showdown, tip: int) -> None:
    """Takes a tip off the shares of the seat that wins most, beginning with the main pot."""
    in_pots = sum(award.pot.amount for award in showdown.awards)
    giver, won = (showdown.taken().most_common(1) or [(0, in_pots)])[0]
    if in_pots and tip > won:
        text = _("A tip of {tip} is more than the {won} that was won.")
        raise InputError(text.format(tip=amount_text(tip), won=amount_text(won)))
    for award in showdown.awards:
        if part := min(tip, award.shares.get(giver, 0)):
            award.shares[giver] -= part
            tip -= part
