"""Starting and ending practice, without ever losing a real night that was dealt in it."""

from collections.abc import Callable
from functools import partial

from dealerdesk.core.i18n import _
from dealerdesk.core.log import logging_failure
from dealerdesk.event.laptops.practice import (
    LONG_RUN,
    discard_practice,
    entries_practised,
    has_practice_books,
    keep_practice,
    practice_books,
)
from dealerdesk.ui.commands import Callback, Command, Look
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.painted.overlay import Menu
from dealerdesk_db.errors import JournalError


class PracticeSwitch:
    """Starts and ends practice, and asks before it throws a long run away."""

    def __init__(self, desk: Desk, ask: Callable[[Menu], None]) -> None:
        self._desk = desk
        self._ask = ask

    def _entries(self) -> int:
        if not has_practice_books(self._desk.folder):
            return 0
        with practice_books(self._desk.folder) as practice:
            return entries_practised(practice)

    def _discard(self, then: Callback) -> None:
        self._desk.memory.lesson = ""
        if self._desk.event.practising:
            self._desk.event.end_practice()
        with logging_failure("Removing the practice books", OSError):
            discard_practice(self._desk.folder)
        then()

    def _keep(self, then: Callback) -> None:
        with practice_books(self._desk.folder) as practice:
            keep_practice(practice, self._desk.event.real_books)
        self._discard(then)
        self._desk.status.notify(_("They are now in the log. The rounds are marked as late entries."))

    def _asks_first(self, then: Callback) -> bool:
        """Ask whether a long run was real, and return whether it asked. `then` follows a yes or a no."""
        entries = self._entries()
        if entries < LONG_RUN:
            return False
        answers = [
            Command(_("Go back"), (), lambda: None),
            Command(_("They were real: put them in the log"), (), partial(self._keep, then)),
            Command(
                _("They were practice: throw them away"), (), partial(self._discard, then), look=Look.DANGER
            ),
        ]
        question = _("{count} rounds and counts were entered in practice. Were they real?")
        self._ask(Menu(question.format(count=entries), answers))
        return True

    def end(self, then: Callback = lambda: None) -> None:
        if not self._asks_first(then):
            self._discard(then)

    def start(self, lesson: str = "") -> None:
        def begin() -> None:
            self._desk.memory.lesson = lesson
            self._desk.event.start_practice()

        self.end(begin)

    def check_leftover(self) -> None:
        """End a practice run that a crash cut short. Practice is never resumed at launch."""
        with logging_failure("Reading the practice books", JournalError):
            if has_practice_books(self._desk.folder):
                self.end()

    def holds_up(self, close: Callback) -> bool:
        """Return whether closing the window must wait for an answer."""
        return self._desk.event.practising and self._asks_first(close)
