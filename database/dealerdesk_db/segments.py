"""A folder through which laptops exchange records, as files that are written once and never changed.

A laptop writes whatever the folder lacks, so a file that is lost or spoilt is replaced by anyone who has its
records. Now and then it writes a pack instead, and deletes the files that earlier packs have made spare.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from io import BytesIO
from pathlib import Path

from dealerdesk_db.errors import BadFile, BadRecord, BrokenChain, RecordMissing
from dealerdesk_db.export_file import read_records, write_export
from dealerdesk_db.journal import PAGE, Journal
from dealerdesk_db.merging import Check, KindCounts, lead_over, lengths_of, merging, pages_past
from dealerdesk_db.packing import Coverage, pack_start
from dealerdesk_db.record import Record, origin_of
from dealerdesk_db.segment_files import (
    Fault,
    SegmentHeader,
    Stamp,
    fault_of,
    inspect,
    is_held,
    last_record_of,
    listing,
    segment_name,
    writer_of,
)

PACK_AT = 16
"""How many needed files make a pack due. Each writer adds up to half, so that they do not pack at once."""
CROWDED = 96
"""With more files than this, spare ones go at once. Otherwise they wait for the next pack, by which time
a synced folder has delivered the one that holds them."""

_Progress = Callable[[float], None]
_Page = tuple[str, list[Record]]
"""Some records, and the name of their segment."""


def _has_next(segment: SegmentHeader, have: Mapping[str, int]) -> bool:
    return any(first <= have.get(stream, 0) + 1 <= last for stream, (first, last) in segment.spans.items())


def _is_within(segment: SegmentHeader, have: Mapping[str, int]) -> bool:
    return all(last <= have.get(stream, 0) for stream, (_first, last) in segment.spans.items())


def _lacking(segment: SegmentHeader, have: Mapping[str, int], given_up: Mapping[str, int]) -> set[str]:
    """Return the origins of the records that its writer had before it, and that have not come."""
    before = segment.after | {stream: first - 1 for stream, (first, _last) in segment.spans.items()}
    return {
        origin_of(stream)
        for stream, seq in before.items()
        if seq > have.get(stream, 0) and seq > given_up.get(stream, 0)
    }


def _merge_order(segment: SegmentHeader) -> tuple[int, int, int]:
    """Return a sort key: packs first, since they save reading the rest, and then the order of writing."""
    return -segment.size if segment.pack else 0, segment.depth or 2**62, sum(segment.lengths.values())


class SegmentFolder:
    """One journal's dealings with one folder. Call `look`, then `receive`, then `send`."""

    def __init__(self, path: Path, journal: Journal, write_file: Callable[[Path, bytes], object]) -> None:
        """Link a journal to a folder. `write_file` must write a file whole and through to the device."""
        self.path = path
        self._journal = journal
        self._write_file = write_file
        self._stamps: dict[str, Stamp | None] = {}
        self._whole: dict[str, SegmentHeader] = {}
        self.faults: dict[str, Fault] = {}

    def _note(self, name: str, found: SegmentHeader | Fault | None) -> None:
        self._whole.pop(name, None)
        self.faults.pop(name, None)
        if isinstance(found, Fault):
            self.faults[name] = found
        elif found and found.event == self._journal.local["event"]:
            self._whole[name] = found

    def look(self, progress: _Progress) -> bool:
        """Check every file that is new or could not be read. Return whether anything has changed."""
        stamps = listing(self.path)
        again = {name for name, fault in self.faults.items() if fault == Fault.UNREADABLE}
        if stamps == self._stamps and not again:
            return False
        for name in self._stamps.keys() - stamps.keys():
            self._note(name, None)
        fresh = [
            name for name, stamp in stamps.items() if name in again or self._stamps.get(name, 0) != stamp
        ]
        for index, name in enumerate(fresh):
            if index % PACK_AT == PACK_AT - 1:
                progress(index / len(fresh))
            self._note(name, inspect(self.path / name) if stamps[name] else Fault.UNREADABLE)
        self._stamps = stamps
        return True

    def known_lengths(self) -> dict[str, int]:
        """Return how long each stream is known to be, from the headers and from the names of the rest."""
        claims = [claim for segment in self._whole.values() for claim in segment.lengths.items()]
        claims += filter(None, map(last_record_of, self.faults))
        return dict(sorted(claims))

    def _knows_past(self, stream: str, seq: int) -> bool:
        """Return whether some file's writer had more of the stream than this."""
        return any(
            each.after.get(stream, 0) > seq or each.spans.get(stream, (0, 0))[1] > seq
            for each in self._whole.values()
        )

    def _read(self, name: str, have: dict[str, int]) -> Iterator[_Page]:
        """Yield the records that follow on from `have`, and bring it up to date."""
        try:
            for page in read_records(self.path / name):
                following = []
                for record in page:
                    if record.seq == have.get(record.stream, 0) + 1:
                        have[record.stream] = record.seq
                        following.append(record)
                yield name, following
        except (OSError, BadFile) as error:
            self._note(name, fault_of(error))

    def _new_pages(
        self, given_up: Mapping[str, int], stand_alone: Callable[[list[Record]], bool]
    ) -> Iterator[_Page | None]:
        """Yield new records after all that their writer had, as far as the folder allows.

        Once nothing more can come so, a laptop's records wait only for earlier ones of its own, which keeps
        each table's rounds in order, and for what `stand_alone` needs. None asks for a commit.
        """
        have = lengths_of(self._journal)
        waiting = {name: each for name, each in self._whole.items() if not _is_within(each, have)}
        names = sorted(waiting, key=lambda name: _merge_order(waiting[name]))
        strict = True
        while names:
            before = dict(have)
            for name in names:
                segment = waiting[name]
                if not _has_next(segment, have):
                    continue
                lacking = _lacking(segment, have, given_up)
                if not lacking and not (given_up and _lacking(segment, have, {})):
                    yield from self._read(name, have)
                elif not strict and lacking.isdisjoint(map(origin_of, segment.spans)):
                    yield None
                    further = dict(have)
                    pages = list(self._read(name, further))
                    if stand_alone([record for _name, page in pages for record in page]):
                        have = further
                        yield from pages
            if have == before and not strict:
                return
            strict = have != before
            names = [name for name in names if name in self._whole and not _is_within(waiting[name], have)]

    def _merge(self, pages: list[_Page], check: Check) -> KindCounts:
        with merging(self._journal, check) as merge:
            try:
                merge.add([[record for _name, page in pages for record in page]])
            except (BadRecord, BrokenChain):
                # Taken one by one, they show which is at fault. Those after it merely meet a gap.
                for name, page in pages:
                    try:
                        with suppress(RecordMissing):
                            merge.add([page])
                    except (BadRecord, BrokenChain):
                        self._note(name, Fault.DAMAGED)
        return merge.added

    def receive(
        self,
        check: Check,
        given_up: Mapping[str, int],
        stand_alone: Callable[[list[Record]], bool],
        progress: _Progress,
    ) -> KindCounts:
        """Merge the folder's new records, in short commits, and count them."""
        added = KindCounts()
        expected = 0
        for batch in _batches(self._new_pages(given_up, stand_alone)):
            expected = expected or sum(self.known_lengths().values()) - self._journal.last_id()
            progress(min(added.total() / max(expected, 1), 1))
            added += self._merge(batch, check)
        return added

    def _write(
        self,
        writer: str,
        ours: Mapping[str, int],
        start: Mapping[str, int],
        progress: _Progress,
        *,
        pack: bool,
    ) -> None:
        """Write one segment of the records past `start`."""
        spans = {stream: (start.get(stream, 0) + 1, ours[stream]) for stream in lead_over(ours, start)}
        after = {stream: seq for stream, seq in ours.items() if stream not in spans}
        header = SegmentHeader(event=self._journal.local["event"], spans=spans, after=after, pack=pack)
        last: list[Record] = []

        def pages() -> Iterator[list[Record]]:
            for page in pages_past(self._journal, ours, start, progress):
                last[:] = page[-1:]
                yield page

        buffer = BytesIO()
        write_export(buffer, header, pages())
        name = segment_name(writer, header, last[0], buffer.getvalue())
        (self.path / writer).mkdir(exist_ok=True)
        self._write_file(self.path / name, buffer.getvalue())
        stat = (self.path / name).stat()
        self._stamps[name] = (stat.st_size, stat.st_mtime_ns)
        self._note(name, header)

    def _delete(self, names: Iterable[str]) -> None:
        """Delete segments. One that cannot be deleted is only clutter, and is left."""
        for name in names:
            with suppress(OSError):
                (self.path / name).unlink(missing_ok=True)
                self._note(name, None)
                del self._stamps[name]

    def _delete_spare(self, ours: Mapping[str, int]) -> None:
        """Delete only what this laptop could write again, and only once the files that stay prove whole."""
        if not (thought_spare := Coverage(self._whole).spare):
            return
        for name in self._whole.keys() - thought_spare:
            self._note(name, inspect(self.path / name))
        spare = [name for name in Coverage(self._whole).spare if _is_within(self._whole[name], ours)]
        # In format 0002 every launch had a folder of its own, which nobody will write to again.
        disused = {writer_of(name) for name in spare if self._whole[name].depth}
        self._delete(spare)
        for writer in disused:
            with suppress(OSError):
                (self.path / writer).rmdir()

    def send(self, writer: str, progress: _Progress) -> int:
        """Write what the folder lacks, through to the device, and return how many records that was."""
        ours = lengths_of(self._journal)
        coverage = Coverage(self._whole)
        needed = [name for name in self._whole.keys() - coverage.spare if _is_within(self._whole[name], ours)]
        is_due = len(needed) >= PACK_AT + int(writer, 16) % (PACK_AT // 2)
        is_crowded = len(self._whole) > CROWDED
        if is_due and (is_crowded or lead_over(ours, coverage.lengths())):
            self._delete_spare(ours)
            coverage = Coverage(self._whole)
        theirs = coverage.lengths()
        lacked = lead_over(ours, theirs)
        if any(self._knows_past(stream, theirs.get(stream, 0)) for stream in lacked):
            # Files that came after the gap wait for it, so what fills it must wait for none of them.
            self._write(writer, ours, {}, progress, pack=True)
        elif is_due and (lacked or is_crowded):
            start = pack_start(self._whole, ours)
            covered = {stream: min(seq, theirs.get(stream, 0)) for stream, seq in start.items()}
            self._write(writer, ours, covered, progress, pack=True)
        elif lacked:
            self._write(writer, ours, theirs, progress, pack=not theirs)
        if is_crowded:
            self._delete_spare(ours)
        damaged = [name for name, fault in self.faults.items() if fault == Fault.DAMAGED]
        self._delete([name for name in damaged if is_held(name, self._journal)])
        return sum(lacked.values())


def _batches(pages: Iterable[_Page | None]) -> Iterator[list[_Page]]:
    """Group pages into commits, ending one wherever there is a None."""
    batch: list[_Page] = []
    size = 0
    for page in pages:
        if page:
            batch.append(page)
            size += len(page[1])
        if size and (page is None or size >= 2 * PAGE):
            yield batch
            batch = []
            size = 0
    if size:
        yield batch
