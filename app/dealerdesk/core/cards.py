"""Playing cards. A card is an int, 13 × suit + rank, so that a hand is a bit mask."""

import re
from collections.abc import Iterable
from functools import lru_cache

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.text import excerpt, plain

Card = int

RANKS = "23456789TJQKA"
# Lowest first, in the order of the rule sheet that lets suits break ties.
SUITS = "dchs"
SUIT_SIGNS = "♦♣♥♠"

CODES = tuple(rank + suit for suit in SUITS for rank in RANKS)
CARDS = {code: card for card, code in enumerate(CODES)}

_SIGNS_TO_LETTERS = str.maketrans(SUIT_SIGNS, SUITS.upper(), " ,")
_RANK_WITH_ANY_SUIT = re.compile(r"([2-9TJQKA])[DCHS]?")


def _tidy(text: str) -> str:
    return plain(text).upper().translate(_SIGNS_TO_LETTERS).replace("10", "T")


def _no_such_card(text: object) -> InputError:
    return InputError(_("There is no card {card}.").format(card=excerpt(text)))


def parse_cards(text: str) -> list[Card]:
    """Read cards that are written like "AsKd", "as kd" or "10♥"."""
    try:
        return [CARDS[text[at : at + 2]] for at in range(0, len(text), 2)]
    except KeyError:
        tidy = _tidy(text)
    codes = [tidy[at : at + 2].capitalize() for at in range(0, len(tidy), 2)]
    for code in codes:
        if code not in CARDS:
            raise _no_such_card(code)
    return [CARDS[code] for code in codes]


@lru_cache(maxsize=256, typed=True)
def parse_rank(text: str | int) -> str:
    """Return the rank letter of a card whose suit does not matter."""
    match = _RANK_WITH_ANY_SUIT.fullmatch(_tidy(str(text)))
    if not match:
        raise _no_such_card(text)
    return match[1]


def cards_code(cards: Iterable[Card]) -> str:
    return "".join(CODES[card] for card in cards)


def rank_text(rank: str) -> str:
    return "10" if rank == "T" else rank


def cards_text(cards: Iterable[Card]) -> str:
    return " ".join(rank_text(RANKS[card % 13]) + SUIT_SIGNS[card // 13] for card in cards)
