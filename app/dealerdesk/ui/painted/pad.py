"""Big painted keys for touch, each showing its keyboard key."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from dealerdesk.ui import theme
from dealerdesk.ui.keys import Command
from dealerdesk.ui.painted import pieces
from dealerdesk.ui.painted.canvas import Canvas, centred, columns, inset, rows, text_width
from dealerdesk.ui.painted.widget import Painted, PaintedButton

Runner = Callable[[Command], None]
Face = tuple[str, str, bool, str, int]


class Key(PaintedButton[Face]):
    def __init__(self, parent: QWidget, run: Runner) -> None:
        super().__init__(parent)
        self.command: Command | None = None
        self.clicked.connect(lambda: self.command and self.command.enabled and run(self.command))

    def offer(self, command: Command) -> None:
        self.command = command
        self.present((command.label, command.hint, command.enabled, command.look, command.face))

    def describe(self, model: Face) -> str:
        return model[0]

    def draw(self, canvas: Canvas, area: QRectF, model: Face) -> None:
        down = self.isDown()
        canvas.sprite(area, ("key", model, down), lambda canvas, rect: _draw_key(canvas, rect, model, down))


def _draw_key(canvas: Canvas, area: QRectF, model: Face, down: bool) -> None:
    label, hint, enabled, look, face = model
    if look == "done":
        canvas.box(area, theme.FELT, theme.GOOD, width=2)
        canvas.text(inset(area, 10), label, 24, bold=True)
        return
    lit = enabled and look == "on"
    fill = theme.GOLD if lit else theme.LINE if down else theme.KEY if enabled else theme.PANEL
    ink = theme.INK if lit else theme.ERROR_TEXT if look == "danger" else theme.TEXT
    ink, hint_ink = (ink, theme.INK if lit else theme.GOLD) if enabled else (theme.FAINT, theme.FAINT)
    canvas.box(area, fill, theme.LINE)
    inner = inset(area, 7, 4)
    if area.width() > 4 * area.height():
        room = text_width(hint, 17, bold=True) + 12 if hint else 0
        canvas.text(inset(inner, 3, 0), hint, 17, hint_ink, "left", bold=True)
        size = 24 if area.height() > 56 and lit else 17
        canvas.text(
            inner.adjusted(room + 3, 0, 0, 0),
            label,
            size,
            ink,
            "centre" if lit else "left",
            bold=lit,
            wrap=True,
        )
        return
    top, bottom = rows(inner, 2.3, 1) if hint or face or look == "large" else (inner, inner)
    if face:
        pieces.die(canvas, centred(top.center(), top.height() - 2), face)
    elif look == "large":
        canvas.text(top, label, min(top.height() * 0.8, 32), ink, bold=True)
    else:
        canvas.text(top, label, 18 if area.height() > 56 else 15, ink, bold=lit, wrap=area.height() > 56)
    canvas.text(bottom, hint or (label if face else ""), 13, hint_ink)


class Pad(Painted[tuple[int, int]]):
    """A grid of keys, filled column by column when `down` is set."""

    def __init__(self, parent: QWidget, run: Runner, *, down: bool = False) -> None:
        super().__init__(parent)
        self._run, self._down = run, down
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
                self.put(key, cell)

    def draw(self, canvas: Canvas, area: QRectF, model: tuple[int, int]) -> None:
        pass
