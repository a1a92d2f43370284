"""Big painted keys for touch, each showing its keyboard key."""

from collections.abc import Callable, Sequence
from operator import call

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from dealerdesk.ui import theme
from dealerdesk.ui.commands import Callback, Command, Look
from dealerdesk.ui.painted import pieces
from dealerdesk.ui.painted.canvas import Align, Canvas, centred, columns, inset, rows, text_width
from dealerdesk.ui.painted.widget import Painted, PaintedButton, place

Runner = Callable[[Callback], object]
"""Runs a tapped command, and then brings the screen up to date."""

_DONE = {Look.DONE: (theme.FELT, theme.GOOD), Look.PRACTISED: (theme.PRACTICE, theme.PRACTICE_EDGE)}


def _nothing() -> None:
    pass


class Key(PaintedButton[Command]):
    """The button of one command."""

    CAN_WAIT = True

    def __init__(self, parent: QWidget, run: Runner = call) -> None:
        super().__init__(parent)
        self._action: Callback = _nothing
        self.clicked.connect(lambda: run(self._action) if self.model and self.model.enabled else None)

    def offer(self, command: Command) -> None:
        # The action is kept out of the model, or each new callback would repaint the key.
        self._action = command.run
        self.present(command._replace(run=_nothing))

    def describe(self, model: Command) -> str:
        return model.label

    def draw(self, canvas: Canvas, area: QRectF, model: Command) -> None:
        label, _keys, _run, _enabled, look, face = model
        hint = model.hint
        if look in _DONE:
            canvas.box(area, *_DONE[look], width=2)
            canvas.text(inset(area, 10), label, 24, bold=True)
            return
        fill, ink, hint_ink = _colours(model)
        is_lit = fill == theme.GOLD
        is_tall = area.height() > 56
        canvas.box(area, theme.LINE if self.isDown() and not is_lit else fill, theme.LINE)
        inner = inset(area, 7, 4)
        if area.width() > 4 * area.height():
            canvas.text(inset(inner, 3, 0), hint, 17, hint_ink, Align.LEFT, bold=True)
            inner.setLeft(inner.x() + (text_width(hint, 17, bold=True) + 15 if hint else 3))
            align = Align.CENTRE if is_lit else Align.LEFT
            canvas.text(inner, label, 24 if is_tall else 17, ink, align, bold=is_lit, wrap=True)
            return
        top, bottom = rows(inner, 2.3, 1) if hint or face or look == Look.LARGE else (inner, inner)
        if face:
            pieces.die(canvas, centred(top.center(), top.height() - 2), face)
        elif look == Look.LARGE:
            canvas.text(top, label, min(top.height() * 0.8, 32), ink, bold=True)
        else:
            canvas.text(top, label, 18 if is_tall else 15, ink, bold=is_lit, wrap=is_tall)
        canvas.text(bottom, hint or (label if face else ""), 13, hint_ink)


def _colours(command: Command) -> tuple[str, str, str]:
    """Returns the colours of a key, its label and its hint."""
    if not command.enabled:
        return theme.PANEL, theme.FAINT, theme.FAINT
    if command.look == Look.ON:
        return theme.GOLD, theme.INK, theme.INK
    return theme.KEY, theme.ERROR_TEXT if command.look == Look.DANGER else theme.TEXT, theme.GOLD


class Pad(Painted[tuple[int, int]]):
    """A grid of keys, filled column by column when `down` is set."""

    def __init__(self, parent: QWidget, run: Runner = call, *, down: bool = False) -> None:
        super().__init__(parent)
        self._run = run
        self._down = down
        self.keys: list[Key] = []

    def offer(self, commands: Sequence[Command], row_count: int = 1) -> None:
        while len(self.keys) < len(commands):
            self.keys.append(Key(self, self._run))
        for key, command in zip(self.keys, commands, strict=False):
            key.offer(command)
        if self.model != (len(commands), row_count):
            self.present((len(commands), row_count))
            for index, key in enumerate(self.keys):
                key.setVisible(index < len(commands))
            self.arrange(self.area())

    def arrange(self, area: QRectF) -> None:
        count, row_count = self.model or (0, 1)
        if count:
            across = -(-count // row_count)
            grid = [columns(row, *[1] * across, gap=6) for row in rows(area, *[1] * row_count, gap=6)]
            lines = zip(*grid, strict=True) if self._down else grid
            for key, cell in zip(self.keys, (cell for line in lines for cell in line), strict=False):
                place(key, cell)
