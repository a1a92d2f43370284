"""Snapshots of the books, and recovery from a damaged data file. A snapshot is an ordinary export."""

import logging
import shutil
from itertools import count
from pathlib import Path

from dealerdesk.core.files import replacing
from dealerdesk.core.log import logging_failure
from dealerdesk.core.progress import Progress, ignore_progress
from dealerdesk.event.books.books import Books
from dealerdesk.event.laptops.data_folder import backup_folder
from dealerdesk.event.laptops.exchange import (
    REFUSALS,
    SUFFIX,
    check_file,
    check_incoming,
    export_books,
    merge_files,
)
from dealerdesk_db.connection import DataFile
from dealerdesk_db.errors import JournalError
from dealerdesk_db.journal import read_local, read_pages
from dealerdesk_db.merging import Merge, merging
from dealerdesk_db.record import Record

KEPT = 10

_log = logging.getLogger(__name__)


def snapshots(data_file: Path) -> list[Path]:
    """Newest first. A name ends in the number of records, so no clock decides the order."""
    return sorted(backup_folder(data_file).glob(f"{data_file.stem}-*{SUFFIX}"), reverse=True)


def _prune(newest_first: list[Path]) -> None:
    for old in newest_first[KEPT:]:
        old.unlink()


def _take_snapshot(books: Books, progress: Progress = ignore_progress) -> Path | None:
    """The newest snapshot, made now if the books have grown. None for empty books."""
    records = books.journal.last_id()
    path = backup_folder(books.path) / f"{books.path.stem}-{records:09}{SUFFIX}"
    if records and not path.exists():
        path.parent.mkdir(exist_ok=True)
        export_books(books, path, progress)
        _prune([path, *(other for other in snapshots(books.path) if other != path)])
    return path if records else None


def _copy_snapshot(snapshot: Path, books: Books, second_folder: Path) -> None:
    """Laptops can share the folder: each table's copies have names of their own."""
    prefix = f"snapshot-{books.event[-4:]}{books.table[-4:]}"
    copy = second_folder / f"{prefix}-{snapshot.name.rpartition('-')[2]}"
    if not copy.exists():
        with replacing(copy, check=check_file) as scratch:
            shutil.copyfile(snapshot, scratch)
        _prune(sorted(second_folder.glob(f"{prefix}-*{SUFFIX}"), reverse=True))


def back_up(books: Books, second_folder: str = "", progress: Progress = ignore_progress) -> Path | None:
    snapshot = _take_snapshot(books, progress)
    if snapshot and second_folder:
        _copy_snapshot(snapshot, books, Path(second_folder))
    return snapshot


def newest_good_snapshot(data_file: Path) -> Path | None:
    for path in snapshots(data_file):
        with logging_failure(f"Checking {path.name}", *REFUSALS):
            check_file(path)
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
    """Takes every record that can still be read and that its chain vouches for."""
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
    """Sets the damaged file aside and starts a new one in its place.

    Returns it, and where the old one went.
    """
    names = (data_file.with_name(f"{data_file.name}.damaged-{number}") for number in count(1))
    aside = data_file.rename(next(name for name in names if not name.exists()))
    if (rollback_journal := Path(f"{data_file}-journal")).exists():
        rollback_journal.rename(f"{aside}-journal")
    books = Books(data_file)
    if snapshot:
        (restored,) = merge_files(books, [snapshot])
        books.sit_at(restored.header.table if restored.header else None)
    _salvage(aside, books)
    return books, aside
