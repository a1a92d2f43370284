"""The keys of the darts tab, besides the digits."""

from dealerdesk.core.i18n import N_
from dealerdesk.games.interface.keys import Binding

DOUBLE = Binding(N_("Double ring"), ("/", "D"))
TREBLE = Binding(N_("Treble ring"), ("*", "T"))
OUTER_BULL = Binding(N_("Outer bull"), ("U",))
BULL = Binding(N_("Bull"), ("B",))
MISS = Binding(N_("Miss"), ("M",))
FELL_OUT = Binding(N_("Fell out"), ("O",))
LATE = Binding(N_("Late"), ("L",))
FOUL = Binding(N_("Foul"), ("F",))
TOTAL = Binding(N_("Total"), ("-", "="))
START_CLOCK = Binding(N_("Start the clock"), ("Space",))
STOP_CLOCK = Binding(N_("Stop the clock"), ("Space",))
BADGE = Binding(N_("Guest's badge"), ("G",))
SAME_GUEST = Binding(N_("Same guest again"), ("S",))
THROWING_RULES = Binding(N_("Throwing rules"), ("R",))
FORFEIT = Binding(N_("Forfeit"), ("X",))

PRINTED_KEYS = (
    DOUBLE,
    TREBLE,
    OUTER_BULL,
    BULL,
    MISS,
    FELL_OUT,
    LATE,
    FOUL,
    TOTAL,
    START_CLOCK,
    BADGE,
    SAME_GUEST,
    THROWING_RULES,
    FORFEIT,
)
