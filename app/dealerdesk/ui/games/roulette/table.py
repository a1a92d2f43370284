"""The roulette table: the ball among its neighbours, the latest numbers and the layout."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from dealerdesk.core.i18n import _
from dealerdesk.games.roulette.play import kind_name
from dealerdesk.games.roulette.rules import EVEN_MONEY, OUTSIDE, colour_of, kind_of
from dealerdesk.games.roulette.spins import NumberCounts
from dealerdesk.ui import theme
from dealerdesk.ui.games.roulette.numbers import ACROSS, COLOURS, MARGIN, Numbers, draw_pocket
from dealerdesk.ui.games.spot import SpotLayout, SpotState
from dealerdesk.ui.painted import pieces
from dealerdesk.ui.painted.canvas import Canvas, columns, faded, inset, rows
from dealerdesk.ui.painted.widget import Painted, PaintedButton, place

RECENT_SPINS = 10
HOT_NUMBERS = 4
EACH_SIDE = 2


def _print_spot(canvas: Canvas, rect: QRectF, spot: str, state: SpotState) -> None:
    ink, odds_ink = (theme.INK, theme.INK) if state.lit else (theme.TEXT, theme.GOLD)
    name, odds = rows(rect, rect.height() - 17, 17)
    if kind_of(spot) == "column":
        # Its chips lie at the lower right.
        name.setHeight(22)
        odds.setWidth(odds.width() / 2)
    if spot in COLOURS:
        canvas.box(inset(name, 16, 0), COLOURS[spot], radius=6)
        ink = "#ffffff"
    canvas.text(name, state.name, 14 if kind_of(spot) == "column" else 22, ink, bold=True)
    canvas.text(odds, state.odds, 15, odds_ink, bold=state.lit)


class Ball(NamedTuple):
    """A stretch of the wheel with the ball in its middle, or else the digits that are being typed."""

    stretch: tuple[str, ...]
    typed: str
    has_cursor: bool


class WheelStretch(PaintedButton[Ball]):
    """The winning number between its neighbours, as the dealer sees them on the wheel."""

    def describe(self, model: Ball) -> str:
        return _("On the wheel: {numbers}").format(numbers=" ".join(model.stretch))

    def draw(self, canvas: Canvas, area: QRectF, model: Ball) -> None:
        cells = columns(area, *[1] * EACH_SIDE, 2.5, *[1] * EACH_SIDE, gap=4)
        middle = cells[EACH_SIDE]
        for index, cell in enumerate(cells):
            beside = inset(cell, 0, area.height() * (0.16 + 0.06 * abs(index - EACH_SIDE)))
            if index != EACH_SIDE and model.stretch:
                draw_pocket(canvas, beside, model.stretch[index], 28)
            elif index != EACH_SIDE:
                canvas.box(beside, faded("#000000", 0.14), radius=6)
        if model.typed:
            canvas.box(middle, theme.AMBER, radius=12)
            canvas.text(inset(middle, 8), f"{model.typed}_", 60, theme.INK, bold=True)
            return
        if not model.stretch:
            pieces.slot(canvas, middle, glowing=model.has_cursor)
            return
        number = model.stretch[EACH_SIDE]
        canvas.box(middle, COLOURS[colour_of(number)], theme.GOLD, radius=12, width=4)
        figure, colour = rows(inset(middle, 8), 2.6, 1)
        canvas.text(figure, number, figure.height() * 0.95, "#ffffff", bold=True)
        canvas.text(colour, kind_name(colour_of(number)), colour.height() * 0.8, "#ffffff", bold=True)


class Marquee(Painted[tuple[tuple[str, ...], NumberCounts, NumberCounts]]):
    """The latest numbers, newest first, above the hot and the cold ones."""

    CAN_WAIT = True

    def describe(self, model: tuple[tuple[str, ...], NumberCounts, NumberCounts]) -> str:
        return f"{_('Recent rounds')}: {' '.join(model[0])}"

    def draw(
        self, canvas: Canvas, area: QRectF, model: tuple[tuple[str, ...], NumberCounts, NumberCounts]
    ) -> None:
        recent, hot, cold = model
        above, below = rows(area, 1, 1.25, gap=8)
        cells = columns(above, *[1] * RECENT_SPINS, gap=3)
        for index, (cell, number) in enumerate(zip(cells, recent, strict=False)):
            draw_pocket(canvas, cell, number, cell.height() * 0.5, theme.FELT_LINE if index else theme.GOLD)
        halves = columns(below, 1, 1, gap=14)
        for half, title, tally in zip(halves, (_("Hot"), _("Cold")), (hot, cold), strict=True):
            label, *cells = columns(half, 1.3, *[1] * HOT_NUMBERS, gap=3)
            canvas.text(rows(label, 2.2, 1)[0], title if tally else "", 20, theme.GOLD, bold=True)
            for cell, (number, times) in zip(cells, tally, strict=False):
                pocket, count = rows(cell, 2.2, 1)
                draw_pocket(canvas, pocket, number, pocket.height() * 0.55)
                canvas.text(count, f"×{times}", count.height() * 0.8)


class RouletteTable(Painted[bool]):
    """The felt and all that lies on it."""

    def __init__(
        self, parent: QWidget, tap_spot: Callable[[str], None], tap_number: Callable[[str], None]
    ) -> None:
        super().__init__(parent)
        self.ball = WheelStretch(self)
        self.marquee = Marquee(self)
        self.numbers = Numbers(self, tap_spot, tap_number)
        self.outside = SpotLayout(self, OUTSIDE, _print_spot, tap_spot)
        self.present(True)

    def draw(self, canvas: Canvas, area: QRectF, model: bool) -> None:
        pieces.felt(canvas, area)

    def arrange(self, area: QRectF) -> None:
        top, middle, dozens, chances = rows(inset(area, 12), 122, 226, 54, 54, gap=3)
        ball, marquee = columns(top.adjusted(0, 0, 0, -10), 1, 1.3, gap=20)
        numbers, ends = columns(middle, ACROSS, 1.15, gap=2)
        place(self.ball, ball)
        place(self.marquee, marquee)
        place(self.numbers, numbers)
        beside_zero = numbers.left() + numbers.width() / ACROSS
        for line in (dozens, chances):
            line.setLeft(beside_zero)
            line.setRight(numbers.right())
        ends.setBottom(ends.bottom() - MARGIN)
        rects = [
            *columns(chances, *[1] * len(EVEN_MONEY), gap=3),
            *columns(dozens, 1, 1, 1, gap=3),
            *reversed(rows(ends, 1, 1, 1, gap=2)),
        ]
        for spot, rect in zip(self.outside.spots.values(), rects, strict=True):
            place(spot, rect)
