"""A journal record, and the hash that chains it to the one before."""

import secrets
import time
from collections.abc import Callable, Iterable, Sequence
from hashlib import sha256
from typing import NamedTuple

from msgspec import msgpack

from dealerdesk_db.errors import BrokenChain, RecordMissing


class NewRecord(NamedTuple):
    """What a caller supplies. The journal adds the rest."""

    kind: str
    subject: str
    body: str
    place: str = ""
    topic: str = ""
    score: int | None = None
    revision: int = 0
    replaces: str = ""


class Record(NamedTuple):
    """One row of the journal. It never changes."""

    stream: str
    """The name of its writer's stream. Each launch has its own, so no two laptops can collide."""
    seq: int
    at: int
    """Milliseconds since 1970 by the writer's clock. For display only."""
    kind: str
    subject: str
    """The thing of that kind that this record is a version of."""
    body: str
    place: str
    """The table that it concerns, for the indexes."""
    topic: str
    """The game that it concerns, for the indexes."""
    score: int | None
    revision: int
    """0 for the first version of its subject."""
    replaces: str
    """The `ref` of each version that this one corrects, separated by spaces."""
    hash: str

    @property
    def ref(self) -> str:
        return f"{self.stream}:{self.seq}"


def origin_of(stream: str) -> str:
    """Return the part of a stream's name that says where it was written. It is empty before format 0003."""
    return stream[:8] if stream[8:9] == "-" else ""


_pack = msgpack.Encoder().encode


def chain_hash(previous: str, fields: Sequence[object]) -> str:
    """Return the hash of a record's other fields, chained to the record whose hash is `previous`."""
    return sha256(_pack((previous, fields))).hexdigest()[:32]


class Chains:
    """Checks that records follow on from each other, stream by stream."""

    def __init__(self, hash_of: Callable[[str, int], str | None] = lambda _stream, _seq: None) -> None:
        """Start checking. `hash_of` gives the hashes of the records that came before, if any did."""
        self._hash_of = hash_of
        self.ends: dict[str, tuple[int, str]] = {}

    def _before(self, item: Record) -> tuple[int, str]:
        known = self._hash_of(item.stream, item.seq - 1) if 1 < item.seq < 2**62 else None
        return (item.seq - 1, known) if known else (0, "")

    def follow(self, records: Iterable[Record]) -> None:
        ends = self.ends
        for item in records:
            seq, previous = ends.get(item.stream) or self._before(item)
            if item.seq != seq + 1:
                raise RecordMissing(f"{item.stream[:40]}:{seq + 1}")
            try:
                intact = chain_hash(previous, item[:-1]) == item.hash
            except OverflowError:
                intact = False
            if not intact:
                raise BrokenChain(f"{item.stream[:40]}:{item.seq}")
            ends[item.stream] = item.seq, item.hash


def new_id() -> str:
    """Return a unique id: the time, which keeps new index entries together, and then random letters."""
    return f"{int(time.time()):08x}{secrets.token_hex(8)}"
