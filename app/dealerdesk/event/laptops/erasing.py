"""Takes an event off a laptop, a stick or a shared folder, once another copy holds all its records."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.progress import Progress, ignore_progress
from dealerdesk.core.text import joined
from dealerdesk.event.books.admission import BankRole
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.details import Shape, event_details, event_title
from dealerdesk.event.books.failures import LOG_NAME
from dealerdesk.event.books.roles import need_bank
from dealerdesk.event.laptops.backups import is_snapshot, second_folder_copies
from dealerdesk.event.laptops.data_folder import Settings, backup_folder, current_event_file
from dealerdesk.event.laptops.event_folder import EVENT_IN_NAME, EventFolder, event_folders, folders_in
from dealerdesk.event.laptops.exchange import (
    REFUSALS,
    SUFFIX,
    accepted_events,
    event_of_export,
    export_books,
    merge_files,
)
from dealerdesk.event.laptops.hub_sync import keep_password, kept_password, sync_books
from dealerdesk.event.laptops.missing import missing_records
from dealerdesk.event.laptops.places import search_drive
from dealerdesk.event.laptops.practice import discard_practice
from dealerdesk_db.errors import JournalError
from dealerdesk_db.export_file import read_records
from dealerdesk_db.merging import lead_over, lengths_of
from dealerdesk_db.segment_files import writer_folders

# Snapshots that were set aside belong to an event that once had the same number.
_EVENT_STEM = re.compile(r"(other-\w+-)?event-\d{3}")
_LEFT_BY_SYSTEMS = ("desktop.ini", "Thumbs.db", ".DS_Store")
_WRITTEN_BY_US = re.compile(r"\.(records|unreadable)")
"""Matches an event folder's files, with unfinished ones and a sync program's copies."""


class StoredEvent(NamedTuple):
    """An event of which this laptop holds something."""

    stem: str
    """What the names of its files begin with."""
    is_current: bool
    title: str
    event: str = ""
    """The event's id. It is empty if the data file is gone or cannot be read."""
    copy: str = ""
    """Where else all its records are. Empty if nowhere in reach."""
    second_copies: tuple[Path, ...] = ()
    """Patterns for its snapshots in second folders."""
    is_blank: bool = False
    """Whether it holds only the answers to the first two questions."""

    @property
    def is_safe(self) -> bool:
        """Whether erasing it loses nothing."""
        return bool(self.copy) or self.is_blank

    @property
    def text(self) -> str:
        if self.is_blank:
            return _("Nothing was entered in it.")
        if not self.copy:
            return _("No other copy of all its records is in reach.")
        return _("Every record is also in {place}").format(place=self.copy)

    @property
    def warnings(self) -> list[str]:
        text = _("The second folder {folder} is not in reach, so its snapshots cannot be erased.")
        folders = sorted({pattern.parent for pattern in self.second_copies})
        return [text.format(folder=folder) for folder in folders if not folder.is_dir()]


def _files_by_stem(folder: Path) -> dict[str, list[Path]]:
    """Group the folder's data files, drafts, copies and snapshots by the event number in their names."""
    files = defaultdict(list)
    for path in (*folder.glob("backups/*"), *sorted(folder.glob("*"), reverse=True)):
        if stem := _EVENT_STEM.match(path.name):
            files[stem[0]].append(path)
    return files


def _holds_all(export: Path, books: Books) -> bool:
    with suppress(*REFUSALS):
        if event_of_export(export) == books.event:
            ends = {each.stream: each.seq for page in read_records(export) for each in page}
            return not lead_over(lengths_of(books.journal), ends)
    return False


def _is_blank(books: Books) -> bool:
    return all(each.kind in (BankRole.KIND, Shape.KIND) for page in books.journal.pages() for each in page)


def _other_copy(books: Books, folders: Mapping[Path, str], exports: Iterable[Path], hub: str) -> str:
    """Return another place that has every record, if any. A folder or hub is first read and filled."""
    for path in (path for path, event in folders.items() if event == books.event):
        with suppress(OSError):
            EventFolder(books, path).exchange()
            return str(path)
    for path in exports:
        if _holds_all(path, books):
            return str(path)
    if hub:
        with suppress(JournalError):
            sync_books(books, hub, kept_password(books.path.parent))
            return hub
    return ""


def stored_events(
    folder: Path, drives: Sequence[Path], copies: Sequence[Path] = (), progress: Progress = ignore_progress
) -> list[StoredEvent]:
    """Return the events in a data folder, the current one first, each checked against the copies in reach.

    Those are on the drives, in the chosen folders, on the hub, and in the files or folders named by `copies`.
    """
    settings = Settings.load(folder)
    current = current_event_file(folder)
    folders: dict[Path, str] = {}
    exports = [path for path in copies if path.is_file()]
    for place in (*copies, *drives, *map(Path, settings.event_places)):
        folders |= search_drive(place, settings.stick_places) if place in drives else event_folders(place)
        with suppress(OSError):
            exports += place.glob(f"*{SUFFIX}")
    # What is about to be erased is no copy.
    inside = folder.resolve()
    exports = [path for path in exports if not (is_snapshot(path) or path.resolve().is_relative_to(inside))]
    folders = {path: event for path, event in folders.items() if not path.resolve().is_relative_to(inside)}

    events = []
    files = _files_by_stem(folder)
    for index, stem in enumerate(sorted(files, key=lambda stem: (stem == current.stem, stem), reverse=True)):
        progress(index / len(files))
        path = folder / f"{stem}{current.suffix}"
        remains = StoredEvent(
            stem, path == current, _("What is left of an event ({files})").format(files=stem)
        )
        # Opening a file that is gone, or cut to nothing, would make a new one.
        if not (path.exists() and path.stat().st_size):
            events.append(remains)
            continue
        try:
            with Books(path) as books:
                if books.journal.last_id():
                    details = event_details(books)
                    copy = _other_copy(books, folders, exports, settings.hub if path == current else "")
                    title = joined(event_title(details), details.date)
                    second = second_folder_copies(books, settings.backup_folder)
                    is_blank = _is_blank(books) and not any(".damaged" in each.name for each in files[stem])
                    events.append(
                        StoredEvent(stem, path == current, title, books.event, copy, second, is_blank)
                    )
                elif any(is_snapshot(each) or ".damaged" in each.name for each in files[stem]):
                    events.append(remains)
        except JournalError:
            events.append(remains)
    return events


def erase_events(folder: Path, events: Sequence[StoredEvent], settings: Settings) -> None:
    """Delete the events' files, the log and any practice run. The caller saves the changed `settings`.

    The events' books must be closed. If a file is refused, the rest of its event can be erased again later.
    """
    settings.events_declined = [*settings.events_declined, *(each.event for each in events if each.event)]
    if any(each.is_current for each in events):
        # Otherwise the hub would bring the event back.
        settings.hub = settings.backup_folder = ""
        settings.event_places = []
        keep_password(folder, "")
    files = _files_by_stem(folder)
    for each in events:
        copies = [path for pattern in each.second_copies for path in pattern.parent.glob(pattern.name)]
        for path in (*copies, *files[each.stem]):
            path.unlink(missing_ok=True)
    discard_practice(folder)
    for path in folder.glob(f"{LOG_NAME}*"):
        path.unlink()


class Holdings(NamedTuple):
    """What a stick or folder holds of the open event."""

    place: Path
    folders: list[Path]
    files: list[Path]
    """Exports and snapshots."""
    other_events: int
    """How many other events have a folder there. They are left alone."""

    @property
    def text(self) -> str:
        """What to say once they have been erased."""
        others = _("Other events are still there: {count}. Open or join each one to erase it.")
        done = _("The event has been erased from {place}.").format(place=self.place)
        return f"{done} {others.format(count=self.other_events)}" if self.other_events else done


def holdings(books: Books, place: Path) -> Holdings:
    need_bank(books)
    found = search_drive(place, Settings.load(books.path.parent).stick_places)
    folders = [path for path in found if found[path] == books.event]
    near = {place, *folders_in(place), *folders, *(path.parent for path in folders if path != place)}
    accepted = accepted_events(books)
    exports = (path for inner in near - {backup_folder(books.path)} for path in inner.glob(f"*{SUFFIX}"))
    files = sorted(path for path in exports if event_of_export(path) in accepted)
    if not (folders or files):
        raise InputError(_("This event is not in {place}.").format(place=place))
    return Holdings(place, folders, files, len(set(found.values()) - {books.event}))


def save_own_copy(books: Books, held: Holdings, copy: Path, progress: Progress = ignore_progress) -> None:
    """Take in all that is about to be erased, and then write the whole event to `copy`."""
    if any(copy.resolve().is_relative_to(each.resolve()) for each in (held.place, *held.folders)):
        raise InputError(_("Save the copy somewhere other than {place}.").format(place=held.place))
    for folder in held.folders:
        EventFolder(books, folder).exchange(progress)
    refused = [each for each in merge_files(books, held.files) if each.added is None]
    problems = [f"{each.path}: {each.problem}" for each in refused]
    if problems := [*(each.text for each in missing_records(books)), *problems]:
        raise InputError(_("Nothing was erased. {cause}").format(cause=problems[0]))
    export_books(books, copy, progress)


def _remove_if_empty(folder: Path) -> None:
    inside = list(folder.iterdir())
    if all(path.name in _LEFT_BY_SYSTEMS for path in inside):
        with suppress(OSError):
            for path in inside:
                path.unlink()
            folder.rmdir()


def erase_holdings(held: Holdings, settings: Settings) -> None:
    """Delete only what DealerDesk wrote. The caller saves the changed `settings`."""
    emptied = {held.place, *(path.parent for path in (*held.folders, *held.files))}
    settings.event_places = [each for each in settings.event_places if Path(each) not in emptied]
    if settings.backup_folder and Path(settings.backup_folder) in emptied:
        settings.backup_folder = ""
    for path in held.files:
        path.unlink(missing_ok=True)
    for folder in held.folders:
        for writer in map(Path, writer_folders(folder)):
            for path in list(writer.iterdir()):
                if _WRITTEN_BY_US.search(path.name):
                    path.unlink()
            _remove_if_empty(writer)
        _remove_if_empty(folder)
        if folder.exists() and EVENT_IN_NAME.search(folder.name):
            # Under its own name, the next laptop to see it would fill it again.
            folder.rename(folder.with_name(EVENT_IN_NAME.sub(r"Kept from \1", folder.name)))
