"""The keys of every table with a shoe, besides the cards."""

from dealerdesk.core.i18n import N_
from dealerdesk.games.interface.keys import Binding

CUT_CARD = Binding(N_("Cut card"), ("C",))
NEW_SHOE = Binding(N_("New shoe"), ("N",))
MISHAP = Binding(N_("A mishap in the deal"), ("X",))
SHOE_KEYS = (CUT_CARD, NEW_SHOE, MISHAP)
