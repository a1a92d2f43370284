"""Digits on screen, for a laptop that is worked by mouse or touch alone."""

from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget

from dealerdesk.ui.forms.buttons import push_button, refuse_focus
from dealerdesk.ui.forms.labels import Role
from dealerdesk.ui.forms.layouts import in_rows

_KEYS = {"←": Qt.Key.Key_Backspace, "Enter": Qt.Key.Key_Return}


class Keypad(QWidget):
    """A keypad that types into whichever field of its window has the focus."""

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
