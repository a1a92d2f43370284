"""The chip set: its unit, rounding, and the fewest chips for an amount."""

import copy
from collections.abc import Collection, Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from math import gcd

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _, pgettext

# Given in turn to denominations that the rules do not colour.
SPARE_COLOURS = (
    "#e8e6df",
    "#e56aa6",
    "#19a7a7",
    "#8a5a2b",
    "#7d8794",
    "#9bc53d",
    "#7a1f3d",
    "#8fc7f2",
    "#27357e",
    "#f4b393",
    "#c9b6ee",
    "#5c6b1f",
)

Stack = tuple[tuple[int, int], ...]
"""(denomination, count) pairs, largest denomination first."""


class ChipSet:
    """The denominations in play and their colours. `unit` is the largest amount that divides them all."""

    def __init__(self, denominations: tuple[int, ...], colours: Mapping[int, str] | None = None) -> None:
        self.denominations = tuple(sorted(denominations))
        self.unit = gcd(*denominations)
        self.at_hand = self.denominations[::-1]
        """The denominations that payouts are shown in, largest first."""
        spare = iter(SPARE_COLOURS)
        self.colours = {value: (colours or {}).get(value) or next(spare) for value in self.denominations}

    def round_down(self, amount: Fraction | int) -> int:
        return amount // self.unit * self.unit

    def winnings(self, stake: int, odds: Fraction) -> int:
        return stake * odds.numerator // (odds.denominator * self.unit) * self.unit

    def check(self, amount: int, *, zero: bool = False) -> None:
        """Refuse an amount that is not a positive multiple of the unit."""
        if amount % self.unit or amount < (0 if zero else 1):
            raise InputError(
                _("{amount} is not a possible amount: it must be a positive multiple of {unit}.").format(
                    amount=amount_text(amount), unit=amount_text(self.unit)
                )
            )

    def fewest(self, amount: int) -> Stack | None:
        """Return the amount in as few chips as possible, or None if it takes change to make it."""
        return _fewest(self.at_hand, amount) if self.at_hand else None

    def without(self, run_out: Collection[int]) -> "ChipSet":
        """Return the same set for a tray that lacks some colours. Nothing is rounded differently."""
        tray = copy.copy(self)
        tray.at_hand = tuple(value for value in self.at_hand if value not in run_out)
        return tray


@lru_cache(maxsize=1024)
def _fewest(values: tuple[int, ...], amount: int) -> Stack | None:
    """Find the fewest chips by branch and bound. The greedy answer is wrong for sets such as 20/50/100."""
    divisors = list(accumulate(reversed(values), gcd))[::-1]
    cheapest_visit: dict[tuple[int, int], int] = {}
    best: Stack | None = None
    best_count = amount + 1

    def search(index: int, rest: int, used: int, stack: Stack) -> None:
        nonlocal best, best_count
        if rest == 0:
            best = stack
            best_count = used
            return
        if rest % divisors[index] or cheapest_visit.get((index, rest), best_count) <= used:
            return
        cheapest_visit[index, rest] = used
        value = values[index]
        smaller = values[min(index + 1, len(values) - 1)]
        for count in range(rest // value, -1, -1):
            left = rest - count * value
            if used + count - (-left // smaller) >= best_count:
                break
            search(index + 1, left, used + count, (*stack, (value, count)) if count else stack)

    search(0, amount, 0, ())
    return best


def amount_text(amount: int | Fraction) -> str:
    if amount.denominator == 1:
        return f"{amount.numerator:,}"
    return f"{float(amount):,.2f}".rstrip("0").rstrip(".")


def signed_text(amount: int) -> str:
    return f"{amount:+,}".replace("-", "−") if amount else "0"


def odds_text(odds: Fraction) -> str:
    wording = pgettext("odds", "{wins}:{stake}")
    # Short odds above evens are called as a ratio, as in 3:2.
    if 100 % odds.denominator or (odds > 1 and odds.denominator <= 5):
        return wording.format(wins=odds.numerator, stake=odds.denominator)
    return wording.format(wins=amount_text(odds), stake=1)
