"""The event that the window has open, and word of every change to it."""

from contextlib import suppress

from PySide6.QtCore import QObject, Signal

from dealerdesk.event.books.books import Books
from dealerdesk.event.books.rule_books import rules_in_force, set_rules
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
        """The books that are dealt in, which during practice are not the real ones."""

    def _watched(self, books: Books) -> Books:
        books.journal.listeners.append(self._committed)
        return books

    def _committed(self, commit: Commit) -> None:
        """Pass a commit on as a signal, which Qt queues if this is a worker's thread."""
        if not commit.merged:
            self.changed.emit(commit)
        elif commit.kinds:
            self.arrived.emit()

    def look_for_outside_commits(self) -> None:
        """Notice what a command, such as `merge`, wrote beside the window. A save reports any failure."""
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
        """Switch to practice books that have the real rules, so that nothing can reach the real books."""
        from dealerdesk.event.laptops.practice import practice_books

        self.closing.emit()
        practice = practice_books(self.real_books.path.parent)
        set_rules(practice, rules_in_force(self.real_books).house)
        self.books = self._watched(practice)
        self.replaced.emit()

    def end_practice(self) -> None:
        """Go back to the real books. The practice books are left on disk."""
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
