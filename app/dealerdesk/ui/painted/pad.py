"""Big painted keys for touch, each showing its keyboard key."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QRectF

from dealerdesk.ui import theme
from dealerdesk.ui.commands import Command, Look
from dealerdesk.ui.painted import pieces
from dealerdesk.ui.painted.canvas import Align, Canvas, cached, centred, grid, inset, rows, text_width
from dealerdesk.ui.painted.widget import M, Painted, PaintedButton

TALL = 56
_DONE = {Look.DONE: (theme.FELT, theme.GOOD), Look.PRACTISED: (theme.PRACTICE, theme.PRACTICE_EDGE)}


def _nothing() -> None:
    pass


class Key(PaintedButton[Command]):
    """The button of one command."""

    def offer(self, command: Command) -> None:
        self.action = command.run if command.enabled else None
        # The action is kept out of the model, or each new callback would repaint the key.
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
        is_tall = area.height() > TALL
        _draw_face(canvas, area, theme.LINE if self.isDown() and not is_lit else fill)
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


@cached
def _draw_face(canvas: Canvas, area: QRectF, fill: str) -> None:
    canvas.box(area, fill, theme.LINE)


def _colours(command: Command) -> tuple[str, str, str]:
    """Returns the colours of a key, its label and its hint."""
    if not command.enabled:
        return theme.PANEL, theme.FAINT, theme.FAINT
    if command.look == Look.ON:
        return theme.GOLD, theme.INK, theme.INK
    return theme.KEY, theme.ERROR_TEXT if command.look == Look.DANGER else theme.TEXT, theme.GOLD


def put_keys(parent: Painted[M], rect: QRectF, commands: Sequence[Command], row_count: int = 1) -> None:
    """Lays out a key for each command, row by row."""
    cells = grid(rect, max(ceil(len(commands) / row_count), 1), row_count, 6)
    for command, cell in zip(commands, cells, strict=False):
        # Tall keys are a kind apart, so that they are not all repainted when a row of tools gains one.
        parent.part(Key, cell, (Key, cell.height() > TALL)).offer(command)
