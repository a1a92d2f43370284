"""Each table's logged win over the night."""

from itertools import accumulate
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from dealerdesk.core.chips import signed_text
from dealerdesk.core.i18n import _
from dealerdesk.core.times import clock_text
from dealerdesk.reports.tables import TableReport
from dealerdesk.ui import theme
from dealerdesk.ui.painted.canvas import Align, Canvas, faded, pen
from dealerdesk.ui.painted.widget import Painted

MOST_POINTS = 300

Curve = tuple[tuple[int, int], ...]


class Wins(NamedTuple):
    """Each table's curve of (time, win), and the index and name of the one to light."""

    curves: tuple[Curve, ...]
    chosen: int
    name: str


def win_curve(table: TableReport) -> Curve:
    tracked = [row for row in table.rows if row.house is not None]
    if not tracked:
        return ()
    points = list(
        zip((row.since for row in tracked), accumulate(row.house or 0 for row in tracked), strict=True)
    )
    return ((tracked[0].since, 0), *points[:: len(points) // MOST_POINTS + 1], points[-1])


class WinChart(Painted[Wins]):
    """Draws every curve faintly, and the chosen one in gold."""

    def describe(self, model: Wins) -> str:
        return _("Logged win over the night")

    def draw(self, canvas: Canvas, area: QRectF, model: Wins) -> None:
        canvas.box(area, theme.PANEL, theme.LINE, radius=12)
        title = QRectF(14, 6, area.width() * 0.6, 26)
        name = QRectF(area.width() * 0.64, 6, area.width() * 0.36 - 14, 26)
        canvas.text(title, _("Logged win over the night"), 15, theme.MUTED, Align.LEFT)
        canvas.text(name, model.name, 15, theme.GOLD, Align.RIGHT, bold=True)
        plot = area.adjusted(78, 42, -16, -30)
        chosen = model.curves[model.chosen] if model.curves else ()
        if not chosen:
            canvas.text(area.adjusted(20, 40, -20, -20), _("No tracked rounds to chart."), 16, theme.FAINT)
            return
        points = [point for curve in model.curves for point in curve]
        start = min(at for at, _win in points)
        end = max(at for at, _win in points)
        low = min(win for _at, win in points)
        high = max(win for _at, win in points)

        def point_at(at: int, win: int) -> QPointF:
            across = (at - start) / max(end - start, 1)
            up = (win - low) / max(high - low, 1)
            return QPointF(plot.left() + across * plot.width(), plot.bottom() - up * plot.height())

        zero = point_at(start, 0).y()
        for win in (high, 0, low):
            y = point_at(start, win).y()
            if win == 0 or abs(y - zero) > 16:
                canvas.line(
                    QPointF(plot.left(), y), QPointF(plot.right(), y), theme.LINE if win else theme.FAINT
                )
                canvas.text(QRectF(4, y - 10, 68, 20), signed_text(win), 13, theme.MUTED, Align.RIGHT)
        times = QRectF(plot.left(), plot.bottom() + 6, plot.width(), 20)
        canvas.text(times, clock_text(start), 13, theme.MUTED, Align.LEFT)
        canvas.text(times, clock_text((start + end) // 2), 13, theme.MUTED)
        canvas.text(times, clock_text(end), 13, theme.MUTED, Align.RIGHT)
        for curve in (*model.curves, chosen):
            canvas.painter.setPen(pen(theme.GOLD, 2.4) if curve is chosen else pen(faded(theme.MUTED, 0.4)))
            canvas.painter.drawPolyline([point_at(*point) for point in curve])
