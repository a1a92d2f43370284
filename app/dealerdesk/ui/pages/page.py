"""The base of the organiser's pages."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QPushButton, QWidget

from dealerdesk.event.books.failures import EXPECTED, failure_text
from dealerdesk.ui import theme
from dealerdesk.ui.commands import Command
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.buttons import push_button
from dealerdesk.ui.forms.labels import Role
from dealerdesk.ui.guarded import Guarded
from dealerdesk.ui.keys import numpad_key


def _within_page(widget: QWidget) -> bool:
    parent = widget.parentWidget()
    return parent is not None and (isinstance(parent, Page) or _within_page(parent))


class Page(QWidget, Guarded):
    """A tab or a section that calls `refresh` when it is shown, and when the books change under it."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        desk.event.changed.connect(self._follow_change)
        desk.event.arrived.connect(self._follow_arrival)

    def refresh(self) -> None:
        pass

    def menu_commands(self) -> list[Command]:
        """Return what the + menu offers here, so that the numpad alone can reach it."""
        return []

    def scanned(self, number: str) -> bool:
        """Take the number from a scanned badge, and return whether the page had a use for it."""
        return False

    def attempt(self, action: Callable[[], object]) -> None:
        """Run something that the user asked for, and tell them if it cannot be done."""
        try:
            action()
        except EXPECTED as error:
            self.desk.status.warn(failure_text(error))

    def button(self, text: str, action: Callable[[], object], role: Role = Role.PLAIN) -> QPushButton:
        return push_button(text, partial(self.attempt, action), role)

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
