"""Buttons, whose text is shown as it is written, and groups of them."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QPushButton, QSizePolicy, QWidget

from dealerdesk.ui.commands import Callback, Command
from dealerdesk.ui.forms.labels import Role, set_role
from dealerdesk.ui.forms.layouts import in_rows

K = TypeVar("K")
_KEYS = {"←": Qt.Key.Key_Backspace, "Enter": Qt.Key.Key_Return}


def push_button(text: str, action: Callback, role: Role = Role.PLAIN) -> QPushButton:
    button = QPushButton(text.replace("&", "&&"), autoDefault=True)
    set_role(button, role)
    button.clicked.connect(lambda: action())
    return button


def commands_of(*buttons: QPushButton) -> list[Command]:
    """Return a line of the + menu for each of the buttons that is showing."""
    return [Command(each.text(), (), each.click, each.isEnabled()) for each in buttons if each.isVisible()]


def refuse_focus(*widgets: QWidget) -> None:
    """Keep the focus off the widgets, so that what is typed without a look never reaches them."""
    for widget in widgets:
        widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)


class Toggles(Generic[K]):
    """A group of buttons of which one is lit. It starts with the first one lit."""

    def __init__(
        self, options: Mapping[K, str], chose: Callable[[K], object], role: Role = Role.PLAIN
    ) -> None:
        self._chose = chose
        self.by_key = {
            key: push_button(text, partial(self._tapped, key), role) for key, text in options.items()
        }
        for button in self.buttons:
            button.setCheckable(True)
        self.light(next(iter(options)))

    @property
    def buttons(self) -> list[QPushButton]:
        return list(self.by_key.values())

    def _tapped(self, key: K) -> None:
        self.light(key)
        self._chose(key)

    def light(self, key: K) -> None:
        """Light the key's button, or none if it has none."""
        self.value = key
        for each, button in self.by_key.items():
            button.setChecked(each == key)


class Keypad(QWidget):
    """Digits for mouse or touch, which type into whichever field of the window has the focus."""

    def __init__(self) -> None:
        super().__init__()
        keys = [
            push_button(text, partial(self._press, text), Role.DIGIT) for text in (*"789456123←0", "Enter")
        ]
        refuse_focus(*keys)
        for key in keys:
            key.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.setLayout(in_rows(keys, across=3))

    def _press(self, text: str) -> None:
        if field := self.window().focusWidget():
            key, typed = (_KEYS[text], "") if text in _KEYS else (ord(text), text)
            QApplication.sendEvent(
                field, QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, typed)
            )
