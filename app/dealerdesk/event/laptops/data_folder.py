"""The data folder: one SQLite file for each event, of which one is current."""

from pathlib import Path

from dealerdesk.event.books.books import Books
from dealerdesk.event.books.details import event_details, event_title
from dealerdesk.event.books.failures import failure_text
from dealerdesk.event.books.rule_books import set_rules
from dealerdesk.event.laptops.settings import Settings
from dealerdesk.games.house_rules import HouseRules
from dealerdesk_db.errors import Damaged, JournalError


def event_files(folder: Path) -> list[Path]:
    """Oldest first."""
    return sorted(folder.glob("event-[0-9][0-9][0-9].sqlite3"))


def new_event_file(folder: Path) -> Path:
    """A number that no event has had, counting those that were set aside."""
    used = [int(path.name[6:9]) for path in folder.glob("event-[0-9][0-9][0-9].*")]
    return folder / f"event-{max(used, default=0) + 1:03}.sqlite3"


def backup_folder(data_file: Path) -> Path:
    return data_file.parent / "backups"


def current_event_file(folder: Path) -> Path:
    files = event_files(folder)
    chosen = folder / Settings.load(folder).event_file
    if chosen in files:
        return chosen
    return files[-1] if files else new_event_file(folder)


def open_books(folder: Path) -> Books:
    folder.mkdir(parents=True, exist_ok=True)
    path = current_event_file(folder)
    # SQLite would take a file cut to nothing for a new one.
    if path.exists() and not path.stat().st_size and any(backup_folder(path).glob(f"{path.stem}-*")):
        raise Damaged("the file is empty")
    return Books(path)


def start_event(folder: Path, rules: HouseRules) -> Books:
    books = Books(new_event_file(folder))
    set_rules(books, rules)
    return books


def describe_events(folder: Path) -> list[tuple[Path, str]]:
    """Newest first."""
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
