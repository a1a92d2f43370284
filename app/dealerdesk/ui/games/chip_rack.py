"""The chips to bet with, and the keys beside them."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from dealerdesk.core.chips import ChipSet
from dealerdesk.core.i18n import _
from dealerdesk.ui import theme
from dealerdesk.ui.commands import Command
from dealerdesk.ui.painted import pieces
from dealerdesk.ui.painted.canvas import Canvas, centred, columns
from dealerdesk.ui.painted.pad import Pad
from dealerdesk.ui.painted.widget import Painted, PaintedButton, place


class ChipButton(PaintedButton[tuple[int, str, bool]]):
    """The button of one chip. Its model is the value, the colour, and whether it is the chosen one."""

    def describe(self, model: tuple[int, str, bool]) -> str:
        return _("Chip of {amount}").format(amount=model[0])

    def draw(self, canvas: Canvas, area: QRectF, model: tuple[int, str, bool]) -> None:
        value, colour, chosen = model
        side = min(area.width(), area.height())
        if chosen:
            canvas.disc(area.center(), side / 2, theme.GOLD)
        pieces.chip(canvas, centred(area.center(), side - 9), colour, pieces.chip_text(value))


class ChipRack(Painted[Mapping[int, str]]):
    """A row of chips and keys. Its model is the colour of each denomination."""

    def __init__(self, parent: QWidget, choose: Callable[[int], None]) -> None:
        super().__init__(parent)
        self._choose = choose
        self._buttons: dict[int, ChipButton] = {}
        self._keys = Pad(self)

    def offer(self, chips: ChipSet, chosen: int, commands: Sequence[Command]) -> None:
        colours = {value: chips.colours[value] for value in sorted(chips.at_hand)}
        for value, colour in colours.items():
            if value not in self._buttons:
                self._buttons[value] = ChipButton(self)
                self._buttons[value].clicked.connect(partial(self._choose, value))
            self._buttons[value].present((value, colour, value == chosen))
        for value, button in self._buttons.items():
            button.setVisible(value in colours)
        self._keys.offer(commands)
        self.present(colours)
        self.arrange(self.area())

    def arrange(self, area: QRectF) -> None:
        chips, keys = columns(area, 1, 1, gap=10)
        place(self._keys, keys)
        if self.model:
            for value, cell in zip(self.model, columns(chips, *[1] * len(self.model)), strict=True):
                place(self._buttons[value], cell)
