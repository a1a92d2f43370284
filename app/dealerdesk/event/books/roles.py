"""Which laptop is the bank. That is a record, and does not depend on where the laptop sits."""

from enum import StrEnum, auto
from typing import ClassVar

from msgspec.structs import replace

from dealerdesk.core.schema import Fact, Name
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.tables import Table
from dealerdesk.event.books.versions import Version
from dealerdesk_db.record import new_id


class LaptopRole(StrEnum):
    """What a laptop is to its event."""

    BANK = auto()
    """It does the organiser's work, and may also deal."""
    TABLE = auto()
    LONE = auto()
    """Nobody has said that there is any other."""


class BankLaptop(Fact, frozen=True, kw_only=True):
    """A laptop was made the bank. Its subject is that laptop. There may be several, as at a second door."""

    KIND: ClassVar[str] = "bank"
    event: str
    """A laptop that ran a night of its own is not the bank of an event that it later joins."""
    was_at: Name = ""
    """The name of the table at which it sat."""
    retired: bool = False


def bank_laptops(books: Books) -> list[Version[BankLaptop]]:
    """Every laptop that is or was this event's bank, the first one first."""
    found = [each for each in books.all(BankLaptop).values() if each.fact.event == books.event]
    return sorted(found, key=lambda each: (each.since, each.subject))


def _is_among(books: Books, banks: list[Version[BankLaptop]]) -> bool:
    return any(each.subject == books.journal.local.get("laptop") and not each.fact.retired for each in banks)


def laptop_role(books: Books) -> LaptopRole:
    if banks := bank_laptops(books):
        return LaptopRole.BANK if _is_among(books, banks) else LaptopRole.TABLE
    # An event from before format 0003 names no bank, so its laptops go by where they were put.
    local = books.journal.local
    if not books.has(Table, books.table):
        return LaptopRole.BANK if books.all(Table) else LaptopRole.LONE
    return LaptopRole.TABLE if local.get("place_chosen") and "organiser" not in local else LaptopRole.LONE


def is_confined(books: Books) -> bool:
    """Return whether the event has a bank on record and this laptop is not it."""
    banks = bank_laptops(books)
    return bool(banks) and not _is_among(books, banks)


def make_bank(books: Books) -> None:
    """Put this laptop on record as the bank. It keeps its table, if it has one."""
    if _is_among(books, bank_laptops(books)):
        return
    laptop = new_id()
    table = books.get(Table, books.table)
    books.journal.remember(laptop=laptop)
    books.put(BankLaptop(event=books.event, was_at=table.fact.name if table else ""), laptop)


def retire_bank(books: Books) -> None:
    """Make this laptop a table's again, on the record."""
    for each in bank_laptops(books):
        if _is_among(books, [each]):
            books.put(replace(each.fact, retired=True), each.subject)
