"""The inside of the layout: the numbers, and the spots on the lines between them."""

from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from dealerdesk.core.i18n import _
from dealerdesk.games.roulette.rules import OUTSIDE, ZEROS, colour_of, kind_of, layout_spots, numbers_of
from dealerdesk.ui import theme
from dealerdesk.ui.games.felt import ChipFace
from dealerdesk.ui.painted import pieces
from dealerdesk.ui.painted.canvas import Canvas, cached, centred, inset
from dealerdesk.ui.painted.widget import Painted

COLOURS = {"red": "#c4262e", "black": "#15181c", "green": "#178a4c"}
ACROSS = 13
MARGIN = 16
"""The room below the numbers for the chips on streets and lines."""
CHIP = 24
_DOWN_THE_ZERO = {"split-0-1": 2.5, "street-0-1-2": 2, "split-0-2": 1.5, "street-0-2-3": 1, "split-0-3": 0.5}
_DOWN_BOTH_ZEROS = {
    "split-0-1": 2.58,
    "street-0-1-2": 2.1,
    "split-0-2": 1.8,
    "street-0-00-2": 1.5,
    "split-00-2": 1.2,
    "street-00-2-3": 0.9,
    "split-00-3": 0.42,
}


def _cell(number: str, double_zero: bool) -> QRectF:
    """Returns a number's box, on a layout where each is one unit square. The 1 is at the bottom left."""
    if number in ZEROS:
        return QRectF(0, 1.5 * (number == "0"), 1, 1.5) if double_zero else QRectF(0, 0, 1, 3)
    street, row = divmod(int(number) - 1, 3)
    return QRectF(street + 1, 2 - row, 1, 1)


@cache
def spot_places(double_zero: bool) -> dict[str, QPointF]:
    """Returns where a chip lies on each inside spot."""
    places = {}
    for spot in layout_spots(double_zero)[: -len(OUTSIDE)]:
        numbers = numbers_of(spot)
        place = sum((_cell(each, double_zero).center() for each in numbers), QPointF()) / len(numbers)
        if numbers[0] in ZEROS and numbers[-1] not in ZEROS:
            place = QPointF(1, (_DOWN_BOTH_ZEROS if double_zero else _DOWN_THE_ZERO).get(spot, 3))
        elif kind_of(spot) in ("street", "line"):
            place.setY(3)
        places[spot] = place
    return places


def draw_pocket(canvas: Canvas, rect: QRectF, number: str, size: float, edge: str = theme.FELT_LINE) -> None:
    canvas.box(rect, COLOURS[colour_of(number)], edge, radius=6)
    canvas.text(inset(rect, 2), number, size, "#ffffff", bold=True)


class Inside(NamedTuple):
    """What the numbers show."""

    double_zero: bool
    takes_bets: bool
    lit: tuple[str, ...]
    asked: str
    """The kind of spot whose chips the dealer is counting."""
    piles: dict[str, ChipFace]

    def light_of(self, spot: str) -> str:
        """Returns a winning spot's colour. While one kind is being counted, the others are dimmed."""
        return theme.GOLD if self.asked in ("", kind_of(spot)) else theme.MUTED


def _point_in(area: QRectF, place: QPointF) -> QPointF:
    return QPointF(place.x() * area.width() / ACROSS, place.y() * (area.height() - MARGIN) / 3)


def _rect_in(area: QRectF, number: str, double_zero: bool) -> QRectF:
    cell = _cell(number, double_zero)
    return inset(QRectF(_point_in(area, cell.topLeft()), _point_in(area, cell.bottomRight())), 1)


@cached
def _draw_grid(canvas: Canvas, area: QRectF, double_zero: bool) -> None:
    for number in _every_number(double_zero):
        draw_pocket(canvas, _rect_in(area, number, double_zero), number, 28)


def _draw_number(canvas: Canvas, area: QRectF, spot: str, model: Inside) -> None:
    """Draws a number that has won or has a bet. It moves up for a chip, so that both can be read."""
    (number,) = numbers_of(spot)
    rect = _rect_in(area, number, model.double_zero)
    is_lit = spot in model.lit
    if is_lit:
        canvas.box(rect, model.light_of(spot), "#ffffff", radius=6, width=3)
    else:
        canvas.box(rect, COLOURS[colour_of(number)], theme.FELT_LINE, radius=6)
    room, size = (rect.translated(0, -min(rect.height() / 4, 14)), 18) if spot in model.piles else (rect, 34)
    canvas.text(inset(room, 9), number, size, theme.INK if is_lit else "#ffffff", bold=True)


class Numbers(Painted[Inside]):
    """The grid of numbers. A tap gives the nearest spot while bets are tracked, and otherwise the number."""

    def describe(self, model: Inside) -> str:
        return _("The numbers")

    def point_of(self, place: QPointF) -> QPointF:
        return _point_in(self.area(), place)

    def tapped(self, point: QPointF) -> None:
        if self.model is None:
            return
        double_zero = self.model.double_zero
        away = {spot: self.point_of(place) - point for spot, place in spot_places(double_zero).items()}
        if self.model.takes_bets:
            nearest = min(away, key=lambda spot: (round(abs(away[spot].x()), 3), abs(away[spot].y())))
            self.target_tapped.emit(nearest)
            return
        for number in _every_number(double_zero):
            if _rect_in(self.area(), number, double_zero).contains(point):
                self.target_tapped.emit(number)

    def draw(self, canvas: Canvas, area: QRectF, model: Inside) -> None:
        _draw_grid(canvas, area, model.double_zero)
        places = spot_places(model.double_zero)
        for spot in {*model.lit, *model.piles}:
            if kind_of(spot) == "straight":
                _draw_number(canvas, area, spot, model)
        for spot in model.lit:
            if kind_of(spot) != "straight":
                radius = CHIP / 2 + 3 if spot in model.piles or kind_of(spot) == model.asked else 7
                canvas.disc(_point_in(area, places[spot]), radius, model.light_of(spot), theme.INK, 2)
        for spot, pile in model.piles.items():
            below_number = QPointF(0, CHIP * 0.4 if kind_of(spot) == "straight" else 0)
            centre = _point_in(area, places[spot]) + below_number
            pieces.chip(canvas, centred(centre, CHIP), *pile)


def _every_number(double_zero: bool) -> list[str]:
    return [*ZEROS[: 1 + double_zero], *map(str, range(1, 37))]
