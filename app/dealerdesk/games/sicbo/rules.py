"""Sic Bo: which of the 50 spots a roll wins, and at what odds."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from fractions import Fraction
from functools import cache
from itertools import combinations

from dealerdesk.core.bets import Pays, check_limits
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import PositiveAmount, Value

FACES = range(1, 7)
TOTALS = range(4, 18)
SMALL = range(4, 11)
BIG = range(11, 18)

SPOTS = (
    "small",
    "big",
    *(f"single-{face}" for face in FACES),
    *(f"total-{total}" for total in TOTALS),
    *(f"combo-{low}-{high}" for low, high in combinations(FACES, 2)),
    *(f"double-{face}" for face in FACES),
    "any-triple",
    *(f"triple-{face}" for face in FACES),
)


class SicBoRules(Value, frozen=True, kw_only=True):
    minimum: PositiveAmount
    maximum: PositiveAmount
    triple_beats_big_and_small: bool
    big_and_small_pay: Fraction
    single_pays: tuple[Fraction, Fraction, Fraction]
    """When the face shows on one, two and three dice."""
    combo_pays: Fraction
    total_pays: dict[int, Fraction]
    double_pays: Fraction
    any_triple_pays: Fraction
    triple_pays: Fraction

    def __post_init__(self) -> None:
        check_limits(self.minimum, self.maximum)
        if set(self.total_pays) != set(TOTALS):
            raise ValueError(_("total_pays takes the totals 4 to 17"))

    def minimum_on(self, spot: str) -> int:
        return self.minimum

    def maximum_on(self, spot: str) -> int:
        return self.maximum


class SpotKind(StrEnum):
    """How a spot's name begins."""

    SMALL = "small"
    BIG = "big"
    SINGLE = "single"
    TOTAL = "total"
    COMBO = "combo"
    DOUBLE = "double"
    ANY_TRIPLE = "any-triple"
    TRIPLE = "triple"


@cache
def spot_parts(spot: str) -> tuple[SpotKind, tuple[int, ...]]:
    """Splits a spot into its kind and its numbers: combo-2-5 is (COMBO, (2, 5))."""
    if spot == SpotKind.ANY_TRIPLE:
        return SpotKind.ANY_TRIPLE, ()
    kind, *numbers = spot.split("-")
    return SpotKind(kind), tuple(map(int, numbers))


def printed_odds(spot: str, rules: SicBoRules) -> Fraction:
    """Returns the odds printed on the layout. A single may pay more when its face shows again."""
    kind, numbers = spot_parts(spot)
    if kind == SpotKind.TOTAL:
        return rules.total_pays[numbers[0]]
    return {
        SpotKind.SINGLE: rules.single_pays[0],
        SpotKind.COMBO: rules.combo_pays,
        SpotKind.DOUBLE: rules.double_pays,
        SpotKind.ANY_TRIPLE: rules.any_triple_pays,
        SpotKind.TRIPLE: rules.triple_pays,
    }.get(kind, rules.big_and_small_pay)


def winning_spots(dice: Sequence[int], rules: SicBoRules) -> Pays:
    total = sum(dice)
    shown = Counter(sorted(dice))
    triple = len(shown) == 1
    pays: dict[str, Fraction] = {}
    if total in TOTALS:
        if not (triple and rules.triple_beats_big_and_small):
            pays["small" if total in SMALL else "big"] = rules.big_and_small_pay
        pays[f"total-{total}"] = rules.total_pays[total]
    for face, count in shown.items():
        pays[f"single-{face}"] = rules.single_pays[count - 1]
    for low, high in combinations(shown, 2):
        pays[f"combo-{low}-{high}"] = rules.combo_pays
    for face, count in shown.items():
        if count >= 2:
            pays[f"double-{face}"] = rules.double_pays
    if triple:
        pays["any-triple"] = rules.any_triple_pays
        pays[f"triple-{dice[0]}"] = rules.triple_pays
    return pays
