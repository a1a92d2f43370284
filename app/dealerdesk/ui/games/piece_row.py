"""Draws the pieces of a result, such as a hand's cards, any of which can be tapped to replace it."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF

from dealerdesk.core.cards import rank_text
from dealerdesk.event.rounds.dealing import MomentT
from dealerdesk.games.table.controls import pick_piece
from dealerdesk.ui import theme
from dealerdesk.ui.games.view import GameTable
from dealerdesk.ui.painted import pieces
from dealerdesk.ui.painted.canvas import Align, Canvas, centred, columns, faded, grid, inset, rows

CARD_GAP = 8


def offer_pieces(canvas: Canvas, cells: Sequence[QRectF], place: int, picked: int | None) -> None:
    """Makes each piece at a place of the entry a target, and rings the one that has been picked."""
    canvas.targets += [(cell, pick_piece(place, index)) for index, cell in enumerate(cells)]
    if picked is not None:
        pieces.picked_ring(canvas, cells[picked])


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


def draw_hand(canvas: Canvas, area: QRectF, hand: HandState, place: int | None, picked: int | None) -> None:
    ink, edge = (theme.GOLD, theme.GOLD) if hand.is_lit else (theme.TEXT, hand.edge)
    canvas.box(area, hand.fill, edge, radius=12, width=4 if hand.is_lit else 2)
    heading, body = rows(inset(area, 12, 7), 28, area.height() - 44, gap=2)
    title, note = columns(heading, 1, 2.4)
    canvas.text(title, hand.title, 23, theme.TEXT, Align.LEFT, bold=True)
    canvas.text(note, hand.note, 18, theme.GOLD, Align.RIGHT)
    width = min(body.height() * 1.2, body.width() / 4)
    cards, total = columns(body, body.width() - width, width, gap=CARD_GAP)
    count = max(len(hand.ranks) + hand.takes_next, hand.slots)
    cards.setWidth(min(cards.width(), count * (cards.height() * pieces.CARD_SHAPE + CARD_GAP) - CARD_GAP))
    places = grid(cards, count, gap=CARD_GAP)
    cells = [centred(each.center(), each.width(), each.width() / pieces.CARD_SHAPE) for each in places]
    for index, cell in enumerate(cells):
        if index < len(hand.ranks):
            pieces.rank_card(canvas, cell, hand.ranks[index])
        else:
            pieces.slot(canvas, cell, glowing=hand.takes_next and index == len(hand.ranks))
    if place is not None:
        offer_pieces(canvas, cells, place, picked)
    figure, kind = rows(total, 2.6, 1) if hand.kind else (total, total)
    canvas.text(figure, hand.total, min(figure.height(), 96), ink, bold=True)
    canvas.text(kind, hand.kind, 26, ink, bold=True)


def put_hand(table: GameTable[MomentT], rect: QRectF, hand: HandState, place: int | None) -> None:
    """Puts a hand's cards and total. `place` is its number in the entry, or None if it is no part of it."""
    picked = None if place is None else table.picked(place, len(hand.ranks))
    name = f"{hand.title}: {' '.join(map(rank_text, hand.ranks))}"
    table.put(rect, name, draw_hand, hand, place, picked)
