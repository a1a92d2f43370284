"""Finds how much a table can be down, by simulating many nights."""

import random
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache

from dealerdesk.core.chances import Chances, sum_of
from dealerdesk.core.chips import ChipSet
from dealerdesk.games.interface.odds import Ending

NIGHTS = 20_000
SHORT_NIGHTS = NIGHTS // 100
_SLOTS = 1 << 16
"""Losses are laid out in a slot for each value of two random bytes, so that a draw is one look-up."""
_NEGLIGIBLE = 1e-10


def _one_bet(ending: Ending, mix: Mapping[str, float], stake: int, chips: ChipSet) -> Chances:
    losses: Chances = defaultdict(float)
    for spot, share in mix.items():
        losses[chips.winnings(stake, ending.pays[spot]) if spot in ending.pays else -stake] += share
    return losses


def round_losses(
    endings: Sequence[Ending], mix: Mapping[str, float], bets: int, stake: int, chips: ChipSet
) -> Chances:
    """Returns the chance of each loss on one round. Each bet has its own spot, but all share the result."""
    alike: dict[tuple[tuple[int, float], ...], float] = defaultdict(float)
    for ending in endings:
        alike[tuple(sorted(_one_bet(ending, mix, stake, chips).items()))] += float(ending.chance)
    losses: Chances = defaultdict(float)
    for one_bet, chance in alike.items():
        for loss, share in sum_of(bets, dict(one_bet), _NEGLIGIBLE).items():
            losses[loss] += chance * share
    return losses


def float_needed(losses: Chances, rounds: int) -> int:
    """Returns the loss that the tray passes, at its lowest point, on only one night in a hundred."""
    return simulate(tuple(sorted(losses.items())), rounds)


@lru_cache(maxsize=64)
def simulate(losses: tuple[tuple[int, float], ...], rounds: int) -> int:
    """Plays the nights. The result is kept, since most changes to a plan leave most tables as they were."""
    whole = sum(chance for _loss, chance in losses)
    slots: list[int] = []
    reached = 0.0
    for loss, chance in losses:
        reached += chance
        slots += [loss] * (round(reached / whole * _SLOTS) - len(slots))
    dice = random.Random(0)
    nights = (memoryview(dice.randbytes(2 * rounds)).cast("H") for _night in range(NIGHTS))
    return sorted(_deepest_loss(slots, draws) for draws in nights)[-SHORT_NIGHTS - 1]


def _deepest_loss(slots: Sequence[int], draws: Sequence[int]) -> int:
    lost = deepest = 0
    for draw in draws:
        lost += slots[draw]
        # A call of max here, or accumulate in place of the loop, is a good deal slower.
        if lost > deepest:
            deepest = lost
    return deepest
