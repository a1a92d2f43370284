"""The base of the organiser's pages."""

import time
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TypeVar

from PySide6.QtGui import QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QPushButton, QWidget

from dealerdesk.core.i18n import _
from dealerdesk.core.progress import Cancelled, Progress
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.details import check_pin, event_details
from dealerdesk.event.books.failures import EXPECTED, failure_text, report_failure
from dealerdesk.ui import theme
from dealerdesk.ui.commands import Callback, Command
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.desk.job import Job
from dealerdesk.ui.forms.buttons import Keypad, commands_of, push_button
from dealerdesk.ui.forms.dialogs import FormDialog, SafeQuestion
from dealerdesk.ui.forms.fields import Field, password_field
from dealerdesk.ui.forms.labels import Role
from dealerdesk.ui.forms.progress import ProgressDialog
from dealerdesk.ui.guarded import Guarded
from dealerdesk.ui.keys import numpad_key

T = TypeVar("T")

UNLOCKED_SECONDS = 300


def _within_page(widget: QWidget) -> bool:
    parent = widget.parentWidget()
    return parent is not None and (isinstance(parent, Page) or _within_page(parent))


class Page(QWidget, Guarded):
    """A tab or a section that calls `refresh` when it is shown, and when the books change under it."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.menu_buttons: Sequence[QPushButton] = ()
        """The buttons that the + menu also offers while they show, so that the numpad alone reaches them."""
        desk.event.changed.connect(self._follow_change)
        desk.event.arrived.connect(self._follow_arrival)

    @property
    def books(self) -> Books:
        return self.desk.books

    def refresh(self) -> None:
        pass

    def menu_commands(self) -> list[Command]:
        return commands_of(*self.menu_buttons)

    def scanned(self, number: str) -> bool:
        """Take the number from a scanned badge, and return whether the page had a use for it."""
        return False

    def attempt(self, action: Callback) -> None:
        """Run something that the user asked for, and tell them if it cannot be done."""
        try:
            action()
        except EXPECTED as error:
            self.desk.status.warn(failure_text(error))

    def button(self, text: str, action: Callback, role: Role = Role.PLAIN) -> QPushButton:
        return push_button(text, partial(self.attempt, action), role)

    def pin_button(self, text: str, action: Callback, role: Role = Role.PLAIN) -> QPushButton:
        """Return a button for something that a stray tap must not do."""
        return self.button(text, partial(self.with_pin, action), role)

    def save_when_left(self, field: Field, save: Callable[[str], object]) -> None:
        """Save an edited field as it is left. If that is refused, it goes back to what is stored."""

        def left() -> None:
            if field.isModified():
                field.setModified(False)
                self.attempt(partial(save, field.text().strip()))
                self._reload()

        field.editingFinished.connect(left)

    def ask(self, question: str, answers: Iterable[tuple[str, Callback]]) -> None:
        """Ask a safe question, and act on the answer once the dialog has gone, since it may open another."""
        chosen: list[Callback] = []
        choices = [(text, partial(chosen.append, action)) for text, action in answers]
        SafeQuestion(self, question, choices).accepted.connect(lambda: self.attempt(chosen[0]))

    def unlock(self) -> None:
        self.desk.memory.unlocked_until = time.monotonic() + UNLOCKED_SECONDS

    def with_pin(self, action: Callback) -> None:
        """Ask for the PIN and then run the action. A PIN used in the last five minutes is not asked again."""
        details = event_details(self.books)

        def run() -> None:
            self.unlock()
            self.attempt(action)

        if not details.pin:
            self.attempt(action)
        elif time.monotonic() < self.desk.memory.unlocked_until:
            run()
        else:
            field = password_field()
            answers = {_("OK"): lambda: check_pin(details, field.text())}
            question = FormDialog(self, _("Organiser's PIN"), field, Keypad(), answers=answers, width=320)
            question.accepted.connect(run)

    def run_with_progress(
        self, title: str, work: Callable[[Progress], T], done: Callable[[T], object]
    ) -> None:
        """Run the work on a thread and give `done` its result. Slow work can be cancelled."""
        dialog = ProgressDialog(self, title)

        def finish(value: T) -> None:
            dialog.end()
            self.attempt(partial(done, value))

        def fail(error: Exception) -> None:
            dialog.end()
            if not isinstance(error, Cancelled):
                self.desk.status.warn(report_failure(error, self.desk.folder))

        job = Job(self, work, finish, fail)
        job.progressed.connect(dialog.bar.show_share)
        dialog.rejected.connect(job.cancel)

    def _follow_change(self) -> None:
        self._reload()

    def _follow_arrival(self) -> None:
        self._reload()

    def _reload(self) -> None:
        if self.isVisible():
            self.attempt(self.refresh)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if numpad_key(event) == "/":
            self.focusNextChild()
        else:
            event.ignore()

    def showEvent(self, event: QShowEvent) -> None:
        self._reload()

    def resizeEvent(self, event: QResizeEvent) -> None:
        # Only a whole tab takes the style sheet. Its sections and dialogs inherit it.
        if not _within_page(self):
            sheet = theme.style_sheet(max(round(theme.scale_of(self), 1), 0.6))
            if sheet != self.styleSheet():
                self.setStyleSheet(sheet)
