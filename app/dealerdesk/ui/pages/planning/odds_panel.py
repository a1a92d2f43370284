"""Draws each bet's chance and house edge, with a bar for the edge."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from dealerdesk.core.i18n import _
from dealerdesk.games.interface.odds import OddsLine
from dealerdesk.planning.odds_table import odds_cells, odds_heading
from dealerdesk.ui import theme
from dealerdesk.ui.painted.canvas import Align, Canvas, columns, faded, inset, rows
from dealerdesk.ui.painted.widget import Painted

FULL_BAR = 0.5
"""The edge that fills the bar."""
_TALLEST_LINE = 44
_SHARES = (1.55, 1.1, 0.85, 1.05, 1.4)


class OddsPanel(Painted[Sequence[OddsLine]]):
    def describe(self, model: Sequence[OddsLine]) -> str:
        return "; ".join(" ".join(odds_cells(line)) for line in model)

    def draw(self, canvas: Canvas, area: QRectF, model: Sequence[OddsLine]) -> None:
        area.setHeight(min(area.height(), _TALLEST_LINE * (len(model) + 1)))
        heading, *lines = rows(area, *[1] * (len(model) + 1), gap=1)
        for index, (cell, title) in enumerate(zip(self._cells(heading), odds_heading(), strict=False)):
            canvas.text(cell, title, 13, theme.MUTED, Align.RIGHT if index else Align.LEFT)
        for index, (rect, line) in enumerate(zip(lines, model, strict=True)):
            if line.favours_guest or index % 2 == 0:
                canvas.box(rect, faded(theme.AMBER, 0.14) if line.favours_guest else theme.STRIPE, radius=5)
            self._draw_line(canvas, rect, line)

    @staticmethod
    def _cells(rect: QRectF) -> list[QRectF]:
        return columns(inset(rect, 8, 0), *_SHARES, gap=8)

    def _draw_line(self, canvas: Canvas, rect: QRectF, line: OddsLine) -> None:
        *cells, bar = self._cells(rect)
        size = min(rect.height() * 0.75, 16)
        inks = (theme.TEXT, theme.GOLD, theme.MUTED, theme.AMBER if line.favours_guest else theme.TEXT)
        for index, (cell, text, ink) in enumerate(zip(cells, odds_cells(line), inks, strict=True)):
            canvas.text(cell, text, size, ink, Align.RIGHT if index else Align.LEFT, bold=index == 3)
        if line.favours_guest:
            canvas.text(bar, "⚠ " + _("Favours the guest"), min(size, 14), theme.AMBER, Align.LEFT, bold=True)
        elif line.edge is not None:
            length = max(bar.width() * min(line.edge / FULL_BAR, 1), 2)
            canvas.box(QRectF(bar.x(), bar.center().y() - 4, length, 8), theme.FELT_LINE, radius=3)
