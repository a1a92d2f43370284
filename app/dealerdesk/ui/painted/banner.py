"""The one instruction, large enough to read from two metres."""

from enum import StrEnum, auto
from typing import NamedTuple, Self

from PySide6.QtCore import QRectF

from dealerdesk.games.interface.guide import Instruction
from dealerdesk.ui import theme
from dealerdesk.ui.painted.canvas import Align, Canvas, inset, rows, text_width
from dealerdesk.ui.painted.widget import Painted


class Tone(StrEnum):
    """What kind of message it is, which decides its colours."""

    ASK = auto()
    RESULT = auto()
    BLUE = auto()
    RED = auto()
    FIX = auto()
    ERROR = auto()


_COLOURS: dict[Tone, tuple[str, str, str]] = {
    Tone.ASK: (theme.PANEL, theme.LINE, theme.TEXT),
    Tone.RESULT: (theme.PANEL, theme.GOLD, theme.GOLD),
    Tone.BLUE: ("#143366", theme.PLAYER, theme.TEXT),
    Tone.RED: ("#5c1a1e", theme.BANKER, theme.TEXT),
    Tone.FIX: ("#4a2f10", theme.AMBER, theme.TEXT),
    Tone.ERROR: (theme.ERROR, theme.ERROR_TEXT, "#ffffff"),
}


class Message(NamedTuple):
    """What the banner says."""

    headline: str
    reason: str = ""
    tone: Tone = Tone.ASK
    warning: str = ""

    @classmethod
    def of(cls, instruction: Instruction, tone: Tone = Tone.ASK) -> Self:
        return cls(instruction.headline, instruction.reason, tone)


class Banner(Painted[Message]):
    """The bar across the top of a table."""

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
            QRectF(inner.x(), inner.y(), width, inner.height()),
            model.headline,
            46,
            ink,
            Align.LEFT,
            bold=True,
        )
        rest = inner.adjusted(width + 28, 0, 0, 0)
        if model.warning:
            rest, below = rows(rest, 1, 1)
            canvas.text(below, f"⚠ {model.warning}", 19, theme.AMBER, Align.LEFT, bold=True, wrap=True)
        canvas.text(rest, model.reason, 21, theme.TEXT, Align.LEFT, wrap=True)
