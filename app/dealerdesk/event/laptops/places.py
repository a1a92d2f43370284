"""A stick or a shared folder: finds the event folders in it, and exchanges with those of the open event."""

from collections.abc import Sequence
from pathlib import Path

from dealerdesk.core.progress import Progress
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.failures import failure_text
from dealerdesk.event.laptops.event_folder import EventFolder, event_folders, folders_in, together
from dealerdesk.event.laptops.link_state import Visit


def search_drive(drive: Path, chosen: Sequence[str]) -> dict[Path, str]:
    """Return the event folders near the top of a drive, and in the folders chosen on any stick before."""
    found = event_folders(drive, deeper=True)
    for inner in chosen:
        found |= event_folders(drive / inner)
    return found


class Place:
    """One stick or shared folder, while it is in reach and one event is open. It is for one thread."""

    def __init__(self, books: Books, root: Path, chosen: Sequence[str], *, is_stick: bool) -> None:
        self._books = books
        self._root = root
        self._is_stick = is_stick
        self._chosen = chosen
        self._top: list[Path] | None = None
        self._found: dict[Path, str] = {}
        self._links: dict[Path, EventFolder] = {}

    def _event_folders(self) -> dict[Path, str]:
        """Return the event folders here. The search is repeated only when a folder has come or gone."""
        top = folders_in(self._root)
        if top != self._top or not all(path in top or folders_in(path) for path in self._found):
            root = self._root
            self._found = search_drive(root, self._chosen) if self._is_stick else event_folders(root)
            self._top = top
        return self._found

    def visit(self, progress: Progress) -> Visit:
        """Exchange with each copy of the event's folder. One that fails does not hold up another."""
        books = self._books
        found = self._event_folders()
        ours = [path for path in found if found[path] == books.event]
        self._links = {path: self._links.get(path) or EventFolder(books, path) for path in ours}
        exchanges = []
        problem = ""
        for link in self._links.values():
            try:
                exchanges.append(link.exchange(progress))
            except OSError as error:
                problem = failure_text(error)
        others = {event: path for path, event in found.items() if event != books.event}
        return Visit(ours, others, together(exchanges) if exchanges else None, problem)
