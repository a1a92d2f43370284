"""Fields to type in or choose from, which work with the numpad alone."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QComboBox, QLineEdit, QSizePolicy, QWidget

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import MAX_AMOUNT, MAX_NAME
from dealerdesk.core.text import read_whole_number
from dealerdesk.ui.guarded import Guarded
from dealerdesk.ui.keys import key_name, numpad_key

K = TypeVar("K")
FOR_THE_PAGE = ("+", "/")
"""Numpad keys that no field keeps: + opens the menu or closes a dialog, and / is Tab."""


def is_typing(event: QKeyEvent) -> bool:
    """Return whether the key enters text: a letter, a paste, or a digit even with NumLock off."""
    is_paste = event.matches(QKeySequence.StandardKey.Paste)
    return key_name(event).isdigit() or event.text().isalnum() or is_paste


class Field(QLineEdit):
    """A text field in which the numpad works as on the game tabs.

    It types digits with NumLock off, and the dot deletes one unless the field takes decimals.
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

    def show_stored(self, text: str) -> None:
        """Show the stored value, unless the user is in the middle of changing it."""
        if not self.isModified():
            self.setText(text)


def text_field(text: str = "", placeholder: str = "", limit: int = MAX_NAME) -> Field:
    """Return a field that a screen reader calls by its placeholder, unless a form gives it a label."""
    field = Field(text, placeholderText=placeholder, maxLength=limit)
    field.setAccessibleName(placeholder)
    return field


def password_field(placeholder: str = "", limit: int = MAX_NAME) -> Field:
    field = text_field("", placeholder, limit)
    field.setEchoMode(QLineEdit.EchoMode.Password)
    return field


def number_field(value: int | None = None, placeholder: str = "") -> Field:
    field = text_field("" if value is None else str(value), placeholder, 13)
    field.takes_decimals = False
    field.setInputMethodHints(Qt.InputMethodHint.ImhDigitsOnly)
    return field


def figure_field(text: str, name: str, edited: Callable[[str], object]) -> Field:
    """Return a narrow field for a number or a ratio, which shares its row's width."""
    field = text_field(text, limit=20)
    field.setAccessibleName(name)
    field.setAlignment(Qt.AlignmentFlag.AlignRight)
    field.setInputMethodHints(Qt.InputMethodHint.ImhPreferNumbers)
    field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    field.setMinimumWidth(44)
    field.textEdited.connect(edited)
    return field


def whole_number(field: QLineEdit, most: int = MAX_AMOUNT) -> int:
    """Return the number in the field, or 0 if it is empty."""
    return read_whole_number(field.text().strip() or "0", 0, most)


def mark_invalid(field: QWidget, invalid: bool) -> None:
    if bool(field.property("invalid")) != invalid:
        field.setProperty("invalid", invalid)
        field.style().polish(field)


class Choice(QComboBox, Guarded, Generic[K]):
    """A drop-down that shows a mapping's texts and gives the chosen key. The numpad's − steps on."""

    def __init__(self, options: Mapping[K, str] | None = None, chosen: K | None = None) -> None:
        super().__init__()
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(11)
        self.setMaxVisibleItems(16)
        self._keys: list[K] = []
        self.offer(options or {}, chosen)

    @property
    def value(self) -> K:
        if not self._keys:
            raise InputError(_("There is nothing to choose from."))
        return self._keys[self.currentIndex()]

    def offer(self, options: Mapping[K, str], chosen: K | None = None) -> None:
        """Replace the options. The current choice stays where it can, unless `chosen` is given."""
        if chosen is None and self._keys:
            chosen = self.value
        self._keys = list(options)
        self.clear()
        self.addItems(list(options.values()))
        self.choose(chosen)

    def choose(self, key: K | None) -> None:
        """Choose the key, or the first option if it is not on offer."""
        self.setCurrentIndex(next((index for index, each in enumerate(self._keys) if each == key), 0))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = numpad_key(event)
        if key in FOR_THE_PAGE:
            event.ignore()
        elif key == "-" and self.count():
            self.setCurrentIndex((self.currentIndex() + 1) % self.count())
            self.activated.emit(self.currentIndex())
        else:
            super().keyPressEvent(event)


def or_none(title: str, options: Mapping[K, str]) -> dict[K | None, str]:
    """Return the options with one more in front, whose key is None, for "none" or "all"."""
    return dict([(None, title), *options.items()])
