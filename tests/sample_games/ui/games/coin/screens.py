"""The game, as the window sees it."""

from dealerdesk.games.coin.controls import CoinMoment

from dealerdesk.ui.desk.game_screens import GameScreens
from dealerdesk.ui.games.pay_sheet import PaySheet
from dealerdesk.ui.games.tab import GameTab
from dealerdesk.ui.games.view import GameView
from dealerdesk.ui.painted.banner import Message, Tone


class CoinView(GameView[CoinMoment]):
    """An empty table."""

    def instruction(self) -> Message:
        now = self.now
        return Message(now.play.summary(now.result), tone=Tone.RESULT) if now.result else Message("Toss")

    def sheet(self) -> PaySheet:
        return self.odds_sheet()


SCREENS = GameScreens(lambda desk: GameTab(desk, CoinMoment, CoinView))
