"""Fits the chips that the plan wants to those that the organiser has."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from dealerdesk.core.chips import Stack
from dealerdesk.event.chips.movements import some_counts


class Demand(NamedTuple):
    """Some guests or tables, who each get the same chips."""

    chips: Stack
    copies: int


def worth(stack: Stack) -> int:
    return sum(value * count for value, count in stack)


def chips_for_all(demands: Sequence[Demand]) -> Counter[int]:
    total: Counter[int] = Counter()
    for chips, copies in demands:
        total.update({value: count * copies for value, count in chips})
    return total


def _made_up(amount: int, share: Mapping[int, int], most: Mapping[int, int]) -> Stack:
    """Keeps to the share where it can, and takes no more large chips than it must. It may fall short."""
    counts = {}
    left = amount
    for value in sorted(most, reverse=True):
        in_smaller = sum(smaller * count for smaller, count in most.items() if smaller < value)
        needed = -(-(left - in_smaller) // value)
        counts[value] = min(max(share.get(value, 0), needed), most[value], left // value)
        left -= counts[value] * value
    return tuple(some_counts(counts).items())


def fit(demands: Sequence[Demand], stock: Mapping[int, int], least_bet: int) -> list[Stack]:
    """A scarce colour is shared in proportion. Earlier demands are the first to be made up with others.

    Chips below the least bet are for change, and never stand in for another colour.
    """
    wanted = chips_for_all(demands)
    shares = [
        {
            value: count * min(stock.get(value, 0), wanted[value]) // max(wanted[value], 1)
            for value, count in chips
        }
        for chips, _copies in demands
    ]
    spare = Counter(stock)
    for share, demand in zip(shares, demands, strict=True):
        spare.subtract({value: count * demand.copies for value, count in share.items()})
    fitted = []
    for share, (chips, copies) in zip(shares, demands, strict=True):
        most = {
            value: share.get(value, 0) + (spare[value] // max(copies, 1) if value >= least_bet else 0)
            for value in stock
        }
        stack = _made_up(worth(chips), share, most)
        spare.update({value: count * copies for value, count in share.items()})
        spare.subtract({value: count * copies for value, count in stack})
        fitted.append(stack)
    return fitted
