"""Standard widgets, set up so that users' text stays text."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFormLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import MAX_AMOUNT, MAX_NAME
from dealerdesk.core.text import excerpt, plain
from dealerdesk.ui.keys import numpad_key

L = TypeVar("L", bound=QBoxLayout)
Item = QWidget | QLayout | None

STRETCH = None
FOR_THE_PAGE = ("+", "/")
"""Numpad keys that no field keeps: + opens the menu or closes a dialog, and / is Tab."""


def _filled(layout: L, items: tuple[Item, ...], gap: int, margin: int) -> L:
    layout.setSpacing(gap)
    layout.setContentsMargins(margin, margin, margin, margin)
    for item in items:
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)
    return layout


def row(*items: Item, gap: int = 8, margin: int = 0) -> QHBoxLayout:
    return _filled(QHBoxLayout(), items, gap, margin)


def column(*items: Item, gap: int = 8, margin: int = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), items, gap, margin)


def weighted(layout: L, *weights: int) -> L:
    for index, weight in enumerate(weights):
        layout.setStretch(index, weight)
    return layout


def card(*items: Item) -> QFrame:
    frame = QFrame()
    frame.setProperty("role", "card")
    frame.setLayout(column(*items, margin=14))
    return frame


def scrolling(*items: Item) -> QScrollArea:
    """A column that scrolls when the window is too small for it."""
    inner, area = QWidget(), QScrollArea()
    inner.setLayout(column(*items, gap=12))
    area.setWidget(inner)
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return area


def label(text: str = "", role: str = "", *, wrap: bool = True) -> QLabel:
    widget = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    widget.setProperty("role", role)
    return widget


def restyle(widget: QWidget, **properties: object) -> None:
    """Sets properties that the style sheet selects on."""
    for name, value in properties.items():
        widget.setProperty(name, value)
    widget.style().polish(widget)


def push_button(text: str, action: Callable[[], object], role: str = "") -> QPushButton:
    button = QPushButton(text.replace("&", "&&"), autoDefault=True)
    button.setProperty("role", role)
    button.clicked.connect(lambda: action())
    return button


class Field(QLineEdit):
    """Takes the numpad as the game tabs do: digits with NumLock off, the dot to take one back, +
    for the menu.
    """

    takes_decimals = True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = numpad_key(event)
        if key in FOR_THE_PAGE:
            event.ignore()
        elif key == "Back" and not self.takes_decimals:
            self.backspace()
        elif key.isdigit() and not event.text():
            self.insert(key)
        else:
            super().keyPressEvent(event)


def text_field(text: str = "", placeholder: str = "", limit: int = MAX_NAME) -> Field:
    return Field(text, placeholderText=placeholder, maxLength=limit)


def number_field(value: int | None = None, placeholder: str = "") -> QLineEdit:
    field = text_field("" if value is None else str(value), placeholder, 13)
    field.takes_decimals = False
    field.setInputMethodHints(Qt.InputMethodHint.ImhDigitsOnly)
    return field


def whole_number(field: QLineEdit, most: int = MAX_AMOUNT) -> int:
    """What the field holds, with full-width digits and thousands commas forgiven. Empty is 0."""
    text = plain(field.text()).replace(",", "") or "0"
    if not text.isdecimal() or int(text) > most:
        raise InputError(
            _("{value} is not a whole number from 0 to {most}.").format(value=excerpt(text), most=f"{most:,}")
        )
    return int(text)


class Choice(QComboBox):
    """Picks one key of a mapping by its text. The numpad's − steps to the next."""

    def __init__(self, options: Mapping[Any, str] | None = None, chosen: object = None) -> None:
        super().__init__()
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(11)
        self.setMaxVisibleItems(16)
        self._keys: list[Any] = []
        self.offer(options or {}, chosen)

    @property
    def value(self) -> Any:
        return self._keys[self.currentIndex()] if self._keys else None

    def offer(self, options: Mapping[Any, str], chosen: object = None) -> None:
        """Keeps the current choice where it can, unless `chosen` is given."""
        chosen = self.value if chosen is None else chosen
        self._keys = list(options)
        self.clear()
        self.addItems(list(options.values()))
        self.choose(chosen)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = numpad_key(event)
        if key in FOR_THE_PAGE:
            event.ignore()
        elif key == "-" and self.count():
            self.setCurrentIndex((self.currentIndex() + 1) % self.count())
            self.activated.emit(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def choose(self, key: object) -> None:
        self.setCurrentIndex(self._keys.index(key) if key in self._keys else 0)


def form(*fields: tuple[str, QWidget | QLayout]) -> QFormLayout:
    layout = QFormLayout(horizontalSpacing=14, verticalSpacing=8)
    layout.setLabelAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
    for name, field in fields:
        layout.addRow(label(name, wrap=False), field)
        if isinstance(field, QWidget):
            field.setAccessibleName(name)
    return layout
