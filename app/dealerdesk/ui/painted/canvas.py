"""A painter in design units, with the few shapes that the screens are made of."""

import logging
from collections.abc import Callable, Iterator
from enum import IntEnum
from functools import lru_cache
from math import ceil
from typing import NamedTuple, TypeVarTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QFontMetricsF, QPainter, QPen, QPixmap, QPixmapCache

from dealerdesk.core.i18n import language
from dealerdesk.ui import theme


class Align(IntEnum):
    LEFT = Qt.AlignmentFlag.AlignLeft
    CENTRE = Qt.AlignmentFlag.AlignHCenter
    RIGHT = Qt.AlignmentFlag.AlignRight


Details = TypeVarTuple("Details")
Drawing = Callable[["Canvas", QRectF, *Details], None]
"""A function that draws into a rectangle, and is told what by its further arguments."""


class Sketch(NamedTuple):
    """A drawing with its further arguments. Two that are equal look the same."""

    draw: Callable[..., None]
    details: tuple[object, ...] = ()

    def paint(self, canvas: "Canvas", rect: QRectF) -> None:
        self.draw(canvas, rect, *self.details)


SMALLEST_TEXT = 9
LEAST_CACHE_KB = 32 * 1024
WINDOWS_CACHED = 8
_ONE_LINE = int(Qt.AlignmentFlag.AlignVCenter) | Qt.TextFlag.TextDontClip | Qt.TextFlag.TextSingleLine
_WRAPPED = int(Qt.AlignmentFlag.AlignVCenter) | Qt.TextFlag.TextDontClip | Qt.TextFlag.TextWordWrap
_HINTS = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing

_log = logging.getLogger(__name__)


@lru_cache(maxsize=512)
def _font(code: str, size: int, bold: bool) -> QFont:
    font = theme.base_font(code)
    font.setPixelSize(size)
    font.setBold(bold)
    # Unhinted text keeps its measured width at every scale.
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


@lru_cache(maxsize=512)
def _metrics(code: str, size: int, bold: bool) -> QFontMetricsF:
    return QFontMetricsF(_font(code, size, bold))


@lru_cache(maxsize=2048)
def _fitted(code: str, text: str, size: int, bold: bool, width: int, height: int) -> tuple[QFont, str]:
    """Returns the largest font up to `size` that fits, and the text. A height of 0 means one line."""
    size = max(size, SMALLEST_TEXT)
    while True:
        metrics = _metrics(code, size, bold)
        if height:
            needed = metrics.boundingRect(QRectF(0, 0, width, height), _WRAPPED, text)
            fits = needed.height() <= height + size / 2 and needed.width() <= width
        else:
            fits = metrics.horizontalAdvance(text) <= width
        if fits:
            return _font(code, size, bold), text
        if size == SMALLEST_TEXT:
            _log.debug("Too long even at the smallest size: %s", text)
            room = width * max(height // 16, 1)
            return _font(code, size, bold), metrics.elidedText(text, Qt.TextElideMode.ElideRight, room)
        size = max(size - max(size // 8, 1), SMALLEST_TEXT)


@lru_cache(maxsize=256)
def pen(colour: str | None, width: float = 1) -> QPen:
    return QPen(QColor(colour), width) if colour else QPen(Qt.PenStyle.NoPen)


@lru_cache(maxsize=256)
def brush(colour: str | None) -> QBrush:
    return QBrush(QColor(colour)) if colour else QBrush()


def faded(colour: str, opacity: float) -> str:
    return f"#{round(opacity * 255):02x}{colour[1:]}"


def text_width(text: str, size: int, *, bold: bool = False) -> float:
    return _metrics(language(), size, bold).horizontalAdvance(text)


def inset(rect: QRectF, x: float, y: float | None = None) -> QRectF:
    y = x if y is None else y
    return rect.adjusted(x, y, -x, -y)


def centred(centre: QPointF, width: float, height: float | None = None) -> QRectF:
    height = width if height is None else height
    return QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)


def _spans(
    start: float, length: float, weights: tuple[float, ...], gap: float
) -> Iterator[tuple[float, float]]:
    unit = (length - gap * (len(weights) - 1)) / sum(weights)
    for weight in weights:
        yield start, unit * weight
        start += unit * weight + gap


def columns(rect: QRectF, *weights: float, gap: float = 0) -> list[QRectF]:
    return [QRectF(x, rect.y(), w, rect.height()) for x, w in _spans(rect.x(), rect.width(), weights, gap)]


def rows(rect: QRectF, *weights: float, gap: float = 0) -> list[QRectF]:
    return [QRectF(rect.x(), y, rect.width(), h) for y, h in _spans(rect.y(), rect.height(), weights, gap)]


def grid(rect: QRectF, across: int, down: int = 1, gap: float = 0) -> list[QRectF]:
    """Divides a rectangle into equal cells, in reading order."""
    return [cell for row in rows(rect, *[1] * down, gap=gap) for cell in columns(row, *[1] * across, gap=gap)]


def side_by_side(rect: QRectF, left: str, right: str) -> list[QRectF]:
    """Divides a rectangle between two texts by their lengths, so that both are shrunk alike."""
    return columns(rect, text_width(left, 20) + 1, text_width(right, 20) + 1, gap=16)


def make_room_for_pictures(pixels: float) -> None:
    """Sizes the cache to hold every tab's pictures in a window of this many pixels."""
    QPixmapCache.setCacheLimit(max(LEAST_CACHE_KB, round(pixels * 4 * WINDOWS_CACHED / 1024)))


class Canvas:
    """Draws on a widget or a picture, scaled from design units."""

    def __init__(self, painter: QPainter, scale: float, pixel_ratio: float) -> None:
        self.painter = painter
        self._pixel_ratio = pixel_ratio
        self.targets: list[tuple[QRectF, object]] = []
        """Whatever has been drawn that can be tapped, with what a tap on it means."""
        self._density = scale * pixel_ratio
        painter.setRenderHints(_HINTS)
        painter.scale(scale, scale)

    def text(
        self,
        rect: QRectF,
        text: str,
        size: float,
        colour: str = theme.TEXT,
        align: Align = Align.CENTRE,
        *,
        bold: bool = False,
        wrap: bool = False,
    ) -> None:
        """Draws plain text, shrunk until it fits."""
        if text:
            height = max(int(rect.height()), 1) if wrap else 0
            font, shown = _fitted(language(), text, int(size), bold, int(rect.width()), height)
            self.painter.setFont(font)
            self.painter.setPen(pen(colour))
            self.painter.drawText(rect, align + (_WRAPPED if wrap else _ONE_LINE), shown)

    def style(self, fill: str | None, outline: str | None = None, width: float = 1) -> None:
        self.painter.setBrush(brush(fill))
        self.painter.setPen(pen(outline, width))

    def box(
        self,
        rect: QRectF,
        fill: str | None,
        outline: str | None = None,
        *,
        radius: float = 8,
        width: float = 1,
    ) -> None:
        self.style(fill, outline, width)
        self.painter.drawRoundedRect(inset(rect, width / 2) if outline else rect, radius, radius)

    def disc(
        self, centre: QPointF, radius: float, fill: str | None, outline: str | None = None, width: float = 1
    ) -> None:
        self.style(fill, outline, width)
        self.painter.drawEllipse(centre, radius, radius)

    def line(self, start: QPointF, end: QPointF, colour: str, width: float = 1) -> None:
        self.painter.setPen(pen(colour, width))
        self.painter.drawLine(start, end)

    def sprite(self, rect: QRectF, key: object, draw: Drawing[()]) -> None:
        """Draws something once, and copies it from the cache after that. `key` holds all that it shows."""
        width = ceil(rect.width() * self._density)
        height = ceil(rect.height() * self._density)
        name = f"{key}{width}x{height}@{self._density}{language()}"
        pixmap = QPixmap()
        if not QPixmapCache.find(name, pixmap):
            pixmap = QPixmap(max(width, 1), max(height, 1))
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                draw(Canvas(painter, self._density, 1), QRectF(QPointF(), rect.size()))
            QPixmapCache.insert(name, pixmap)
        # It is copied pixel for pixel. Between pixels, or under the painter's scale, Qt would resample it.
        scaled = self.painter.worldTransform()
        self.painter.setWorldTransform(scaled.fromScale(1 / self._pixel_ratio, 1 / self._pixel_ratio))
        self.painter.drawPixmap((scaled.map(rect.topLeft()) * self._pixel_ratio).toPoint(), pixmap)
        self.painter.setWorldTransform(scaled)


def cached(draw: Drawing[*Details]) -> Drawing[*Details]:
    """Makes a drawing a sprite. It is for small or costly ones that recur: a large box is quicker drawn."""

    def sprite(canvas: Canvas, rect: QRectF, *details: *Details) -> None:
        canvas.sprite(rect, (id(draw), details), Sketch(draw, details).paint)

    return sprite
