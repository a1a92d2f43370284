"""The event that the window has open, and word of every change to it."""

from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QObject, Signal

from dealerdesk.event.books.books import Books
from dealerdesk.event.books.rule_books import rules_in_force, set_rules
from dealerdesk.ui.desk.preferences import Preferences
from dealerdesk_db.journal import Commit


class OpenEvent(QObject):
    """Passes on each commit that the journal announces, so whoever writes need tell nobody."""

    changed = Signal(object)
    """This laptop wrote to the books. It carries the `Commit`."""
    arrived = Signal()
    """Records were merged in. Only pages that can take that without disturbing anyone listen."""
    closing = Signal()
    """The pages are about to go: save any draft."""
    replaced = Signal()
    """The books or the language are different, so every page is built again."""

    def __init__(self, books: Books, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self.real_books = self._watched(books)
        self.books = books
        """A scratch copy during practice."""
        self._scratch: TemporaryDirectory[str] | None = None

    def _watched(self, books: Books) -> Books:
        books.journal.listeners.append(self._committed)
        return books

    def _committed(self, commit: Commit) -> None:
        """It may be called on a worker's thread, from which Qt queues the signal."""
        if not commit.merged:
            self.changed.emit(commit)
        elif commit.kinds:
            self.arrived.emit()

    @property
    def practising(self) -> bool:
        return self._scratch is not None

    def _leave_practice(self) -> None:
        if self._scratch:
            self.books.close()
            self._scratch.cleanup()
        self.books = self.real_books
        self._scratch = None

    def set_practice(self, on: bool) -> None:
        """Practice runs on throwaway books with the real rules, so nothing can reach the real ones."""
        self.closing.emit()
        self._leave_practice()
        if on:
            self._scratch = TemporaryDirectory(prefix="dealerdesk-practice-", ignore_cleanup_errors=True)
            scratch = Books(Path(self._scratch.name, "practice.sqlite3"))
            set_rules(scratch, rules_in_force(self.real_books).house)
            self.books = self._watched(scratch)
        self.replaced.emit()

    def switch_to(self, books: Books) -> None:
        self.close()
        self.real_books = self._watched(books)
        self.books = books
        self._preferences.settings.event_file = books.path.name
        self._preferences.save()
        self.replaced.emit()

    def close(self) -> None:
        self.closing.emit()
        self._leave_practice()
        self.books.journal.listeners.clear()
        self.books.close()
