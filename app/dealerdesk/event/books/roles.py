"""Which laptop is the bank. That is a record, and does not depend on where the laptop sits."""

from enum import StrEnum, auto

from msgspec.structs import replace

from dealerdesk.core.i18n import _
from dealerdesk.event.books.admission import BankRole, banks_of, is_bank_on_record
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.details import EventDetails
from dealerdesk.event.books.shape import Shape, night_shape
from dealerdesk.event.books.tables import BANK, Table, all_tables, own_place_name, take_table
from dealerdesk_db.record import new_id


class LaptopRole(StrEnum):
    """What a laptop is to its event."""

    BANK = auto()
    """The laptop that does the organiser's work. It may also deal."""
    TABLE = auto()
    LONE = auto()
    """A laptop that has not been told of any other."""


def laptop_role(books: Books) -> LaptopRole:
    if (is_bank := is_bank_on_record(books.journal)) is not None:
        return LaptopRole.BANK if is_bank else LaptopRole.TABLE
    # An event from before format 0003 names no bank, so its laptops go by where they were put.
    local = books.journal.local
    if not books.has(Table, books.table):
        return LaptopRole.BANK if books.all(Table) else LaptopRole.LONE
    return LaptopRole.TABLE if local.get("place_chosen") and "organiser" not in local else LaptopRole.LONE


def is_confined(books: Books) -> bool:
    """Return whether the event has a bank on record and this laptop is not it."""
    return is_bank_on_record(books.journal) is False


def make_bank(books: Books) -> None:
    """Put this laptop on record as the bank. It keeps its table, if it has one."""
    if is_bank_on_record(books.journal):
        return
    laptop = new_id()
    table = books.get(Table, books.table)
    books.journal.remember(laptop=laptop)
    was_at = table.fact.name if table else ""
    books.put(BankRole(event=books.event, was_at=was_at, rank=len(banks_of(books.journal))), laptop)


def retire_bank(books: Books) -> None:
    """Make this laptop a table's again, on the record."""
    if is_bank_on_record(books.journal) and (own := books.get(BankRole, books.journal.local["laptop"])):
        books.put(replace(own.fact, retired=True), own.subject)


def own_place(books: Books) -> str:
    """Return where a guest's chips change hands when they are entered on this laptop."""
    return BANK if laptop_role(books) == LaptopRole.BANK else books.table


def role_and_place(books: Books) -> str:
    """Return the name of this laptop's place, and say so if it is the bank among several and deals."""
    also_deals = is_bank_on_record(books.journal) and books.has(Table, books.table)
    if also_deals and not night_shape(books).one_laptop:
        return f"{_('Bank')} + {own_place_name(books)}"
    return own_place_name(books)


def is_unshaped(books: Books) -> bool:
    """Return whether this laptop has had no set-up at all, and so has still to be asked about its night."""
    is_set_up = books.has(Shape, books.event) or books.has(EventDetails, books.event)
    return not is_set_up and laptop_role(books) == LaptopRole.LONE


def shape_night(books: Books, shape: Shape) -> None:
    """Store the answers. Whoever gives them is the bank, unless this is a table's laptop."""
    if laptop_role(books) != LaptopRole.TABLE:
        make_bank(books)
    if books.get(Shape, books.event) is None or night_shape(books) != shape:
        books.put(shape, books.event)


def tables_for(books: Books, game: str) -> dict[str, Table]:
    """Return the tables at which the game can be dealt, its own first."""
    tables = all_tables(books).items()
    return {
        key: table
        for wanted in (game, "")
        for key, table in tables
        if table.game == wanted and not table.removed
    }


def seat_for_game(books: Books, game: str) -> None:
    """Move an event's only laptop to the game's table. Of several, it is the one where it last dealt."""
    tables = tables_for(books, game)
    last = books.journal.local.get(f"table of {game}", "")
    table = last if last in tables else next(iter(tables), BANK)
    if table != books.table and (table != BANK or books.has(Table, books.table)):
        take_table(books, table)
