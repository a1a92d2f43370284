"""The keys of the Hold'em tab."""

from dealerdesk.core.cards import SUIT_SIGNS, SUITS
from dealerdesk.core.i18n import N_
from dealerdesk.games.interface.keys import Binding

SUIT_KEYS = {"s": ("1", "S"), "h": ("2", "H"), "c": ("3", "C"), "d": ("4", "D")}
SUIT_LEGEND = [(" ".join(keys), SUIT_SIGNS[SUITS.index(suit)]) for suit, keys in SUIT_KEYS.items()]

# The pots.
NAME_WINNER = Binding(N_("Winner"), ("W",))
POT_AMOUNT = Binding(N_("Amount"), ("P",))
SPLIT = Binding(N_("Split"), ("S",))
SIDE_POT = Binding(N_("Side pot"), ("V",))
PUT_IN = Binding(N_("Put in"), ("M",))
COMPARE = Binding(N_("Compare hands"), ("H",))
GIVE_TIP = Binding(N_("Tip"), ("I",))
NO_FLOP = Binding(N_("No flop"), ("U",))

# The cards and the seats.
NEXT_SEAT = Binding(N_("Next seat"), ("Space", "→"))
PREVIOUS_SEAT = Binding(N_("Previous seat"), ("←",))
GO_TO_SEAT = Binding(N_("Go to a seat"), ("G",))
FOLDED = Binding(N_("Folded"), ("F",))
TAKE_OUT = Binding(N_("Take a seat out"), ("X",))
MISHAP = Binding(N_("A mishap in the deal"), ("O",))

# The table.
PLAYERS = Binding(N_("Who is playing"), ("E",))
BUTTON = Binding(N_("Dealer button"), ("B",))
NAME_SEAT = Binding(N_("Badge or name"), ("N",))
RAISE_BLINDS = Binding(N_("Double the blinds"), ("L",))
FOLLOW_BETTING = Binding(N_("Enter the betting"), ("F4",))

# The betting.
DEAL = Binding(N_("Deal a hand"), ("D",))
EVERY_STACK = Binding(N_("Every stack"), ("/",))
SKIP_CARDS = Binding(N_("Skip these cards"), ("Enter",))
OTHER_ALL_IN = Binding(N_("All-in for another amount"), ("U",))
BOARD_AGAIN = Binding(N_("Enter the board again"), ("B",))
FINISH_HERE = Binding(N_("Finish from here"), ("Z",))

PRINTED_KEYS = (
    NAME_WINNER,
    POT_AMOUNT,
    SPLIT,
    SIDE_POT,
    PUT_IN,
    COMPARE,
    GIVE_TIP,
    NEXT_SEAT,
    PREVIOUS_SEAT,
    GO_TO_SEAT,
    FOLDED,
    TAKE_OUT,
    MISHAP,
    PLAYERS,
    BUTTON,
    NAME_SEAT,
    RAISE_BLINDS,
    FOLLOW_BETTING,
)
"""The keys on the dealer's card, which leaves out those for the betting."""
