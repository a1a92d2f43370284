"""The Hold'em table: ten seats round the board."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from dealerdesk.core.cards import Card, cards_text
from dealerdesk.core.i18n import _
from dealerdesk.games.holdem.rules import BOARD_CARDS, MAX_SEATS
from dealerdesk.ui import theme
from dealerdesk.ui.painted import pieces
from dealerdesk.ui.painted.canvas import Align, Canvas, centred, columns, faded, inset, rows
from dealerdesk.ui.painted.widget import Painted, PaintedButton, place
from dealerdesk.ui.theme import scale_of


class SeatState(NamedTuple):
    """What a seat shows."""

    title: str
    cards: tuple[Card, ...] = ()
    status: str = ""
    amount: str = ""
    in_hand: bool = False
    face_down: bool = False
    current: bool = False
    """The next card goes here."""
    won: bool = False
    button: bool = False
    picked: int | None = None
    """The index of the card that the next one replaces."""
    playing: frozenset[Card] | None = None
    """The winning five. The other cards are dimmed."""
    guest: str = ""
    bet: str = ""
    """The chips in front of the seat in this betting round."""
    to_act: bool = False
    vacant: bool = False
    refused: bool = False
    """The card for its glowing slot was refused."""
    has_slots: bool = True
    """Without them, its words have the whole box."""


class BoardState(NamedTuple):
    """What the middle of the table shows."""

    cards: tuple[Card, ...]
    current: bool
    caption: str = ""
    playing: frozenset[Card] | None = None
    picked: int | None = None
    dealt: int = 0
    """How many cards lie on the table. Those that were not entered are drawn face down."""
    refused: bool = False
    has_slots: bool = True
    """Without them, the caption has the whole middle of the table."""


def _card_rects(area: QRectF, places: int, gap: float) -> list[QRectF]:
    cells = columns(area, *[1] * places, gap=gap)
    height = min(area.height(), cells[0].width() / pieces.CARD_SHAPE)
    return [centred(cell.center(), height * pieces.CARD_SHAPE, height) for cell in cells]


def _seat_halves(area: QRectF) -> list[QRectF]:
    """For the cards, and for the words."""
    return columns(inset(area, 7, 6), 1, 1.08, gap=6)


def _hole_rects(area: QRectF) -> list[QRectF]:
    return _card_rects(_seat_halves(area)[0], 2, 3)


def _draw_cards(canvas: Canvas, rects: Sequence[QRectF], state: SeatState | BoardState) -> None:
    for index, rect in enumerate(rects):
        if isinstance(state, SeatState) and state.face_down:
            pieces.card_back(canvas, rect)
        elif index < len(state.cards):
            with canvas.dimmed(1 if state.playing is None or state.cards[index] in state.playing else 0.45):
                pieces.card(canvas, rect, state.cards[index])
        elif isinstance(state, BoardState) and index < state.dealt and not state.current:
            pieces.card_back(canvas, rect)
        else:
            is_next = state.current and index == len(state.cards)
            pieces.slot(canvas, rect, glowing=is_next)
            if is_next and state.refused:
                canvas.box(rect, theme.ERROR, theme.ERROR_TEXT, width=3)
                canvas.text(rect, "!", rect.height() * 0.6, "#ffffff", bold=True)
    if state.picked is not None:
        pieces.picked_ring(canvas, rects[state.picked])


def _seat_ink(model: SeatState) -> str:
    if model.to_act:
        return theme.INK
    if model.won:
        return theme.GOLD
    return theme.TEXT if model.in_hand or model.current else theme.MUTED


def _seat_fill(model: SeatState) -> str:
    if model.to_act:
        return theme.GOLD
    if model.won:
        return "#4d3d10"
    return theme.KEY if model.in_hand else faded(theme.PANEL, 0.9)


def _draw_seat_words(canvas: Canvas, area: QRectF, model: SeatState) -> None:
    ink = _seat_ink(model)
    lines = [(model.guest, 13, False)] if model.guest else []
    lines += [(model.status, 14, False), (model.amount, 16, True)]
    larger = 1 if model.has_slots else 1.25
    title, *cells = rows(area, 1.15, *[1] * len(lines))
    canvas.text(
        title.adjusted(0, 0, -24 * model.button, 0), model.title, 17 * larger, ink, Align.LEFT, bold=True
    )
    for cell, (line, size, bold) in zip(cells, lines, strict=True):
        canvas.text(cell, line, size * larger, ink, Align.LEFT, bold=bold)


def _draw_seat(canvas: Canvas, area: QRectF, model: SeatState) -> None:
    if model.vacant:
        canvas.box(area, faded(theme.NIGHT, 0.85), theme.LINE, radius=10)
        canvas.text(area, model.title, 16, theme.MUTED)
        return
    marked = model.won or model.to_act
    edge = theme.TEXT if model.current else theme.LINE
    canvas.box(
        area,
        _seat_fill(model),
        theme.GOLD if marked else edge,
        radius=10,
        width=3 if marked or model.current else 1,
    )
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
    _draw_seat_words(canvas, words, model)


StateT = TypeVar("StateT", SeatState, BoardState)


class CardsBox(PaintedButton[StateT]):
    """A button that knows which of its cards was under the finger."""

    tapped_card: int | None = None

    @abstractmethod
    def card_rects(self) -> list[QRectF]: ...

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position() / scale_of(self)
        rects = self.card_rects()[: len(self.model.cards) if self.model else 0]
        self.tapped_card = next((index for index, rect in enumerate(rects) if rect.contains(point)), None)
        super().mousePressEvent(event)


class SeatBox(CardsBox[SeatState]):
    """One seat's button."""

    def describe(self, model: SeatState) -> str:
        parts = (model.title, model.guest, cards_text(model.cards), model.status, model.amount)
        return " ".join(filter(None, parts))

    def card_rects(self) -> list[QRectF]:
        return _hole_rects(self.area())

    def draw(self, canvas: Canvas, area: QRectF, model: SeatState) -> None:
        canvas.sprite(area, model, lambda canvas, rect: _draw_seat(canvas, rect, model))


class BoardBox(CardsBox[BoardState]):
    """The board's button."""

    def describe(self, model: BoardState) -> str:
        return _("Board: {cards}").format(cards=cards_text(model.cards))

    def card_rects(self) -> list[QRectF]:
        cards, _caption = rows(self.area(), 4.2, 1, gap=2)
        width = min(cards.width(), (cards.height() * pieces.CARD_SHAPE + 8) * BOARD_CARDS)
        return _card_rects(centred(cards.center(), width, cards.height()), BOARD_CARDS, 8)

    def draw(self, canvas: Canvas, area: QRectF, model: BoardState) -> None:
        if not model.has_slots:
            lines = model.caption.splitlines()
            for cell, line in zip(rows(inset(area, 0, 20), *[1] * max(len(lines), 1)), lines, strict=False):
                canvas.text(cell, line, 30, theme.GOLD, bold=True)
            return
        _draw_cards(canvas, self.card_rects(), model)
        canvas.text(rows(area, 4.2, 1, gap=2)[1], model.caption, 18, theme.GOLD, bold=True)


class HoldemTable(Painted[bool]):
    """The felt and all that lies on it."""

    def __init__(self, parent: QWidget, tap: Callable[[int, int | None], None]) -> None:
        """`tap` is given a seat's number, or 0 for the board, and the index of any card that was hit."""
        super().__init__(parent)
        self.board = BoardBox(self)
        self.seats = {number: SeatBox(self) for number in range(1, MAX_SEATS + 1)}
        self._tap = tap
        self.board.clicked.connect(partial(self._tapped, 0))
        for number, box in self.seats.items():
            box.clicked.connect(partial(self._tapped, number))
        self.present(True)

    def _tapped(self, place: int) -> None:
        self._tap(place, (self.seats[place] if place else self.board).tapped_card)

    def draw(self, canvas: Canvas, area: QRectF, model: bool) -> None:
        oval = inset(area, 40, 30)
        pieces.felt(canvas, oval, min(oval.height() / 2, 190))

    def arrange(self, area: QRectF) -> None:
        """Seats run clockwise from the left of the dealer, who sits at the bottom."""
        width = min(area.width() * 0.213, 215)
        height = min(area.height() * 0.235, 100)
        middle = area.center().y()
        top = height / 2
        bottom = area.height() - height / 2
        across = [area.width() * share for share in (0.16, 0.385, 0.615, 0.84)]
        centres = [
            *((x, bottom) for x in across[1::-1]),
            (width / 2, middle),
            *((x, top) for x in across),
            (area.width() - width / 2, middle),
            *((x, bottom) for x in across[:1:-1]),
        ]
        for box, (x, y) in zip(self.seats.values(), centres, strict=True):
            place(box, centred(QPointF(x, y), width, height))
        board = centred(
            area.center(), area.width() - 2 * width - 30, min(area.height() - 2 * height - 24, 170)
        )
        place(self.board, board.translated(0, 5))
