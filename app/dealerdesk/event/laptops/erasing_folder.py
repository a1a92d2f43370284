"""Takes the event off a stick or out of a shared folder, once the bank has saved its own copy."""

import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.progress import Progress, ignore_progress
from dealerdesk.event.books.authority import need_bank
from dealerdesk.event.books.books import Books
from dealerdesk.event.laptops.data_folder import backup_folder
from dealerdesk.event.laptops.event_folder import EVENT_IN_NAME, EventFolder, folders_in
from dealerdesk.event.laptops.exchange import REFUSALS, SUFFIX, accepted_events, export_books, merge_files
from dealerdesk.event.laptops.missing import missing_records
from dealerdesk.event.laptops.places import search_drive
from dealerdesk.event.laptops.settings import Settings
from dealerdesk_db.export_file import read_header
from dealerdesk_db.segment_files import writer_folders

_LEFT_BY_SYSTEMS = ("desktop.ini", "Thumbs.db", ".DS_Store")
_WRITTEN_BY_US = re.compile(r"\.(records|unreadable)")
"""Matches an event folder's files, with unfinished ones and a sync program's copies."""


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
    files = []
    for inner in sorted(near - {backup_folder(books.path)}):
        for path in sorted(inner.glob(f"*{SUFFIX}")):
            with suppress(*REFUSALS):
                if read_header(path).event in accepted:
                    files.append(path)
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
