"""Snapshots of the books, and recovery from a damaged data file. A snapshot is an ordinary export."""

import logging
import re
import shutil
from contextlib import suppress
from itertools import count
from pathlib import Path

from dealerdesk.core.files import move, replacing
from dealerdesk.core.log import logging_failure
from dealerdesk.core.progress import Progress, ignore_progress
from dealerdesk.event.books.books import Books
from dealerdesk.event.laptops.data_folder import backup_folder
from dealerdesk.event.laptops.exchange import (
    REFUSALS,
    SUFFIX,
    accepted_events,
    check_file,
    event_of_export,
    export_books,
    merge_files,
)
from dealerdesk.event.laptops.kinds import check_incoming
from dealerdesk_db.connection import DataFile
from dealerdesk_db.errors import JournalError
from dealerdesk_db.journal import read_local, read_pages
from dealerdesk_db.merging import Merge, merging
from dealerdesk_db.record import Record, new_id

KEPT = 10
_COPIED = "copied:"
"""Begins the local values that say where snapshots were copied, so that they can be erased."""

_log = logging.getLogger(__name__)


def snapshots(data_file: Path) -> list[Path]:
    """Return the snapshots, newest first. A name ends in the number of records, so no clock decides."""
    return sorted(backup_folder(data_file).glob(f"{data_file.stem}-*{SUFFIX}"), reverse=True)


def _prune(newest_first: list[Path]) -> None:
    for old in newest_first[KEPT:]:
        # One that another program holds goes next time.
        with suppress(PermissionError):
            old.unlink()


def _set_aside_other_events(books: Books) -> None:
    """Rename the snapshots of other events, whose data file once had the same number."""
    ours = {"", *accepted_events(books)}
    for path in snapshots(books.path):
        if (event := event_of_export(path)) not in ours:
            move(path, path.with_name(f"other-{event[-8:]}-{path.name}"))


def _take_snapshot(books: Books, progress: Progress = ignore_progress) -> Path | None:
    """Return the newest snapshot, made now if the books have grown, or None for empty books."""
    records = books.journal.last_id()
    path = backup_folder(books.path) / f"{books.path.stem}-{records:09}{SUFFIX}"
    if records and event_of_export(path) != books.event:
        path.parent.mkdir(exist_ok=True)
        _set_aside_other_events(books)
        export_books(books, path, progress)
        _prune([path, *(other for other in snapshots(books.path) if other != path)])
    return path if records else None


def is_snapshot(path: Path) -> bool:
    return bool(re.fullmatch(r"(snapshot-\w+|event-\d{3})-\d{9}", path.stem))


def _copy_snapshot(snapshot: Path, books: Books, second_folder: Path) -> None:
    """Copy a snapshot to the second folder, under a name that no other laptop or spare would use."""
    if "laptop" not in books.journal.local:
        books.journal.remember(laptop=new_id())
    prefix = f"snapshot-{books.event[-4:]}{books.table[-4:]}{books.journal.local['laptop'][-4:]}"
    copy = second_folder / f"{prefix}-{snapshot.name.rpartition('-')[2]}"
    if not copy.exists():
        if (note := f"{_COPIED}{second_folder.absolute() / prefix}-*") not in books.journal.local:
            books.journal.remember(**{note: ""})
        with replacing(copy, check=check_file) as scratch:
            shutil.copyfile(snapshot, scratch)
        earlier = set(second_folder.glob(f"{prefix}-*{SUFFIX}")) - {copy}
        _prune([copy, *sorted(earlier, reverse=True)])


def second_folder_copies(books: Books, second_folder: str) -> tuple[Path, ...]:
    """Return patterns for this laptop's snapshots of the event, in every second folder that it has used."""
    local = books.journal.local
    patterns = [Path(key.removeprefix(_COPIED)) for key in local if key.startswith(_COPIED)]
    if second_folder and "laptop" in local:
        # Before format 0003 no note was kept.
        patterns.append(Path(second_folder) / f"snapshot-{books.event[-4:]}????{local['laptop'][-4:]}-*")
    return tuple(patterns)


def back_up(books: Books, second_folder: str = "", progress: Progress = ignore_progress) -> Path | None:
    snapshot = _take_snapshot(books, progress)
    if snapshot and second_folder:
        _copy_snapshot(snapshot, books, Path(second_folder))
    return snapshot


def _event_in(data_file: Path) -> str:
    """Return the event of a damaged file: the one that it names, or else its latest snapshot's."""
    file = DataFile(data_file)
    try:
        return read_local(file)["event"]
    except (JournalError, KeyError):
        latest_first = sorted(snapshots(data_file), key=lambda path: -path.stat().st_mtime_ns)
        return next(filter(None, map(event_of_export, latest_first)), "")
    finally:
        file.close()


def newest_good_snapshot(data_file: Path) -> Path | None:
    event = _event_in(data_file)
    for path in snapshots(data_file):
        with logging_failure(f"Checking {path.name}", *REFUSALS):
            if check_file(path).event == event:
                return path
    return None


def _salvage_page(merge: Merge, page: list[Record]) -> None:
    try:
        merge.add([page])
    except JournalError:
        lost = 0
        for item in page:
            try:
                merge.add([[item]])
            except JournalError:
                lost += 1
        _log.warning("%d records from %s on could not be salvaged", lost, page[0].ref)


def _salvage(damaged: Path, books: Books) -> None:
    """Take in every record that can still be read and that its chain vouches for."""
    file = DataFile(damaged)
    with logging_failure("Salvaging this laptop's table", JournalError):
        books.journal.remember(**read_local(file))
    # A failure to read ends the salvage, and what came before it is still committed.
    with (
        logging_failure("Storing the salvaged records", JournalError),
        merging(books.journal, check_incoming) as merge,
        logging_failure("Reading the damaged file", JournalError),
    ):
        for page in read_pages(file, size=25):
            _salvage_page(merge, page)
    file.close()


def recover(data_file: Path, snapshot: Path | None) -> tuple[Books, Path]:
    """Set the damaged file aside and start a new one. Return the new books, and where the old file went."""
    names = (data_file.with_name(f"{data_file.name}.damaged-{number}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    with suppress(FileNotFoundError):
        move(data_file, aside)
    if (rollback_journal := Path(f"{data_file}-journal")).exists():
        move(rollback_journal, Path(f"{aside}-journal"))
    books = Books(data_file)
    if snapshot:
        (restored,) = merge_files(books, [snapshot])
        books.sit_at(restored.header.table if restored.header else None)
        if restored.header and restored.header.laptop:
            # It is the same laptop, so if it was the bank it still is.
            books.journal.remember(laptop=restored.header.laptop)
    if aside.exists():
        _salvage(aside, books)
    return books, aside
