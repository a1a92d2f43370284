"""The game, as the window sees it."""

from collections.abc import Callable
from functools import partial

from dealerdesk.games.dragon_tiger.game import MODE, TurnCard
from dealerdesk.games.dragon_tiger.play import SPOTS, Duel, DuelRules
from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from dealerdesk.core.cards import rank_text
from dealerdesk.event.rounds.dealing import Dealing
from dealerdesk.games.interface.keys import RANK_KEYS
from dealerdesk.ui import theme
from dealerdesk.ui.commands import Command, Look
from dealerdesk.ui.desk.game_screens import GameScreens
from dealerdesk.ui.games.spot import SpotLayout, SpotState
from dealerdesk.ui.games.spot_view import SpotView
from dealerdesk.ui.games.tab import GameTab
from dealerdesk.ui.games.view import GameCommands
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


class DuelView(SpotView[DuelRules, Duel, TurnCard, Duel]):
    """A key for each rank."""

    def make_table(self, parent: QWidget, *, for_guests: bool) -> LiveView:
        table = DuelTable(parent, self.bets.tap_spot)
        return LiveView(table, partial(self._present, table))

    def _present(self, table: DuelTable) -> None:
        table.present(self.shown.play.ranks)
        table.spots.present(self.shown, self.shown.rules.odds_of)

    def commands(self) -> GameCommands:
        pad = [
            Command(
                rank_text(rank),
                keys,
                self.controller.taking(TurnCard(rank)),
                look=Look.LARGE,
            )
            for rank, keys in RANK_KEYS.items()
        ]
        return self.with_bets(GameCommands(pad=pad))

    def instruction(self) -> Message:
        if self.shown.result:
            return Message(self.shown.play.summary(self.shown.result), tone=Tone.RESULT)
        return Message("Enter the cards")


SCREENS = GameScreens(lambda desk: GameTab(desk, Dealing(desk.books, MODE), DuelView))
