"""The darts table: the board, the three darts, the clock and the night's best scores."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from dealerdesk.core.i18n import _
from dealerdesk.games.darts.rules import DARTS
from dealerdesk.games.darts.turns import BEST_SCORES
from dealerdesk.ui import theme
from dealerdesk.ui.games.darts.board import Dartboard
from dealerdesk.ui.games.piece_row import PieceRow
from dealerdesk.ui.painted import pieces
from dealerdesk.ui.painted.canvas import Align, Canvas, columns, faded, inset, rows
from dealerdesk.ui.painted.widget import Painted, PaintedButton, place

SHADE = faded("#000000", 0.3)


class Score(NamedTuple):
    """The turn so far. `next_dart` is the index of the place that glows."""

    darts: tuple[str, ...]
    """As they are to be read."""
    next_dart: int | None
    total: int
    guest: str


class ScoreBoard(PieceRow[Score]):
    """The three darts and their total."""

    def describe(self, model: Score) -> str:
        return f"{' '.join(model.darts)} = {model.total}"

    def cells(self, area: QRectF) -> list[QRectF]:
        return columns(rows(area, 1, 1.25, gap=8)[0], *[1] * DARTS, gap=8)

    def draw(self, canvas: Canvas, area: QRectF, model: Score) -> None:
        _darts, total = rows(area, 1, 1.25, gap=8)
        self.draw_picked(canvas, area)
        for index, cell in enumerate(self.cells(area)):
            pieces.slot(canvas, cell, glowing=index == model.next_dart)
            canvas.text(inset(cell, 8), model.darts[index] if index < len(model.darts) else "", 38, bold=True)
        canvas.box(total, SHADE, radius=10)
        label, figure = columns(inset(total, 16, 4), 1, 1)
        canvas.text(label, model.guest or _("Total"), 22, theme.TEXT, Align.LEFT, wrap=True)
        canvas.text(figure, str(model.total), 68, theme.GOLD, Align.RIGHT, bold=True)


class ClockFace(PaintedButton[tuple[int, bool]]):
    """The seconds left, and whether it has been started."""

    def describe(self, model: tuple[int, bool]) -> str:
        return _("Clock")

    def draw(self, canvas: Canvas, area: QRectF, model: tuple[int, bool]) -> None:
        seconds, started = model
        over = started and not seconds
        canvas.box(area, theme.ERROR if over else SHADE, theme.GOLD if started else None, radius=10, width=3)
        figure, label = rows(inset(area, 8), 4, 1)
        colour = theme.TEXT if started else theme.MUTED
        if started and 0 < seconds <= 5:
            colour = theme.AMBER
        canvas.text(figure, str(seconds), figure.height() * 0.8, colour, bold=True)
        canvas.text(label, _("Time is up") if over else _("seconds"), 17, theme.TEXT)


class BestScores(Painted[tuple[tuple[str, int], ...]]):
    """Names and scores, best first."""

    CAN_WAIT = True

    def describe(self, model: tuple[tuple[str, int], ...]) -> str:
        return _("Best tonight")

    def draw(self, canvas: Canvas, area: QRectF, model: tuple[tuple[str, int], ...]) -> None:
        canvas.box(area, SHADE, radius=10)
        title, *lines = rows(inset(area, 12, 8), *[1] * (BEST_SCORES + 1))
        canvas.text(title, _("Best tonight"), 17, theme.GOLD, Align.LEFT, bold=True)
        for line, (who, score) in zip(lines, model, strict=False):
            name, figure = columns(line, 2.8, 1)
            canvas.text(name, who, 17, theme.TEXT, Align.LEFT)
            canvas.text(figure, str(score), 21, theme.GOLD, Align.RIGHT, bold=True)


class Queue(Painted[str]):
    """The line that names the guests who are waiting."""

    def describe(self, model: str) -> str:
        return model

    def draw(self, canvas: Canvas, area: QRectF, model: str) -> None:
        if model:
            canvas.box(area, SHADE, theme.GOLD, radius=10)
            canvas.text(inset(area, 12, 2), model, 19, theme.GOLD, Align.LEFT, bold=True)


class DartsTable(Painted[bool]):
    """The felt and all that lies on it."""

    def __init__(self, parent: QWidget, tap: Callable[[str], None], tap_dart: Callable[[int], None]) -> None:
        super().__init__(parent)
        self.board = Dartboard(self, tap)
        self.score = ScoreBoard(self, tap_dart)
        self.clock = ClockFace(self)
        self.best = BestScores(self)
        self.queue = Queue(self)
        self.present(True)

    def draw(self, canvas: Canvas, area: QRectF, model: bool) -> None:
        pieces.felt(canvas, area)

    def arrange(self, area: QRectF) -> None:
        inner = inset(area, 8)
        side = min(inner.height(), inner.width() * 0.6)
        board, rest = columns(inner, side, inner.width() - side - 12, gap=12)
        score, queue, below = rows(inset(rest, 6), 1, 0.17, 1.05, gap=5)
        clock, best = columns(below, 1, 1.25, gap=8)
        for widget, rect in (
            (self.board, board),
            (self.score, score),
            (self.queue, queue),
            (self.clock, clock),
            (self.best, best),
        ):
            place(widget, rect)
