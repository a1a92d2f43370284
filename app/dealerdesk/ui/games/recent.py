"""The strip of this table's latest rounds, newest first."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QWidget

from dealerdesk.core.i18n import _
from dealerdesk.event.rounds.round import Round
from dealerdesk.event.rounds.text import summary
from dealerdesk.ui import theme
from dealerdesk.ui.painted.canvas import Align, Canvas, columns, inset
from dealerdesk.ui.painted.widget import Painted

SHOWN = 4
LONGEST = 36
"""The characters that fit a cell."""


def _brief(logged: Round) -> str:
    if logged.stands:
        first, *rest = summary(logged).split(" · ")
        return summary(logged) if len(summary(logged)) <= LONGEST or not rest else f"{first} …"
    return _("Practice") if logged.result else _("Void")


class RecentStrip(Painted[tuple[Round, ...]]):
    """One cell for each round."""

    CAN_WAIT = True

    def __init__(self, parent: QWidget, tap: Callable[[int], object]) -> None:
        """`tap` is told how many rounds back the tapped one is."""
        super().__init__(parent)
        self._tap = tap

    def tapped(self, point: QPointF) -> None:
        index = int(point.x() * SHOWN / self.area().width())
        if index < len(self.model or ()):
            self._tap(index)

    def describe(self, model: tuple[Round, ...]) -> str:
        return _("Recent rounds")

    def draw(self, canvas: Canvas, area: QRectF, model: tuple[Round, ...]) -> None:
        if not model:
            canvas.text(area, _("Saved rounds appear here."), 14, theme.FAINT)
        for index, (cell, logged) in enumerate(zip(columns(area, *[1] * SHOWN, gap=6), model, strict=False)):
            canvas.box(cell, theme.PANEL)
            text = f"#{logged.number}  {_brief(logged)}"
            canvas.text(inset(cell, 8, 0), text, 14, theme.MUTED if index else theme.TEXT, Align.LEFT)
