"""The game, as the window sees it."""

from dealerdesk.games.dragon_tiger.controls import DuelMoment
from dealerdesk.games.dragon_tiger.play import SPOTS
from PySide6.QtCore import QRectF

from dealerdesk.ui import theme
from dealerdesk.ui.desk.game_screens import GameScreens
from dealerdesk.ui.games.felt import SpotState, put_spots
from dealerdesk.ui.games.spot_view import SpotView
from dealerdesk.ui.games.tab import GameTab
from dealerdesk.ui.games.view import GameTable
from dealerdesk.ui.painted import pieces
from dealerdesk.ui.painted.banner import Message, Tone
from dealerdesk.ui.painted.canvas import Canvas, centred, columns, inset, rows


def _print_spot(canvas: Canvas, rect: QRectF, state: SpotState) -> None:
    canvas.text(rect, f"{state.name} {state.odds}", 26, theme.INK if state.lit else theme.TEXT, bold=True)


def _draw_cards(canvas: Canvas, area: QRectF, ranks: tuple[str, ...]) -> None:
    for cell, rank in zip(columns(area, 1, 1), ranks, strict=False):
        pieces.rank_card(canvas, centred(cell.center(), 144, 200), rank)


class DuelTable(GameTable[DuelMoment]):
    """The two cards above the three spots."""

    def lay_out(self, area: QRectF, now: DuelMoment) -> None:
        cards, spots = rows(area, 2, 1)
        self.put(cards, " ".join(now.play.ranks), _draw_cards, now.play.ranks)
        places = dict(zip(SPOTS, columns(inset(spots, 16), 1, 1, 1, gap=8), strict=True))
        put_spots(self, now, places, now.rules.odds_of, _print_spot)


class DuelView(SpotView[DuelMoment]):
    """The table, and the instruction."""

    TABLE = DuelTable

    def instruction(self) -> Message:
        if self.now.result:
            return Message(self.now.play.summary(self.now.result), tone=Tone.RESULT)
        return Message("Enter the cards")


SCREENS = GameScreens(lambda desk: GameTab(desk, DuelMoment, DuelView))
