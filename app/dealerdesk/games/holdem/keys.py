"""The keys of the Hold'em tab."""

from dealerdesk.core.i18n import N_
from dealerdesk.games.interface.keys import Binding

SUIT_KEYS = {"s": ("1", "S"), "h": ("2", "H"), "c": ("3", "C"), "d": ("4", "D")}

NEXT_SEAT = Binding(N_("Next seat"), ("Space", "→"))
PREVIOUS_SEAT = Binding(N_("Previous seat"), ("←",))
GO_TO_SEAT = Binding(N_("Go to a seat"), ("G",))
NAME_WINNER = Binding(N_("Name the winner"), ("W",))
GIVE_TIP = Binding(N_("Tip"), ("I",))

PLAYERS = Binding(N_("Who is playing"), ("E",))
RAISE_BLINDS = Binding(N_("Double the blinds"), ("L",))
MISHAP = Binding(N_("Something went wrong"), ("O",))

# In the quick showdown.
POT_TOTAL = Binding(N_("Pot total"), ("P",))
PUT_IN = Binding(N_("Put in"), ("M",))
FOLDED = Binding(N_("Folded"), ("F",))
BUTTON = Binding(N_("Dealer button"), ("B",))
NAME_SEAT = Binding(N_("Badge or name"), ("N",))
REMOVE_SEAT = Binding(N_("Take a seat out"), ("X",))
NO_FLOP = Binding(N_("No flop"), ("U",))
FULL_HAND = Binding(N_("Full hand"), ("F4",))

# In a full hand.
FOLD_OR_MUCK = Binding(N_("Fold or muck"), ("M",))
CORRECT_STACK = Binding(N_("Correct a stack"), ("X",))
SKIP_CARDS = Binding(N_("Skip these cards"), ("Enter",))
OTHER_ALL_IN = Binding(N_("All-in for another amount"), ("U",))
BOARD_AGAIN = Binding(N_("Enter the board again"), ("B",))
FINISH_HERE = Binding(N_("Finish from here"), ("Z",))
QUICK_SHOWDOWN = Binding(N_("Quick showdown"), ("F4",))

PRINTED_KEYS = (
    NEXT_SEAT,
    PREVIOUS_SEAT,
    NAME_WINNER,
    POT_TOTAL,
    PUT_IN,
    FOLDED,
    GIVE_TIP,
    FULL_HAND,
    GO_TO_SEAT,
    BUTTON,
    NAME_SEAT,
    REMOVE_SEAT,
    PLAYERS,
    RAISE_BLINDS,
    MISHAP,
)
"""The quick showdown's, for the dealer's card."""
