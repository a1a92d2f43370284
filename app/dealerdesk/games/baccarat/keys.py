"""The keys of the baccarat tab, besides the cards."""

from dealerdesk.core.i18n import N_
from dealerdesk.games.baccarat.play import Mark
from dealerdesk.games.baccarat.rules import Winner
from dealerdesk.games.interface.keys import BET_KEYS, Binding

WINNER_KEYS = {
    Winner.PLAYER: Binding(N_("Player wins"), ("P",)),
    Winner.BANKER: Binding(N_("Banker wins"), ("B",)),
    Winner.TIE: Binding("Tie", ("T",), context="baccarat"),
}
MARK_KEYS = {
    Mark.PLAYER_PAIR: Binding(N_("Player pair"), ("1",)),
    Mark.BANKER_PAIR: Binding(N_("Banker pair"), ("2",)),
    Mark.BANKER_SIX: Binding(N_("Won on 6"), ("6",)),
}
NO_MORE_MARKS = Binding(N_("No, nothing more"), ("0",))
WINNER_ONLY = Binding(N_("Winner only"), ("W",))
CUT_CARD = Binding(N_("Cut card"), ("C",))
NEW_SHOE = Binding(N_("New shoe"), ("N",))
MISHAP = Binding(N_("Something went wrong"), ("X",))
PRACTICE_COUP = Binding(N_("Practice coup"), ("E",))
SKIP_BURN = Binding(N_("Skip the burn"), ("Enter",))
KEEP_SHOE = Binding(N_("Keep the old shoe"), ("Esc", "Back"))

PRINTED_KEYS = (*WINNER_KEYS.values(), WINNER_ONLY, CUT_CARD, NEW_SHOE, MISHAP, PRACTICE_COUP, *BET_KEYS)
"""Those that work before a coup's first card, for the dealer's card."""
