"""The strip of this table's latest rounds, newest first."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QWidget

from dealerdesk.core.i18n import _
from dealerdesk.event.rounds.round import Round
from dealerdesk.event.rounds.text import summary
from dealerdesk.ui import theme
from dealerdesk.ui.painted.canvas import Align, Canvas, columns, inset, text_width
from dealerdesk.ui.painted.widget import Painted

SHOWN = 4
_SIZE = 14


def _brief(logged: Round, width: float) -> str:
    """Returns the round's number and result, or only the result's first part if all of it does not fit."""
    why_not = _("Practice") if logged.result else _("Void")
    text = f"#{logged.number}:  {summary(logged) if logged.stands else why_not}"
    first, *rest = text.split(" · ")
    return f"{first} …" if rest and text_width(text, _SIZE) > width else text


class RecentStrip(Painted[tuple[Round, ...]]):
    """A row with a cell for each round. A tap shows that round again."""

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
            room = inset(cell, 8, 0)
            canvas.text(
                room, _brief(logged, room.width()), _SIZE, theme.MUTED if index else theme.TEXT, Align.LEFT
            )
