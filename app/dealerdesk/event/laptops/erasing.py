"""Takes events off a laptop that is handed back, once another copy is known to hold all their records."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from dealerdesk.core.i18n import _
from dealerdesk.core.progress import Progress, ignore_progress
from dealerdesk.core.text import joined
from dealerdesk.event.books.admission import BankRole
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.details import event_details, event_title
from dealerdesk.event.books.shape import Shape
from dealerdesk.event.laptops.backups import is_snapshot, second_folder_copies
from dealerdesk.event.laptops.data_folder import current_event_file
from dealerdesk.event.laptops.error_log import LOG_NAME
from dealerdesk.event.laptops.event_folder import EventFolder, event_folders
from dealerdesk.event.laptops.exchange import REFUSALS, SUFFIX
from dealerdesk.event.laptops.hub_sync import keep_password, kept_password, sync_books
from dealerdesk.event.laptops.places import search_drive
from dealerdesk.event.laptops.practice import discard_practice
from dealerdesk.event.laptops.settings import Settings
from dealerdesk_db.errors import JournalError
from dealerdesk_db.export_file import read_header, read_records
from dealerdesk_db.merging import lead_over, lengths_of

# Snapshots that were set aside belong to an event that once had the same number.
_EVENT_STEM = re.compile(r"(other-\w+-)?event-\d{3}")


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
        if read_header(export).event == books.event:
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
