"""The strip of this table's latest rounds, newest first."""

from PySide6.QtCore import QRectF

from dealerdesk.core.i18n import _
from dealerdesk.event.books.versions import Version
from dealerdesk.event.rounds.round import Round
from dealerdesk.event.rounds.text import summary
from dealerdesk.games.table.state import Review
from dealerdesk.ui import theme
from dealerdesk.ui.painted.canvas import Align, Canvas, grid, inset, text_width

SHOWN = 4
_SIZE = 14


def _brief(logged: Round, width: float) -> str:
    """Returns the round's number and result, or only the result's first part if all of it does not fit."""
    why_not = _("Practice") if logged.result else _("Void")
    text = f"#{logged.number}:  {summary(logged) if logged.stands else why_not}"
    first, *rest = text.split(" · ")
    return f"{first} …" if rest and text_width(text, _SIZE) > width else text


def draw_recent(canvas: Canvas, area: QRectF, latest: list[Version[Round]]) -> None:
    """Draws a cell for each round. A tap shows that round again."""
    if not latest:
        canvas.text(area, _("Saved rounds appear here."), _SIZE, theme.FAINT)
    for cell, version in zip(grid(area, SHOWN, gap=6), reversed(latest), strict=False):
        canvas.box(cell, theme.PANEL)
        room = inset(cell, 8, 0)
        ink = theme.TEXT if version is latest[-1] else theme.MUTED
        canvas.text(room, _brief(version.fact, room.width()), _SIZE, ink, Align.LEFT)
        canvas.targets.append((cell, Review(version.subject)))
