"""A hand's pots as rows, and how winners and amounts fill them."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from msgspec.structs import replace

from dealerdesk.core.chips import ChipSet
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.games.holdem.commentary import pot_name
from dealerdesk.games.holdem.play import Hand, Pile, Seat
from dealerdesk.games.holdem.rules import ALL_SEATS, HoldemRules
from dealerdesk.games.holdem.showdown import Pot, pot_winners


def cut_from_put_ins(hand: Hand, rules: HoldemRules, chips: ChipSet) -> list[Pot]:
    """Returns the pots that the put-ins make, or none until they add up."""
    if hand.has_put_ins:
        with suppress(InputError):
            return replace(hand, winners=()).pots(rules, chips)
    return []


def pot_rows(hand: Hand, rules: HoldemRules, chips: ChipSet) -> list[Pot]:
    """Returns the main pot and then each side pot, as far as they are known. Anyone can win a typed pile."""
    strengths = hand.strengths(rules)
    if pots := cut_from_put_ins(hand, rules, chips):
        return hand.decide(pots, strengths)
    main, *sides = (Pot(pile.amount or 0, ALL_SEATS, pile.winners) for pile in hand.piles)
    by_cards = pot_winners(hand.live, strengths) if len(hand.seats) > 1 else ()
    return [main._replace(winners=main.winners or by_cards), *sides]


def with_seats(hand: Hand, seats: Iterable[Seat]) -> Hand:
    """Adds or replaces seats. A seat is in the hand while it has won, or anything but its name is known."""
    every = {seat.seat: seat for seat in (*hand.seats, *seats)}
    named = {number for group in hand.named for number in group}
    known = (each for number, each in sorted(every.items()) if number in named or each != _bare(hand, number))
    return replace(hand, seats=tuple(known))


def _bare(hand: Hand, number: int) -> Seat:
    return Seat(seat=number, guest=hand.seating.guest(number))


def seat_of(hand: Hand, number: int) -> Seat:
    return next((seat for seat in hand.seats if seat.seat == number), _bare(hand, number))


def with_pile(hand: Hand, index: int, **changes: object) -> Hand:
    piles = [*hand.piles, *[Pile()] * (index + 1 - len(hand.piles))]
    piles[index] = replace(piles[index], **changes)
    return hand.with_piles(piles)


def with_winners(hand: Hand, index: int, seats: Iterable[int]) -> Hand:
    winners = tuple(sorted(set(seats)))
    hand = with_pile(hand, index, winners=winners)
    return with_seats(hand, (replace(seat_of(hand, number), folded=False) for number in winners))


def without_winners(hand: Hand) -> Hand:
    """Forgets who was named. Side pots that were only there for their winners go too."""
    piles = [replace(pile, winners=()) for pile in hand.piles]
    return with_seats(replace(hand.with_piles(piles[:1] if hand.has_put_ins else piles), runners_up=()), ())


def open_pot(rows: Sequence[Pot], seat: int) -> int:
    """Finds the last pot that has no winner and that this seat can win."""
    waiting = [index for index, row in enumerate(rows) if not row.winners]
    if not waiting:
        raise InputError(_("Every pot has its winner. Tap a pot to change it, or press Enter first."))
    possible = [index for index in waiting if seat in rows[index].claimants]
    if not possible:
        text = _("{pot}: seat {number} cannot win it.")
        raise InputError(text.format(pot=pot_name(waiting[-1]), number=seat))
    for index, row in list(enumerate(rows))[possible[-1] + 1 :]:
        if row.winners and row.claimants != ALL_SEATS and seat in set(row.claimants) - set(row.winners):
            text = _("{pot}: seat {number} lost it, so it cannot have the best hand.")
            raise InputError(text.format(pot=pot_name(index), number=seat))
    return possible[-1]


def pot_without_amount(hand: Hand) -> int | None:
    """Finds the pot that an amount would go to. With put-ins there is one amount, the total."""
    piles = hand.piles[:1] if hand.has_put_ins else hand.piles
    waiting = [index for index, pile in enumerate(piles) if pile.amount is None]
    return waiting[-1] if waiting and not hand.log else None


def refilled(hand: Hand, rules: HoldemRules, chips: ChipSet) -> Hand:
    """Gives the named winners their pots again, after a change to the put-ins or the seats."""
    groups = [pile.winners for pile in reversed(hand.piles) if pile.winners]
    if not groups or not cut_from_put_ins(hand, rules, chips):
        return hand
    hand = without_winners(hand)
    for seats in groups:
        rows = pot_rows(replace(hand, board=""), rules, chips)
        with suppress(InputError):
            index = open_pot(rows, seats[0])
            hand = with_winners(hand, index, set(seats) & set(rows[index].claimants))
    return hand
