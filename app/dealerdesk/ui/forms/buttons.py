"""Buttons whose text stays text."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtWidgets import QPushButton

from dealerdesk.ui.commands import Callback
from dealerdesk.ui.forms.labels import Role, set_role

K = TypeVar("K")


def push_button(text: str, action: Callback, role: Role = Role.PLAIN) -> QPushButton:
    button = QPushButton(text.replace("&", "&&"), autoDefault=True)
    set_role(button, role)
    button.clicked.connect(lambda: action())
    return button


class Toggles(Generic[K]):
    """Buttons of which one is lit, at first the first."""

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
        """A key that has no button lights none."""
        self.value = key
        for each, button in self.by_key.items():
            button.setChecked(each == key)
