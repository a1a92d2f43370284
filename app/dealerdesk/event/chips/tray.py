"""Colours that have run out of a table's tray, and its dealer's call for a fill."""

from enum import StrEnum, auto
from typing import ClassVar

from msgspec.structs import replace

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import Fact, PositiveAmount
from dealerdesk.event.books.books import Books, Change
from dealerdesk.event.books.details import night_shape
from dealerdesk.event.books.tables import table_changes
from dealerdesk.event.chips.ledger import Ledger
from dealerdesk.event.chips.movements import Movement, MovementType
from dealerdesk.event.chips.sides import counted


class TrayShortage(Fact, frozen=True, kw_only=True):
    """What a table's tray has run out of, until its next fill. Its subject is the table."""

    KIND: ClassVar[str] = "tray-shortage"
    run_out: tuple[PositiveAmount, ...] = ()
    fill_wanted: bool = False
    fills: int = 0
    """How many fills the table had had when this was written."""


def _fills(books: Books, table: str) -> int:
    return len(counted(Ledger.of(books).of_table(table, MovementType.FILL)))


def shortages(books: Books) -> dict[str, TrayShortage]:
    """Return the shortages that no fill has answered yet, under each table's id."""
    noted = {
        table: each.fact
        for table, each in books.all(TrayShortage).items()
        if each.fact.run_out or each.fact.fill_wanted
    }
    return {table: shortage for table, shortage in noted.items() if _fills(books, table) <= shortage.fills}


def own_shortage(books: Books) -> TrayShortage:
    return shortages(books).get(books.table, TrayShortage())


def note_shortage(books: Books, shortage: TrayShortage) -> None:
    stored = replace(shortage, fills=_fills(books, books.table))
    books.write([*table_changes(books), Change(stored, books.table, books.table)])


def fill_request_text(table: str, shortage: TrayShortage) -> str:
    text = _("{table} asks for a fill").format(table=table)
    return f"{text}: {', '.join(map(amount_text, shortage.run_out))}" if shortage.run_out else text


class TrayState(StrEnum):
    """How far a table has got, from having no float to being closed."""

    NO_FLOAT = auto()
    OPEN = auto()
    CLOSED_AT_BANK = auto()
    CLOSED = auto()


def tray_state(books: Books, table: str) -> TrayState:
    """Return a table's state. It reads only that table's entries, since the first key waits for it."""
    shape = night_shape(books)
    if shape.winners_only:
        return TrayState.OPEN
    records = books.journal.of_kind(Movement.KIND, table)
    entries = books.some(Movement, (record.subject for record in records)).values()
    facts = [each.fact for each in entries if each.place == table and not each.fact.void]
    kinds = {fact.type for fact in facts}
    if MovementType.CLOSER in kinds:
        is_own = shape.one_laptop or any(fact.by_table for fact in facts if fact.type == MovementType.CLOSER)
        return TrayState.CLOSED if is_own else TrayState.CLOSED_AT_BANK
    return TrayState.OPEN if MovementType.OPENER in kinds else TrayState.NO_FLOAT
