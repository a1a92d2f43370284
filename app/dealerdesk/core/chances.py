"""Sums of random draws."""

from collections import defaultdict

Chances = dict[int, float]
"""The chance of each score or amount."""


def sum_of(count: int, each: Chances, negligible: float = 0) -> Chances:
    """Return the chances of each sum of `count` independent draws."""
    sums = {0: 1.0}
    for _draw in range(count):
        following: Chances = defaultdict(float)
        for so_far, chance in sums.items():
            if chance > negligible:
                for amount, share in each.items():
                    following[so_far + amount] += chance * share
        sums = dict(following)
    return sums
