"""The data folder: one SQLite file for each event, of which one is current."""

from pathlib import Path

from dealerdesk.event.books import Books
from dealerdesk.event.settings import Settings


def event_files(folder: Path) -> list[Path]:
    """Oldest first."""
    return sorted(folder.glob("event-[0-9][0-9][0-9].sqlite3"))


def new_event_file(folder: Path) -> Path:
    """A number that no event has had, counting those that were set aside."""
    used = [int(path.name[6:9]) for path in folder.glob("event-[0-9][0-9][0-9].*")]
    return folder / f"event-{max(used, default=0) + 1:03}.sqlite3"


def current_event_file(folder: Path) -> Path:
    files, chosen = event_files(folder), folder / Settings.load(folder).event_file
    return chosen if chosen in files else files[-1] if files else new_event_file(folder)


def open_books(folder: Path) -> Books:
    folder.mkdir(parents=True, exist_ok=True)
    return Books(current_event_file(folder))
