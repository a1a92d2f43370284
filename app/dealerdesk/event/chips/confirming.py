"""Finds the entries that one side has made and the other can confirm."""

from dealerdesk.event.books.books import Books
from dealerdesk.event.chips.entering import is_tables_side
from dealerdesk.event.chips.ledger import Ledger
from dealerdesk.event.chips.movements import WITH_SLIP, ChipEntry, MovementType
from dealerdesk.event.chips.sides import matched


def unconfirmed(books: Books, place: str, kind: MovementType) -> list[ChipEntry]:
    """Return the table's entries of this kind that the other side has made, and this side has not."""
    entries = Ledger.of(books).of_table(place, kind) if kind in WITH_SLIP else []
    by_table = is_tables_side(books, place)
    return [sides[0] for sides in matched(entries) if all(each.fact.by_table != by_table for each in sides)]


def is_one_of_several_counts(books: Books, entry: ChipEntry) -> bool:
    """Return whether another entry counts the same chips as this one."""
    entries = Ledger.of(books).of_table(entry.place, entry.fact.type)
    return any(len(sides) > 1 and entry in sides for sides in matched(entries))
