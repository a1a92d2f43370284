"""The roulette table: the ball among its neighbours, the latest numbers and the layout."""

from PySide6.QtCore import QRectF

from dealerdesk.core.i18n import _
from dealerdesk.games.roulette.controls import RouletteMoment, enter_number
from dealerdesk.games.roulette.play import kind_name
from dealerdesk.games.roulette.rules import EVEN_MONEY, OUTSIDE, colour_of, kind_of, neighbours
from dealerdesk.games.roulette.spins import NumberCounts
from dealerdesk.games.table.events import Reopen
from dealerdesk.games.table.spots import tap_spot
from dealerdesk.ui import theme
from dealerdesk.ui.games.felt import SpotState, piles_on_spots, put_spots
from dealerdesk.ui.games.roulette.numbers import (
    ACROSS,
    COLOURS,
    MARGIN,
    Inside,
    Numbers,
    draw_pocket,
    spot_places,
)
from dealerdesk.ui.games.view import GameTable
from dealerdesk.ui.painted import pieces
from dealerdesk.ui.painted.canvas import Canvas, columns, faded, grid, inset, rows
from dealerdesk.ui.painted.widget import place

RECENT_SPINS = 10
HOT_NUMBERS = 4
EACH_SIDE = 2


def _print_spot(canvas: Canvas, rect: QRectF, state: SpotState) -> None:
    spot = state.spot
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


def draw_ball(canvas: Canvas, area: QRectF, stretch: tuple[str, ...], typed: str, has_cursor: bool) -> None:
    """Draws the winning number between its neighbours on the wheel, or the digits that are being typed."""
    cells = columns(area, *[1] * EACH_SIDE, 2.5, *[1] * EACH_SIDE, gap=4)
    middle = cells[EACH_SIDE]
    for index, cell in enumerate(cells):
        beside = inset(cell, 0, area.height() * (0.16 + 0.06 * abs(index - EACH_SIDE)))
        if index != EACH_SIDE and stretch:
            draw_pocket(canvas, beside, stretch[index], 28)
        elif index != EACH_SIDE:
            canvas.box(beside, faded("#000000", 0.14), radius=6)
    if typed:
        canvas.box(middle, theme.AMBER, radius=12)
        canvas.text(inset(middle, 8), f"{typed}_", 60, theme.INK, bold=True)
    elif stretch:
        number = stretch[EACH_SIDE]
        canvas.box(middle, COLOURS[colour_of(number)], theme.GOLD, radius=12, width=4)
        figure, colour = rows(inset(middle, 8), 2.6, 1)
        canvas.text(figure, number, figure.height() * 0.95, "#ffffff", bold=True)
        canvas.text(colour, kind_name(colour_of(number)), colour.height() * 0.8, "#ffffff", bold=True)
    else:
        pieces.slot(canvas, middle, glowing=has_cursor)


def draw_marquee(
    canvas: Canvas, area: QRectF, recent: list[str], hot: NumberCounts, cold: NumberCounts
) -> None:
    """Draws the latest numbers, newest first, above the hot and the cold ones."""
    above, below = rows(area, 1, 1.25, gap=8)
    for index, (cell, number) in enumerate(zip(grid(above, RECENT_SPINS, gap=3), recent, strict=False)):
        draw_pocket(canvas, cell, number, cell.height() * 0.5, theme.FELT_LINE if index else theme.GOLD)
    for half, title, tally in zip(grid(below, 2, gap=14), (_("Hot"), _("Cold")), (hot, cold), strict=True):
        label, *cells = columns(half, 1.3, *[1] * HOT_NUMBERS, gap=3)
        canvas.text(rows(label, 2.2, 1)[0], title if tally else "", 20, theme.GOLD, bold=True)
        for cell, (number, times) in zip(cells, tally, strict=False):
            pocket, count = rows(cell, 2.2, 1)
            draw_pocket(canvas, pocket, number, pocket.height() * 0.55)
            canvas.text(count, f"×{times}", count.height() * 0.8)


def _outside_places(numbers: QRectF, ends: QRectF, dozens: QRectF, chances: QRectF) -> dict[str, QRectF]:
    for line in (dozens, chances):
        line.setLeft(numbers.left() + numbers.width() / ACROSS)
        line.setRight(numbers.right())
    from_bottom = reversed(grid(ends.adjusted(0, 0, 0, -MARGIN), 1, 3, 2))
    rects = [*grid(chances, len(EVEN_MONEY), gap=3), *grid(dozens, 3, gap=3), *from_bottom]
    return dict(zip(OUTSIDE, rects, strict=True))


class RouletteTable(GameTable[RouletteMoment]):
    def make_parts(self) -> None:
        self.numbers = Numbers(self)
        self.numbers.target_tapped.connect(self._tap_inside)

    def _tap_inside(self, tapped: str) -> None:
        """Places a bet or enters the number, unless the dealer is only pointing at chips that he counts."""
        counted = self.view.now.counted()
        if self.numbers.model and self.numbers.model.takes_bets:
            self.view.controller.tap(tap_spot(tapped))
        elif counted is None or counted.is_finished:
            self.view.controller.tap(enter_number(tapped))

    def _tap_ball(self) -> None:
        if logged := self.view.now.logged:
            self.view.controller.tap_round(Reopen(logged.subject))

    def _inside(self, now: RouletteMoment) -> Inside:
        inside = spot_places(now.rules.double_zero)
        lit = tuple(spot for spot in now.play.pays(now.rules) if spot in inside) if now.result else ()
        counted = None if self.for_guests else now.counted()
        asked = next(iter(now.kinds[len(counted.counts) :]), "") if counted else ""
        piles = {spot: pile for spot, pile in piles_on_spots(now).items() if spot in inside}
        return Inside(now.rules.double_zero, now.tracking, lit, asked, piles)

    def lay_out(self, area: QRectF, now: RouletteMoment) -> None:
        top, middle, dozens, chances = rows(inset(area, 12), 122, 226, 54, 54, gap=3)
        ball, marquee = columns(top.adjusted(0, 0, 0, -10), 1, 1.3, gap=20)
        numbers, ends = columns(middle, ACROSS, 1.15, gap=2)
        typed = "".join(now.typing.typed) if now.typing and not self.for_guests else ""
        if now.result and not self.for_guests and (typed or now.is_refusing):
            # The last winners must not make a half-typed or refused number look saved.
            now = self.view.cleared()
        number = "" if now.is_void else now.play.pocket
        stretch = tuple(neighbours(number, now.rules, EACH_SIDE)) if number else ()
        name = _("On the wheel: {numbers}").format(numbers=" ".join(stretch))
        self.button(ball, name, self._tap_ball, draw_ball, stretch, typed, not self.for_guests)
        recent = now.between_rounds.numbers[:RECENT_SPINS]
        hot, cold = now.between_rounds.hot_and_cold(now.rules.wheel, HOT_NUMBERS)
        self.put(marquee, f"{_('Recent rounds')}: {' '.join(recent)}", draw_marquee, recent, hot, cold)
        place(self.numbers, numbers)
        self.numbers.present(self._inside(now))
        put_spots(self, now, _outside_places(numbers, ends, dozens, chances), now.rules.odds_on, _print_spot)
