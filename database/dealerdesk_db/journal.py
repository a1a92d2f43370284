"""One event's records: appended durably, never changed."""

import secrets
import threading
import time
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Select, bindparam, func, insert, select

from dealerdesk_db.connection import DataFile
from dealerdesk_db.record import NewRecord, Record, chain_hash
from dealerdesk_db.schema import FIELDS, local, record
from dealerdesk_db.upgrade import make_current

PAGE = 2000
"""Long reads go page by page, so that they never hold up a commit."""

_LAST_ID = 2**62
_INSERT = f"INSERT INTO record ({', '.join(Record._fields)}) VALUES ({', '.join('?' * len(FIELDS))})"
# Appending an empty string keeps SQLite off record_by_kind, whose rows would all need sorting.
_UNINDEXED_KIND = record.c.kind.concat("")
_PAGE_AFTER = (
    select(record.c.id, *FIELDS)
    .where(record.c.id > bindparam("after"))
    .order_by(record.c.id)
    .limit(bindparam("size"))
)
_VERSIONS = (
    select(*FIELDS)
    .where(record.c.subject.in_(bindparam("subjects", expanding=True)), bindparam("kind") == _UNINDEXED_KIND)
    .order_by(record.c.id)
)


@cache
def _originals_query(by_place: bool, by_topic: bool) -> Select[Any]:
    kind = record.c.kind if by_place and by_topic else _UNINDEXED_KIND
    query = select(record.c.id, *FIELDS).where(
        kind == bindparam("kind"), record.c.revision == 0, record.c.id < bindparam("before")
    )
    if by_place:
        query = query.where(record.c.place == bindparam("place"))
    if by_topic:
        query = query.where(record.c.topic == bindparam("topic"))
    return query.order_by(record.c.id.desc()).limit(bindparam("limit"))


def insert_records(connection: Connection, records: Sequence[Record]) -> None:
    # Tuples go to the driver as they are; Core's insert() would build a dict for every row.
    connection.exec_driver_sql(_INSERT, list(records))


class Journal:
    def __init__(self, path: Path, first_local: Mapping[str, str]) -> None:
        """Opens the file, or makes it with `first_local` as its local values."""
        if not path.exists():
            path.touch()
        self.file = DataFile(path)
        try:
            make_current(self.file, first_local)
            self.local = read_local(self.file)
        except BaseException:
            self.close()
            raise
        self._appending = threading.Lock()
        self._start_stream()

    def _start_stream(self) -> None:
        self._stream, self._seq, self._hash = secrets.token_hex(10), 0, ""

    def close(self) -> None:
        self.file.close()

    def remember(self, **values: str) -> None:
        with self.file.writing() as connection:
            write_local(connection, values)
        self.local.update(values)

    def append(self, new: Sequence[NewRecord], at: int | None = None) -> list[Record]:
        """Writes all the records or none. When it returns they are on disk."""
        at = time.time_ns() // 1_000_000 if at is None else at
        with self._appending:
            records = []
            for item in new:
                self._seq += 1
                fields = (self._stream, self._seq, at, *item)
                self._hash = chain_hash(self._hash, fields)
                records.append(Record._make((*fields, self._hash)))
            try:
                if records:
                    with self.file.writing() as connection:
                        insert_records(connection, records)
            except BaseException:
                # Whether or not the failed commit reached the disk, a new stream cannot clash with it.
                self._start_stream()
                raise
        return records

    def _records(self, query: Select[Any], **values: object) -> list[Record]:
        with self.file.reading() as connection:
            return list(map(Record._make, connection.execute(query, values).all()))

    def last_id(self) -> int:
        """Grows with every record, from here or merged in."""
        with self.file.reading() as connection:
            return connection.scalar(select(func.max(record.c.id))) or 0

    def versions(self, kind: str, subjects: Collection[str]) -> list[Record]:
        """Every version of these subjects, in order of arrival for each."""
        wanted = list(subjects)
        pages = (wanted[start : start + PAGE] for start in range(0, len(wanted), PAGE))
        return [found for page in pages for found in self._records(_VERSIONS, kind=kind, subjects=page)]

    def of_kind(self, kind: str) -> list[Record]:
        """Every record of a kind that has few, in order of arrival."""
        return self._records(select(*FIELDS).where(record.c.kind == kind).order_by(record.c.id))

    def originals(
        self,
        kind: str,
        limit: int,
        *,
        place: str | None = None,
        topic: str | None = None,
        before: int | None = None,
    ) -> list[tuple[int, Record]]:
        """The first versions of the newest subjects, newest first, with the ids to page on by."""
        values = {"kind": kind, "limit": limit, "place": place, "topic": topic, "before": before or _LAST_ID}
        with self.file.reading() as connection:
            rows = connection.execute(_originals_query(place is not None, topic is not None), values).all()
        return [(row[0], Record._make(row[1:])) for row in rows]

    def highest_scores(self, kind: str, topic: str, limit: int) -> list[Record]:
        scored = select(*FIELDS).where(
            record.c.kind == kind, record.c.topic == topic, record.c.score.is_not(None)
        )
        return self._records(scored.order_by(record.c.score.desc(), record.c.id.desc()).limit(limit))

    def pages(
        self, after: int = 0, progress: Callable[[float], None] | None = None
    ) -> Iterator[list[Record]]:
        """Every record past the id `after`, in order of arrival."""
        total = self.last_id() - after if progress else 0
        for index, page in enumerate(read_pages(self.file, after)):
            if progress:
                progress(min(index * PAGE / max(total, 1), 1))
            yield page


def read_pages(file: DataFile, after: int = 0, size: int = PAGE) -> Iterator[list[Record]]:
    while True:
        with file.reading() as connection:
            rows = connection.execute(_PAGE_AFTER, {"after": after, "size": size}).all()
        if not rows:
            return
        after = rows[-1][0]
        yield [Record._make(row[1:]) for row in rows]


def read_local(file: DataFile) -> dict[str, str]:
    with file.reading() as connection:
        return {row.key: row.value for row in connection.execute(select(local))}


def write_local(connection: Connection, values: Mapping[str, str]) -> None:
    rows = [{"key": key, "value": value} for key, value in values.items()]
    connection.execute(insert(local).prefix_with("OR REPLACE"), rows)
