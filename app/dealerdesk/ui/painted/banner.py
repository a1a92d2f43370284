"""The banner, which gives one instruction, large enough to read from two metres."""

from enum import StrEnum, auto
from typing import NamedTuple, Self

from PySide6.QtCore import QPointF, QRectF

from dealerdesk.core.text import joined
from dealerdesk.games.interface.guide import Instruction
from dealerdesk.ui import theme
from dealerdesk.ui.painted.canvas import Align, Canvas, centred, inset, rows, side_by_side, text_width
from dealerdesk.ui.painted.widget import M, Painted


class Tone(StrEnum):
    """The kind of a message. Each differs in its sign as well as its colours, and only an error is red."""

    ASK = auto()
    RESULT = auto()
    FIX = auto()
    REVIEW = auto()
    PRACTICE = auto()
    ERROR = auto()


class _Style(NamedTuple):
    fill: str
    edge: str
    ink: str
    sign: str = ""


_STYLES = {
    Tone.ASK: _Style(theme.PANEL, theme.LINE, theme.TEXT),
    Tone.RESULT: _Style("#2b2508", theme.GOLD, theme.GOLD),
    Tone.FIX: _Style("#4a2f10", theme.AMBER, theme.TEXT, "?"),
    Tone.REVIEW: _Style("#1b2c3a", "#8fc7f2", theme.TEXT, "«"),
    Tone.PRACTICE: _Style(theme.PRACTICE, theme.PRACTICE_EDGE, "#ffffff"),
    Tone.ERROR: _Style(theme.ERROR, theme.ERROR_TEXT, "#ffffff", "!"),
}
_SIGN_SIZE = 54
_ARROW = ((-16, -22), (22, 0), (-16, 22))


class Message(NamedTuple):
    """What the banner says."""

    headline: str
    reason: str = ""
    tone: Tone = Tone.ASK
    warning: str = ""
    side_colour: str = ""
    """The colour of the side that it is about. An instruction has an arrow in it, and a result a tick."""
    seconds: int = 0
    """The time that is left to bet, which only the guests' banner shows."""

    @classmethod
    def of(cls, instruction: Instruction, tone: Tone = Tone.ASK) -> Self:
        return cls(instruction.headline, instruction.reason, tone)


def _draw_sign(canvas: Canvas, rect: QRectF, model: Message) -> None:
    style = _STYLES[model.tone]
    if style.sign:
        canvas.disc(rect.center(), _SIGN_SIZE / 2, "#ffffff" if model.tone == Tone.ERROR else style.edge)
        canvas.text(rect, style.sign, 38, style.fill, bold=True)
    elif model.tone == Tone.RESULT:
        canvas.disc(rect.center(), _SIGN_SIZE / 2 - 2, model.side_colour, theme.GOLD, 3)
        canvas.text(rect, "✓", 32, "#ffffff", bold=True)
    else:
        canvas.style(model.side_colour)
        canvas.painter.drawPolygon([rect.center() + QPointF(*corner) for corner in _ARROW])


class Banner(Painted[Message]):
    """The bar across the top of a table."""

    def describe(self, model: Message) -> str:
        return f"{model.headline}. {model.reason} {model.warning}"

    def draw(self, canvas: Canvas, area: QRectF, model: Message) -> None:
        style = _STYLES[model.tone]
        canvas.box(area, style.fill, style.edge, radius=12, width=2)
        inner = inset(area, 22, 6)
        if style.sign or model.side_colour:
            sign = centred(QPointF(inner.x() + _SIGN_SIZE / 2 - 4, inner.center().y()), _SIGN_SIZE)
            _draw_sign(canvas, sign, model)
            inner.setLeft(sign.right() + 14)
        share = 0.45 if model.reason or model.warning else 1
        width = min(text_width(model.headline, 46, bold=True) + 4, inner.width() * share)
        headline = QRectF(inner.x(), inner.y(), width, inner.height())
        canvas.text(headline, model.headline, 46, style.ink, Align.LEFT, bold=True)
        rest = inner.adjusted(width + 28, 0, 0, 0)
        if model.warning:
            rest, below = rows(rest, 1, 1) if model.reason else (rest, rest)
            ink = "#ffffff" if model.tone == Tone.ERROR else theme.AMBER
            canvas.text(below, f"⚠ {model.warning}", 19, ink, Align.LEFT, bold=True, wrap=True)
        canvas.text(rest, model.reason, 21, theme.TEXT, Align.LEFT, wrap=True)


def draw_status(canvas: Canvas, area: QRectF, text: str, note: str, size: int) -> None:
    left, right = side_by_side(inset(area, 6, 0), text, note)
    canvas.text(left, text, size, theme.TEXT, Align.LEFT)
    canvas.text(right, note, size, theme.GOLD, Align.RIGHT, bold=True, wrap=True)


def put_status(parent: Painted[M], rect: QRectF, text: str, note: str, size: int = 15) -> None:
    """Puts a line of text, with a note in gold on its right."""
    parent.put(rect, joined(text, note), draw_status, text, note, size)
