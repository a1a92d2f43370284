"""How deep a tray can go, from many simulated nights."""

import random
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import accumulate

from dealerdesk.core.chances import Chances, sum_of
from dealerdesk.core.chips import ChipSet
from dealerdesk.core.progress import Progress
from dealerdesk.games.interface.odds import Ending

NIGHTS = 20_000
SHORT_NIGHTS = NIGHTS // 100
_SLOTS = 1 << 16
"""One for each value of two random bytes, which makes a draw a single look-up."""
_NEGLIGIBLE = 1e-10


def _one_bet(ending: Ending, mix: Mapping[str, float], stake: int, chips: ChipSet) -> Chances:
    losses: Chances = defaultdict(float)
    for spot, share in mix.items():
        losses[chips.winnings(stake, ending.pays[spot]) if spot in ending.pays else -stake] += share
    return losses


def round_losses(
    endings: Sequence[Ending], mix: Mapping[str, float], bets: int, stake: int, chips: ChipSet
) -> Chances:
    """What the house loses on one round. Each bet picks its own spot, but all share the result."""
    alike: dict[tuple[tuple[int, float], ...], float] = defaultdict(float)
    for ending in endings:
        alike[tuple(sorted(_one_bet(ending, mix, stake, chips).items()))] += float(ending.chance)
    losses: Chances = defaultdict(float)
    for one_bet, chance in alike.items():
        for loss, share in sum_of(bets, dict(one_bet), _NEGLIGIBLE).items():
            losses[loss] += chance * share
    return losses


def _in_proportion(losses: Chances) -> list[int]:
    slots: list[int] = []
    amounts = sorted(losses)
    whole = sum(losses.values())
    for amount, reached in zip(amounts, accumulate(losses[amount] for amount in amounts), strict=True):
        slots += [amount] * (round(reached / whole * _SLOTS) - len(slots))
    return slots


def float_needed(losses: Chances, rounds: int, progress: Progress) -> int:
    """The loss that the tray passes, at its lowest point, on only one night in a hundred."""
    loss_at = _in_proportion(losses).__getitem__
    chance = random.Random(0)
    lowest_points = []
    for night in range(NIGHTS):
        if night % 100 == 0:
            progress(night / NIGHTS)
        draws = memoryview(chance.randbytes(2 * rounds)).cast("H")
        lowest_points.append(max(accumulate(map(loss_at, draws), initial=0)))
    return sorted(lowest_points)[-SHORT_NIGHTS - 1]
