"""Fits the chips that the plan wants to those that the organiser has."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from dealerdesk.core.chips import Stack
from dealerdesk.event.chips.movements import some_counts


class Demand(NamedTuple):
    """The chips for one guest or table, and how many guests or tables get the same."""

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
    """Makes up an amount, keeping to the share and using few large chips beyond it. It may fall short."""
    counts = {}
    left = amount
    for value in sorted(most, reverse=True):
        in_smaller = sum(smaller * count for smaller, count in most.items() if smaller < value)
        needed = -(-(left - in_smaller) // value)
        counts[value] = min(max(share.get(value, 0), needed), most[value], left // value)
        left -= counts[value] * value
    return tuple(some_counts(counts).items())


def fit(demands: Sequence[Demand], stock: Mapping[int, int], least_bet: int) -> list[Demand]:
    """Returns the demands with the chips that the stock can give them.

    A scarce colour is shared in proportion, and earlier demands are the first to be made up with others.
    Chips below the least bet are for change, and never stand in for another colour.
    """
    wanted = chips_for_all(demands)
    given = wanted & Counter(stock)
    fitted = [
        Demand(
            tuple((value, count * given[value] // max(wanted[value], 1)) for value, count in chips), copies
        )
        for chips, copies in demands
    ]
    for index, (chips, copies) in enumerate(demands):
        share = dict(fitted[index].chips)
        spare = Counter(stock) - chips_for_all(fitted)
        most = {
            value: share.get(value, 0) + (spare[value] // max(copies, 1) if value >= least_bet else 0)
            for value in stock
        }
        fitted[index] = Demand(_made_up(worth(chips), share, most), copies)
    return fitted
