"""The game, as the window sees it."""

from dealerdesk.games.dragon_tiger.controls import DuelMoment
from dealerdesk.games.dragon_tiger.play import SPOTS
from PySide6.QtCore import QRectF

from dealerdesk.ui import theme
from dealerdesk.ui.desk.game_screens import GameScreens
from dealerdesk.ui.games.spot import SpotLayout, SpotState
from dealerdesk.ui.games.spot_view import SpotView
from dealerdesk.ui.games.tab import GameTab
from dealerdesk.ui.games.view import GameTable
from dealerdesk.ui.painted import pieces
from dealerdesk.ui.painted.banner import Message, Tone
from dealerdesk.ui.painted.canvas import Canvas, centred, columns, inset, rows
from dealerdesk.ui.painted.widget import Painted, place


def _print_spot(canvas: Canvas, rect: QRectF, spot: str, state: SpotState) -> None:
    canvas.text(rect, f"{state.name} {state.odds}", 26, theme.INK if state.lit else theme.TEXT, bold=True)


class Cards(Painted[tuple[str, ...]]):
    def draw(self, canvas: Canvas, area: QRectF, model: tuple[str, ...]) -> None:
        for cell, rank in zip(columns(area, 1, 1), model, strict=False):
            pieces.rank_card(canvas, centred(cell.center(), 144, 200), rank)


class DuelTable(GameTable[DuelMoment]):
    """The two cards above the three spots."""

    def make_parts(self) -> None:
        self.cards = Cards(self)
        self.spots = SpotLayout(self, SPOTS, _print_spot)

    def show_round(self, now: DuelMoment) -> None:
        self.cards.present(now.play.ranks)
        self.spots.present(now, now.rules.odds_of)

    def arrange(self, area: QRectF) -> None:
        cards, spots = rows(area, 2, 1)
        place(self.cards, cards)
        cells = columns(inset(spots, 16), 1, 1, 1, gap=8)
        for spot, cell in zip(self.spots.spots.values(), cells, strict=True):
            place(spot, cell)


class DuelView(SpotView[DuelMoment]):
    """The table, and the instruction."""

    TABLE = DuelTable

    def instruction(self) -> Message:
        if self.now.result:
            return Message(self.now.play.summary(self.now.result), tone=Tone.RESULT)
        return Message("Enter the cards")


SCREENS = GameScreens(lambda desk: GameTab(desk, DuelMoment, DuelView))
