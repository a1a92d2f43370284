"""Small widgets that the planning sections share."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QButtonGroup, QLineEdit, QSizePolicy, QWidget

from dealerdesk.core.chips import ChipSet, Stack
from dealerdesk.ui import theme
from dealerdesk.ui.forms.widgets import push_button, restyle, text_field
from dealerdesk.ui.painted import pieces
from dealerdesk.ui.painted.canvas import Canvas, centred, columns
from dealerdesk.ui.painted.widget import Painted

M = TypeVar("M")


class Toggles(QButtonGroup):
    """Buttons of which one is lit."""

    def __init__(self, owner: QWidget, options: Mapping[str, str], chose: Callable[[str], object]) -> None:
        super().__init__(owner)
        self.by_key = {key: push_button(text, partial(chose, key)) for key, text in options.items()}
        for button in self.by_key.values():
            button.setCheckable(True)
            self.addButton(button)
        self.light(next(iter(options)))

    @property
    def value(self) -> str:
        return next(key for key, button in self.by_key.items() if button.isChecked())

    def light(self, key: str) -> None:
        self.by_key[key].setChecked(True)


def figure_field(text: str, name: str, edited: Callable[[str], object]) -> QLineEdit:
    """A narrow field for a number, which shares its row's width."""
    field = text_field(text, limit=20)
    field.setAccessibleName(name)
    field.setAlignment(Qt.AlignmentFlag.AlignRight)
    field.setInputMethodHints(Qt.InputMethodHint.ImhPreferNumbers)
    field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    field.setMinimumWidth(44)
    field.textEdited.connect(edited)
    return field


def mark_invalid(field: QWidget, invalid: bool) -> None:
    if bool(field.property("invalid")) != invalid:
        restyle(field, invalid=invalid)


class Strip(Painted[M]):
    """A painted widget in a layout, as tall as its design height."""

    def __init__(self, height: int) -> None:
        super().__init__()
        self._height = height
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(height)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setFixedHeight(round(self._height * theme.scale_of(self)))
        super().resizeEvent(event)


class ChipCounts(Strip[tuple[Stack, ChipSet]]):
    """Each denomination with its count below it."""

    def __init__(self) -> None:
        super().__init__(62)

    def describe(self, model: tuple[Stack, ChipSet]) -> str:
        return ", ".join(f"{value} × {count}" for value, count in model[0])

    def draw(self, canvas: Canvas, area: QRectF, model: tuple[Stack, ChipSet]) -> None:
        stack, chips = model
        area.setWidth(min(area.width(), 62 * len(stack)))
        for (value, count), cell in zip(stack, columns(area, *[1] * (len(stack) or 1)), strict=False):
            top = cell.adjusted(0, 0, 0, -22)
            side = min(top.width(), top.height())
            pieces.chip(canvas, centred(top.center(), side), chips.colours[value], pieces.chip_text(value))
            canvas.text(cell.adjusted(0, top.height(), 0, 0), f"×{count:,}", 15, bold=True)
