"""Which laptop is the bank, what the others may write, and where a record was made."""

from collections.abc import Iterable
from enum import StrEnum, auto

from msgspec.structs import replace

from dealerdesk.core.i18n import _
from dealerdesk.event.books.admission import (
    BANK_ORIGIN,
    BankRole,
    BanksToChange,
    banks_of,
    is_bank_on_record,
    laptop_tag,
    place_origin,
    table_may_write,
    writer_tag,
)
from dealerdesk.event.books.books import Books, Change, new_record
from dealerdesk.event.books.details import EventDetails, Shape, night_shape
from dealerdesk.event.books.tables import BANK, Table, all_tables, own_place_name, place_names, take_table
from dealerdesk_db.record import Record, new_id, origin_of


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
    if books.fact(Shape, books.event) != shape:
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


def may_write(books: Books, changes: Iterable[Change]) -> bool:
    """Return whether `Books.write` would take the changes, for a screen that offers only what will work."""
    journal = books.journal
    return not is_confined(books) or all(
        table_may_write(journal, new_record(each, journal.versions(each.fact.KIND, [each.subject])))
        for each in changes
    )


def need_bank(books: Books) -> None:
    """Refuse, before any work is done, something that only the bank may do."""
    if is_confined(books):
        raise BanksToChange


def origin_names(books: Books) -> dict[str, str]:
    return {place_origin(place): name for place, name in place_names(books).items()}


def writer_name(books: Books, record: Record) -> str:
    """Return the place of the laptop that made a record. Those from before format 0003 do not say."""
    origin = origin_of(record.stream)
    for bank in banks_of(books.journal)[1:] if origin == BANK_ORIGIN else ():
        if laptop_tag(bank.subject) == writer_tag(record.stream):
            return _("Another bank ({place})").format(place=bank.fact.was_at or "–")
    return origin_names(books).get(origin, "")


def made_at(books: Books, record: Record) -> str:
    name = writer_name(books, record)
    return _("Made at: {place}").format(place=name) if name else ""
