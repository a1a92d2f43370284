"""What every page shares: the open books, the settings, and word of changes."""

from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from dealerdesk.core.i18n import set_language
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.rule_books import rules_in_force, set_rules
from dealerdesk.event.laptops.settings import Settings
from dealerdesk.games.registry import HouseRules

if TYPE_CHECKING:
    from dealerdesk.reports.reconciliation import Report


class Desk(QObject):
    changed = Signal()
    """The books were written to from outside a game's tab."""
    arrived = Signal()
    """Records came in from the hub. Only pages that can take that without disturbing anyone listen."""
    closing = Signal()
    """The pages are about to go: save any draft."""
    replaced = Signal()
    """The books or the language are different, so every page is built again."""
    status_changed = Signal()
    noticed = Signal(str, bool)
    """A sentence for the user, and whether it is bad news."""
    staged = Signal(object)
    """A page with a `guest_view` has something new for the guests' screen."""
    page_wanted = Signal(str, object)
    """A page's key, and a function to call with the page once it shows."""
    guest_display_toggled = Signal()
    guest_display_wanted = Signal()
    tab_menu_wanted = Signal()
    hub_changed = Signal()
    damage_found = Signal()

    def __init__(self, folder: Path, books: Books) -> None:
        super().__init__()
        self.folder = folder
        self.settings = Settings.load(folder)
        self.real_books = self.books = books
        """`books` is a scratch copy during practice."""
        self.unsaved = False
        self.hub_status = self.hub_problem = self.backup_problem = ""
        self.report: tuple[int, Report] | None = None
        """The latest report, and how many records it was built from."""
        self.closing.connect(self._forget_report)
        self.unlocked_until = 0.0
        self._scratch: TemporaryDirectory[str] | None = None

    @property
    def rules(self) -> HouseRules:
        return rules_in_force(self.books).house

    @property
    def practising(self) -> bool:
        return self._scratch is not None

    def save_settings(self) -> None:
        # A folder that cannot be written is reported, loudly, by the next round's save.
        with suppress(OSError):
            self.settings.save(self.folder)

    def switch(self, name: str) -> bool:
        return self.settings.switches.get(name, False)

    def set_switch(self, name: str, on: bool) -> None:
        self.settings.switches[name] = on
        self.save_settings()

    def set_unsaved(self, unsaved: bool) -> None:
        if unsaved != self.unsaved:
            self.unsaved = unsaved
            self.status_changed.emit()

    def set_backup_problem(self, problem: str) -> None:
        self.backup_problem = problem
        self.status_changed.emit()

    def _forget_report(self) -> None:
        self.report = None

    def notify(self, text: str) -> None:
        self.noticed.emit(text, False)

    def _leave_practice(self) -> None:
        if self._scratch:
            self.books.close()
            self._scratch.cleanup()
        self.books, self._scratch = self.real_books, None

    def set_practice(self, on: bool) -> None:
        """Practice runs on throwaway books with the real rules, so nothing can reach the real ones."""
        self.closing.emit()
        self._leave_practice()
        if on:
            rules = self.rules
            self._scratch = TemporaryDirectory(prefix="dealerdesk-practice-", ignore_cleanup_errors=True)
            self.books = Books(Path(self._scratch.name, "practice.sqlite3"))
            set_rules(self.books, rules)
        self.replaced.emit()

    def open_event(self, books: Books) -> None:
        self.close()
        self.real_books = self.books = books
        self.unlocked_until = 0
        self.settings.event_file = books.path.name
        self.save_settings()
        self.replaced.emit()

    def set_language(self, code: str) -> None:
        self.closing.emit()
        self.settings.language = code
        set_language(code)
        self.save_settings()
        self.replaced.emit()

    def close(self) -> None:
        self.closing.emit()
        self._leave_practice()
        self.books.close()
