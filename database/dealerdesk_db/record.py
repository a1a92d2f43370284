"""A journal record, and the hash that chains it to the one before."""

import secrets
import time
from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple

from msgspec import msgpack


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
    stream: str
    """Each launch writes its own stream, so no two laptops can collide."""
    seq: int
    at: int
    """Milliseconds since 1970 by the writer's clock. For display only."""
    kind: str
    subject: str
    """The thing of that kind that this record is a version of."""
    body: str
    place: str
    topic: str
    score: int | None
    revision: int
    replaces: str
    """The `ref` of each version that this one corrects, separated by spaces."""
    hash: str

    @property
    def ref(self) -> str:
        return f"{self.stream}:{self.seq}"


_pack = msgpack.Encoder().encode


def chain_hash(previous: str, fields: Sequence[object]) -> str:
    """The hash of a record's fields, its own hash apart, after the record whose hash is `previous`."""
    return sha256(_pack((previous, fields))).hexdigest()[:32]


def new_id() -> str:
    """Unique by its random part. The time in front only keeps new index entries together."""
    return f"{int(time.time()):08x}{secrets.token_hex(8)}"
