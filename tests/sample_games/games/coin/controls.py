"""What the keys do."""

from dealerdesk.games.coin.entry import Fall
from dealerdesk.games.coin.game import GAME

from dealerdesk.games.table.moment import Control, Layout, Moment


class CoinMoment(Moment):
    """A key for each side."""

    GAME = GAME

    def layout(self) -> Layout:
        return Layout(pad=[Control("Heads", ("1",), Fall(True)), Control("Tails", ("2",), Fall(False))])
