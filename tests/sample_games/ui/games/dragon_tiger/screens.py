"""The game, as the window sees it."""

from collections.abc import Callable
from functools import partial

from dealerdesk.games.dragon_tiger.controls import DuelMoment
from dealerdesk.games.dragon_tiger.play import SPOTS
from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from dealerdesk.ui import theme
from dealerdesk.ui.desk.game_screens import GameScreens
from dealerdesk.ui.games.spot import SpotLayout, SpotState
from dealerdesk.ui.games.spot_view import SpotView
from dealerdesk.ui.games.tab import GameTab
from dealerdesk.ui.painted import pieces
from dealerdesk.ui.painted.banner import Message, Tone
from dealerdesk.ui.painted.canvas import Canvas, centred, columns, inset, rows
from dealerdesk.ui.painted.widget import LiveView, Painted, place


def _print_spot(canvas: Canvas, rect: QRectF, spot: str, state: SpotState) -> None:
    canvas.text(rect, f"{state.name} {state.odds}", 26, theme.INK if state.lit else theme.TEXT, bold=True)


class DuelTable(Painted[tuple[str, ...]]):
    """The two cards above the three spots."""

    def __init__(self, parent: QWidget, tap: Callable[[str], None]) -> None:
        super().__init__(parent)
        self.spots = SpotLayout(self, SPOTS, _print_spot, tap)

    def draw(self, canvas: Canvas, area: QRectF, model: tuple[str, ...]) -> None:
        pieces.felt(canvas, area)
        for cell, rank in zip(columns(rows(area, 2, 1)[0], 1, 1), model, strict=False):
            pieces.rank_card(canvas, centred(cell.center(), 144, 200), rank)

    def arrange(self, area: QRectF) -> None:
        cells = columns(inset(rows(area, 2, 1)[1], 16), 1, 1, 1, gap=8)
        for spot, cell in zip(self.spots.spots.values(), cells, strict=True):
            place(spot, cell)


class DuelView(SpotView[DuelMoment]):
    """The table, and the instruction."""

    def make_table(self, parent: QWidget, *, for_guests: bool) -> LiveView:
        table = DuelTable(parent, self.tap_spot)
        return LiveView(table, partial(self._present, table))

    def _present(self, table: DuelTable) -> None:
        table.present(self.now.play.ranks)
        table.spots.present(self.now, self.now.rules.odds_of)

    def instruction(self) -> Message:
        if self.now.result:
            return Message(self.now.play.summary(self.now.result), tone=Tone.RESULT)
        return Message("Enter the cards")


SCREENS = GameScreens(lambda desk: GameTab(desk, DuelMoment, DuelView))
