"""One event's records: appended durably, never changed."""

import json
import secrets
import threading
import time
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import ClauseElement, Text, bindparam, column, func, select, text

from dealerdesk_db.connection import DataFile
from dealerdesk_db.record import NewRecord, Record, chain_hash
from dealerdesk_db.schema import FIELDS, TOPICS, local, record
from dealerdesk_db.upgrade import make_current

PAGE = 2000
"""The most records in one read. Long reads go page by page, so that they never hold up a commit."""

HEARD = "heard:"
RANDOM_LETTERS = 14
"""How many random letters end a stream's name."""

INSERT = f"INSERT INTO record ({', '.join(Record._fields)}) VALUES ({', '.join('?' * len(FIELDS))})"
REMEMBER = "INSERT OR REPLACE INTO local (key, value) VALUES (?, ?)"
_IS_KIND = record.c.kind == bindparam("kind")
# Appending an empty string keeps SQLite off record_by_kind, whose rows would all need sorting.
_UNINDEXED_KIND = record.c.kind.concat("")
_IS_KIND_UNINDEXED = bindparam("kind") == _UNINDEXED_KIND
_IS_TOPIC = record.c.topic == bindparam("topic")
_IS_PLACE = record.c.place == bindparam("place")
_IS_AFTER = record.c.id > bindparam("after")
_RECORDS = select(*FIELDS)
_LOCAL = select(local)
_LAST_ID = select(func.coalesce(func.max(record.c.id), 0))
_KINDS_AFTER = select(_UNINDEXED_KIND).where(_IS_AFTER).distinct()
_SUBJECTS = select(record.c.subject).where(_IS_KIND)
_PAGE_AFTER = select(record.c.id, *FIELDS).where(_IS_AFTER).order_by(record.c.id).limit(bindparam("size"))
_WANTED = select(column("value", Text)).select_from(func.json_each(bindparam("subjects")))
_VERSIONS = _RECORDS.where(record.c.subject.in_(_WANTED), _IS_KIND_UNINDEXED).order_by(record.c.id)
_OF_KIND = _RECORDS.where(_IS_KIND).order_by(record.c.id)
_OF_KIND_AT = _OF_KIND.where(_IS_TOPIC, _IS_PLACE)
_UNTIL = _RECORDS.where(record.c.id <= bindparam("until"))
_ADDED_FIRST = _UNTIL.where(_IS_KIND)
_ADDED_SINCE = _UNTIL.where(_IS_KIND_UNINDEXED, _IS_AFTER)
_IN_STREAMS = _RECORDS.where(record.c.stream.between(bindparam("first"), bindparam("last")))
_OF_TOPIC = _RECORDS.where(_IS_KIND, _IS_TOPIC).limit(bindparam("limit"))
_HIGHEST = _OF_TOPIC.where(record.c.score.is_not(None)).order_by(record.c.score.desc(), record.c.id.desc())
_LATEST_OF_TOPIC = _OF_TOPIC.where(_IS_PLACE, record.c.revision == 0).order_by(record.c.id.desc())
_LATEST_OF_ANY = text(f"""
    WITH RECURSIVE {TOPICS}
    SELECT {", ".join(f"record.{field.name}" for field in FIELDS)}
    FROM topics CROSS JOIN record ON record.id IN (
        SELECT id FROM record
        WHERE kind = :kind AND topic = topics.topic AND place = :place AND revision = 0
        ORDER BY id DESC LIMIT :limit
    )
    ORDER BY record.id DESC LIMIT :limit
""")


class Commit(NamedTuple):
    """What a transaction changed."""

    kinds: frozenset[str]
    """The kinds of the records that it added. Empty if it changed only what this laptop remembers."""
    merged: bool = False
    """Whether the records came from elsewhere."""


class Journal:
    """The records of one data file, and the values that this laptop remembers beside them."""

    def __init__(self, path: Path, first_local: Mapping[str, str]) -> None:
        """Open the file, or make it with `first_local` as its local values."""
        self.file = DataFile(path)
        if not path.exists():
            path.touch()
        try:
            make_current(self.file, first_local)
            self.local = read_local(self.file)
            self.announced = self.last_id()
            """How many records the listeners have been told of."""
        except BaseException:
            self.close()
            raise
        self.listeners: list[Callable[[Commit], object]] = []
        """Each is called after every commit, on the thread that made it."""
        self.admit: Callable[[Sequence[NewRecord]], str] = lambda _new: ""
        """Raises to refuse an append. Otherwise it returns what the stream's name must begin with."""
        self._appending = threading.Lock()
        self._start_stream("")

    def _start_stream(self, prefix: str) -> None:
        self._prefix = prefix
        self._stream = prefix + secrets.token_hex(RANDOM_LETTERS // 2)
        self._seq = 0
        self._hash = ""

    def close(self) -> None:
        self.file.close()

    def remember(self, **values: str) -> None:
        self.file.commit_rows(REMEMBER, list(values.items()))
        self.local.update(values)
        self.announce(Commit(frozenset()))

    def announce(self, commit: Commit) -> None:
        for listener in self.listeners:
            listener(commit)

    def look_for_outside_commits(self) -> None:
        """Announce what another program has added to the file, as if it had been merged in."""
        # During a long merge the question would wait for the lock, and no other program can write.
        if self.file.is_writing:
            return
        last = self.last_id()
        if last != self.announced:
            added = self.file.rows(_KINDS_AFTER, after=min(self.announced, last - 1))
            self.announced = last
            self.local = read_local(self.file)
            self.announce(Commit(frozenset(kind for (kind,) in added), merged=True))

    def last_heard(self, place: str) -> int | None:
        """Return when a record about the place was last merged in, by this laptop's own clock."""
        at = self.local.get(HEARD + place)
        return int(at) if at else None

    def append(self, new: Sequence[NewRecord], at: int | None = None) -> list[Record]:
        """Write all the records or none. When this returns they are on disk."""
        at = time.time_ns() // 1_000_000 if at is None else at
        prefix = self.admit(new)
        with self._appending:
            if prefix != self._prefix:
                self._start_stream(prefix)
            records = []
            for item in new:
                self._seq += 1
                fields = (self._stream, self._seq, at, *item)
                self._hash = chain_hash(self._hash, fields)
                records.append(Record._make((*fields, self._hash)))
            try:
                if records:
                    self.file.commit_rows(INSERT, records)
            except BaseException:
                # Whether or not the failed commit reached the disk, a new stream cannot clash with it.
                self._start_stream(prefix)
                raise
        self.announced += len(records)
        if records:
            self.announce(Commit(frozenset(item.kind for item in records)))
        return records

    def _records(self, query: ClauseElement, **values: object) -> list[Record]:
        return list(map(Record._make, self.file.rows(query, **values)))

    def last_id(self) -> int:
        """Return the newest record's id, which is also how many records there are."""
        return int(self.file.rows(_LAST_ID)[0][0])

    def versions(self, kind: str, subjects: Collection[str]) -> list[Record]:
        """Return every version of these subjects, in order of arrival for each."""
        wanted = list(subjects)
        pages = (json.dumps(wanted[start : start + PAGE]) for start in range(0, len(wanted), PAGE))
        return [found for page in pages for found in self._records(_VERSIONS, kind=kind, subjects=page)]

    def of_kind(self, kind: str, place: str | None = None) -> list[Record]:
        """Return the records of a kind in order of arrival: all, or those at a place that have no topic."""
        return self._records(_OF_KIND if place is None else _OF_KIND_AT, kind=kind, topic="", place=place)

    def added(self, kind: str, after: int, until: int) -> list[Record]:
        """Return the records of a kind that came past the id `after`, up to the id `until`."""
        # From the start the kind's index is quicker, and later on the range of ids.
        return self._records(_ADDED_SINCE if after else _ADDED_FIRST, kind=kind, after=after, until=until)

    def subjects(self, kind: str) -> set[str]:
        return {subject for (subject,) in self.file.rows(_SUBJECTS, kind=kind)}

    def in_streams(self, prefix: str) -> list[Record]:
        """Return the records of every stream whose name begins with the prefix."""
        return self._records(_IN_STREAMS, first=prefix, last=prefix + "~")

    def latest(self, kind: str, limit: int, place: str, topic: str | None = None) -> list[Record]:
        """Return the first versions of the newest subjects at a place, newest first."""
        query = _LATEST_OF_ANY if topic is None else _LATEST_OF_TOPIC
        return self._records(query, kind=kind, limit=limit, place=place, topic=topic)

    def highest_scores(self, kind: str, topic: str, limit: int) -> list[Record]:
        return self._records(_HIGHEST, kind=kind, topic=topic, limit=limit)

    def pages(
        self, after: int = 0, progress: Callable[[float], None] | None = None
    ) -> Iterator[list[Record]]:
        """Yield the records past the id `after`, in order of arrival, without chasing later ones."""
        total = self.last_id() - after
        for index, page in enumerate(read_pages(self.file, after)):
            if progress:
                progress(min(index * PAGE / max(total, 1), 1))
            yield page
            if (index + 1) * PAGE >= total:
                return


def read_pages(file: DataFile, after: int = 0, size: int = PAGE) -> Iterator[list[Record]]:
    while rows := file.rows(_PAGE_AFTER, after=after, size=size):
        after = rows[-1][0]
        yield [Record._make(row[1:]) for row in rows]


def read_local(file: DataFile) -> dict[str, str]:
    return dict(file.rows(_LOCAL))
