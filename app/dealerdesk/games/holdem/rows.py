"""A hand's pots as rows, and how winners and amounts fill them."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from dealerdesk.core.chips import ChipSet
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.games.holdem.commentary import pot_name
from dealerdesk.games.holdem.play import Hand, Pile, Seat
from dealerdesk.games.holdem.pots import Pot
from dealerdesk.games.holdem.rules import MAX_SEATS, HoldemRules
from dealerdesk.games.holdem.showdown import pot_winners

ALL_SEATS = tuple(range(1, MAX_SEATS + 1))


class PotRow(NamedTuple):
    """One pot as far as it is known. Its winners may be named, or come from the cards."""

    amount: int
    claimants: tuple[int, ...]
    winners: tuple[int, ...]


def cut_from_stakes(hand: Hand, rules: HoldemRules, chips: ChipSet) -> list[Pot]:
    """Returns the pots that the put-ins make, or none until they add up."""
    if hand.has_stakes:
        with suppress(InputError):
            return replace(hand, winners=(), side_pots=(), runners_up=()).pots(rules, chips)[0]
    return []


def pot_rows(hand: Hand, rules: HoldemRules, chips: ChipSet) -> list[PotRow]:
    """Returns the main pot and then each side pot."""
    piles = hand.piles
    strengths = hand.strengths(rules)
    rows = []
    for index, pot in enumerate(cut_from_stakes(hand, rules, chips)):
        own = [pile.winners for pile in piles[index : index + 1]]
        winners: Sequence[int] = ()
        with suppress(InputError):
            winners = pot_winners(pot, index, strengths, [*own, hand.winners, *hand.runners_up])
        rows.append(PotRow(pot.amount, pot.claimants, tuple(winners)))
    if rows:
        return rows
    rows = [PotRow(pile.amount or 0, ALL_SEATS, pile.winners) for pile in piles]
    live = tuple(seat.seat for seat in hand.seats if not seat.folded)
    if not hand.winners and len(hand.seats) > 1:
        with suppress(InputError):
            rows[0] = rows[0]._replace(winners=tuple(pot_winners(Pot(0, live), 0, strengths)))
    return rows


def with_seats(hand: Hand, seats: Iterable[Seat]) -> Hand:
    """Adds or replaces seats. A seat is in the hand while it has won, or anything but its name is known."""
    every = {seat.seat: seat for seat in (*hand.seats, *seats)}
    named = {number for place in hand.named for number in place}
    known = (each for number, each in sorted(every.items()) if number in named or each != bare(hand, number))
    return replace(hand, seats=tuple(known))


def bare(hand: Hand, number: int) -> Seat:
    return Seat(seat=number, guest=hand.seating.guest(number))


def seat_of(hand: Hand, number: int) -> Seat:
    return next((seat for seat in hand.seats if seat.seat == number), bare(hand, number))


def _with_pile(hand: Hand, index: int, **changes: object) -> Hand:
    piles = [*hand.piles, *[Pile()] * (index + 1 - len(hand.piles))]
    piles[index] = replace(piles[index], **changes)
    return hand.with_piles(piles)


def with_winners(hand: Hand, index: int, seats: Iterable[int]) -> Hand:
    winners = tuple(sorted(set(seats)))
    hand = _with_pile(hand, index, winners=winners)
    return with_seats(hand, (replace(seat_of(hand, number), folded=False) for number in winners))


def with_amount(hand: Hand, index: int, amount: int) -> Hand:
    return _with_pile(hand, index, amount=amount)


def without_winners(hand: Hand) -> Hand:
    """Forgets who was named. Side pots that were only there for their winners go too."""
    piles = [replace(pile, winners=()) for pile in hand.piles]
    return with_seats(replace(hand.with_piles(piles[:1] if hand.has_stakes else piles), runners_up=()), ())


def open_pot(rows: Sequence[PotRow], seat: int) -> int:
    """Finds the last pot that has no winner and that this seat can win."""
    waiting = [index for index, row in enumerate(rows) if not row.winners]
    if not waiting:
        raise InputError(_("Every pot has its winner. Tap a pot to change it, or press Enter first."))
    possible = [index for index in waiting if seat in rows[index].claimants]
    if not possible:
        raise InputError(
            _("{pot}: seat {number} cannot win it.").format(pot=pot_name(waiting[-1]), number=seat)
        )
    for index, row in list(enumerate(rows))[possible[-1] + 1 :]:
        if row.winners and row.claimants != ALL_SEATS and seat in set(row.claimants) - set(row.winners):
            text = _("{pot}: seat {number} lost it, so it cannot have the best hand.")
            raise InputError(text.format(pot=pot_name(index), number=seat))
    return possible[-1]


def pot_without_amount(hand: Hand) -> int | None:
    """Finds the pot that an amount would go to. With put-ins there is one amount, the total."""
    piles = hand.piles[:1] if hand.has_stakes else hand.piles
    waiting = [index for index, pile in enumerate(piles) if pile.amount is None]
    return waiting[-1] if waiting and not hand.log else None


def refilled(hand: Hand, rules: HoldemRules, chips: ChipSet) -> Hand:
    """Gives the named winners their pots again, after a change to the put-ins or the seats."""
    groups = [pile.winners for pile in reversed(hand.piles) if pile.winners]
    if not hand.has_stakes or not groups or not cut_from_stakes(hand, rules, chips):
        return hand
    hand = without_winners(hand)
    for seats in groups:
        rows = pot_rows(replace(hand, board=""), rules, chips)
        with suppress(InputError):
            index = open_pot(rows, seats[0])
            hand = with_winners(hand, index, set(seats) & set(rows[index].claimants))
    return hand
