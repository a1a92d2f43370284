"""The chips to bet with, and the keys beside them."""

from collections.abc import Callable, Sequence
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


class ChipRack(Painted[int]):
    """A row of chips and keys. Its model is the number of chips."""

    def __init__(self, parent: QWidget, choose: Callable[[int], None]) -> None:
        super().__init__(parent)
        self._choose = choose
        self._buttons: list[ChipButton] = []
        self._keys = Pad(self)

    def offer(self, chips: ChipSet, chosen: int, commands: Sequence[Command]) -> None:
        while len(self._buttons) < len(chips.colours):
            button = ChipButton(self)
            button.clicked.connect(partial(self._tapped, button))
            self._buttons.append(button)
        for button, (value, colour) in zip(self._buttons, chips.colours.items(), strict=False):
            button.present((value, colour, value == chosen))
        self._keys.offer(commands)
        if self.model != len(chips.colours):
            self.present(len(chips.colours))
            self.arrange(self.area())

    def _tapped(self, button: ChipButton) -> None:
        if button.model:
            self._choose(button.model[0])

    def arrange(self, area: QRectF) -> None:
        count = self.model or 1
        chips, keys = columns(area, 1, 1, gap=10)
        place(self._keys, keys)
        for index, button in enumerate(self._buttons):
            button.setVisible(index < count)
        for button, cell in zip(self._buttons, columns(chips, *[1] * count), strict=False):
            place(button, cell)
