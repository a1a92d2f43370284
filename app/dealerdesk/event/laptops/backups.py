"""Snapshots of the books, and recovery from a damaged data file. A snapshot is an ordinary export."""

import shutil
from contextlib import suppress
from itertools import count
from pathlib import Path

from dealerdesk.core.files import replacing
from dealerdesk.core.progress import Progress, unwatched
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
from dealerdesk_db.merging import merging

KEPT = 10


def snapshots(data_file: Path) -> list[Path]:
    """Newest first. A name ends in the number of records, so no clock decides the order."""
    return sorted(backup_folder(data_file).glob(f"{data_file.stem}-*{SUFFIX}"), reverse=True)


def _prune(newest_first: list[Path]) -> None:
    for old in newest_first[KEPT:]:
        old.unlink()


def _take_snapshot(books: Books, progress: Progress = unwatched) -> Path | None:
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


def back_up(books: Books, second_folder: str = "", progress: Progress = unwatched) -> Path | None:
    snapshot = _take_snapshot(books, progress)
    if snapshot and second_folder:
        _copy_snapshot(snapshot, books, Path(second_folder))
    return snapshot


def newest_good_snapshot(data_file: Path) -> Path | None:
    for path in snapshots(data_file):
        with suppress(*REFUSALS):
            check_file(path)
            return path
    return None


def _salvage(damaged: Path, books: Books) -> None:
    """Takes every record that can still be read and that its chain vouches for."""
    file = DataFile(damaged)
    with suppress(JournalError):
        books.journal.remember(**read_local(file))
    with suppress(JournalError), merging(books.journal, check_incoming) as merge, suppress(JournalError):
        for page in read_pages(file, size=25):
            try:
                merge.add([page])
            except JournalError:
                for item in page:
                    with suppress(JournalError):
                        merge.add([[item]])
    file.close()


def recover(data_file: Path, snapshot: Path | None) -> tuple[Books, Path]:
    """Sets the damaged file aside and starts a new one in its place.

    Returns it, and where the old one went.
    """
    names = (data_file.with_name(f"{data_file.name}.damaged-{number}") for number in count(1))
    aside = data_file.rename(next(name for name in names if not name.exists()))
    with suppress(FileNotFoundError):
        Path(f"{data_file}-journal").rename(f"{aside}-journal")
    books = Books(data_file)
    if snapshot:
        (restored,) = merge_files(books, [snapshot])
        books.sit_at(restored.header.table if restored.header else None)
    _salvage(aside, books)
    return books, aside
