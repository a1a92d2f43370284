"""Facts are what records hold. A later version of a fact replaces the earlier, which stays in the log."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Generic, TypeVar

import msgspec

from dealerdesk.core.schema import Fact, FactT, decoder
from dealerdesk_db.errors import Damaged
from dealerdesk_db.record import Record

FactT_co = TypeVar("FactT_co", bound=Fact, covariant=True)


class Version(msgspec.Struct, Generic[FactT_co], frozen=True):
    """A record, and the fact that it holds."""

    record: Record
    fact: FactT_co
    since: int
    """When the subject's first version was written."""

    @property
    def subject(self) -> str:
        return self.record.subject

    @property
    def place(self) -> str:
        return self.record.place


_decoder = cache(decoder)


def read_fact(kind: type[FactT], record: Record) -> FactT:
    try:
        fact: FactT = _decoder(kind).decode(record.body)
    except (msgspec.DecodeError, RecursionError) as error:
        raise Damaged(f"record {record.ref}: {str(error)[:100]}") from error
    return fact


def precedence(record: Record) -> tuple[int, int, str, int]:
    """Return the sort key of a subject's versions. It uses the records alone, so every laptop agrees."""
    return record.revision, record.at, record.stream, record.seq


def by_subject(records: Iterable[Record]) -> dict[str, list[Record]]:
    grouped = defaultdict(list)
    for record in records:
        grouped[record.subject].append(record)
    return grouped


def heads(versions: Sequence[Record]) -> list[Record]:
    """Return the versions that nothing replaces. More than one means that two laptops changed the subject."""
    replaced = {ref for version in versions for ref in version.replaces.split()}
    return sorted((version for version in versions if version.ref not in replaced), key=precedence)


def standing(kind: type[FactT], records: Iterable[Record]) -> dict[str, Version[FactT]]:
    """Return the version that stands for each subject among the records."""
    found = {}
    for subject, versions in by_subject(records).items():
        versions.sort(key=precedence)
        found[subject] = Version(versions[-1], read_fact(kind, versions[-1]), versions[0].at)
    return found


def history_of(kind: type[FactT], versions: Iterable[Record]) -> list[Version[FactT]]:
    """Return one subject's versions, oldest first."""
    records = sorted(versions, key=precedence)
    return [Version(record, read_fact(kind, record), records[0].at) for record in records]
