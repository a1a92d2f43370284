"""The view of a game with spots."""

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from dealerdesk.core.bets import LimitsT
from dealerdesk.event.rounds.live_round import Shown
from dealerdesk.games.interface.game import EntryT
from dealerdesk.games.interface.inputs import InputT
from dealerdesk.games.interface.keys import BET_KEYS, BetKeys
from dealerdesk.games.interface.play import PlayT
from dealerdesk.ui.games.bet_calls import BetCalls
from dealerdesk.ui.games.betting import SpotBets
from dealerdesk.ui.games.controller import Controller
from dealerdesk.ui.games.pay_sheet import PaySheet, SheetTarget
from dealerdesk.ui.games.view import GameCommands, GameView, TableParts
from dealerdesk.ui.painted.banner import Message


class SpotView(GameView[LimitsT, PlayT, InputT, EntryT]):
    """Hands the bets' share of the tab to `SpotBets`.

    Pass the game's own commands through `with_bets`.
    """

    def __init__(
        self, tab: QWidget, controller: Controller[LimitsT, PlayT, InputT, EntryT], keys: BetKeys = BET_KEYS
    ) -> None:
        super().__init__(tab, controller)
        self.bets = SpotBets(tab, self, keys)
        self.calls = BetCalls(controller)

    def with_bets(self, own: GameCommands) -> GameCommands:
        """The call gets a button only while the guests' screen is there to show it."""
        commands = self.bets.with_commands(own)
        call = self.calls.command()
        button = [call] if self.controller.desk.shell.stage.is_open else []
        return commands._replace(menu=[*commands.menu, call], buttons=[*commands.buttons, *button])

    def shown_to(self, *, guests: bool) -> Shown[LimitsT, PlayT, EntryT]:
        """Once bets are called for, the guests no longer see the last winners lit."""
        shown = self.shown
        if not (guests and shown.closed and self.calls.message()):
            return shown
        mode = self.dealing.mode
        return Shown(mode.blank, mode.play(mode.blank, None), shown.rules, shown.versioned)

    def guest_message(self) -> Message:
        return self.calls.message() or super().guest_message()

    def countdown(self) -> int | None:
        return self.calls.seconds_left or None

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
        self.calls.follow()

    def arrange(self, area: QRectF, parts: TableParts) -> None:
        self.bets.arrange(area, parts)
