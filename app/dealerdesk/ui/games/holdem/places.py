"""Draws one seat or the board, with its cards."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QMouseEvent

from dealerdesk.core.cards import Card, cards_text
from dealerdesk.core.i18n import _
from dealerdesk.games.holdem.rules import BOARD_CARDS
from dealerdesk.ui import theme
from dealerdesk.ui.painted import pieces
from dealerdesk.ui.painted.canvas import Align, Canvas, centred, columns, faded, inset, rows
from dealerdesk.ui.painted.widget import PaintedButton
from dealerdesk.ui.theme import scale_of


class PlaceState(NamedTuple):
    """What a seat shows, or the board, whose caption is its `status`."""

    title: str = ""
    guest: str = ""
    status: str = ""
    amount: str = ""
    bet: str = ""
    """The chips in front of the seat in this betting round."""
    cards: tuple[Card, ...] = ()
    face_down: int = 0
    """How many cards lie here. Those that are not in `cards` are drawn face down."""
    playing: frozenset[Card] | None = None
    """The winning five. The other cards are dimmed."""
    picked: int | None = None
    """The index of the card that the next one replaces."""
    current: bool = False
    """The next card goes here."""
    refused: bool = False
    """The card that was to go here was refused."""
    has_slots: bool = True
    """There is room for cards. Otherwise the words fill the box."""
    in_hand: bool = False
    to_act: bool = False
    won: bool = False
    button: bool = False
    vacant: bool = False


def _card_rects(area: QRectF, places: int, gap: float) -> list[QRectF]:
    cells = columns(area, *[1] * places, gap=gap)
    height = min(area.height(), cells[0].width() / pieces.CARD_SHAPE)
    return [centred(cell.center(), height * pieces.CARD_SHAPE, height) for cell in cells]


def _seat_halves(area: QRectF) -> list[QRectF]:
    """Returns the part of a seat for its cards, and the part for its words."""
    return columns(inset(area, 7, 6), 1, 1.08, gap=6)


def _hole_rects(area: QRectF) -> list[QRectF]:
    return _card_rects(_seat_halves(area)[0], 2, 3)


def _draw_cards(canvas: Canvas, rects: Sequence[QRectF], state: PlaceState) -> None:
    for index, rect in enumerate(rects):
        is_next = state.current and index == len(state.cards)
        if index < len(state.cards):
            with canvas.dimmed(1 if state.playing is None or state.cards[index] in state.playing else 0.45):
                pieces.card(canvas, rect, state.cards[index])
        elif index < state.face_down and not state.current:
            pieces.card_back(canvas, rect)
        elif is_next and state.refused:
            canvas.box(rect, theme.ERROR, theme.ERROR_TEXT, width=3)
            canvas.text(rect, "!", rect.height() * 0.6, "#ffffff", bold=True)
        else:
            pieces.slot(canvas, rect, glowing=is_next)
    if state.picked is not None:
        pieces.picked_ring(canvas, rects[state.picked])


def _seat_colours(model: PlaceState) -> tuple[str, str, str]:
    """Returns the colours of a seat's box, its edge and its words."""
    if model.to_act:
        return theme.GOLD, theme.GOLD, theme.INK
    if model.won:
        return "#4d3d10", theme.GOLD, theme.GOLD
    fill = theme.KEY if model.in_hand else faded(theme.PANEL, 0.9)
    if model.current:
        return fill, theme.TEXT, theme.TEXT
    return fill, theme.LINE, theme.TEXT if model.in_hand else theme.MUTED


def _draw_seat_words(canvas: Canvas, area: QRectF, model: PlaceState, ink: str) -> None:
    lines = [(model.guest, 13, False)] if model.guest else []
    lines += [(model.status, 14, False), (model.amount, 16, True)]
    larger = 1 if model.has_slots else 1.25
    title, *cells = rows(area, 1.15, *[1] * len(lines))
    beside_button = title.adjusted(0, 0, -24 * model.button, 0)
    canvas.text(beside_button, model.title, 17 * larger, ink, Align.LEFT, bold=True)
    for cell, (line, size, bold) in zip(cells, lines, strict=True):
        canvas.text(cell, line, size * larger, ink, Align.LEFT, bold=bold)


class CardsBox(PaintedButton[PlaceState]):
    """A button that knows which of its cards was under the finger."""

    tapped_card: int | None = None

    @abstractmethod
    def card_rects(self) -> list[QRectF]: ...

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position() / scale_of(self)
        rects = self.card_rects()[: len(self.model.cards) if self.model else 0]
        self.tapped_card = next((index for index, rect in enumerate(rects) if rect.contains(point)), None)
        super().mousePressEvent(event)


class SeatBox(CardsBox):
    def describe(self, model: PlaceState) -> str:
        parts = (model.title, model.guest, cards_text(model.cards), model.status, model.amount)
        return " ".join(filter(None, parts))

    def card_rects(self) -> list[QRectF]:
        return _hole_rects(self.area())

    def draw(self, canvas: Canvas, area: QRectF, model: PlaceState) -> None:
        if model.vacant:
            canvas.box(area, faded(theme.NIGHT, 0.85), theme.LINE, radius=10)
            canvas.text(area, model.title, 16, theme.MUTED)
            return
        fill, edge, ink = _seat_colours(model)
        canvas.box(area, fill, edge, radius=10, width=1 if edge == theme.LINE else 3)
        if not (model.has_slots or model.guest or model.status or model.amount or model.button):
            canvas.text(area, model.title, 26, theme.TEXT, bold=True)
            return
        cards, words = _seat_halves(area)
        if model.has_slots:
            _draw_cards(canvas, _hole_rects(area), model)
        else:
            words = inset(area, 14, 6)
        if model.bet:
            pill = QRectF(cards.x(), cards.bottom() - 28, cards.width(), 28)
            canvas.box(pill, theme.NIGHT, theme.GOLD, radius=14, width=1.5)
            canvas.text(inset(pill, 6, 0), model.bet, 19, theme.GOLD, bold=True)
        if model.button:
            marker = QPointF(words.right() - 9, words.top() + 11)
            canvas.disc(marker, 11, pieces.IVORY, theme.INK)
            canvas.text(centred(marker, 20), "D", 14, theme.INK, bold=True)
        _draw_seat_words(canvas, words, model, ink)


class BoardBox(CardsBox):
    def describe(self, model: PlaceState) -> str:
        return _("Board: {cards}").format(cards=cards_text(model.cards))

    def card_rects(self) -> list[QRectF]:
        cards, _caption = rows(self.area(), 4.2, 1, gap=2)
        width = min(cards.width(), (cards.height() * pieces.CARD_SHAPE + 8) * BOARD_CARDS)
        return _card_rects(centred(cards.center(), width, cards.height()), BOARD_CARDS, 8)

    def draw(self, canvas: Canvas, area: QRectF, model: PlaceState) -> None:
        if not model.has_slots:
            lines = model.status.splitlines()
            for cell, line in zip(rows(inset(area, 0, 20), *[1] * max(len(lines), 1)), lines, strict=False):
                canvas.text(cell, line, 30, theme.GOLD, bold=True)
            return
        _draw_cards(canvas, self.card_rects(), model)
        canvas.text(rows(area, 4.2, 1, gap=2)[1], model.status, 18, theme.GOLD, bold=True)
