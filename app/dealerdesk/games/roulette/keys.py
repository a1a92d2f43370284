"""The keys of the roulette tab, besides the digits."""

from dealerdesk.core.i18n import N_
from dealerdesk.games.interface.keys import Binding

WHEEL_CHIPS = Binding(N_("Total wheel chips"), ("*", "W"))
CASH_CHIPS = Binding(N_("Total cash chips"), ("-", "C"))
NO_SPIN = Binding(N_("No spin"), ("N",))
