"""The one merge: the union of records, byte for byte, whether they come from a file or a hub."""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager

from sqlalchemy import Connection, Select, bindparam, func, select

from dealerdesk_db.errors import BrokenChain
from dealerdesk_db.journal import HEARD, INSERT, REMEMBER, Commit, Journal
from dealerdesk_db.record import Chains, Record
from dealerdesk_db.schema import record

CACHE_KIB = 64 * 1024
_ALL = 2**62
Check = Callable[[Record], object]
"""Raises if a record's content makes no sense."""
KindCounts = Counter[tuple[str, bool]]
"""Counts records by their kind, and by whether they revise an earlier one."""


def _lengths_query() -> Select[str, int]:
    """Return the query for each stream's length. It jumps along the index, so more records do not slow it."""
    streams = select(func.min(record.c.stream).label("stream")).cte(recursive=True)
    following = select(func.min(record.c.stream)).where(record.c.stream > streams.c.stream).scalar_subquery()
    streams = streams.union_all(select(following).where(streams.c.stream.is_not(None)))
    counted = (record.c.stream == streams.c.stream) & (record.c.id <= bindparam("first", _ALL))
    length = select(func.max(record.c.seq)).where(counted).scalar_subquery()
    return select(streams.c.stream, length).where(streams.c.stream.is_not(None))


_LENGTHS = _lengths_query()
_IS_RECORD = (record.c.stream == bindparam("stream")) & (record.c.seq == bindparam("seq"))
_ID_OF = select(record.c.id).where(_IS_RECORD)
_HASH_OF = select(record.c.hash).where(_IS_RECORD)


def lengths_of(journal: Journal, first: int = _ALL) -> dict[str, int]:
    """Return how many records each stream has, or had when the journal held only its `first` records."""
    return {stream: length for stream, length in journal.file.rows(_LENGTHS, first=first) if length}


def has_record(journal: Journal, stream: str, seq: int) -> bool:
    return bool(journal.file.rows(_ID_OF, stream=stream, seq=seq))


def lead_over(ours: Mapping[str, int], theirs: Mapping[str, int]) -> dict[str, int]:
    """Return how many more records we have, for each stream of which we have more."""
    return {
        stream: seq - theirs.get(stream, 0) for stream, seq in ours.items() if seq > theirs.get(stream, 0)
    }


def pages_past(
    journal: Journal, ours: Mapping[str, int], theirs: Mapping[str, int], progress: Callable[[float], None]
) -> Iterator[list[Record]]:
    """Yield the records that we have and they lack, in order of arrival."""
    firsts = (
        journal.file.rows(_ID_OF, stream=stream, seq=theirs.get(stream, 0) + 1)
        for stream in lead_over(ours, theirs)
    )
    starts = [found[0][0] if found else 1 for found in firsts]
    for page in journal.pages(min(starts) - 1, progress) if starts else ():
        if new := [
            item for item in page if theirs.get(item.stream, 0) < item.seq <= ours.get(item.stream, 0)
        ]:
            yield new


class Merge:
    """Takes sources of records into one open transaction."""

    def __init__(self, connection: Connection, check: Check) -> None:
        self._connection = connection
        self._check = check
        self.local: dict[str, str] = {}
        self.added = KindCounts()
        self.places: set[str] = set()

    def _hash_of(self, stream: str, seq: int) -> str | None:
        digest: str | None = self._connection.scalar(_HASH_OF, {"stream": stream, "seq": seq})
        return digest

    def add(self, pages: Iterable[list[Record]]) -> KindCounts:
        """Take one source whole or not at all, and count the records that were new."""
        added = KindCounts()
        places = set()
        have: dict[str, int] = dict(self._connection.execute(_LENGTHS).all())
        chains = Chains(self._hash_of)
        with self._connection.begin_nested():
            for page in pages:
                chains.follow(page)
                new = [item for item in page if item.seq > have.get(item.stream, 0)]
                for item in page if len(new) < len(page) else ():
                    if item.seq == have.get(item.stream):
                        self._compare(item.stream, item.seq, item.hash)
                for item in new:
                    self._check(item)
                if new:
                    self._connection.exec_driver_sql(INSERT, list(new))
                    added.update([(item.kind, item.revision > 0) for item in new])
                    places.update([item.place for item in new])
            for stream, (seq, digest) in chains.ends.items():
                if seq < have.get(stream, 0):
                    self._compare(stream, seq, digest)
        self.added += added
        self.places |= places
        return added

    def _compare(self, stream: str, seq: int, digest: str) -> None:
        """Raise unless our record has this hash, which vouches for all the stream before it."""
        if self._hash_of(stream, seq) != digest:
            raise BrokenChain(f"{stream[:40]}:{seq}")

    def remember(self, values: Mapping[str, str]) -> None:
        self._connection.exec_driver_sql(REMEMBER, list(values.items()))
        self.local.update(values)


@contextmanager
def merging(journal: Journal, check: Check) -> Iterator[Merge]:
    """Open one transaction for every source, so that a merge cut short leaves the journal as it was."""
    with journal.file.writing() as connection:
        connection.exec_driver_sql(f"PRAGMA cache_size=-{CACHE_KIB}")
        merge = Merge(connection, check)
        yield merge
        if merge.places:
            merge.remember({HEARD + place: str(time.time_ns() // 1_000_000) for place in merge.places})

        connection.exec_driver_sql("PRAGMA cache_size=-2000")
    journal.local.update(merge.local)
    journal.announced += merge.added.total()
    journal.announce(Commit(frozenset(kind for kind, _revises in merge.added), merged=True))
