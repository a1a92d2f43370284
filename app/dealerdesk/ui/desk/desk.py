"""What every page is handed."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.rule_books import rules_in_force
from dealerdesk.event.books.screen_look import ScreenLook
from dealerdesk.games.house_rules import HouseRules
from dealerdesk.ui.desk.open_event import OpenEvent
from dealerdesk.ui.desk.preferences import Preferences
from dealerdesk.ui.desk.shell_calls import Shell
from dealerdesk.ui.desk.status import Status

if TYPE_CHECKING:
    from dealerdesk.planning.rules_draft import RulesDraft
    from dealerdesk.reports.reconciliation import Report


@dataclass
class Memory:
    """What pages keep for each other while one event is open. A page may be built again at any time."""

    report: "tuple[int, Report] | None" = None
    """The latest report, and the edition of the books that it was built from."""
    unapplied_rules: "dict[Books, RulesDraft | None]" = field(default_factory=dict)
    """What has been typed in the rules editor, for the real books and for practice."""
    look: ScreenLook = field(default_factory=ScreenLook)
    """The look of the guests' screen, as that screen last read it."""
    lesson: str = ""
    """The game whose guided rounds are running."""
    unlocked_until: float = 0
    """The PIN is not asked for again before this time on the monotonic clock."""


class Desk:
    """The open event, this laptop's preferences, the status, and the window."""

    def __init__(self, folder: Path, books: Books, shell: Shell) -> None:
        self.folder = folder
        self.shell = shell
        self.preferences = Preferences(folder)
        self.event = OpenEvent(books, self.preferences)
        self.status = Status()
        self.preferences.failed.connect(self.status.warn)
        self.memory = Memory()
        self.clock: Callable[[], float] = time.monotonic
        """The clock that pauses are measured by."""
        self.last_input_at = 0.0
        """When a game's tab last had a key, by the real monotonic clock."""
        self.event.closing.connect(self._forget_report)

    @property
    def books(self) -> Books:
        return self.event.books

    @property
    def rules(self) -> HouseRules:
        return rules_in_force(self.books).house

    def _forget_report(self) -> None:
        self.memory.report = None

    def open_event(self, books: Books) -> None:
        self.memory = Memory()
        self.event.switch_to(books)

    def check_not_practising(self) -> None:
        if self.event.practising:
            raise InputError(_("End practice first."))
