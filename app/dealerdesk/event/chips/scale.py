"""The size of the night, against which an entry is judged."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from dealerdesk.event.books.books import Books
from dealerdesk.event.books.details import event_details
from dealerdesk.event.books.rule_books import rules_in_force
from dealerdesk.event.books.tables import BANK, current_table_names
from dealerdesk.event.chips.movements import (
    TO_GUEST,
    TO_TABLE,
    ChipEntry,
    MovementType,
    chips_in,
    counts_total,
)
from dealerdesk.event.chips.sides import counted
from dealerdesk.event.chips.stock import stocks


class Scale(NamedTuple):
    """What is known of the size of the night."""

    stake: int = 0
    """The usual starting stake, or 0."""
    floats: Mapping[str, int] = {}
    """By table."""
    in_play: Mapping[int, int] = {}
    """How many chips there are, of the colours for which that is known."""
    has_stock: bool = False
    """Otherwise `in_play` is what has left the bank so far."""
    colours: Sequence[int] = ()
    """Largest first."""


def night_scale(
    books: Books, trays: Iterable[ChipEntry], given_to_guests: Mapping[int, int], stake: Mapping[int, int]
) -> Scale:
    """Without a stock, the chips in play are known only once every float and the stakes have been entered."""
    standing = counted(trays)
    floats = {each.place: each.fact.amount for each in standing if each.fact.type == MovementType.OPENER}
    chips = rules_in_force(books).house.chip_set
    stock = stocks(books)
    in_play: Mapping[int, int] = {}
    if stock.at_start:
        in_play = dict.fromkeys(chips.denominations, 0) | dict(stock.at_start)
    elif stake and floats.keys() >= current_table_names(books).keys():
        issued = Counter(given_to_guests)
        for entry in standing:
            if entry.fact.type in TO_TABLE:
                issued.update(entry.fact.counts)
        in_play = +issued
    usual = event_details(books).starting_stake or counts_total(stake)
    return Scale(usual, floats, in_play, bool(stock.at_start), stock.in_play(chips))


def scale_of_night(books: Books, entries: Sequence[ChipEntry]) -> Scale:
    """From every movement at once."""
    given = chips_in(each for each in entries if each.fact.type in TO_GUEST and each.place == BANK)
    stakes = [each.fact.counts for each in entries if each.fact.type == MovementType.STAKE]
    usual = sorted(stakes, key=counts_total)[len(stakes) // 2] if stakes else {}
    return night_scale(books, (each for each in entries if each.fact.type in TO_TABLE), given, usual)
