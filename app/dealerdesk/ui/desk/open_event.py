"""The event that the window has open, and word of every change to it."""

from contextlib import suppress

from PySide6.QtCore import QObject, Signal

from dealerdesk.event.books.books import Books
from dealerdesk.event.books.rule_books import rules_in_force, set_rules
from dealerdesk.event.laptops.practice import practice_books
from dealerdesk.ui.desk.preferences import Preferences
from dealerdesk_db.errors import JournalError
from dealerdesk_db.journal import Commit


class OpenEvent(QObject):
    """Passes on each commit that the journal announces, so whoever writes need tell nobody."""

    changed = Signal(object)
    """This laptop wrote to the books. It carries the `Commit`."""
    arrived = Signal()
    """Records were merged in."""
    switched = Signal()
    """Another event is open."""
    closing = Signal()
    """The pages are about to go: save any draft."""
    replaced = Signal()
    """The books or the language are different, so every page is built again."""

    def __init__(self, books: Books, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self.real_books = self._watched(books)
        self.books = books
        """Other books than the real ones during practice."""

    def _watched(self, books: Books) -> Books:
        books.journal.listeners.append(self._committed)
        return books

    def _committed(self, commit: Commit) -> None:
        """It may be called on a worker's thread, from which Qt queues the signal."""
        if not commit.merged:
            self.changed.emit(commit)
        elif commit.kinds:
            self.arrived.emit()

    def look_for_outside_commits(self) -> None:
        """Such as those of a `merge` that is run beside the window. A failure is left for the next save."""
        with suppress(JournalError):
            self.real_books.journal.look_for_outside_commits()

    @property
    def practising(self) -> bool:
        return self.books is not self.real_books

    def _leave_practice(self) -> None:
        if self.practising:
            self.books.close()
        self.books = self.real_books

    def start_practice(self) -> None:
        """Practice runs on books of its own with the real rules, so nothing can reach the real ones."""
        self.closing.emit()
        practice = practice_books(self.real_books.path.parent)
        set_rules(practice, rules_in_force(self.real_books).house)
        self.books = self._watched(practice)
        self.replaced.emit()

    def end_practice(self) -> None:
        """Its books are left on disk."""
        self.closing.emit()
        self._leave_practice()
        self.replaced.emit()

    def switch_to(self, books: Books) -> None:
        self.close()
        self.real_books = self._watched(books)
        self.books = books
        self._preferences.settings.event_file = books.path.name
        self._preferences.save()
        self.replaced.emit()
        self.switched.emit()

    def close(self) -> None:
        self.closing.emit()
        self._leave_practice()
        self.books.journal.listeners.clear()
        self.books.close()
