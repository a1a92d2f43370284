"""A darts pay table that leaves the house a chosen edge."""

from fractions import Fraction
from itertools import accumulate, product

from msgspec.structs import replace

from dealerdesk.games.darts.rules import TOP_TOTAL, Band, DartsRules
from dealerdesk.games.darts.throwers import total_chances

MOST_EDGE_PERCENT = 90
CLOSE_ENOUGH = 0.005
# Whole odds, so that nothing is lost to rounding and a volunteer can pay them in his head.
_LADDERS = ((1, 2, 3, 5, 10), (1, 2, 5, 10, 20), (1, 3, 5, 10, 20), (2, 3, 5, 10, 20), (2, 5, 10, 20, 50))
_BAND_WIDTHS = (20, 15, 10, 25, 30)


def offer_pay_table(rules: DartsRules, thrower: str, edge: float) -> DartsRules:
    """Finds five equal bands with just over this edge, which guests win as often as they can."""
    chances = total_chances(thrower, rules)
    reaches = [*accumulate(chances.get(total, 0) for total in range(TOP_TOTAL, -1, -1))][::-1]
    offers = []
    for ladder, width in product(_LADDERS, _BAND_WIDTHS):
        rises = [high - low for low, high in zip((-1, *ladder), ladder, strict=False)]
        for first in range(1, TOP_TOTAL + 1 - width * (len(ladder) - 1)):
            floors = range(first, first + width * len(ladder), width)
            surplus = 1 - sum(reaches[floor] * rise for floor, rise in zip(floors, rises, strict=True)) - edge
            if surplus >= 0:
                offers.append((max(surplus, CLOSE_ENOUGH), first, tuple(zip(floors, ladder, strict=True))))
    bands = tuple(Band(at_least=floor, pays=Fraction(odds)) for floor, odds in min(offers)[2])
    return replace(rules, bands=bands)
