"""Cuts what the seats put in into pots, and shares a pot out."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple


class Pot(NamedTuple):
    """An amount, and the live seats that can win it."""

    amount: int
    claimants: tuple[int, ...]


def uncalled(stakes: Mapping[int, int]) -> dict[int, int]:
    """What the top stake put in above the second, by seat. Empty if it was called in full."""
    second, top = sorted((0, 0, *stakes.values()))[-2:]
    return {seat: top - second for seat, stake in stakes.items() if stake > second}


def cut_pots(stakes: Mapping[int, int], claims: Mapping[int, int], dead: int = 0) -> list[Pot]:
    """`claims` is how much of each stake a live seat can win. `dead` money joins the main pot."""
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
    """The main pot, then the side pots, once any uncalled bet is out."""
    returned = uncalled(stakes)
    called = {seat: stake - returned.get(seat, 0) for seat, stake in stakes.items()}
    return cut_pots(called, {seat: called[seat] for seat in live}, dead)


def share_out(amount: int, winners: Iterable[int], button: int, unit: int) -> dict[int, int]:
    """Equal shares. Odd units go one each to the winners clockwise from the button's left."""
    clockwise = sorted(winners, key=lambda seat: (seat <= button, seat))
    each, odd = divmod(amount // unit, len(clockwise))
    return {seat: (each + (place < odd)) * unit for place, seat in enumerate(clockwise)}


def layers(pots: Sequence[Pot], in_front: Mapping[int, int]) -> list[int]:
    """For each pot, what to take from each seat's chips to build it. 0 for the last, which is the rest."""
    sizes: list[int] = []
    for pot, following in pairwise(pots):
        all_in = [in_front[seat] for seat in pot.claimants if seat not in following.claimants]
        sizes.append(max(min(all_in, default=0) - sum(sizes), 0))
    return [*sizes, 0]
