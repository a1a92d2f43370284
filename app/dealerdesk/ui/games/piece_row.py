"""Rows of the pieces of a result, such as dice or cards, any of which can be tapped to replace it."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from dealerdesk.core.cards import rank_text
from dealerdesk.event.rounds.dealing import MomentT
from dealerdesk.games.table.controls import pick_piece
from dealerdesk.ui import theme
from dealerdesk.ui.games.view import GameTable
from dealerdesk.ui.painted import pieces
from dealerdesk.ui.painted.canvas import Align, Canvas, centred, columns, faded, inset, rows
from dealerdesk.ui.painted.widget import M, Painted

CARD_GAP = 8


class PieceRow(Painted[M]):
    """The pieces at one place of the table. A subclass says where they lie, and draws them."""

    def __init__(self, table: GameTable[MomentT], place: int | None = 0) -> None:
        """`place` is the entry's number for the row, or None if its pieces are no part of the round."""
        super().__init__(table)
        self.for_guests = table.for_guests
        self._picked_at = table.view.picked
        self._tap = table.view.controller.tap_round
        self._place = None if table.for_guests else place
        self._picked: int | None = None

    @abstractmethod
    def cells(self, area: QRectF) -> Sequence[QRectF]: ...

    def present(self, model: M) -> None:
        super().present(model)
        count = len(self.cells(self.area()))
        picked = None if self._place is None else self._picked_at(self._place, count)
        if picked != self._picked:
            self._picked = picked
            self.update()

    def draw_picked(self, canvas: Canvas, area: QRectF) -> None:
        if self._picked is not None:
            pieces.picked_ring(canvas, self.cells(area)[self._picked])

    def tapped(self, point: QPointF) -> None:
        for index, cell in enumerate(self.cells(self.area())):
            if self._place is not None and cell.contains(point):
                self._tap(pick_piece(self._place, index))


class HandState(NamedTuple):
    """What the box of a hand shows."""

    title: str
    note: str
    ranks: tuple[str, ...]
    total: str
    takes_next: bool
    is_lit: bool
    kind: str = ""
    """A word under the total, such as Soft."""
    slots: int = 2
    """How many places are drawn even while they are empty."""
    fill: str = faded("#000000", 0.2)
    edge: str = theme.FELT_LINE


def _hand_parts(area: QRectF) -> tuple[QRectF, QRectF, QRectF]:
    """Divides a hand's box into its heading, its cards and its total."""
    heading, body = rows(inset(area, 12, 7), 28, area.height() - 44, gap=2)
    width = min(body.height() * 1.2, body.width() / 4)
    cards, total = columns(body, body.width() - width, width, gap=CARD_GAP)
    return heading, cards, total


class HandBox(PieceRow[HandState]):
    """One hand's cards, whose suits are not entered, and its total."""

    def describe(self, model: HandState) -> str:
        return f"{model.title}: {' '.join(map(rank_text, model.ranks))}"

    def cells(self, area: QRectF) -> list[QRectF]:
        _heading, cards, _total = _hand_parts(area)
        hand = self.model
        count = max(len(hand.ranks) + hand.takes_next, hand.slots) if hand else 1
        cards.setWidth(min(cards.width(), count * (cards.height() * pieces.CARD_SHAPE + CARD_GAP) - CARD_GAP))
        places = columns(cards, *[1] * count, gap=CARD_GAP)
        return [centred(each.center(), each.width(), each.width() / pieces.CARD_SHAPE) for each in places]

    def draw(self, canvas: Canvas, area: QRectF, model: HandState) -> None:
        ink, edge = (theme.GOLD, theme.GOLD) if model.is_lit else (theme.TEXT, model.edge)
        canvas.box(area, model.fill, edge, radius=12, width=4 if model.is_lit else 2)
        heading, _cards, total = _hand_parts(area)
        title, note = columns(heading, 1, 2.4)
        canvas.text(title, model.title, 23, theme.TEXT, Align.LEFT, bold=True)
        canvas.text(note, model.note, 18, theme.GOLD, Align.RIGHT)
        for index, rect in enumerate(self.cells(area)):
            if index < len(model.ranks):
                pieces.rank_card(canvas, rect, model.ranks[index])
            else:
                pieces.slot(canvas, rect, glowing=model.takes_next and index == len(model.ranks))
        self.draw_picked(canvas, area)
        figure, kind = rows(total, 2.6, 1) if model.kind else (total, total)
        canvas.text(figure, model.total, min(figure.height(), 96), ink, bold=True)
        canvas.text(kind, model.kind, 26, ink, bold=True)
