"""The keys of the baccarat tab, besides the cards."""

from dealerdesk.core.i18n import N_
from dealerdesk.games.baccarat.play import Mark
from dealerdesk.games.baccarat.rules import Winner
from dealerdesk.games.interface.keys import BET_KEYS, Binding
from dealerdesk.games.shoe.keys import SHOE_KEYS

WINNER_KEYS = {
    Winner.PLAYER: Binding(N_("Player wins"), ("P",)),
    Winner.BANKER: Binding(N_("Banker wins"), ("B",)),
    Winner.TIE: Binding("Tie", ("I",), context="baccarat"),
}
MARK_KEYS = {
    Mark.PLAYER_PAIR: Binding(N_("Player pair"), ("Y",)),
    Mark.BANKER_PAIR: Binding(N_("Banker pair"), ("U",)),
    Mark.BANKER_SIX: Binding(N_("Won on 6"), ("S",)),
}
NO_MORE_MARKS = Binding(N_("No, nothing more"), ("O",))
WINNER_ONLY = Binding(N_("Winner only"), ("W",))
PRACTICE_COUP = Binding(N_("Practice coup"), ("E",))
SKIP_BURN = Binding(N_("Skip the burn"), ("Enter",))

PRINTED_KEYS = (
    *WINNER_KEYS.values(),
    *MARK_KEYS.values(),
    NO_MORE_MARKS,
    WINNER_ONLY,
    *SHOE_KEYS,
    PRACTICE_COUP,
    *BET_KEYS,
)
