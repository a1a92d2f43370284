"""The keys of the Hold'em tab."""

from typing import NamedTuple

from dealerdesk.core.cards import SUIT_SIGNS, SUITS
from dealerdesk.core.i18n import N_
from dealerdesk.games.interface.keys import Binding

SUIT_KEYS = {"s": ("1", "S"), "h": ("2", "H"), "c": ("3", "C"), "d": ("4", "D")}
SUIT_LEGEND = [(" ".join(keys), SUIT_SIGNS[SUITS.index(suit)]) for suit, keys in SUIT_KEYS.items()]


class HandKeys(NamedTuple):
    """The keys on the dealer's card, which leaves out those for the betting."""

    # The pots.
    name_winner: Binding = Binding(N_("Winner"), ("W",))
    pot_amount: Binding = Binding(N_("Amount"), ("P",))
    split: Binding = Binding(N_("Split"), ("S",))
    side_pot: Binding = Binding(N_("Side pot"), ("V",))
    put_in: Binding = Binding(N_("Put in"), ("M",))
    compare: Binding = Binding(N_("Compare hands"), ("H",))
    give_tip: Binding = Binding(N_("Tip"), ("I",))
    no_flop: Binding = Binding(N_("No flop"), ("U",))

    # The cards and the seats.
    next_seat: Binding = Binding(N_("Next seat"), ("Space", "→"))
    previous_seat: Binding = Binding(N_("Previous seat"), ("←",))
    go_to_seat: Binding = Binding(N_("Go to a seat"), ("G",))
    folded: Binding = Binding(N_("Folded"), ("F",))
    take_out: Binding = Binding(N_("Take a seat out"), ("X",))
    mishap: Binding = Binding(N_("A mishap in the deal"), ("O",))

    # The table.
    players: Binding = Binding(N_("Who is playing"), ("E",))
    button: Binding = Binding(N_("Dealer button"), ("B",))
    name_seat: Binding = Binding(N_("Badge or name"), ("N",))
    raise_blinds: Binding = Binding(N_("Double the blinds"), ("L",))
    follow_betting: Binding = Binding(N_("Enter the betting"), ("F4",))


KEYS = HandKeys()

# The betting.
DEAL = Binding(N_("Deal a hand"), ("D",))
EVERY_STACK = Binding(N_("Every stack"), ("/",))
SKIP_CARDS = Binding(N_("Skip these cards"), ("Enter",))
OTHER_ALL_IN = Binding(N_("All-in for another amount"), ("U",))
BOARD_AGAIN = Binding(N_("Enter the board again"), ("B",))
FINISH_HERE = Binding(N_("Finish from here"), ("Z",))
