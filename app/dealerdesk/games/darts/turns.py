"""What the board remembers between turns: the night's best scores, and who threw last."""

from collections.abc import Sequence

from dealerdesk.games.darts.play import Turn
from dealerdesk.games.darts.rules import DartsRules
from dealerdesk.games.interface.table_log import PlayedRound, TableLog, TableState

BEST_SCORES = 5
VOID_TURNS_SKIPPED = 20

PlayedTurn = PlayedRound[DartsRules, Turn]


def must_sit_out(guest: str | None, earlier: Sequence[Turn], rules: DartsRules) -> bool:
    """Whether the guest has just had all the turns running that the rules allow.

    `earlier` is oldest first.
    """
    latest = earlier[-rules.turns_running :]
    if guest is None or len(latest) < rules.turns_running:
        return False
    return all(turn.guest == guest for turn in latest)


def score_of(played: PlayedTurn) -> int:
    return played.play.score(played.result) if played.result and played.stands else 0


class Turns(TableState[DartsRules, Turn]):
    """The turns that have been thrown."""

    def __init__(self, log: TableLog[DartsRules, Turn]) -> None:
        self._log = log
        self.best: list[PlayedTurn] = []

    def catch_up(self) -> None:
        self.best = self._log.best(BEST_SCORES)

    def saved(self, played: PlayedTurn) -> None:
        if len(self.best) < BEST_SCORES or score_of(played) > score_of(self.best[-1]):
            self.catch_up()

    def is_turn_too_many(self, guest: str | None, rules: DartsRules) -> bool:
        latest = self._log.recent(rules.turns_running + VOID_TURNS_SKIPPED)
        return must_sit_out(guest, [played.play for played in latest if played.stands], rules)
