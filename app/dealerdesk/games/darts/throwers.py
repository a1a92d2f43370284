"""What a guest scores at darts, aiming at the bull with a round Gaussian scatter."""

from collections import defaultdict
from functools import lru_cache
from itertools import pairwise
from math import cos, exp, inf, radians, sin
from typing import NamedTuple

from dealerdesk.core.chances import Chances, sum_of
from dealerdesk.core.i18n import N_
from dealerdesk.games.darts import board
from dealerdesk.games.darts.rules import DARTS, DartsRules, score


class Thrower(NamedTuple):
    """A level of skill."""

    title: str
    """Untranslated."""
    scatter: int
    """The standard deviation on each axis, in millimetres."""


THROWERS = {
    "beginner": Thrower(N_("Beginner"), 100),
    "casual": Thrower(N_("Casual thrower"), 65),
    "skilled": Thrower(N_("Skilled thrower"), 40),
}

USUAL_THROWER = "casual"
_WIRES = (0, board.BULL_RADIUS, board.OUTER_BULL_RADIUS, *board.TREBLE_RING, *board.DOUBLE_RING, inf)


def _dart_chances(scatter: int, rules: DartsRules) -> Chances:
    """Returns the chance of each score, for a Rayleigh distance from the bull and any sector alike."""
    chances: Chances = defaultdict(float)
    for inner, outer in pairwise(_WIRES):
        ring = exp(-((inner / scatter) ** 2) / 2) - exp(-((outer / scatter) ** 2) / 2)
        for sector in range(len(board.SECTORS)):
            bearing = radians(sector * board.SECTOR_DEGREES)
            radius = inner + 1
            throw = board.throw_at(radius * sin(bearing), radius * cos(bearing))
            chances[score(throw, rules)] += ring / len(board.SECTORS)
    return chances


@lru_cache(maxsize=16)
def total_chances(thrower: str, rules: DartsRules) -> Chances:
    return sum_of(DARTS, _dart_chances(THROWERS[thrower].scatter, rules))
