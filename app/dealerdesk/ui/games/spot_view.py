"""The view of a game with spots."""

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from dealerdesk.core.bets import LimitsT
from dealerdesk.games.interface.game import EntryT
from dealerdesk.games.interface.inputs import InputT
from dealerdesk.games.interface.keys import BET_KEYS, BetKeys
from dealerdesk.games.interface.play import PlayT
from dealerdesk.ui.games.betting import SpotBets
from dealerdesk.ui.games.controller import Controller
from dealerdesk.ui.games.pay_sheet import PaySheet, SheetTarget
from dealerdesk.ui.games.view import GameView, TableParts


class SpotView(GameView[LimitsT, PlayT, InputT, EntryT]):
    """Hands the bets' share of the tab to `SpotBets`.

    Pass the game's own commands through `bets.with_commands`.
    """

    def __init__(
        self, tab: QWidget, controller: Controller[LimitsT, PlayT, InputT, EntryT], keys: BetKeys = BET_KEYS
    ) -> None:
        super().__init__(tab, controller)
        self.bets = SpotBets(tab, self, keys)

    def warnings(self) -> list[str]:
        return self.bets.warnings()

    def sheet(self) -> PaySheet:
        return self.bets.sheet()

    def tap_sheet(self, target: SheetTarget) -> None:
        self.bets.tap_sheet(target)

    def shape(self) -> object:
        return self.bets.tracking

    def prepare(self) -> None:
        self.bets.prepare()

    def arrange(self, area: QRectF, parts: TableParts) -> None:
        self.bets.arrange(area, parts)
