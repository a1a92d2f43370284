"""Decides who wins each pot, takes the fee or the tip, and shares out the rest."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from dealerdesk.core.cards import Card, cards_text
from dealerdesk.core.chips import ChipSet, amount_text
from dealerdesk.core.errors import Incomplete, InputError
from dealerdesk.core.i18n import _
from dealerdesk.games.holdem.commentary import pot_name, what_decided
from dealerdesk.games.holdem.pots import Pot, share_out
from dealerdesk.games.holdem.ranking import Strength, strength
from dealerdesk.games.holdem.rules import BOARD_CARDS, HoldemRules

Strengths = dict[int, Strength]
"""The value of each hand that is known in full, by its seat."""
Named = Sequence[Sequence[int]]
"""Groups of seats that the dealer has named as winners."""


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

    def reason(self, award: Award) -> str:
        """Says what separated the pot's winners from the next best hand."""
        claimants = award.pot.claimants
        if len(claimants) == 1:
            return _("Nobody else is in the pot.")
        if any(seat not in self.strengths for seat in claimants) or self.overrules_cards(award):
            return _("Named by the dealer.")
        winner = self.strengths[award.pot.winners[0]]
        losers = [self.strengths[seat] for seat in claimants if seat not in award.shares]
        return what_decided(winner, winner if len(award.shares) > 1 else max(losers))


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


def award_pots(
    pots: Sequence[Pot], strengths: Strengths, fees: Sequence[int], button: int, unit: int
) -> list[Award]:
    """Shares each pot among its winners. Raises Incomplete for one that is still open."""
    awards = []
    for index, (pot, fee) in enumerate(zip(pots, fees, strict=True)):
        if pot.claimants and not pot.winners:
            text = _("{pot}: enter the board and the cards of seat {seats}, or name the winner.")
            unknown = ", ".join(str(seat) for seat in pot.claimants if seat not in strengths)
            raise Incomplete(text.format(pot=pot_name(index), seats=unknown))
        shares = share_out(pot.amount - fee, pot.winners, button, unit) if pot.winners else {}
        awards.append(Award(pot, fee, shares))
    return awards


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
