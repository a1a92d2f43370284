"""The one instruction, large enough to read from two metres."""

from typing import Literal, NamedTuple

from PySide6.QtCore import QRectF

from dealerdesk.ui import theme
from dealerdesk.ui.painted.canvas import Canvas, inset, rows, text_width
from dealerdesk.ui.painted.widget import Painted

Tone = Literal["ask", "result", "player", "banker", "fix", "error"]

_COLOURS: dict[Tone, tuple[str, str, str]] = {
    "ask": (theme.PANEL, theme.LINE, theme.TEXT),
    "result": (theme.PANEL, theme.GOLD, theme.GOLD),
    "player": ("#143366", theme.PLAYER, theme.TEXT),
    "banker": ("#5c1a1e", theme.BANKER, theme.TEXT),
    "fix": ("#4a2f10", theme.AMBER, theme.TEXT),
    "error": (theme.ERROR, theme.ERROR_TEXT, "#ffffff"),
}


class Message(NamedTuple):
    headline: str
    reason: str = ""
    tone: Tone = "ask"
    warning: str = ""


class Banner(Painted[Message]):
    def describe(self, model: Message) -> str:
        return f"{model.headline}. {model.reason} {model.warning}"

    def draw(self, canvas: Canvas, area: QRectF, model: Message) -> None:
        fill, edge, ink = _COLOURS[model.tone]
        canvas.sprite(
            area,
            ("banner", fill, edge),
            lambda canvas, rect: canvas.box(rect, fill, edge, radius=12, width=2),
        )
        inner = inset(area, 22, 6)
        share = 0.45 if model.reason or model.warning else 1
        width = min(text_width(model.headline, 46, bold=True) + 4, inner.width() * share)
        canvas.text(
            QRectF(inner.x(), inner.y(), width, inner.height()), model.headline, 46, ink, "left", bold=True
        )
        rest = inner.adjusted(width + 28, 0, 0, 0)
        if model.warning:
            rest, below = rows(rest, 1, 1)
            canvas.text(below, f"⚠ {model.warning}", 19, theme.AMBER, "left", bold=True, wrap=True)
        canvas.text(rest, model.reason, 21, theme.TEXT, "left", wrap=True)
