"""The Hold'em table: ten seats round the board."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QWidget

from dealerdesk.core.cards import Card, cards_text
from dealerdesk.core.i18n import _
from dealerdesk.games.holdem.rules import BOARD_CARDS, MAX_SEATS
from dealerdesk.ui import theme
from dealerdesk.ui.drawing import pieces
from dealerdesk.ui.drawing.canvas import Canvas, centred, columns, faded, inset, rows
from dealerdesk.ui.drawing.painted import Painted, PaintedButton


class SeatState(NamedTuple):
    title: str
    cards: tuple[Card, ...] = ()
    lines: tuple[str, ...] = ()
    """Two short lines beside the cards."""
    in_hand: bool = False
    face_down: bool = False
    current: bool = False
    won: bool = False
    button: bool = False
    playing: frozenset[Card] | None = None
    """The winning five. The other cards are dimmed."""


class BoardState(NamedTuple):
    cards: tuple[Card, ...]
    current: bool
    caption: str = ""
    playing: frozenset[Card] | None = None


def _draw_cards(canvas: Canvas, area: QRectF, places: int, state: SeatState | BoardState, gap: float) -> None:
    for index, cell in enumerate(columns(area, *[1] * places, gap=gap)):
        height = min(cell.height(), cell.width() / pieces.CARD_SHAPE)
        rect = centred(cell.center(), height * pieces.CARD_SHAPE, height)
        if isinstance(state, SeatState) and state.face_down:
            pieces.card_back(canvas, rect)
        elif index < len(state.cards):
            with canvas.dimmed(1 if state.playing is None or state.cards[index] in state.playing else 0.45):
                pieces.card(canvas, rect, state.cards[index])
        else:
            pieces.slot(canvas, rect, glowing=state.current and index == len(state.cards))


class SeatBox(PaintedButton[SeatState]):
    def describe(self, model: SeatState) -> str:
        return " ".join(
            filter(None, (model.title, "" if model.face_down else cards_text(model.cards), *model.lines))
        )

    def draw(self, canvas: Canvas, area: QRectF, model: SeatState) -> None:
        edge = theme.GOLD if model.won else theme.TEXT if model.current else theme.LINE
        fill = "#4d3d10" if model.won else theme.KEY if model.in_hand else faded(theme.PANEL, 0.9)
        canvas.box(area, fill, edge, radius=10, width=3 if model.won or model.current else 1)
        cards, words = columns(inset(area, 7), 1, 1, gap=6)
        _draw_cards(canvas, cards, 2, model, 3)
        title, *lines = rows(words, 1.15, 1, 1)
        ink = theme.GOLD if model.won else theme.TEXT if model.in_hand or model.current else theme.MUTED
        if model.button:
            marker = QPointF(title.right() - 9, title.center().y())
            canvas.disc(marker, 10, pieces.IVORY)
            canvas.text(centred(marker, 20), "D", 13, theme.INK, bold=True)
            title.setRight(title.right() - 22)
        canvas.text(title, model.title, 17, ink, "left", bold=True)
        for cell, line in zip(lines, model.lines, strict=False):
            canvas.text(cell, line, 14, ink, "left")


class BoardBox(PaintedButton[BoardState]):
    def describe(self, model: BoardState) -> str:
        return _("Board: {cards}").format(cards=cards_text(model.cards))

    def draw(self, canvas: Canvas, area: QRectF, model: BoardState) -> None:
        cards, caption = rows(area, 4.2, 1, gap=2)
        width = min(cards.width(), (cards.height() * pieces.CARD_SHAPE + 8) * BOARD_CARDS)
        _draw_cards(canvas, centred(cards.center(), width, cards.height()), BOARD_CARDS, model, 8)
        canvas.text(caption, model.caption, 18, theme.GOLD, bold=True)


class HoldemTable(Painted[bool]):
    def __init__(self, parent: QWidget, tap: Callable[[int], None]) -> None:
        """`tap` is given a seat's number, or 0 for the board."""
        super().__init__(parent)
        self.board = BoardBox(self)
        self.seats = {number: SeatBox(self) for number in range(1, MAX_SEATS + 1)}
        self.board.clicked.connect(partial(tap, 0))
        for number, box in self.seats.items():
            box.clicked.connect(partial(tap, number))
        self.present(True)

    def draw(self, canvas: Canvas, area: QRectF, model: bool) -> None:
        oval = inset(area, 40, 30)
        pieces.felt(canvas, oval, min(oval.height() / 2, 190))

    def arrange(self, area: QRectF) -> None:
        """Seats run clockwise from the left of the dealer, who sits at the bottom."""
        width, height = min(area.width() * 0.213, 215), min(area.height() * 0.235, 100)
        middle, top, bottom = area.center().y(), height / 2, area.height() - height / 2
        across = [area.width() * share for share in (0.16, 0.385, 0.615, 0.84)]
        centres = [
            *((x, bottom) for x in across[1::-1]),
            (width / 2, middle),
            *((x, top) for x in across),
            (area.width() - width / 2, middle),
            *((x, bottom) for x in across[:1:-1]),
        ]
        for box, (x, y) in zip(self.seats.values(), centres, strict=True):
            self.put(box, centred(QPointF(x, y), width, height))
        board = centred(
            area.center(), area.width() - 2 * width - 30, min(area.height() - 2 * height - 24, 170)
        )
        self.put(self.board, board.translated(0, 5))
