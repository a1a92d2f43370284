"""Cuts what the seats put in into pots, and shares a pot out."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple


class Pot(NamedTuple):
    amount: int
    claimants: tuple[int, ...]
    """The seats that can win it."""
    winners: tuple[int, ...] = ()
    """Empty until the dealer has named them or the cards have decided."""


def uncalled(stakes: Mapping[int, int]) -> dict[int, int]:
    """Returns what the top stake put in above the second, by its seat, or nothing if it was called."""
    second, top = sorted((0, 0, *stakes.values()))[-2:]
    return {seat: top - second for seat, stake in stakes.items() if stake > second}


def cut_pots(stakes: Mapping[int, int], claims: Mapping[int, int], dead: int = 0) -> list[Pot]:
    """Cuts a pot at each claim, which is how much of each stake a seat can win. `dead` joins the main."""
    levels = sorted(set(claims.values()))
    pots: list[Pot] = []
    cut = -dead
    for level in levels:
        # Chips above every live stake join the last pot.
        reached = sum(stake if level == levels[-1] else min(stake, level) for stake in stakes.values())
        if reached > cut:
            pots.append(Pot(reached - cut, tuple(seat for seat, claim in claims.items() if claim >= level)))
        cut = reached
    return pots


def build_pots(stakes: Mapping[int, int], live: Collection[int], dead: int = 0) -> list[Pot]:
    """Returns the main pot and then the side pots, with any uncalled bet left out."""
    returned = uncalled(stakes)
    called = {seat: stake - returned.get(seat, 0) for seat, stake in stakes.items()}
    return cut_pots(called, {seat: called[seat] for seat in live}, dead)


def share_out(amount: int, winners: Iterable[int], button: int, unit: int) -> dict[int, int]:
    """Splits an amount equally. Odd units go one each to the winners clockwise from the button's left."""
    clockwise = sorted(winners, key=lambda seat: (seat <= button, seat))
    each, odd = divmod(amount // unit, len(clockwise))
    return {seat: (each + (place < odd)) * unit for place, seat in enumerate(clockwise)}


def layers(pots: Sequence[Pot], in_front: Mapping[int, int]) -> list[int]:
    """Returns what to take from each seat to build each pot. The last pot is the rest, and gives 0."""
    sizes: list[int] = []
    for pot, following in pairwise(pots):
        all_in = [in_front[seat] for seat in pot.claimants if seat not in following.claimants]
        sizes.append(max(min(all_in, default=0) - sum(sizes), 0))
    return [*sizes, 0]
