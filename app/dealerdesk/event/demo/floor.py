"""The chips that are out of the bank, and how they fall to guests and trays at the end."""

from collections import Counter

from dealerdesk.event.chips.movements import counts_total, some_counts


def take_share(floor: Counter[int], amount: int) -> dict[int, int]:
    """Take an amount out of the chips on the floor, in about the mix of colours that is there."""
    whole = counts_total(floor) or 1
    counts = {value: count * amount // whole for value, count in floor.items()}
    left = amount - counts_total(counts)
    for value in sorted(floor, reverse=True):
        more = min(left // value, floor[value] - counts[value])
        counts[value] += more
        left -= more * value
    floor.subtract(counts)
    return some_counts(counts)
