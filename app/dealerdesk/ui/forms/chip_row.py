"""Chips, painted inside a form."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from dealerdesk.core.chips import ChipSet
from dealerdesk.ui import theme
from dealerdesk.ui.painted import pieces
from dealerdesk.ui.painted.canvas import Canvas, centred, columns
from dealerdesk.ui.painted.widget import Painted

CAPTION_HEIGHT = 22
CAPTIONED_HEIGHT = 62
"""The height of a row whose chips have counts below them."""


class ChipPicture(NamedTuple):
    """One chip, and the caption below it."""

    colour: str
    text: str
    caption: str = ""


def _picture(value: int, chips: ChipSet, caption: str = "") -> ChipPicture:
    """Return a chip's picture, in grey if its denomination is no longer in the set."""
    return ChipPicture(chips.colours.get(value, theme.FAINT), pieces.chip_text(value), caption)


class ChipRow(Painted[Sequence[ChipPicture]]):
    """Chips side by side. Without a `height` in design units, it is as tall as its row of the form."""

    def __init__(self, height: int | None = None) -> None:
        super().__init__()
        self._height = height
        if height:
            self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            self.setFixedHeight(height)

    def show_chips(self, values: Iterable[int], chips: ChipSet) -> None:
        self.present([_picture(value, chips) for value in values])

    def show_counts(self, stack: Iterable[tuple[int, int]], chips: ChipSet) -> None:
        self.present([_picture(value, chips, f"×{count:,}") for value, count in stack])

    def describe(self, model: Sequence[ChipPicture]) -> str:
        return ", ".join(f"{chip.text} {chip.caption}".strip() for chip in model)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._height:
            self.setFixedHeight(round(self._height * theme.scale_of(self)))

    def draw(self, canvas: Canvas, area: QRectF, model: Sequence[ChipPicture]) -> None:
        if len(model) > 1:
            area.setWidth(min(area.width(), (area.height() + 2) * len(model)))
        for chip, cell in zip(model, columns(area, *[1] * max(len(model), 1), gap=2), strict=False):
            top = cell.adjusted(0, 0, 0, -CAPTION_HEIGHT if chip.caption else 0)
            pieces.chip(canvas, centred(top.center(), min(top.width(), top.height())), chip.colour, chip.text)
            canvas.text(cell.adjusted(0, top.height(), 0, 0), chip.caption, 15, bold=True)
