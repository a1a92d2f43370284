"""The baccarat table: both hands, the spots, and the shoe's roads."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from dealerdesk.core.cards import rank_text
from dealerdesk.games.baccarat.commentary import spot_name
from dealerdesk.games.baccarat.rules import SPOTS, Side, total
from dealerdesk.ui import theme
from dealerdesk.ui.games.baccarat.roads import COLOURS, Roads
from dealerdesk.ui.games.piece_row import PieceRow
from dealerdesk.ui.games.shoe_view import ShoeLine
from dealerdesk.ui.games.spot import SpotLayout, SpotState
from dealerdesk.ui.painted import pieces
from dealerdesk.ui.painted.canvas import Align, Canvas, centred, columns, inset, rows
from dealerdesk.ui.painted.widget import Painted, place

SHADES = {"player": "#17407e", "banker": "#7a2126", "tie": "#13673a"}


class HandState(NamedTuple):
    """What one side's box shows. `note` names who may turn its cards."""

    side: Side
    ranks: tuple[str, ...]
    draws_next: bool
    won: bool
    note: str


class HandBox(PieceRow[HandState]):
    """One side's cards and total."""

    def describe(self, model: HandState) -> str:
        return f"{spot_name(model.side)}: {' '.join(map(rank_text, model.ranks))}"

    @staticmethod
    def _parts(area: QRectF) -> tuple[QRectF, list[QRectF], QRectF]:
        heading, body = rows(inset(area, 12, 7), 28, area.height() - 46, gap=2)
        *places, score = columns(body, 1, 1, 1, 0.95, gap=8)
        return heading, places, score

    def cells(self, area: QRectF) -> list[QRectF]:
        _heading, places, _score = self._parts(area)
        height = min(places[0].height(), places[0].width() / pieces.CARD_SHAPE)
        return [centred(each.center(), height * pieces.CARD_SHAPE, height) for each in places]

    def draw(self, canvas: Canvas, area: QRectF, model: HandState) -> None:
        colour = COLOURS[model.side]
        edge = theme.GOLD if model.won else colour
        canvas.sprite(
            area,
            ("hand", colour, edge),
            lambda c, r: c.box(r, SHADES[model.side], edge, radius=12, width=4 if model.won else 2),
        )
        heading, _places, score = self._parts(area)
        name, note = columns(heading, 1, 2.4)
        canvas.text(name, spot_name(model.side), 23, theme.TEXT, Align.LEFT, bold=True)
        canvas.text(note, model.note, 15, theme.GOLD, Align.RIGHT)
        for index, rect in enumerate(self.cells(area)):
            if index < len(model.ranks):
                pieces.rank_card(canvas, rect, model.ranks[index])
            else:
                pieces.slot(canvas, rect, glowing=model.draws_next and index == len(model.ranks))
        self.draw_picked(canvas, area)
        figure = "✓" if model.won else ""
        if model.ranks:
            figure = str(total(model.ranks))
        ink = theme.GOLD if model.won else theme.TEXT
        canvas.sprite(score, ("total", figure, ink), lambda c, r: c.text(r, figure, 84, ink, bold=True))


def _print_spot(canvas: Canvas, rect: QRectF, spot: str, state: SpotState) -> None:
    if not state.lit:
        canvas.box(inset(rect, -2), SHADES[spot.removesuffix("-pair")], radius=5)
    name, odds = rows(rect, 1.4, 1)
    canvas.text(name, state.name, 19, theme.INK if state.lit else theme.TEXT, bold=True)
    canvas.text(odds, state.odds, 14, theme.INK if state.lit else theme.GOLD, bold=state.lit)


class BaccaratTable(Painted[bool]):
    """The felt and all that lies on it."""

    def __init__(
        self, parent: QWidget, tap: Callable[[str], None], tap_card: Callable[[Side, int], None]
    ) -> None:
        super().__init__(parent)
        self.hands = {side: HandBox(self, partial(tap_card, side)) for side in Side}
        self.spots = SpotLayout(self, SPOTS, _print_spot, tap)
        self.shoe = ShoeLine(self)
        self.roads = Roads(self)
        self.present(True)

    def draw(self, canvas: Canvas, area: QRectF, model: bool) -> None:
        pieces.felt(canvas, area)

    def arrange(self, area: QRectF) -> None:
        hands, spots, shoe, roads = rows(inset(area, 12), 168, 52, 20, 160, gap=5)
        for side, rect in zip(Side, columns(hands, 1, 1, gap=10), strict=True):
            place(self.hands[side], rect)
        order = ("player-pair", "player", "tie", "banker", "banker-pair")
        for spot, rect in zip(order, columns(spots, 1, 1.5, 1.1, 1.5, 1, gap=5), strict=True):
            place(self.spots.spots[spot], rect)
        place(self.shoe, shoe)
        place(self.roads, roads)
