"""What this laptop may write. Every record passes through here on its way to the journal."""

from collections.abc import Sequence
from hashlib import sha256
from typing import ClassVar

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import Fact, Name
from dealerdesk.event.books.versions import Version, standing
from dealerdesk_db.journal import RANDOM_LETTERS, Commit, Journal
from dealerdesk_db.record import NewRecord, Record, origin_of


class BankRole(Fact, frozen=True, kw_only=True):
    """A laptop was made the bank. Its subject is that laptop. There may be several, as at a second door."""

    KIND: ClassVar[str] = "bank"
    event: str
    """The event that it is the bank of. It is not the bank of another that it later joins."""
    was_at: Name = ""
    """The name of the table at which it sat."""
    retired: bool = False
    rank: int = 0
    """How many banks the event was known to have had before it. It orders them, whatever their clocks say."""


# By name, since the modules that define these kinds import this one.
TABLE = "table"
OPEN_TO_ALL = ("rule-book", "adoption", BankRole.KIND)
"""The kinds that any laptop may write: a round's rules, its own earlier event, and becoming the bank."""
KEPT_BY_AUTHOR = ("round", "movement")
"""The kinds that only their author, or a spare that took over from it, may change."""


class BanksToChange(InputError):
    """A table's laptop tried to change what is not its own."""

    def __init__(self) -> None:
        super().__init__(
            _("Only the bank's laptop can change this. This laptop can change its own rounds and entries.")
        )


def banks_of(journal: Journal) -> list[Version[BankRole]]:
    """Return every laptop that is or was this event's bank, the first one first."""
    stored = standing(BankRole, journal.of_kind(BankRole.KIND)).values()
    found = [each for each in stored if each.fact.event == journal.local["event"]]
    return sorted(found, key=lambda each: (each.fact.rank, each.since, each.subject))


def is_bank_on_record(journal: Journal) -> bool | None:
    """Return whether this laptop is a bank, or None if the event has none on record."""
    retired = {each.subject: each.fact.retired for each in banks_of(journal)}
    return not retired.get(journal.local.get("laptop", ""), True) if retired else None


def place_origin(place: str) -> str:
    """Return the short form of a place that begins the names of the streams written there."""
    return sha256(place.encode()).hexdigest()[:8]


BANK_ORIGIN = place_origin("")


def own_origin(journal: Journal) -> str:
    """Return the origin of what this laptop writes. With no bank on record, one at no table is the bank."""
    table = journal.local["table"]
    is_bank = is_bank_on_record(journal)
    if is_bank is None:
        is_bank = not journal.versions(TABLE, [table])
    return BANK_ORIGIN if is_bank else place_origin(table)


def laptop_tag(laptop: str) -> str:
    """Return the part of a laptop's id that goes into the names of its streams."""
    return laptop[-6:]


def writer_tag(stream: str) -> str:
    """Return the tag of the laptop that wrote a stream. It is empty before format 0003."""
    return stream.partition("-")[2][:-RANDOM_LETTERS] if origin_of(stream) else ""


def _is_own(journal: Journal, record: Record) -> bool:
    """Return whether this laptop wrote the record, or is a spare that first sat at the writer's table."""
    tag = laptop_tag(journal.local.get("laptop", ""))
    if tag and writer_tag(record.stream) == tag:
        return True
    inherits = journal.local.get("first_table", "") in ("", journal.local["table"])
    return inherits and origin_of(record.stream) != BANK_ORIGIN


def table_may_write(journal: Journal, record: NewRecord) -> bool:
    """Return whether a table's laptop, which is confined to its own table, may write the record."""
    table = journal.local["table"]
    if record.kind in OPEN_TO_ALL:
        return True
    if record.kind == TABLE:
        return record.subject == table and not record.revision
    earlier = journal.versions(record.kind, [record.subject]) if record.revision else []
    if {record.place, *(each.place for each in earlier)} != {table}:
        return False
    return record.kind not in KEPT_BY_AUTHOR or all(_is_own(journal, each) for each in earlier)


class Admission:
    """Refuses what is not this laptop's to write, and says where the rest was made."""

    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._role: tuple[bool | None, str] | None = None
        """Whether this laptop is a bank, and its origin, kept so that a round does not wait for them."""
        journal.listeners.append(self._follow)

    def _follow(self, commit: Commit) -> None:
        if not commit.kinds or commit.kinds & {BankRole.KIND, TABLE}:
            self._role = None

    def __call__(self, records: Sequence[NewRecord]) -> str:
        """Return what the name of the records' stream begins with."""
        journal = self._journal
        self._role = self._role or (is_bank_on_record(journal), own_origin(journal))
        is_bank, origin = self._role
        if is_bank is False and not all(table_may_write(journal, record) for record in records):
            raise BanksToChange
        # A table's first round comes with the table itself.
        first = next(iter(records), None)
        if is_bank is None and first and (first.kind, first.subject) == (TABLE, journal.local["table"]):
            origin = place_origin(first.subject)
        return f"{origin}-{laptop_tag(journal.local.get('laptop', ''))}"
