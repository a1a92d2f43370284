"""What the keys do."""

from dealerdesk.games.dragon_tiger.entry import TurnCard
from dealerdesk.games.dragon_tiger.game import GAME

from dealerdesk.core.cards import rank_text
from dealerdesk.games.interface.keys import RANK_KEYS, Look
from dealerdesk.games.table.moment import Control, Layout
from dealerdesk.games.table.spots import SpotMoment


class DuelMoment(SpotMoment):
    """A key for each rank."""

    GAME = GAME

    def layout(self) -> Layout:
        pad = [
            Control(rank_text(rank), keys, TurnCard(rank), look=Look.LARGE)
            for rank, keys in RANK_KEYS.items()
        ]
        return self.with_bets(Layout(pad=pad))
