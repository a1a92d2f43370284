"""What this laptop may write. Every record passes through here on its way to the journal."""

from collections.abc import Iterable, Sequence
from hashlib import sha256

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.event.books.books import Books, Change, new_record
from dealerdesk.event.books.roles import BankLaptop, LaptopRole, is_confined, laptop_role
from dealerdesk.event.books.tables import BANK, Table, place_names
from dealerdesk_db.journal import Commit
from dealerdesk_db.record import NewRecord, Record, origin_of

# By name, since the packages that define these kinds import this one.
OPEN_TO_ALL = ("rule-book", "adoption", BankLaptop.KIND)
"""What a round was settled under, the event that a laptop had before it joined, and becoming the bank."""
KEPT_BY_AUTHOR = ("round", "movement")
"""Being at the right table is not enough to change these."""


class BanksToChange(InputError):
    """A table's laptop tried to change what is not its own."""

    def __init__(self) -> None:
        super().__init__(
            _("Only the bank's laptop can change this. A table's changes just its own rounds and entries.")
        )


def place_origin(place: str) -> str:
    """Return the short form of a place that begins the names of the streams written there."""
    return sha256(place.encode()).hexdigest()[:8]


def own_origin(books: Books) -> str:
    return place_origin(BANK if laptop_role(books) == LaptopRole.BANK else books.table)


def origin_names(books: Books) -> dict[str, str]:
    return {place_origin(place): name for place, name in place_names(books).items()}


def made_at(books: Books, record: Record) -> str:
    """Return the words that say where a record was made. Those from before format 0003 do not say."""
    name = origin_names(books).get(origin_of(record.stream))
    return _("Made at: {place}").format(place=name) if name else ""


def _laptop_tag(books: Books) -> str:
    return books.journal.local.get("laptop", "")[-6:]


def _is_own(books: Books, record: Record) -> bool:
    """A spare inherits the table that it first sits at. A laptop that moves gains nothing by moving."""
    tag = _laptop_tag(books)
    if tag and record.stream.partition("-")[2].startswith(tag):
        return True
    inherits = books.journal.local.get("first_table", "") in ("", books.table)
    return inherits and origin_of(record.stream) != place_origin(BANK)


def _table_may_write(books: Books, record: NewRecord) -> bool:
    if record.kind in OPEN_TO_ALL:
        return True
    if record.kind == Table.KIND:
        return record.subject == books.table and not record.revision
    earlier = books.journal.versions(record.kind, [record.subject]) if record.revision else []
    if {record.place, *(each.place for each in earlier)} != {books.table}:
        return False
    return record.kind not in KEPT_BY_AUTHOR or all(_is_own(books, each) for each in earlier)


def may_write(books: Books, changes: Iterable[Change]) -> bool:
    """Return whether `Books.write` would take the changes, for a screen that offers only what will work."""
    return not is_confined(books) or all(
        _table_may_write(books, new_record(each, books.journal.versions(each.fact.KIND, [each.subject])))
        for each in changes
    )


def need_bank(books: Books) -> None:
    """Refuse, before any work is done, something that only the bank may do."""
    if is_confined(books):
        raise BanksToChange


class Authority:
    """Refuses what is not this laptop's to write, and says where the rest was made."""

    def __init__(self, books: Books) -> None:
        self._books = books
        self._confined_and_origin: tuple[bool, str] | None = None
        """Kept until the role may have changed, so that a round does not wait for it to be read."""
        books.journal.listeners.append(self._follow)

    def _follow(self, commit: Commit) -> None:
        if not commit.kinds or commit.kinds & {BankLaptop.KIND, Table.KIND}:
            self._confined_and_origin = None

    def __call__(self, records: Sequence[NewRecord]) -> str:
        """Return what the name of the records' stream begins with."""
        books = self._books
        confined, origin = self._confined_and_origin or (is_confined(books), own_origin(books))
        self._confined_and_origin = (confined, origin)
        if confined and not all(_table_may_write(books, record) for record in records):
            raise BanksToChange
        return f"{origin}-{_laptop_tag(books)}"
