"""The event folder: on a stick or in a shared folder, it keeps every laptop that sees it in step."""

import os
import re
from collections import Counter
from contextlib import suppress
from hashlib import sha256
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from dealerdesk.core.files import replacing
from dealerdesk.core.i18n import _
from dealerdesk.core.progress import Progress, ignore_progress
from dealerdesk.core.text import joined
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.details import EventDetails, event_details, event_title
from dealerdesk.event.books.tables import Table, all_tables
from dealerdesk.event.laptops.check_in import check_in
from dealerdesk.event.laptops.data_folder import event_to_join, has_no_event
from dealerdesk.event.laptops.kinds import check_incoming
from dealerdesk.games.registry import GAMES, game_title
from dealerdesk_db.errors import JournalError, NewerFormat
from dealerdesk_db.record import Record
from dealerdesk_db.segments import SegmentFolder, SegmentHeader, latest_description

PREFIX = "DealerDesk event "
_FOLDER_NAME = re.compile(PREFIX + r"([0-9A-Za-z_-]+)")
MOST_FOLDERS_SEARCHED = 200


class Exchanged(NamedTuple):
    """What one exchange moved."""

    sent: int
    added: Counter[str]
    revised: Counter[str]
    passed_over: list[str]
    """A sentence for each file that was newly found to be of no use."""
    records: int
    """The folder now has at least this many of the journal's first records."""


def _with_game(table: Table) -> str:
    game = game_title(table.game) if table.game in GAMES else ""
    return table.name if game in table.name else joined(table.name, game)


class FoundEvent(NamedTuple):
    """An event that a laptop could join."""

    event: str
    path: Path
    title: str
    tables: dict[str, str]


def event_folders(place: Path) -> dict[str, Path]:
    """By event, those in a folder. It may be one itself."""
    # On Windows, glob fails at the top of an empty stick.
    inside = place.iterdir() if place.is_dir() else ()
    named = ((_FOLDER_NAME.fullmatch(path.name), path) for path in (place, *inside))
    return {name[1]: path for name, path in named if name and path.is_dir()}


def event_folders_on(drive: Path) -> dict[str, Path]:
    """Those at the top of a drive, or one folder down."""
    found: dict[str, Path] = {}
    for place in (*islice(drive.iterdir(), MOST_FOLDERS_SEARCHED), drive):
        with suppress(OSError):
            found |= event_folders(place)
    return found


def start_event_folder(books: Books, place: Path) -> Path:
    """Never inside another event's folder."""
    if _FOLDER_NAME.fullmatch(place.name):
        place = place.parent
    path = place / f"{PREFIX}{books.event}"
    path.mkdir(exist_ok=True)
    return path


def describe_event(event: str, path: Path) -> FoundEvent | None:
    """None until its first files have arrived."""
    header = latest_description(path)
    if header is None:
        return None
    return FoundEvent(event, path, event_title(EventDetails(name=header.event_name)), header.tables or {})


def _write_through(path: Path, data: bytes) -> None:
    with replacing(path) as scratch:
        scratch.write_bytes(data)


def _passed_over_text(name: str, error: JournalError) -> str:
    if isinstance(error, NewerFormat):
        return _("{file} is from a newer DealerDesk, and was passed over. Upgrade this laptop.").format(
            file=name
        )
    text = _("{file} is damaged or a spare copy, and was passed over. Its records are sent again.")
    return text.format(file=name)


class EventFolder:
    """This laptop's link to one event folder. Keep it from one exchange to the next."""

    def __init__(self, books: Books, path: Path) -> None:
        self._books = books
        memory = books.path.with_suffix(f".{sha256(os.fsencode(path.absolute())).hexdigest()[:8]}.seen")
        self._segments = SegmentFolder(path, books.journal, memory, _write_through)
        self._checked_in = ""

    def _describe(self, page: list[Record]) -> SegmentHeader:
        books = self._books
        header = SegmentHeader(event=books.event)
        if any(record.kind in (Table.KIND, EventDetails.KIND) for record in page):
            header.event_name = event_details(books).name
            header.tables = {
                key: _with_game(table)
                for key, table in all_tables(books).items()
                if not (table.removed or table.no_laptop)
            }
        return header

    def exchange(self, progress: Progress = ignore_progress) -> Exchanged:
        """The data file is never locked while the folder is waited for."""
        books = self._books
        segments = self._segments
        segments.look(progress)
        added, revised = segments.receive(check_incoming, progress)
        if added or self._checked_in != books.table:
            self._checked_in = books.table
            check_in(books)
        records = books.journal.last_id()
        sent = segments.send(self._describe, progress)
        passed_over = [_passed_over_text(name, error) for name, error in segments.passed_over.items()]
        return Exchanged(sent, added, revised, passed_over, records)


def sync_through(books: Books, place: Path, event: str = "") -> Exchanged:
    """A laptop with no event yet joins the one that is there. Any other starts its own event's folder."""
    found = event_folders(place)
    if found and has_no_event(books):
        books.journal.remember(event=event_to_join(sorted(found), event))
    return EventFolder(books, start_event_folder(books, place)).exchange()
