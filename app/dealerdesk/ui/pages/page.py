"""Bases for the organiser's pages."""

from collections.abc import Callable
from functools import partial
from typing import Any, ClassVar

from PySide6.QtGui import QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QPushButton, QStackedWidget, QWidget

from dealerdesk.core.i18n import _
from dealerdesk.event.books.failures import EXPECTED, failure_text
from dealerdesk.ui import theme
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.widgets import STRETCH, column, push_button, row
from dealerdesk.ui.guarded import Guarded
from dealerdesk.ui.keys import Command, numpad_key
from dealerdesk.ui.pages.entries import PageEntry


class Page(QWidget, Guarded):
    """Reads the books again whenever it is shown, or they change while it shows."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        desk.changed.connect(self._reload)

    def refresh(self) -> None:
        pass

    def menu_commands(self) -> list[Command]:
        """What the + menu offers here, so that the numpad alone can reach it."""
        return []

    def attempt(self, action: Callable[[], object]) -> None:
        """Runs something that the user asked for, and tells them if it cannot be done."""
        try:
            action()
        except EXPECTED as error:
            self.desk.noticed.emit(failure_text(error), True)

    def button(self, text: str, action: Callable[[], object], role: str = "") -> QPushButton:
        return push_button(text, partial(self.attempt, action), role)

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
        if self.parentWidget() is self.window():
            sheet = theme.style_sheet(max(round(theme.scale_of(self), 1), 0.8))
            if sheet != self.styleSheet():
                self.setStyleSheet(sheet)


class SectionedPage(Page):
    """A list of sections down the side, each built when first shown."""

    SECTIONS: ClassVar[tuple[PageEntry, ...]]

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.section = ""
        self._built: dict[str, QWidget] = {}
        self._stack = QStackedWidget()
        self._buttons = {
            entry.key: self.button(_(entry.title), partial(self.show_section, entry.key), "section")
            for entry in self.SECTIONS
        }
        for button in self._buttons.values():
            button.setCheckable(True)
        layout = row(column(*self._buttons.values(), STRETCH, gap=2), self._stack, gap=16, margin=12)
        layout.setStretch(0, 1)
        layout.setStretch(1, 7)
        self.setLayout(layout)
        self.show_section(self.SECTIONS[0].key)

    @property
    def content(self) -> Any:
        return self._built[self.section]

    def menu_commands(self) -> list[Command]:
        sections = [
            Command(_(entry.title), (), partial(self.show_section, entry.key)) for entry in self.SECTIONS
        ]
        return [*sections, *self.content.menu_commands()]

    def show_section(self, key: str) -> Any:
        if key not in self._built:
            self._built[key] = next(entry for entry in self.SECTIONS if entry.key == key).build(self.desk)
            self._stack.addWidget(self._built[key])
        self.section = key
        self._stack.setCurrentWidget(self.content)
        self.setFocusProxy(self.content)
        self.content.setFocus()
        for name, button in self._buttons.items():
            button.setChecked(name == key)
        return self.content
