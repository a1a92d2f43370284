"""What screens and commands can ask before they write, and where a record was made."""

from collections.abc import Iterable

from dealerdesk.core.i18n import _
from dealerdesk.event.books.admission import (
    BANK_ORIGIN,
    banks_of,
    laptop_tag,
    place_origin,
    table_may_write,
    writer_tag,
)
from dealerdesk.event.books.admission import BanksToChange as BanksToChange
from dealerdesk.event.books.books import Books, Change, new_record
from dealerdesk.event.books.roles import is_confined
from dealerdesk.event.books.tables import place_names
from dealerdesk_db.record import Record, origin_of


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
