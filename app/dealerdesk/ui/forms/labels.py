"""Labels, and the roles that the style sheet knows."""

from collections.abc import Iterable
from enum import StrEnum

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget


class Role(StrEnum):
    """What a widget is for. style.qss selects on the value."""

    PLAIN = ""
    HEADING = "heading"
    FIGURE = "figure"
    HINT = "hint"
    ERROR = "error"
    WARNING = "warning"
    GOOD = "good"
    COUNT = "count"
    CARD = "card"
    PRIMARY = "primary"
    DANGER = "danger"
    DIGIT = "digit"
    SECTION = "section"
    LINK = "link"
    VERDICT = "verdict"
    CHOICE = "choice"
    TITLE = "title"


def set_role(widget: QWidget, role: Role) -> None:
    if (widget.property("role") or "") != role:
        widget.setProperty("role", role.value)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.style().polish(widget)


def label(text: str = "", role: Role = Role.PLAIN, *, wrap: bool = True) -> QLabel:
    """Return a label whose text is never taken for HTML."""
    widget = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    set_role(widget, role)
    return widget


def relabel(widget: QLabel, text: str, role: Role) -> None:
    widget.setText(text)
    set_role(widget, role)


class Note(QLabel):
    """A label that takes no room while it has nothing to say."""

    def __init__(self, role: Role) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        set_role(self, role)
        self.hide()

    def say(self, *lines: str) -> None:
        self.setText("\n".join(lines))
        self.setVisible(any(lines))

    def warn(self, lines: Iterable[str]) -> None:
        self.say(*(f"⚠ {line}" for line in lines))
