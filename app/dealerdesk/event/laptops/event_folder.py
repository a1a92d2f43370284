"""The event folder: on a stick or in a shared folder, it keeps every laptop that sees it in step."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from dealerdesk.core.files import replacing
from dealerdesk.core.progress import Progress, ignore_progress
from dealerdesk.event.books.admission import own_origin
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.rule_books import RuleBook, RulesChoice
from dealerdesk.event.books.versions import read_fact
from dealerdesk.event.laptops.check_in import check_in
from dealerdesk.event.laptops.data_folder import event_to_join, has_no_event
from dealerdesk.event.laptops.kinds import check_incoming
from dealerdesk.event.laptops.missing import given_up_lengths, note_folder
from dealerdesk.event.rounds.round import Round
from dealerdesk_db.errors import Damaged
from dealerdesk_db.merging import KindCounts
from dealerdesk_db.record import Record
from dealerdesk_db.segment_files import event_of_segments
from dealerdesk_db.segments import SegmentFolder

PREFIX = "DealerDesk event "
EVENT_IN_NAME = re.compile(PREFIX + r"([0-9a-f]{24})")
MOST_FOLDERS_SEARCHED = 2000


class Exchanged(NamedTuple):
    """What an exchange moved."""

    sent: int
    added: KindCounts
    records: int
    """The folder now has at least this many of the journal's first records."""


def together(exchanges: Iterable[Exchanged]) -> Exchanged:
    """Return what several exchanges come to. There must be at least one."""
    sent, added, records = zip(*exchanges, strict=True)
    return Exchanged(sum(sent), sum(added, KindCounts()), min(records))


def folders_in(place: Path) -> list[Path]:
    """Return the folders directly inside, or none if the place cannot be read."""
    with suppress(OSError), os.scandir(place) as entries:
        return [Path(entry) for entry in entries if entry.is_dir()]
    return []


def _event_of(folder: Path) -> str:
    """Return the folder's event, if it has one: by its name, or by what it holds if it was renamed."""
    if named := EVENT_IN_NAME.search(folder.name):
        return named[1] if os.path.isdir(folder) else ""  # noqa: PTH112 - Path.is_dir raises for a locked drive
    with suppress(OSError):
        return event_of_segments(folder)
    return ""


def event_folders(place: Path, *, deeper: bool = False) -> dict[Path, str]:
    """Return the event of each event folder in a place, which may be one itself, or also one folder down."""
    folders = [place, *folders_in(place)]
    if deeper:
        below = (inner for folder in folders[1:] for inner in folders_in(folder))
        folders += islice(below, MOST_FOLDERS_SEARCHED)
    return {folder: event for folder in folders if (event := _event_of(folder))}


def start_event_folder(books: Books, place: Path) -> Path:
    """Return the event's folder in the place, made if there is none, and never inside another event's."""
    found = event_folders(place)
    if place in found and found[place] != books.event:
        place = place.parent
        found = event_folders(place)
    path = next((path for path in found if found[path] == books.event), place / f"{PREFIX}{books.event}")
    path.mkdir(exist_ok=True)
    return path


def _write_through(path: Path, data: bytes) -> None:
    with replacing(path) as scratch:
        scratch.write_bytes(data)


class EventFolder:
    """This laptop's link to one event folder. Keep it from one exchange to the next."""

    def __init__(self, books: Books, path: Path) -> None:
        self._books = books
        self._segments = SegmentFolder(path, books.journal, _write_through)
        self._in_step_at: tuple[int, str] | None = None
        """How many records the books had when the last exchange ended well, and the laptop's table."""

    def _stand_alone(self, records: list[Record]) -> bool:
        """Return whether records that have overtaken others can be read without them."""
        journal = self._books.journal
        with suppress(Damaged):
            named = {read_fact(Round, each).rules for each in records if each.kind == Round.KIND}
            named |= {
                read_fact(RulesChoice, each).version for each in records if each.kind == RulesChoice.KIND
            }
            if named - journal.subjects(RuleBook.KIND) - {each.subject for each in records}:
                return False
        originals = {(each.kind, each.subject) for each in records if not each.revision}
        return all(
            (each.kind, each.subject) in originals or journal.versions(each.kind, [each.subject])
            for each in records
        )

    def exchange(self, progress: Progress = ignore_progress) -> Exchanged:
        """Receive and then send. The data file is never locked while the folder is waited for."""
        books = self._books
        segments = self._segments
        in_step_at = self._in_step_at
        self._in_step_at = None
        has_changed = segments.look(progress) or in_step_at is None
        if not has_changed and in_step_at == (books.journal.last_id(), books.table):
            self._in_step_at = in_step_at
            return Exchanged(0, KindCounts(), in_step_at[0])
        added = segments.receive(check_incoming, given_up_lengths(books), self._stand_alone, progress)
        try:
            if added or in_step_at is None or in_step_at[1] != books.table:
                check_in(books)
            records = books.journal.last_id()
            sent = segments.send(own_origin(books.journal), progress)
        finally:
            if has_changed or segments.faults:
                note_folder(books, segments.path, segments.known_lengths(), segments.faults)
        self._in_step_at = (records, books.table)
        return Exchanged(sent, added, records)


def sync_through(books: Books, place: Path, event: str = "") -> Exchanged:
    """Exchange once with the event's folder there, made if need be. A laptop with no event joins one."""
    found = event_folders(place)
    if found and has_no_event(books):
        books.journal.remember(event=event_to_join(sorted(set(found.values())), event))
    paths = [path for path in found if found[path] == books.event] or [start_event_folder(books, place)]
    links = [EventFolder(books, path) for path in paths]
    # Where the folder has been copied, the earlier copies are then given what the later ones held.
    return together(link.exchange() for link in (*links, *links[:-1]))
