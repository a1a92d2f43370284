"""A dartboard to scale, which can be tapped."""

from math import cos, radians, sin

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath

from dealerdesk.core.i18n import _
from dealerdesk.games.darts.board import (
    BULL_RADIUS,
    DOUBLE_RING,
    OUTER_BULL_RADIUS,
    SECTOR_DEGREES,
    SECTORS,
    TREBLE_RING,
    throw_at,
)
from dealerdesk.games.darts.rules import SECTOR_SCORES
from dealerdesk.ui import theme
from dealerdesk.ui.painted.canvas import Canvas, cached, centred
from dealerdesk.ui.painted.widget import Painted

RIM = 200.0
"""Millimetres from the centre to the edge of what is drawn: the scoring area and its numbers."""
RED = "#d22f35"
GREEN = "#168a4c"
CREAM = "#eadfc2"
BLACK = "#17191b"
WIRE = "#9aa0a3"


def position(radius: float, degrees: float) -> QPointF:
    """Returns the point at a distance from the centre, on a bearing clockwise of straight up."""
    return QPointF(sin(radians(degrees)), -cos(radians(degrees))) * radius


def landing_point(throw: str) -> QPointF | None:
    """Returns the middle of a throw's bed in millimetres, or None if it scored nothing."""
    if throw in ("25", "50"):
        return position(0 if throw == "50" else (BULL_RADIUS + OUTER_BULL_RADIUS) / 2, 90)
    if throw not in SECTOR_SCORES:
        return None
    ring = {"T": TREBLE_RING, "D": DOUBLE_RING}.get(throw[0], (TREBLE_RING[1], DOUBLE_RING[0]))
    return position(sum(ring) / 2, SECTORS.index(int(throw.lstrip("TD"))) * SECTOR_DEGREES)


@cached
def _draw_board(canvas: Canvas, rect: QRectF) -> None:
    centre = rect.center()
    zoom = rect.width() / 2 / RIM
    canvas.disc(centre, RIM * zoom - 1, BLACK, "#3a3f42", 2)
    beds = ((DOUBLE_RING[1], True), (DOUBLE_RING[0], False), (TREBLE_RING[1], True), (TREBLE_RING[0], False))
    for index, number in enumerate(SECTORS):
        for radius, is_ring in beds:
            wedge = QPainterPath(centre)
            wedge.arcTo(
                centred(centre, 2 * radius * zoom), 90 - (index + 0.5) * SECTOR_DEGREES, SECTOR_DEGREES
            )
            wedge.closeSubpath()
            canvas.style(((BLACK, CREAM), (RED, GREEN))[is_ring][index % 2], WIRE, 0.7)
            canvas.painter.drawPath(wedge)
        label = centred(centre + position(185 * zoom, index * SECTOR_DEGREES), 40 * zoom)
        canvas.text(label, str(number), 19 * zoom, bold=True)
    canvas.disc(centre, OUTER_BULL_RADIUS * zoom, GREEN, WIRE, 0.7)
    canvas.disc(centre, BULL_RADIUS * zoom, RED, WIRE, 0.7)


class Dartboard(Painted[tuple[str, ...]]):
    """The board, marked with the darts of its model. A tap gives the throw that lands there."""

    def describe(self, model: tuple[str, ...]) -> str:
        return _("Dartboard")

    def _zoom(self) -> float:
        area = self.area()
        return min(area.width(), area.height()) / 2 / RIM

    def point_of(self, millimetres: QPointF) -> QPointF:
        return self.area().center() + millimetres * self._zoom()

    def tapped(self, point: QPointF) -> None:
        offset = (point - self.area().center()) / self._zoom()
        self.target_tapped.emit(throw_at(offset.x(), -offset.y()))

    def draw(self, canvas: Canvas, area: QRectF, model: tuple[str, ...]) -> None:
        _draw_board(canvas, centred(area.center(), 2 * RIM * self._zoom()))
        for index, throw in enumerate(model):
            if (landed := landing_point(throw)) is not None:
                centre = self.point_of(landed) + QPointF(9 * model[:index].count(throw), 0)
                canvas.disc(centre, 10, theme.GOLD, theme.INK, 1.5)
                canvas.text(centred(centre, 20), str(index + 1), 13, theme.INK, bold=True)
