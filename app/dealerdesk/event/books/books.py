"""One event's books: typed facts over the journal."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from operator import attrgetter
from pathlib import Path
from typing import Generic, NamedTuple, Self, cast

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.progress import Progress, ignore_progress
from dealerdesk.core.schema import Fact, FactT, encode
from dealerdesk.event.books.admission import Admission
from dealerdesk.event.books.versions import (
    Version,
    by_subject,
    heads,
    history_of,
    precedence,
    read_fact,
    standing,
)
from dealerdesk_db.journal import Journal
from dealerdesk_db.record import NewRecord, Record, new_id

AWAITED = "awaited"
"""The local value that says which records are known to be missing."""


class ChangedMeanwhile(InputError):
    """A change was made from a screen that no longer showed the version that stands."""

    def __init__(self) -> None:
        super().__init__(
            _("This was changed on another laptop meanwhile. Look at it again, and then change it.")
        )


class Change(NamedTuple):
    """A fact to write: the subject's first version, or one that replaces all that stand."""

    fact: Fact
    subject: str
    place: str = ""
    topic: str = ""
    score: int | None = None
    seen: Record | None = None
    """The version that its author was looking at, which is then the only one that it replaces."""


def new_record(change: Change, earlier: Sequence[Record] = ()) -> NewRecord:
    revision = max((record.revision + 1 for record in earlier), default=0)
    if change.seen and earlier and max(earlier, key=precedence).ref != change.seen.ref:
        raise ChangedMeanwhile
    replaces = " ".join(record.ref for record in ([change.seen] if change.seen else heads(earlier)))
    body = encode(change.fact).decode()
    return NewRecord(
        change.fact.KIND, change.subject, body, change.place, change.topic, change.score, revision, replaces
    )


class Books(AbstractContextManager["Books", None]):
    """One event's data file, read and written as facts."""

    def __init__(self, path: Path, event: str = "") -> None:
        """Open the data file. If there is none, make it for `event`, or for a new event."""
        self.path = path
        self.journal = Journal(path, {"event": event or new_id(), "table": new_id(), "laptop": new_id()})
        self.journal.admit = Admission(self.journal)
        self.clock: int | None = None
        """The time to put on records, for a simulated night. None is the real time."""
        self.numbered_at: tuple[str, int] | None = None
        """The table, and how many records there were, when a round was last recorded."""
        self.round_numbers: dict[str, int] = {}
        """For each table, the last round number given out here. Older rounds may arrive after it."""
        self.known: set[tuple[str, str]] = set()
        """(kind, subject) pairs seen in the journal. Records are never removed, so it cannot go stale."""
        self.followers: dict[type, object] = {}
        """What `Follower.of` keeps for these books."""

    def __exit__(self, *_error: object) -> None:
        self.close()

    def close(self) -> None:
        self.journal.close()

    @property
    def event(self) -> str:
        return self.journal.local["event"]

    @property
    def table(self) -> str:
        """The table that this laptop deals at."""
        return self.journal.local["table"]

    @property
    def dealer(self) -> str:
        return self.journal.local.get("dealer", "")

    @property
    def edition(self) -> int:
        """A number that grows whenever the report may differ: with each record, or what is missing."""
        return self.journal.last_id() + int(self.journal.local.get("awaited_changes", 0))

    def note_awaited(self, awaited: str) -> None:
        changes = int(self.journal.local.get("awaited_changes", 0)) + 1
        self.journal.remember(**{AWAITED: awaited}, awaited_changes=str(changes))

    def sit_at(self, table: str | None) -> None:
        """Move this laptop to a table, or with none to the bank."""
        local = self.journal.local
        first = local.get("first_table") or (self.table if local.get("place_chosen") else table)
        self.journal.remember(
            table=table or new_id(), first_table=first or "", laptop=local.get("laptop") or new_id()
        )

    def write(self, changes: Iterable[Change], progress: Progress = ignore_progress) -> list[Record]:
        """Write all the changes or none."""
        pending = list(changes)
        earlier = {
            kind: self.versions(kind, (change.subject for change in pending if type(change.fact) is kind))
            for kind in {type(change.fact) for change in pending}
        }
        new: list[NewRecord] = []
        for change in pending:
            progress(len(new) / len(pending))
            new.append(new_record(change, earlier[type(change.fact)].get(change.subject, ())))
        return self.journal.append(new, self.clock)

    def put(self, fact: Fact, subject: str, place: str = "") -> None:
        self.write([Change(fact, subject, place)])

    def has(self, kind: type[Fact], subject: str) -> bool:
        if (kind.KIND, subject) not in self.known and self.journal.versions(kind.KIND, [subject]):
            self.known.add((kind.KIND, subject))
        return (kind.KIND, subject) in self.known

    def get(self, kind: type[FactT], subject: str) -> Version[FactT] | None:
        return self.some(kind, [subject]).get(subject)

    def fact(self, kind: type[FactT], subject: str) -> FactT | None:
        """Return the fact that stands for a subject, for a caller that needs nothing of its record."""
        version = self.get(kind, subject)
        return version.fact if version else None

    def some(self, kind: type[FactT], subjects: Iterable[str]) -> dict[str, Version[FactT]]:
        return standing(kind, self.journal.versions(kind.KIND, set(subjects)))

    def versions(self, kind: type[Fact], subjects: Iterable[str]) -> dict[str, list[Record]]:
        return by_subject(self.journal.versions(kind.KIND, set(subjects)))

    def all(self, kind: type[FactT]) -> dict[str, Version[FactT]]:
        """Return the standing version of every subject of a kind. Rounds are too many for this."""
        return standing(kind, self.journal.of_kind(kind.KIND))

    def history(self, kind: type[FactT], subject: str) -> list[Version[FactT]]:
        return history_of(kind, self.journal.versions(kind.KIND, [subject]))


def check_unchanged(books: Books, subject: str, seen: Fact) -> None:
    """Refuse a form whose fact has changed since it was filled in. One that is not stored yet passes."""
    if books.fact(type(seen), subject) not in (None, seen):
        raise ChangedMeanwhile


def need_reason(reason: str) -> str:
    if not reason.strip():
        raise InputError(_("Give a reason."))
    return reason


class Follower(ABC, Generic[FactT]):
    """Keeps one kind's standing versions, reading only new records. It belongs to the window's thread."""

    _kind: type[FactT]

    def __init__(self) -> None:
        self._read = 0
        self.versions: dict[str, Version[FactT]] = {}
        """The standing version of each subject, oldest first."""

    @abstractmethod
    def _replace(self, old: Version[FactT] | None, new: Version[FactT]) -> None:
        """Bring the subclass's own indexes up to date."""

    @classmethod
    def of(cls, books: Books) -> Self:
        """Return the follower that these books keep, brought up to date."""
        if cls not in books.followers:
            books.followers[cls] = cls()
        follower = cast(Self, books.followers[cls])
        follower._catch_up(books)
        return follower

    def _catch_up(self, books: Books) -> None:
        last = books.journal.last_id()
        if last == self._read:
            return
        for record in sorted(books.journal.added(self._kind.KIND, self._read, last), key=attrgetter("at")):
            old = self.versions.get(record.subject)
            if old is None or precedence(record) > precedence(old.record):
                new = Version(record, read_fact(self._kind, record), old.since if old else record.at)
                self.versions[record.subject] = new
                self._replace(old, new)
        self._read = last
