"""What the games' simulated rounds share."""

from collections.abc import Sequence
from random import Random

from dealerdesk.core.bets import Bet

LARGEST_DEMO_LOSS = 600
"""The most that one guest can lose in a simulated round."""
_STAKES = (50, 50, 50, 100, 100, 200)


def random_bets(random: Random, guests: Sequence[str], spots: Sequence[str]) -> tuple[Bet, ...]:
    """Makes one bet for each guest. A spot that is listed more often is backed more often."""
    return tuple(
        Bet(spot=random.choice(spots), stake=random.choice(_STAKES), guest=guest) for guest in guests
    )
