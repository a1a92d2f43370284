"""The numbers that have come at this table."""

from collections import Counter
from collections.abc import Sequence

from dealerdesk.games.interface.table_log import BetweenRounds, TableLog
from dealerdesk.games.roulette.play import Spin
from dealerdesk.games.roulette.rules import RouletteRules

SPINS_KEPT = 200
NumberCounts = tuple[tuple[str, int], ...]
"""Numbers, each with how often it has come."""


class Spins(BetweenRounds):
    """The latest spins that stand."""

    def __init__(self, log: TableLog[RouletteRules, Spin]) -> None:
        self._log = log
        self.numbers: list[str] = []
        """Newest first."""

    def _latest(self, count: int) -> list[str]:
        return [played.play.pocket for played in reversed(self._log.recent(count)) if played.stands]

    def catch_up(self) -> None:
        self.numbers = self._latest(SPINS_KEPT)

    def follow_new_round(self) -> None:
        self.numbers = [*self._latest(1), *self.numbers][:SPINS_KEPT]

    def hot_and_cold(self, wheel: Sequence[str], count: int) -> tuple[NumberCounts, NumberCounts]:
        """Returns the commonest numbers and the rarest, or neither until some number has come twice.

        Of two that have come equally often, the one that came later is the hotter.
        """
        times = Counter(self.numbers)
        ranked = [*times.most_common(), *((number, 0) for number in wheel if number not in times)]
        hot = tuple(each for each in ranked[:count] if each[1] > 1)
        return hot, tuple(reversed(ranked[-count:])) if hot else ()
