"""Paints the shoe's roads."""

from collections.abc import Sequence
from enum import Enum, auto

from PySide6.QtCore import QPointF, QRectF

from dealerdesk.core.i18n import _, pgettext
from dealerdesk.games.baccarat.roads import (
    BIG_EYE,
    COCKROACH,
    ROWS,
    SMALL,
    Pattern,
    RoadMark,
    bead_plate,
    big_road,
    derived_road,
)
from dealerdesk.games.baccarat.rules import Verdict, Winner
from dealerdesk.ui import theme
from dealerdesk.ui.painted.canvas import Align, Canvas, cached, columns, inset, rows
from dealerdesk.ui.painted.pieces import IVORY

COLOURS = {
    "player": theme.PLAYER,
    "banker": theme.BANKER,
    "tie": theme.TIE,
    "red": theme.BANKER,
    "blue": theme.PLAYER,
}


class Road(Enum):
    """The five scoreboards, each of which draws its marks in its own way."""

    BEAD = auto()
    BIG = auto()
    BIG_EYE = auto()
    SMALL = auto()
    COCKROACH = auto()


def letter(winner: str) -> str:
    letters = {"player": pgettext("road", "P"), "banker": pgettext("road", "B"), "tie": pgettext("road", "T")}
    return letters[winner]


@cached
def _draw_mark(canvas: Canvas, cell: QRectF, road: Road, mark: RoadMark) -> None:
    centre = cell.center()
    radius = cell.width() * 0.42
    colour = COLOURS[mark.kind]
    slash = QPointF(radius, -radius) * 0.8
    if road == Road.BEAD:
        canvas.disc(centre, radius * 1.08, colour)
        canvas.text(cell, letter(mark.kind), radius * 1.35, "#ffffff", bold=True)
    elif road == Road.BIG and mark.kind != Winner.TIE:
        # Banker's ring is heavier, so that the two differ by more than colour.
        weight = 0.45 if mark.kind == Winner.BANKER else 0.26
        canvas.disc(centre, radius * (1 - weight / 2), None, colour, radius * weight)
    elif road == Road.BIG_EYE:
        canvas.disc(centre, radius * 0.8, None, colour, radius * (0.6 if mark.kind == Pattern.RED else 0.3))
    elif road == Road.SMALL:
        canvas.disc(centre, radius * (1 if mark.kind == Pattern.RED else 0.75), colour)
    elif road == Road.COCKROACH:
        canvas.line(
            centre - slash, centre + slash, colour, radius * (0.75 if mark.kind == Pattern.RED else 0.4)
        )
    if mark.ties:
        canvas.line(centre - slash * 1.2, centre + slash * 1.2, theme.TIE, radius * 0.3)
        canvas.text(
            inset(cell, -4), str(mark.ties) if mark.ties > 1 else "", radius * 1.4, theme.INK, bold=True
        )
    for paired, side, corner in ((mark.banker_pair, "banker", -1), (mark.player_pair, "player", 1)):
        if paired:
            canvas.disc(
                centre + QPointF(radius, radius) * 0.75 * corner, radius * 0.36, COLOURS[side], "#ffffff", 0.8
            )


@cached
def _draw_grid(canvas: Canvas, rect: QRectF, title: str) -> None:
    side = rect.height() / ROWS
    canvas.box(rect, IVORY, radius=4)
    for column in range(1, int(rect.width() / side) + 1):
        canvas.line(QPointF(column * side, 0), QPointF(column * side, rect.height()), "#e0dccd", 0.7)
    for row in range(1, ROWS):
        canvas.line(QPointF(0, row * side), QPointF(rect.width(), row * side), "#e0dccd", 0.7)
    canvas.text(rect.adjusted(0, rect.height() - 17, -5, 0), title, 11, "#948f7e", Align.RIGHT)


def _draw_road(canvas: Canvas, rect: QRectF, road: Road, title: str, marks: Sequence[RoadMark]) -> None:
    side = rect.height() / ROWS
    across = max(int(rect.width() / side), 1)
    _draw_grid(canvas, rect, title)
    # A road that has outgrown its grid scrolls, keeping its newest column in view.
    first = max(max((mark.column for mark in marks), default=0) + 1 - across, 0)
    first = min(first, marks[-1].column) if marks else 0
    for mark in marks:
        if first <= mark.column < first + across:
            cell = QRectF(rect.x() + (mark.column - first) * side, rect.y() + mark.row * side, side, side)
            _draw_mark(canvas, cell, road, mark._replace(column=0, row=0))


def draw_roads(canvas: Canvas, area: QRectF, verdicts: Sequence[Verdict]) -> None:
    """Draws the five roads of a shoe, side by side."""
    beads, rest = columns(area, 1, 2.3, gap=4)
    big, derived = rows(rest, 2, 1, gap=4)
    eye, small, cockroach = columns(derived, 1, 1, 1, gap=4)
    _draw_road(canvas, beads, Road.BEAD, _("Bead plate"), bead_plate(verdicts))
    _draw_road(canvas, big, Road.BIG, _("Big road"), big_road(verdicts))
    _draw_road(canvas, eye, Road.BIG_EYE, _("Big eye road"), derived_road(verdicts, BIG_EYE))
    _draw_road(canvas, small, Road.SMALL, _("Small road"), derived_road(verdicts, SMALL))
    _draw_road(canvas, cockroach, Road.COCKROACH, _("Cockroach road"), derived_road(verdicts, COCKROACH))
