"""The roulette table: the ball among its neighbours, the latest numbers and the layout."""

from typing import NamedTuple

from PySide6.QtCore import QRectF

from dealerdesk.core.i18n import _
from dealerdesk.games.roulette.controls import RouletteMoment, enter_number
from dealerdesk.games.roulette.play import kind_name
from dealerdesk.games.roulette.rules import EVEN_MONEY, OUTSIDE, colour_of, kind_of, neighbours
from dealerdesk.games.roulette.spins import NumberCounts
from dealerdesk.games.table.events import Reopen
from dealerdesk.games.table.spots import tap_spot
from dealerdesk.ui import theme
from dealerdesk.ui.games.roulette.numbers import (
    ACROSS,
    COLOURS,
    MARGIN,
    Inside,
    Numbers,
    draw_pocket,
    spot_places,
)
from dealerdesk.ui.games.spot import SpotLayout, SpotState, stakes_on_spots, top_colour
from dealerdesk.ui.games.view import GameTable
from dealerdesk.ui.painted import pieces
from dealerdesk.ui.painted.canvas import Canvas, columns, faded, inset, rows
from dealerdesk.ui.painted.widget import Painted, PaintedButton, place

RECENT_SPINS = 10
HOT_NUMBERS = 4
EACH_SIDE = 2


def _print_spot(canvas: Canvas, rect: QRectF, spot: str, state: SpotState) -> None:
    ink, odds_ink = (theme.INK, theme.INK) if state.lit else (theme.TEXT, theme.GOLD)
    # On the guests' screen a spot has room only for its name, and the odds are listed beside the table.
    has_odds = rect.height() > 32
    name, odds = rows(rect, rect.height() - 17, 17) if has_odds else (rect, QRectF())
    if kind_of(spot) == "column":
        # Its chips lie at the lower right.
        name.setHeight(22)
        odds.setWidth(odds.width() / 2)
    if spot in COLOURS:
        canvas.box(inset(name, 16, 0), COLOURS[spot], radius=6)
        ink = "#ffffff"
    canvas.text(name, state.name, 14 if kind_of(spot) == "column" else 22, ink, bold=True)
    canvas.text(odds, state.odds if has_odds else "", 15, odds_ink, bold=state.lit)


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


class Tallies(NamedTuple):
    recent: tuple[str, ...]
    hot: NumberCounts
    cold: NumberCounts


class Marquee(Painted[Tallies]):
    """The latest numbers, newest first, above the hot and the cold ones."""

    CAN_WAIT = True

    def describe(self, model: Tallies) -> str:
        return f"{_('Recent rounds')}: {' '.join(model.recent)}"

    def draw(self, canvas: Canvas, area: QRectF, model: Tallies) -> None:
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


class RouletteTable(GameTable[RouletteMoment]):
    def make_parts(self) -> None:
        self.ball = WheelStretch(self)
        self.ball.clicked.connect(self._tap_ball)
        self.marquee = Marquee(self)
        self.numbers = Numbers(self, lambda spot: self.view.controller.tap(tap_spot(spot)), self._tap_number)
        self.outside = SpotLayout(self, OUTSIDE, _print_spot)

    def _tap_number(self, number: str) -> None:
        """Enters the number, unless the dealer is counting a guest's chips and only pointing at them."""
        counted = self.view.now.counted()
        if counted is None or counted.is_finished:
            self.view.controller.tap(enter_number(number))

    def _tap_ball(self) -> None:
        if logged := self.view.now.logged:
            self.view.controller.tap_round(Reopen(logged.subject))

    def show_round(self, now: RouletteMoment) -> None:
        typed = "" if self.for_guests else now.typing
        if now.result and not self.for_guests and (typed or now.is_refusing):
            # The last winners must not make a half-typed or refused number look saved.
            now = self.view.cleared()
        rules = now.rules
        number = "" if now.is_void else now.play.pocket
        stretch = tuple(neighbours(number, rules, EACH_SIDE)) if number else ()
        self.ball.present(Ball(stretch, typed, not self.for_guests))
        spins = now.between_rounds
        hot, cold = spins.hot_and_cold(rules.wheel, HOT_NUMBERS)
        self.marquee.present(Tallies(tuple(spins.numbers[:RECENT_SPINS]), hot, cold))
        self.outside.present(now, rules.odds_on)
        inside = spot_places(rules.double_zero)
        lit = tuple(spot for spot in now.play.pays(rules) if spot in inside) if now.result else ()
        counted = None if self.for_guests else now.counted()
        asked = next(iter(now.kinds[len(counted.counts) :]), "") if counted else ""
        staked = stakes_on_spots(now).items()
        chips = tuple((spot, stake, top_colour(stake, now.chips)) for spot, stake in staked if spot in inside)
        self.numbers.present(Inside(rules.double_zero, now.tracking, lit, asked, chips))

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
