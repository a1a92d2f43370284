"""Roulette: the two wheels, the spots of their layouts, and which of those a number wins."""

from fractions import Fraction
from functools import cache

from dealerdesk.core.bets import HALF_BACK, Pays, check_limits
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import Clash, PositiveAmount, Value

ZEROS = ("0", "00")
_ONE_ZERO = (
    "0 32 15 19 4 21 2 25 17 34 6 27 13 36 11 30 8 23 10 5 24 16 33 1 20 14 31 9 22 18 29 7 28 12 35 3 26"
)
_TWO_ZEROS = (
    "0 28 9 26 30 11 7 20 32 17 5 22 34 15 3 24 36 13 1 00 27 10 25 29 12 8 19 31 18 6 21 33 16 4 23 35 14 2"
)
_RED = (1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36)

INSIDE_KINDS = ("straight", "split", "street", "corner", "five", "line")
EVEN_MONEY = {
    "low": range(1, 19),
    "even": range(2, 37, 2),
    "red": _RED,
    "black": [number for number in range(1, 37) if number not in _RED],
    "odd": range(1, 37, 2),
    "high": range(19, 37),
}
OUTSIDE = {
    **EVEN_MONEY,
    **{f"dozen-{dozen}": range(12 * dozen - 11, 12 * dozen + 1) for dozen in (1, 2, 3)},
    **{f"column-{column}": range(column, 37, 3) for column in (1, 2, 3)},
}
_AT_ONE_ZERO = "straight-0 split-0-1 split-0-2 split-0-3 street-0-1-2 street-0-2-3 corner-0-1-2-3"
_AT_TWO_ZEROS = (
    "straight-0 straight-00 split-0-00 split-0-1 split-0-2 split-00-2 split-00-3 "
    "street-0-1-2 street-0-00-2 street-00-2-3 five"
)


class RouletteRules(Value, frozen=True, kw_only=True):
    double_zero: bool
    half_back_on_zero: bool
    wheel_chip: PositiveAmount
    """What each of the table's own chips is worth."""
    inside_minimum: PositiveAmount
    inside_maximum: PositiveAmount
    minimum: PositiveAmount
    maximum: PositiveAmount
    straight_pays: Fraction
    split_pays: Fraction
    street_pays: Fraction
    corner_pays: Fraction
    five_pays: Fraction
    line_pays: Fraction
    dozen_pays: Fraction
    column_pays: Fraction
    even_money_pays: Fraction

    def __post_init__(self) -> None:
        check_limits(self.minimum, self.maximum)
        if self.inside_minimum > self.inside_maximum:
            raise Clash(_("{low} is above {high}"), low="inside_minimum", high="inside_maximum")

    @property
    def wheel(self) -> list[str]:
        """The numbers, clockwise."""
        return (_TWO_ZEROS if self.double_zero else _ONE_ZERO).split()

    def minimum_on(self, spot: str) -> int:
        return self.minimum if spot in OUTSIDE else self.inside_minimum

    def maximum_on(self, spot: str) -> int:
        return self.maximum if spot in OUTSIDE else self.inside_maximum

    def odds_on(self, spot: str) -> Fraction:
        odds: Fraction = getattr(self, "even_money_pays" if spot in EVEN_MONEY else f"{kind_of(spot)}_pays")
        return odds


def kind_of(spot: str) -> str:
    return spot.partition("-")[0]


def numbers_of(spot: str) -> list[str]:
    if spot in OUTSIDE:
        return list(map(str, OUTSIDE[spot]))
    return [*ZEROS, "1", "2", "3"] if spot == "five" else spot.split("-")[1:]


def colour_of(number: str) -> str:
    if number in ZEROS:
        return "green"
    return "red" if int(number) in _RED else "black"


@cache
def layout_spots(double_zero: bool) -> tuple[str, ...]:
    """Returns every spot, kind by kind. The numbers lie in rows of three."""
    numbers = range(1, 37)
    shapes = [
        ("straight", (0,), numbers),
        ("split", (0, 1), [first for first in numbers if first % 3]),
        ("split", (0, 3), numbers[:-3]),
        ("street", range(3), numbers[::3]),
        ("corner", (0, 1, 3, 4), [first for first in numbers[:-3] if first % 3]),
        ("line", range(6), numbers[:-3:3]),
    ]
    inside = (_AT_TWO_ZEROS if double_zero else _AT_ONE_ZERO).split()
    for kind, steps, firsts in shapes:
        inside += ["-".join([kind, *(str(first + step) for step in steps)]) for first in firsts]
    return (*sorted(inside, key=lambda spot: INSIDE_KINDS.index(kind_of(spot))), *OUTSIDE)


@cache
def spots_covering(number: str, double_zero: bool) -> tuple[str, ...]:
    return tuple(spot for spot in layout_spots(double_zero) if number in numbers_of(spot))


def winning_spots(number: str, rules: RouletteRules) -> Pays:
    pays = {spot: rules.odds_on(spot) for spot in spots_covering(number, rules.double_zero)}
    if number in ZEROS and rules.half_back_on_zero:
        pays |= dict.fromkeys(EVEN_MONEY, HALF_BACK)
    return pays


def neighbours(number: str, rules: RouletteRules, each_side: int) -> list[str]:
    """Returns a stretch of the wheel, clockwise, with the number in its middle."""
    wheel = rules.wheel
    return [wheel[(wheel.index(number) + step) % len(wheel)] for step in range(-each_side, each_side + 1)]
