"""The one merge: the union of records, byte for byte, whether they come from a file or a hub."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager

from sqlalchemy import Connection, func, select

from dealerdesk_db.errors import BrokenChain, ChainFault
from dealerdesk_db.journal import Commit, Journal, insert_records, write_local
from dealerdesk_db.record import Chains, Record
from dealerdesk_db.schema import record

CACHE_KIB = 64 * 1024
Check = Callable[[Record], object]
"""Raises if a record's content makes no sense."""


def stream_lengths(connection: Connection) -> dict[str, int]:
    """Jumps from stream to stream along the index, so it takes no longer with more records."""
    streams = select(func.min(record.c.stream).label("stream")).cte(recursive=True)
    following = select(func.min(record.c.stream)).where(record.c.stream > streams.c.stream).scalar_subquery()
    streams = streams.union_all(select(following).where(streams.c.stream.is_not(None)))
    length = select(func.max(record.c.seq)).where(record.c.stream == streams.c.stream).scalar_subquery()
    return {stream: seq for stream, seq in connection.execute(select(streams.c.stream, length)) if stream}


def first_id_past(connection: Connection, lengths: Mapping[str, int]) -> int | None:
    """The id of the first record that a journal with streams of these lengths lacks."""
    ahead = [
        (stream, lengths.get(stream, 0))
        for stream, seq in stream_lengths(connection).items()
        if seq > lengths.get(stream, 0)
    ]
    queries = (
        select(record.c.id).where(record.c.stream == stream, record.c.seq == seq + 1) for stream, seq in ahead
    )
    return min((connection.scalar(query) or 1 for query in queries), default=None)


class Merge:
    """Takes sources of records into one open transaction."""

    def __init__(self, connection: Connection, check: Check) -> None:
        self._connection = connection
        self._check = check
        self.local: dict[str, str] = {}
        self.kinds: set[str] = set()

    def _hash_of(self, stream: str, seq: int) -> str | None:
        query = select(record.c.hash).where(record.c.stream == stream, record.c.seq == seq)
        digest: str | None = self._connection.scalar(query)
        return digest

    def add(self, pages: Iterable[list[Record]]) -> Counter[str]:
        """Takes one source whole or not at all. Returns how many new records of each kind it had."""
        added: Counter[str] = Counter()
        have = stream_lengths(self._connection)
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
                    insert_records(self._connection, new)
                    added.update([item.kind for item in new])
            for stream, (seq, digest) in chains.ends.items():
                if seq < have.get(stream, 0):
                    self._compare(stream, seq, digest)
        self.kinds.update(added)
        return added

    def _compare(self, stream: str, seq: int, digest: str) -> None:
        """One hash vouches for all the stream before it."""
        if self._hash_of(stream, seq) != digest:
            raise BrokenChain(ChainFault.EDITED, stream, seq)

    def remember(self, values: Mapping[str, str]) -> None:
        write_local(self._connection, values)
        self.local.update(values)


@contextmanager
def merging(journal: Journal, check: Check) -> Iterator[Merge]:
    """One transaction for every source, so that a merge cut short leaves the journal as it was."""
    with journal.file.writing() as connection:
        connection.exec_driver_sql(f"PRAGMA cache_size=-{CACHE_KIB}")
        merge = Merge(connection, check)
        yield merge
        connection.exec_driver_sql("PRAGMA cache_size=-2000")
    journal.local.update(merge.local)
    journal.announce(Commit(frozenset(merge.kinds), merged=True))
