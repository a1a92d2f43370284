"""The keys of the blackjack tab, besides the cards."""

from dealerdesk.core.i18n import N_
from dealerdesk.games.interface.keys import BET_KEYS, Binding
from dealerdesk.games.shoe.keys import SHOE_KEYS

ALL_BUST = Binding(N_("All bust"), ("B",))
CHECK_HAND = Binding(N_("Check a hand"), ("H",))
ADD_HAND = Binding(N_("Add a hand"), ("V",))
MARKS = {
    "doubled": Binding(N_("Doubled"), ("D",)),
    "split": Binding(N_("From a split"), ("P",)),
    "insurance": Binding(N_("Insured"), ("I",)),
    "surrendered": Binding(N_("Surrender"), ("S",)),
}
"""What can be said of a guest's hand while it is typed, by the name of the hand's field."""

PRINTED_KEYS = (
    ALL_BUST,
    CHECK_HAND,
    *SHOE_KEYS,
    ADD_HAND,
    *(key for key in BET_KEYS if key not in (BET_KEYS.repeat, BET_KEYS.place)),
)
