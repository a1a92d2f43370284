"""The data folder: this laptop's settings, and one SQLite file for each event, of which one is current."""

import logging
import re
from contextlib import suppress
from datetime import date
from pathlib import Path

import msgspec

from dealerdesk.core.errors import InputError
from dealerdesk.core.files import replacing
from dealerdesk.core.i18n import _
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.details import event_details, event_title, save_details
from dealerdesk.event.books.failures import failure_text
from dealerdesk.event.books.rule_books import first_rules, set_rules, storing
from dealerdesk.games.house_rules import HouseRules
from dealerdesk_db.errors import Damaged, JournalError, Vanished

_log = logging.getLogger(__name__)
_EVENT_FILE = re.compile(r"event-\d{3}\.sqlite3")


class Settings(msgspec.Struct, omit_defaults=True):
    """The contents of settings.json."""

    language: str = ""
    event_file: str = ""
    tab: str = ""
    """The game that was open last."""
    switches: dict[str, bool] = {}
    """Each tab's on-and-off choices, by name."""
    backup_folder: str = ""
    event_places: list[str] = []
    """Shared folders to keep in step through. Sticks are found without being listed."""
    stick_places: list[str] = []
    """Folders that were chosen on a stick, from its top. They are looked for on every stick."""
    events_declined: list[str] = []
    """The events that this laptop is not to be asked to join."""
    hub: str = ""
    """The hub's address, without its password."""

    @staticmethod
    def load(folder: Path) -> "Settings":
        try:
            return msgspec.json.decode((folder / "settings.json").read_bytes(), type=Settings)
        except FileNotFoundError:
            return Settings()
        except (OSError, ValueError, RecursionError):
            _log.warning("The settings could not be read", exc_info=True)
            return Settings()

    def save(self, folder: Path) -> None:
        with replacing(folder / "settings.json", durable=False) as scratch:
            scratch.write_bytes(msgspec.json.encode(self))


def event_files(folder: Path) -> list[Path]:
    """Return the data files in a folder, oldest first."""
    return sorted(folder.glob("event-[0-9][0-9][0-9].sqlite3"))


def _numbers_used(folder: Path) -> list[int]:
    traces = [*folder.glob("event-[0-9][0-9][0-9].*"), *folder.glob("backups/event-[0-9][0-9][0-9]-*")]
    return [int(path.name[6:9]) for path in traces]


def _numbered(folder: Path, number: int) -> Path:
    return folder / f"event-{number:03}.sqlite3"


def new_event_file(folder: Path) -> Path:
    """Return the path for a new event, under a number that not even a snapshot or damaged file has."""
    return _numbered(folder, max(_numbers_used(folder), default=0) + 1)


def backup_folder(data_file: Path) -> Path:
    return data_file.parent / "backups"


def current_event_file(folder: Path) -> Path:
    """Return the data file that the settings name, though it may be gone, or else the one written last."""
    chosen = Settings.load(folder).event_file
    if _EVENT_FILE.fullmatch(chosen):
        return folder / chosen
    if files := event_files(folder):
        return max(files, key=lambda path: (path.stat().st_mtime_ns, path))
    return _numbered(folder, max(_numbers_used(folder), default=1))


def doubt_about_event(folder: Path, books: Books) -> str:
    """Return a warning if the settings were lost and another event might be the right one, or nothing."""
    if Settings.load(folder).event_file or len(event_files(folder)) < 2:
        return ""
    text = _("The settings were lost, so the event used last is open: {name}. Check that it is tonight's.")
    return text.format(name=event_title(event_details(books)))


def open_books(folder: Path) -> Books:
    folder.mkdir(parents=True, exist_ok=True)
    path = current_event_file(folder)
    has_snapshots = any(backup_folder(path).glob(f"{path.stem}-*"))
    if not path.exists() and (has_snapshots or Settings.load(folder).event_file == path.name):
        raise Vanished(path.name)
    # SQLite would take a file cut to nothing for a new one.
    if has_snapshots and not path.stat().st_size:
        raise Damaged("the file is empty")
    return Books(path)


def has_no_event(books: Books) -> bool:
    """Return whether nothing has ever been done on this laptop, so that it may join an event unasked."""
    return not books.journal.last_id() and event_files(books.path.parent) in ([], [books.path])


def books_of_event(current: Books, event: str) -> Books:
    """Open the books to join an event in: an earlier file of it, or else a new one."""
    folder = current.path.parent
    for path in event_files(folder):
        with suppress(JournalError):
            books = Books(path)
            if books.event == event:
                return books
            books.close()
    return Books(new_event_file(folder), event)


def start_event(folder: Path, rules: HouseRules) -> Books:
    books = Books(new_event_file(folder))
    books.write(storing(books, first_rules(books)))
    set_rules(books, rules)
    save_details(books, date=date.today().isoformat())
    return books


def describe_events(folder: Path) -> list[tuple[Path, str]]:
    """Return each data file with its number, name and date, newest first."""
    described = []
    for path in reversed(event_files(folder)):
        try:
            with Books(path) as books:
                details = event_details(books)
            text = f"{event_title(details)} {details.date}".strip()
        except JournalError as error:
            text = failure_text(error)
        described.append((path, f"{int(path.name[6:9])}. {text}"))
    return described


def event_to_join(found: list[str], wanted: str) -> str:
    if wanted in found or (len(found) == 1 and not wanted):
        return wanted or found[0]
    text = _("These events are there: {events}. Name the one to join with --event.")
    raise InputError(text.format(events=", ".join(found[:20])))
