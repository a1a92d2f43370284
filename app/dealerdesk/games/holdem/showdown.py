"""Decides who wins each pot, and takes the fee or the tip."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from dealerdesk.core.cards import Card, cards_text
from dealerdesk.core.chips import ChipSet, amount_text
from dealerdesk.core.errors import Incomplete, InputError
from dealerdesk.core.i18n import _
from dealerdesk.games.holdem.commentary import pot_name, what_decided
from dealerdesk.games.holdem.pots import Pot, share_out
from dealerdesk.games.holdem.ranking import Strength, strength
from dealerdesk.games.holdem.rules import BOARD_CARDS, HoldemRules


class Award(NamedTuple):
    """One pot, paid out."""

    pot: Pot
    fee: int
    shares: dict[int, int]
    """What each winner takes. Empty when only the pot's total is known."""


class Showdown(NamedTuple):
    """How a hand was decided and paid."""

    awards: list[Award]
    strengths: dict[int, Strength]
    returned: dict[int, int]
    """An uncalled bet, by the seat that takes it back."""
    tips: dict[int, int]
    """The tip by the seat that gives it; seat 0 when the winner is not known."""

    def taken(self) -> Counter[int]:
        """What each seat ends up with from the pots."""
        taken: Counter[int] = Counter()
        for award in self.awards:
            taken.update(award.shares)
        taken.subtract(self.tips)
        return taken

    def added_to(self, stacks: Mapping[int, int | None]) -> dict[int, int | None]:
        """The stacks once the pots and any uncalled bet are paid out. An unknown one stays unknown."""
        taken = self.taken()
        return {
            seat: None if stack is None else stack + taken[seat] + self.returned.get(seat, 0)
            for seat, stack in stacks.items()
        }

    def overrules_cards(self, award: Award) -> bool:
        """Whether the dealer named other winners than the hands that were entered would make."""
        known = {seat: self.strengths[seat] for seat in award.pot.claimants if seat in self.strengths}
        best = {seat for seat, hand in known.items() if hand == max(known.values())}
        named = known.keys() & award.shares
        return bool(named) and named != best

    def reason(self, award: Award) -> str:
        """What separated the pot's winners from the next best hand."""
        claimants = award.pot.claimants
        if len(claimants) == 1:
            return _("Nobody else is in the pot.")
        if any(seat not in self.strengths for seat in claimants) or self.overrules_cards(award):
            return _("Named by the dealer.")
        winner = self.strengths[next(iter(award.shares))]
        losers = [self.strengths[seat] for seat in claimants if seat not in award.shares]
        return what_decided(winner, winner if len(award.shares) > 1 else max(losers))


def check_unique(cards: Sequence[Card]) -> None:
    if len(set(cards)) < len(cards):
        twice = Counter(cards).most_common(1)[0][0]
        raise InputError(_("The {card} is in this hand twice.").format(card=cards_text([twice])))


def rank_hands(
    board: Sequence[Card], hands: Mapping[int, Sequence[Card]], rules: HoldemRules
) -> dict[int, Strength]:
    """The strength of each hand that is known in full."""
    if len(board) < BOARD_CARDS:
        return {}
    suits = rules.suits_break_ties
    return {seat: strength((*board, *hole), suits) for seat, hole in hands.items() if len(hole) == 2}


def pot_winners(
    pot: Pot, index: int, strengths: Mapping[int, Strength], named: Sequence[Sequence[int]] = ()
) -> Sequence[int]:
    """`named` holds the seats that the dealer declared, best first. They outrank the cards."""
    if len(pot.claimants) <= 1:
        return pot.claimants
    for place in named:
        if winners := [seat for seat in pot.claimants if seat in place]:
            return winners
    if unknown := [seat for seat in pot.claimants if seat not in strengths]:
        raise Incomplete(
            _("{pot}: enter the board and the cards of seat {seats}, or name the winner.").format(
                pot=pot_name(index), seats=", ".join(map(str, unknown))
            )
        )
    best = max(strengths[seat] for seat in pot.claimants)
    return [seat for seat in pot.claimants if strengths[seat] == best]


def award_pots(
    pots: Sequence[Pot],
    strengths: dict[int, Strength],
    fees: Sequence[int],
    chips: ChipSet,
    *,
    button: int,
    returned: dict[int, int],
    named: Sequence[Sequence[int]] = (),
    side_winners: Sequence[Sequence[int]] = (),
    tip: int | None = None,
) -> Showdown:
    """Pays each pot to its winners. The seat that wins most gives the tip."""
    awards = []
    for index, (pot, fee) in enumerate(zip(pots, fees, strict=True)):
        own = side_winners[index - 1 : index] if index else ()
        winners = pot_winners(pot, index, strengths, [*own, *named])
        awards.append(
            Award(pot, fee, share_out(pot.amount - fee, winners, button, chips.unit) if winners else {})
        )
    showdown = Showdown(awards, strengths, returned, {})
    if not tip:
        return showdown
    chips.check(tip)
    in_pots = sum(pot.amount for pot in pots)
    giver, won = (showdown.taken().most_common(1) or [(0, in_pots)])[0]
    if in_pots and tip > won:
        raise InputError(
            _("A tip of {tip} is more than the {won} that was won.").format(
                tip=amount_text(tip), won=amount_text(won)
            )
        )
    return showdown._replace(tips={giver: tip})
