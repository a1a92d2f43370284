"""Digits on screen, for a laptop that is worked by mouse or touch alone."""

from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QGridLayout, QSizePolicy, QWidget

from dealerdesk.ui.forms.buttons import push_button
from dealerdesk.ui.forms.labels import Role

_KEYS = {"←": Qt.Key.Key_Backspace, "Enter": Qt.Key.Key_Return}


class Keypad(QWidget):
    """Types into whichever field of its window has the focus."""

    def __init__(self) -> None:
        super().__init__()
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(5)
        for index, text in enumerate((*"789456123←0", "Enter")):
            button = push_button(text, partial(self._press, text), Role.DIGIT)
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            button.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
            grid.addWidget(button, index // 3, index % 3)

    def _press(self, text: str) -> None:
        if field := self.window().focusWidget():
            key, typed = (_KEYS[text], "") if text in _KEYS else (ord(text), text)
            QApplication.sendEvent(
                field, QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, typed)
            )
