"""The game, as the window sees it."""

from dealerdesk.games.coin.game import MODE, CoinRules, Fall, Toss
from PySide6.QtWidgets import QWidget

from dealerdesk.event.rounds.dealing import Dealing
from dealerdesk.ui.commands import Command
from dealerdesk.ui.desk.game_screens import GameScreens
from dealerdesk.ui.games.pay_sheet import PaySheet
from dealerdesk.ui.games.tab import GameTab
from dealerdesk.ui.games.view import GameCommands, GameView
from dealerdesk.ui.painted.banner import Message, Tone
from dealerdesk.ui.painted.widget import LiveView


class CoinView(GameView[CoinRules, Toss, Fall, Toss]):
    """A key for each side, and an empty table."""

    def make_table(self, parent: QWidget, *, for_guests: bool) -> LiveView:
        return LiveView(QWidget(parent), lambda: None)

    def commands(self) -> GameCommands:
        sides = (("Heads", "1", True), ("Tails", "2", False))
        return GameCommands(
            pad=[Command(name, (key,), self.controller.taking(Fall(heads))) for name, key, heads in sides]
        )

    def instruction(self) -> Message:
        shown = self.shown
        return (
            Message(shown.play.summary(shown.result), tone=Tone.RESULT) if shown.result else Message("Toss")
        )

    def sheet(self) -> PaySheet:
        return self.odds_sheet()


SCREENS = GameScreens(lambda desk: GameTab(desk, Dealing(desk.books, MODE), CoinView))
