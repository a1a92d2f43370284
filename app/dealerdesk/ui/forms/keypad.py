"""Digits and stock reasons on screen, for a laptop that is worked by mouse or touch alone."""

from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QComboBox, QGridLayout, QSizePolicy, QWidget

from dealerdesk.core.i18n import N_, _
from dealerdesk.event.rounds.round import MAX_REASON
from dealerdesk.ui.forms.widgets import Choice, push_button, text_field

USUAL_REASONS = (
    N_("Typed wrongly"),
    N_("Miscounted"),
    N_("Entered twice"),
    N_("Dealing mistake"),
    N_("Disputed"),
)
_KEYS = {"←": Qt.Key.Key_Backspace, "Enter": Qt.Key.Key_Return}


class Keypad(QWidget):
    """Types into whichever field of its window has the focus."""

    def __init__(self) -> None:
        super().__init__()
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(5)
        for index, text in enumerate((*"789456123←0", "Enter")):
            button = push_button(text, partial(self._press, text), "digit")
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            button.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
            grid.addWidget(button, *divmod(index, 3))

    def _press(self, text: str) -> None:
        if field := self.window().focusWidget():
            key, typed = (_KEYS[text], "") if text in _KEYS else (ord(text), text)
            QApplication.sendEvent(
                field, QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, typed)
            )


class ReasonField(Choice):
    """Any text, or a usual reason from the list."""

    def __init__(self) -> None:
        super().__init__({"": ""} | {reason: _(reason) for reason in USUAL_REASONS})
        field = text_field(limit=MAX_REASON)
        field.setAccessibleName(_("Reason"))
        self.setLineEdit(field)
        self.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.setCompleter(None)  # type: ignore[arg-type]

    def text(self) -> str:
        typed = self.currentText()
        return next((reason for reason in USUAL_REASONS if _(reason) == typed), typed)
