"""All 52 cards, for entering one with a tap."""

from collections.abc import Collection
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from dealerdesk.core.cards import CARDS, RANKS, SUITS, Card, cards_text, rank_text
from dealerdesk.games.holdem.inputs import DealCard
from dealerdesk.games.holdem.keys import SUIT_KEYS
from dealerdesk.games.interface.keys import RANK_KEYS
from dealerdesk.ui import theme
from dealerdesk.ui.painted import pieces
from dealerdesk.ui.painted.canvas import Canvas, cached, columns, inset, rows
from dealerdesk.ui.painted.widget import Painted, PaintedButton, place


@cached
def _draw_key(canvas: Canvas, area: QRectF, card: Card, used: bool, offered: bool) -> None:
    ink = theme.FAINT if used else pieces.suit_colour(card // 13)
    fill = theme.GOLD if offered else pieces.IVORY
    canvas.box(area, theme.PANEL if used else fill, radius=5)
    rank, suit = columns(inset(area, 6, 0), 1.2, 1)
    canvas.text(rank, rank_text(RANKS[card % 13]), 20, ink, bold=True)
    pieces.suit_sign(canvas, suit.center(), 17, card // 13, ink)


class CardKey(PaintedButton[tuple[Card, bool, bool]]):
    """Enters one card. Its model is the card, whether it is used, and whether its rank has been pressed."""

    def describe(self, model: tuple[Card, bool, bool]) -> str:
        return cards_text(model[:1])

    def draw(self, canvas: Canvas, area: QRectF, model: tuple[Card, bool, bool]) -> None:
        _draw_key(canvas, area, *model)


class CardPicker(Painted[None]):
    """A key for each card, under the keyboard keys of its rank and suit."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.keys = {card: CardKey(self) for card in CARDS.values()}
        for card, key in self.keys.items():
            key.action = partial(self.target_tapped.emit, DealCard(card))

    def offer(self, used: Collection[Card], rank: str) -> None:
        for card, key in self.keys.items():
            state = (card, card in used, RANKS[card % 13] == rank)
            if state != key.model:
                key.present(state)
                key.setEnabled(card not in used)

    def arrange(self, area: QRectF) -> None:
        """Lays out the cards in a grid, whose first row and column show the keyboard's keys."""
        lines = rows(area, 0.5, 1, 1, 1, 1, gap=3)
        heading, *suits = (columns(line, 0.6, *[1] * len(RANK_KEYS), gap=3) for line in lines)
        for suit, row in zip(SUIT_KEYS, suits, strict=True):
            for rank, cell in zip(RANK_KEYS, row[1:], strict=True):
                place(self.keys[13 * SUITS.index(suit) + RANKS.index(rank)], cell)
        cells = [*heading[1:], *(row[0] for row in suits)]
        for cell, keys in zip(cells, [*RANK_KEYS.values(), *SUIT_KEYS.values()], strict=True):
            self.put(cell, "", Canvas.text, " ".join(keys), 13, theme.GOLD)
