"""The files of an event folder, called segments: how they are named, listed and read.

Each lies in the folder of its writer, and is named `STREAM.SEQ.DIGEST.records` after its last record and its
bytes. A file with several streams has `of-COUNT-STATE.` before the digest, for all that its writer had. The
name therefore says something of a file that cannot be read. Format 0002 gave the digest alone.
"""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from enum import StrEnum, auto
from hashlib import file_digest, sha256
from pathlib import Path
from typing import Annotated

import msgspec

from dealerdesk_db.errors import BadFile, NewerFormat
from dealerdesk_db.export_file import Header, read_header_as, read_records
from dealerdesk_db.journal import Journal
from dealerdesk_db.merging import has_record, lengths_of
from dealerdesk_db.record import Record

SUFFIX = ".records"
LONGEST_STREAM = 10_000_000
_WRITER = re.compile(r"[0-9a-f]{8}")
_LAST_RECORD = re.compile(r"([0-9a-f-]{1,80})\.(\d{1,8})\.")
_WRITERS_BOOKS = re.compile(r"\.of-(\d{1,12})-[0-9a-f]{8}\.")

Seq = Annotated[int, msgspec.Meta(ge=1, le=LONGEST_STREAM)]
Stamp = tuple[int, int]
"""A file's size and time."""


class Fault(StrEnum):
    """Why a segment, or a writer's whole folder, is of no use."""

    UNREADABLE = auto()
    DAMAGED = auto()
    NEWER = auto()


class SegmentHeader(Header, kw_only=True):
    """A segment's first line."""

    spans: dict[str, tuple[Seq, Seq]]
    """For each stream in it, the first and the last record."""
    after: dict[str, Seq] = msgspec.field(default_factory=dict)
    """The length of every other stream, as its writer had it."""
    pack: bool = False
    """Whether it repeats earlier segments, so that they can be deleted."""
    depth: int = 0
    """What ordered the segments of format 0002, which have no `after`."""

    @property
    def size(self) -> int:
        return sum(last - first + 1 for first, last in self.spans.values())

    @property
    def lengths(self) -> dict[str, int]:
        return self.after | {stream: last for stream, (_first, last) in self.spans.items()}


def _books_mark(lengths: Mapping[str, int]) -> str:
    """Return the part of a name that tells books with these lengths from any others."""
    state = sha256(msgspec.json.encode(lengths, order="sorted")).hexdigest()[:8]
    return f"of-{sum(lengths.values())}-{state}."


def segment_name(writer: str, header: SegmentHeader, last: Record, data: bytes) -> str:
    record = f"{last.stream}.{last.seq}."
    books = _books_mark(header.lengths) if len(header.spans) > 1 else ""
    summary = record + books if _LAST_RECORD.fullmatch(record) else ""
    return f"{writer}/{summary}{sha256(data).hexdigest()[:16]}{SUFFIX}"


def writer_of(name: str) -> str:
    return name.partition("/")[0]


def last_record_of(name: str) -> tuple[str, int] | None:
    named = _LAST_RECORD.match(name.partition("/")[2])
    return (named[1], int(named[2])) if named else None


def is_held(name: str, journal: Journal) -> bool:
    """Return whether the name alone proves that the journal has all that the file holds.

    The last record proves it for one stream. For several, the journal must once have been the writer's.
    """
    last = last_record_of(name)
    if last is None or not has_record(journal, *last):
        return False
    books = _WRITERS_BOOKS.search(name)
    return books is None or _books_mark(lengths_of(journal, first=int(books[1]))) in name


def writer_folders(folder: Path) -> list[os.DirEntry[str]]:
    """Return each writer's folder. A sync program may add words to a name, so only its beginning counts."""
    with os.scandir(folder) as entries:
        return [entry for entry in entries if _WRITER.match(entry.name) and entry.is_dir()]


def listing(folder: Path) -> dict[str, Stamp | None]:
    """Return each segment's stamp. A folder that cannot be listed is there as `WRITER/`, with none."""
    found: dict[str, Stamp | None] = {}
    for writer in writer_folders(folder):
        try:
            for entry in list(os.scandir(writer)):
                # Hidden and unfinished files belong to whichever program is writing them.
                if entry.name.endswith(SUFFIX) and not entry.name.startswith((".", "~")):
                    stat = entry.stat()
                    found[f"{writer.name}/{entry.name}"] = (stat.st_size, stat.st_mtime_ns)
        except OSError:
            found[f"{writer.name}/"] = None
    return found


def fault_of(error: Exception) -> Fault:
    if isinstance(error, OSError):
        return Fault.UNREADABLE
    return Fault.NEWER if isinstance(error, NewerFormat) else Fault.DAMAGED


def inspect(path: Path) -> SegmentHeader | Fault:
    """Return the header of a segment that is whole, or else what is wrong with it."""
    try:
        header = read_header_as(SegmentHeader, path)
        with path.open("rb") as file:
            matches_name = file_digest(file, sha256).hexdigest()[:16] in path.name
        # One that was only renamed can still be read to its end.
        for _page in () if matches_name else read_records(path):
            pass
    except (OSError, BadFile, NewerFormat) as error:
        return fault_of(error)
    return header


def event_of_segments(folder: Path) -> str:
    """Return the event whose segments the folder holds, or nothing if it holds none that can be read."""
    for writer in writer_folders(folder):
        for path in Path(writer).glob(f"*{SUFFIX}"):
            with suppress(OSError, BadFile, NewerFormat):
                return read_header_as(SegmentHeader, path).event
    return ""


def every_record(folder: Path) -> Iterator[Record]:
    """Yield what can be read, in no order and perhaps twice, for a look at an event before joining it."""
    for name in listing(folder):
        with suppress(OSError, BadFile, NewerFormat):
            read_header_as(SegmentHeader, folder / name)
            for page in read_records(folder / name):
                yield from page
