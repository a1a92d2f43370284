"""Ranks five to seven cards with bit masks, so no table is built."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto

from dealerdesk.core.cards import Card

# Plain integers, because `strength` is the innermost loop of every showdown.
HIGH_CARD, PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH = range(9)
ACE = 12

Strength = tuple[int, ...]
"""The category, then its `TIEBREAKS`. Ranks are bit masks, and a suit is 0 when suits do not count."""


class Tiebreak(Enum):
    """Something that is compared between two hands of one category."""

    TOP = auto()
    RANK = auto()
    SECOND = auto()
    SUIT = auto()
    KICKERS = auto()
    CARDS = auto()


TIEBREAKS = {
    HIGH_CARD: (Tiebreak.TOP, Tiebreak.SUIT, Tiebreak.KICKERS),
    PAIR: (Tiebreak.RANK, Tiebreak.SUIT, Tiebreak.KICKERS),
    TWO_PAIR: (Tiebreak.RANK, Tiebreak.SECOND, Tiebreak.SUIT, Tiebreak.KICKERS),
    TRIPS: (Tiebreak.RANK, Tiebreak.KICKERS),
    STRAIGHT: (Tiebreak.TOP, Tiebreak.SUIT),
    FLUSH: (Tiebreak.SUIT, Tiebreak.CARDS),
    FULL_HOUSE: (Tiebreak.RANK, Tiebreak.SECOND),
    QUADS: (Tiebreak.RANK, Tiebreak.KICKERS),
    STRAIGHT_FLUSH: (Tiebreak.TOP, Tiebreak.SUIT),
}

_BITS = tuple(1 << card for card in range(52))


def _highest(ranks: int, count: int) -> int:
    while ranks.bit_count() > count:
        ranks &= ranks - 1
    return ranks


def _straight_top(ranks: int) -> int:
    """Returns the top rank of the best straight as a bit, or 0 if there is none."""
    ranks = ranks << 1 | ranks >> ACE
    runs = ranks & ranks >> 1 & ranks >> 2 & ranks >> 3 & ranks >> 4
    return 4 << runs.bit_length() if runs else 0


def _best_suit(held: int, rank: int) -> int:
    if held >> 39 & rank:
        return 3
    if held >> 26 & rank:
        return 2
    return 1 if held >> 13 & rank else 0


def strength(cards: Iterable[Card], suits: bool = False) -> Strength:
    """Returns the value of the best five cards. A greater value wins and an equal one splits."""
    held = 0
    for card in cards:
        held |= _BITS[card]
    diamonds = held & 0x1FFF
    clubs = held >> 13 & 0x1FFF
    hearts = held >> 26 & 0x1FFF
    spades = held >> 39

    # Seven cards cannot hold a flush beside a full house or quads.
    for suit, suited in enumerate((diamonds, clubs, hearts, spades)):
        if suited.bit_count() >= 5:
            if top := _straight_top(suited):
                return STRAIGHT_FLUSH, top, suit * suits
            return FLUSH, suit * suits, _highest(suited, 5)

    either_low = diamonds | clubs
    either_high = hearts | spades
    both_low = diamonds & clubs
    both_high = hearts & spades
    ranks = either_low | either_high
    paired = both_low | both_high | either_low & either_high
    tripled = both_low & either_high | both_high & either_low
    if tripled:
        if four := both_low & both_high:
            return QUADS, four, _highest(ranks ^ four, 1)
        tripled = _highest(tripled, 1)
        if paired != tripled:
            return FULL_HOUSE, tripled, _highest(paired ^ tripled, 1)
    if top := _straight_top(ranks):
        return STRAIGHT, top, _best_suit(held, top) if suits else 0
    if tripled:
        return TRIPS, tripled, _highest(ranks ^ tripled, 2)
    top = 1 << (paired or ranks).bit_length() - 1
    suit = _best_suit(held, top) if suits else 0
    if not paired:
        return HIGH_CARD, top, suit, _highest(ranks ^ top, 4)
    if paired == top:
        return PAIR, top, suit, _highest(ranks ^ top, 3)
    second = 1 << (paired ^ top).bit_length() - 1
    return TWO_PAIR, top, second, suit, 1 << (ranks ^ top ^ second).bit_length() - 1


def best_five(cards: Sequence[Card]) -> list[Card]:
    """Returns the five cards that play, in the order that they are compared."""
    category, *values = strength(cards, suits=True)
    compared = dict(zip(TIEBREAKS[category], values, strict=True))
    if category in (FLUSH, STRAIGHT_FLUSH):
        cards = [card for card in cards if card // 13 == compared[Tiebreak.SUIT]]
    if category in (STRAIGHT, STRAIGHT_FLUSH):
        wanted = [((compared[Tiebreak.TOP].bit_length() - 1 - below) % 13, 1) for below in range(5)]
    else:
        copies = {Tiebreak.RANK: {TRIPS: 3, FULL_HOUSE: 3, QUADS: 4}.get(category, 2), Tiebreak.SECOND: 2}
        wanted = [
            (rank, copies.get(tiebreak, 1))
            for tiebreak, mask in compared.items()
            if tiebreak != Tiebreak.SUIT
            for rank in range(ACE, -1, -1)
            if mask >> rank & 1
        ]
    best_suit_first = sorted(cards, reverse=True)
    return [card for rank, count in wanted for card in [c for c in best_suit_first if c % 13 == rank][:count]]
