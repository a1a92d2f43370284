"""Draws cards, dice, chips and felt."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPen, QRadialGradient, QTransform

from dealerdesk.core.cards import RANKS, Card, rank_text
from dealerdesk.core.chips import ChipSet
from dealerdesk.core.i18n import _
from dealerdesk.ui import theme
from dealerdesk.ui.painted.canvas import Align, Canvas, cached, centred, faded, inset, pen, text_width

IVORY = "#fbf8ef"
CARD_RED = "#c8202a"
CARD_SHAPE = 0.72
"""A card's width over its height."""

_PIPS = {
    1: [(0, 0)],
    2: [(1, -1), (-1, 1)],
    3: [(1, -1), (0, 0), (-1, 1)],
    4: [(-1, -1), (1, -1), (-1, 1), (1, 1)],
    5: [(-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)],
    6: [(x, y) for x in (-1, 1) for y in (-1, 0, 1)],
}


@cached
def felt(canvas: Canvas, rect: QRectF, radius: float) -> None:
    light = QRadialGradient(rect.center(), max(rect.width(), rect.height()) * 0.65)
    light.setColorAt(0, QColor(theme.FELT))
    light.setColorAt(1, QColor(theme.FELT_EDGE))
    canvas.painter.setBrush(light)
    canvas.painter.setPen(pen("#6b4a25", 3))
    canvas.painter.drawRoundedRect(inset(rect, 1.5), radius, radius)


@cached
def die(canvas: Canvas, rect: QRectF, face: int) -> None:
    """Draws a Chinese die, whose 1 and 4 are red."""
    side = rect.width()
    canvas.box(rect, IVORY, "#8d8878", radius=side * 0.18, width=0.8)
    for x, y in _PIPS[face]:
        centre = rect.center() + QPointF(x, y) * side * 0.255
        canvas.disc(centre, side * (0.18 if face == 1 else 0.1), CARD_RED if face in (1, 4) else theme.INK)


def slot(canvas: Canvas, rect: QRectF, *, glowing: bool) -> None:
    """Draws an empty place for a piece. It glows if the next one goes there."""
    radius = min(rect.width(), rect.height()) * 0.13
    if glowing:
        canvas.box(rect, faded(theme.GOLD, 0.25), theme.GOLD, radius=radius, width=3)
    else:
        canvas.box(rect, faded("#000000", 0.16), faded(theme.TEXT, 0.22), radius=radius)


@cache
def _suit_path(suit: int) -> QPainterPath:
    """Returns the outline of a suit's sign, inside the square from −1 to 1."""
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    if suit == 0:
        path.moveTo(0, -1)
        for x, y in ((0.78, 0), (0, 1), (-0.78, 0)):
            path.lineTo(x, y)
    elif suit == 1:
        for lobe in ((0, -0.52), (-0.5, 0.18), (0.5, 0.18)):
            path.addEllipse(QPointF(*lobe), 0.45, 0.45)
        path.addEllipse(QPointF(0, 0), 0.25, 0.25)
    else:
        path.moveTo(0, 0.95)
        path.cubicTo(-1.65, -0.3, -0.62, -1.4, 0, -0.48)
        path.cubicTo(0.62, -1.4, 1.65, -0.3, 0, 0.95)
        if suit == 3:
            path = QTransform().translate(0, -0.18).scale(0.97, -0.86).map(path)
    if suit in (1, 3):
        stem = QPainterPath(QPointF(0, 0))
        stem.quadTo(0, 0.75, 0.36, 1)
        stem.lineTo(-0.36, 1)
        stem.quadTo(0, 0.75, 0, 0)
        # united() flattens curves to suit the path's own scale, so it is done a hundred times larger.
        grow = QTransform.fromScale(100, 100)
        path = QTransform.fromScale(0.01, 0.01).map(grow.map(path).united(grow.map(stem)))
    return path


def suit_colour(suit: int) -> str:
    return CARD_RED if suit in (0, 2) else theme.INK


def suit_sign(canvas: Canvas, centre: QPointF, size: float, suit: int, colour: str | None = None) -> None:
    canvas.style(colour or suit_colour(suit))
    place = QTransform().translate(centre.x(), centre.y()).scale(size / 2, size / 2)
    canvas.painter.drawPath(place.map(_suit_path(suit)))


def _blank(canvas: Canvas, rect: QRectF) -> None:
    canvas.box(rect, IVORY, "#8d8878", radius=rect.width() * 0.11, width=0.8)


@cached
def card(canvas: Canvas, rect: QRectF, which: Card) -> None:
    width = rect.width()
    height = rect.height()
    suit = which // 13
    _blank(canvas, rect)
    index = QRectF(width * 0.08, height * 0.04, width * 0.84, height * 0.44)
    canvas.text(index, rank_text(RANKS[which % 13]), height * 0.44, suit_colour(suit), Align.LEFT, bold=True)
    suit_sign(canvas, QPointF(width * 0.61, height * 0.72), height * 0.39, suit)


@cached
def rank_card(canvas: Canvas, rect: QRectF, rank: str) -> None:
    """Draws a card whose suit was not entered."""
    width = rect.width()
    height = rect.height()
    text = rank_text(rank)
    _blank(canvas, rect)
    if rank in "JQK":
        canvas.box(inset(rect, width * 0.16, height * 0.22), "#f6e6b8", "#b98a1c", radius=3, width=1.5)
    canvas.text(inset(rect, width * 0.1), text, height * 0.48, theme.INK, bold=True)
    corner = QRectF(width * 0.07, 2, width / 2, height * 0.2)
    for _turn in range(2):
        canvas.text(corner, text, height * 0.15, theme.INK, Align.LEFT, bold=True)
        canvas.painter.translate(width, height)
        canvas.painter.rotate(180)


def card_back(canvas: Canvas, rect: QRectF) -> None:
    _blank(canvas, rect)
    canvas.box(inset(rect, rect.width() * 0.08), "#7d1f2b", radius=rect.width() * 0.06)
    suit_sign(canvas, rect.center(), rect.width() * 0.45, 0, "#b8505c")


def chip_text(value: int) -> str:
    for size, letter in ((1_000_000, "M"), (1000, "K")):
        if value >= size and value % (size // 10) == 0:
            return f"{value / size:g}{letter}"
    return str(value)


@cached
def chip(canvas: Canvas, rect: QRectF, colour: str, label: str) -> None:
    radius = rect.width() / 2 - 0.5
    centre = rect.center()
    ink = theme.INK if QColor(colour).lightnessF() > 0.55 else "#ffffff"
    canvas.disc(centre, radius, colour, faded("#ffffff", 0.45), 0.8)
    canvas.style(None)
    canvas.painter.setPen(QPen(QColor(ink), radius * 0.2, Qt.PenStyle.SolidLine, Qt.PenCapStyle.FlatCap))
    for stripe in range(6):
        canvas.painter.drawArc(centred(centre, radius * 1.78), (stripe * 60 + 19) * 16, 22 * 16)
    canvas.text(centred(centre, max(radius * 1.42, 19)), label, radius * 0.85, ink, bold=True)


def chips_for(canvas: Canvas, rect: QRectF, amount: int, chips: ChipSet, *, centre: bool = False) -> None:
    """Draws an amount as a row of its fewest chips, each as tall as the rectangle."""
    stack = chips.fewest(amount)
    if stack is None:
        canvas.text(rect, _("needs change"), 14, theme.AMBER, Align.CENTRE if centre else Align.LEFT)
        return
    side = rect.height()
    count_size = max(int(side * 0.44), 11)
    counts = [f"×{count}" if count > 1 else "" for _value, count in stack]
    widths = [side + 2 + (text_width(count, count_size, bold=True) + 2 if count else 0) for count in counts]
    squeeze = min(rect.width() / sum(widths), 1) if stack else 1
    x = rect.x() + ((rect.width() - sum(widths) * squeeze) / 2 if centre else 0)
    for (value, _count), count, width in zip(stack, counts, widths, strict=True):
        disc = centred(QPointF(x + side * squeeze / 2, rect.center().y()), side * squeeze)
        chip(canvas, disc, chips.colours[value], chip_text(value))
        beside = QRectF(disc.right(), rect.y(), width, side)
        canvas.text(beside, count, count_size * squeeze, theme.TEXT, Align.LEFT, bold=True)
        x += width * squeeze


def picked_ring(canvas: Canvas, rect: QRectF) -> None:
    """Draws a ring round the piece that the next key replaces."""
    canvas.box(
        rect, faded(theme.AMBER, 0.35), theme.AMBER, radius=min(rect.width(), rect.height()) * 0.13, width=5
    )
