"""A folder through which laptops exchange records, as small files that are written once and never changed.

A segment holds what the folder lacked, and names the segments that it follows. Its name is its writer and
the digest of its bytes. One that is spoilt stops counting, as do those that follow it, and so whoever has
their records writes them again.
"""

import os
import re
import secrets
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from hashlib import sha256
from io import BytesIO
from pathlib import Path

import msgspec

from dealerdesk_db.errors import BadFile, BadRecord, BrokenChain, FileFault, JournalError, NewerFormat
from dealerdesk_db.export_file import Header, read_header_as, read_records, write_export
from dealerdesk_db.journal import Journal
from dealerdesk_db.merging import Check, lengths_of, merging, pages_past
from dealerdesk_db.record import Record

MAX_SEGMENT_BYTES = 64 * 1024**2
REMEMBER_EVERY = 50
_SEGMENT = re.compile(r"[0-9a-f]{8}/([0-9a-f]{16})\.records")
_COMPLAINT = re.compile(r"[0-9a-f]{8}/([0-9a-f]{16})\.unreadable")
_REFUSALS = (BadFile, BadRecord, BrokenChain, NewerFormat)

Spans = dict[str, tuple[int, int]]
"""For each stream, the first and the last record."""


class SegmentHeader(Header, kw_only=True):
    """A segment's first line."""

    spans: Spans = msgspec.field(default_factory=dict)
    parents: tuple[str, ...] = ()
    depth: int = 0
    """More than any parent's."""
    tables: dict[str, str] | None = None
    """Their names, for a laptop that has yet to join. Given only where they may have changed."""


class _Seen(msgspec.Struct, array_like=True):
    """What a file was found to be, for as long as its size and time stay the same."""

    stamp: tuple[int, int]
    spans: Spans = {}
    """Empty for anything but a whole segment."""
    parents: tuple[str, ...] = ()
    depth: int = 0


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:16]


def _listing(folder: Path) -> Iterator[tuple[str, tuple[int, int]]]:
    """Hidden and unfinished files belong to whichever program is writing them."""
    for writer in list(os.scandir(folder)):
        for entry in list(os.scandir(writer)) if writer.is_dir() else ():
            if not entry.name.startswith((".", "~")) and not entry.name.endswith(".part"):
                with suppress(FileNotFoundError):
                    stat = entry.stat()
                    yield f"{writer.name}/{entry.name}", (stat.st_size, stat.st_mtime_ns)


def latest_description(folder: Path) -> SegmentHeader | None:
    headers = []
    for name, _stamp in _listing(folder):
        with suppress(OSError, *_REFUSALS):
            headers.append(read_header_as(SegmentHeader, folder / name))
    return max(
        (each for each in headers if each.tables is not None), key=lambda each: each.depth, default=None
    )


class SegmentFolder:
    """One journal's dealings with one folder. Call `look`, then `receive`, then `send`."""

    def __init__(
        self, path: Path, journal: Journal, memory: Path, write_file: Callable[[Path, bytes], object]
    ) -> None:
        """`memory` is a file of this laptop's own. `write_file` writes whole and through to the device."""
        self.path = path
        self._journal = journal
        self._memory = memory
        self._write_file = write_file
        self._writer = secrets.token_hex(4)
        self._seen: dict[str, _Seen] = {}
        self._fresh: set[str] = set()
        """The files that the last look was the first to see."""
        self._unremembered = 0
        """How many changes to `_seen` the memory file lacks."""
        self._remember_at = 1
        self._as_sent: tuple[dict[str, int], dict[str, int]] | None = None
        """What `_contents` would say, while nobody else has changed the folder."""
        self._taken: set[str] = set()
        """The segments that the journal is known to hold."""
        self.passed_over: dict[str, JournalError] = {}
        """The files newly found to be of no use, and why."""
        # Without it, every file is just checked again.
        with suppress(OSError, msgspec.DecodeError):
            self._seen = msgspec.json.decode(memory.read_bytes(), type=dict[str, _Seen])

    def _inspect(self, name: str, stamp: tuple[int, int]) -> _Seen:
        named = _SEGMENT.fullmatch(name)
        if named is None:
            raise BadFile(FileFault.FOREIGN)
        if stamp[0] > MAX_SEGMENT_BYTES or _digest((self.path / name).read_bytes()) != named[1]:
            raise BadFile(FileFault.DAMAGED)
        header = read_header_as(SegmentHeader, self.path / name)
        if header.event != self._journal.local["event"]:
            raise BadFile(FileFault.FOREIGN)
        return _Seen(stamp, header.spans, header.parents, header.depth)

    def _pass_over(self, name: str, stamp: tuple[int, int], error: JournalError) -> None:
        self._seen[name] = _Seen(stamp)
        self._unremembered += 1
        self._as_sent = None
        self.passed_over[name] = error
        if (named := _SEGMENT.fullmatch(name)) and not isinstance(error, NewerFormat):
            # A laptop that found it whole earlier would not read it again unless told to.
            with suppress(OSError):
                self._write(f"{named[1]}.unreadable", b"")

    def look(self, progress: Callable[[float], None]) -> None:
        listing = dict(_listing(self.path))
        self.passed_over = {}
        known = {name: seen for name, seen in self._seen.items() if listing.get(name) == seen.stamp}
        self._unremembered += len(self._seen) - len(known)
        if len(listing) != len(known) or len(known) != len(self._seen):
            self._as_sent = None
        self._seen = known
        self._fresh = listing.keys() - known.keys()
        for name in list(self._fresh):
            if complaint := _COMPLAINT.fullmatch(name):
                self._fresh |= {
                    other for other, seen in known.items() if complaint[1] in other and seen.spans
                }
        for index, name in enumerate(sorted(self._fresh)):
            progress(index / len(self._fresh))
            stamp = listing[name]
            try:
                self._seen[name] = _Seen(stamp) if _COMPLAINT.fullmatch(name) else self._inspect(name, stamp)
                self._unremembered += 1
            except _REFUSALS as error:
                self._pass_over(name, stamp, error)
            except OSError:
                # Another program may be holding it, so it is tried again next time.
                self._seen.pop(name, None)

    def _in_order(self, names: Iterable[str]) -> list[tuple[str, _Seen]]:
        segments = [(name, self._seen[name]) for name in names if self._seen[name].spans]
        return sorted(segments, key=lambda each: (each[1].depth, each[0]))

    def receive(self, check: Check, progress: Callable[[float], None]) -> tuple[Counter[str], Counter[str]]:
        """Returns the new records by kind, and those of them that revise. Each segment is a short commit."""
        added: Counter[str] = Counter()
        revised: Counter[str] = Counter()
        segments = self._in_order(self._seen.keys() - self._taken)
        have = lengths_of(self._journal) if segments else {}
        waiting: set[str] = set()
        for index, (name, seen) in enumerate(segments):
            if all(last <= have.get(stream, 0) for stream, (_first, last) in seen.spans.items()):
                self._taken.add(name)
                continue
            # A synced folder delivers in any order, so a parent gets until the next look to turn up.
            early = name in self._fresh and any(
                each in waiting or each not in self._seen for each in seen.parents
            )
            if early or any(first > have.get(stream, 0) + 1 for stream, (first, _last) in seen.spans.items()):
                waiting.add(name)
                continue
            progress(index / len(segments))
            try:
                pages = list(read_records(self.path / name, lambda _share: None))
                with merging(self._journal, check) as merge:
                    merge.add(pages)
            except _REFUSALS as error:
                self._pass_over(name, seen.stamp, error)
                continue
            added += merge.added
            revised += merge.revised
            for stream, (_first, last) in seen.spans.items():
                have[stream] = max(have.get(stream, 0), last)
        return added, revised

    def _contents(self) -> tuple[dict[str, int], dict[str, int]]:
        """The streams' lengths in the segments that count, and the depth of those that none follows."""
        lengths: dict[str, int] = {}
        counting: set[str] = set()
        heads: dict[str, int] = {}
        for name, seen in self._in_order(self._seen):
            if counting.issuperset(seen.parents):
                counting.add(name)
                for parent in seen.parents:
                    heads.pop(parent, None)
                heads[name] = seen.depth
                for stream, (_first, last) in seen.spans.items():
                    if last > lengths.get(stream, 0):
                        lengths[stream] = last
        return lengths, heads

    def _write(self, file_name: str, data: bytes) -> tuple[str, tuple[int, int]]:
        (self.path / self._writer).mkdir(exist_ok=True)
        name = f"{self._writer}/{file_name}"
        self._write_file(self.path / name, data)
        stat = (self.path / name).stat()
        self._seen[name] = _Seen((stat.st_size, stat.st_mtime_ns))
        self._unremembered += 1
        return name, self._seen[name].stamp

    def _add_segment(
        self, header: SegmentHeader, page: list[Record], heads: Mapping[str, int]
    ) -> dict[str, int]:
        """Returns the new head."""
        header.spans = {}
        for item in page:
            header.spans[item.stream] = (header.spans.get(item.stream, (item.seq,))[0], item.seq)
        header.parents = tuple(heads)
        header.depth = max(heads.values(), default=0) + 1
        buffer = BytesIO()
        write_export(buffer, header, [page])
        name, stamp = self._write(f"{_digest(buffer.getvalue())}.records", buffer.getvalue())
        self._seen[name] = _Seen(stamp, header.spans, header.parents, header.depth)
        self._taken.add(name)
        return {name: header.depth}

    def send(
        self, describe: Callable[[list[Record]], SegmentHeader], progress: Callable[[float], None]
    ) -> int:
        """Returns how many records it wrote. They are on the device by then."""
        theirs, heads = self._as_sent or self._contents()
        self._as_sent = None
        ends: dict[str, int] = {}
        sent = 0
        for page in pages_past(self._journal, lengths_of(self._journal), theirs, progress):
            heads = self._add_segment(describe(page), page, heads)
            ends |= {item.stream: item.seq for item in page}
            sent += len(page)
        self._as_sent = (theirs | ends, heads)
        if self._unremembered >= self._remember_at:
            # After the first time it can lag, since a file that it lacks is only checked once more.
            self._remember_at = REMEMBER_EVERY
            with suppress(OSError):
                self._memory.write_bytes(msgspec.json.encode(self._seen))
                self._unremembered = 0
        return sent
