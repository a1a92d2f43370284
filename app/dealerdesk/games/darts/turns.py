"""What the board remembers between turns: the night's best scores, and who threw last."""

from dealerdesk.core.text import same_badge
from dealerdesk.games.darts.play import Turn
from dealerdesk.games.darts.rules import DartsRules
from dealerdesk.games.interface.table_log import BetweenRounds, PlayedRound, TableLog

BEST_SCORES = 5
TURNS_KEPT = 120
"""More than the most turns running that any rules allow, with room for void ones."""

PlayedTurn = PlayedRound[DartsRules, Turn]


def score_of(played: PlayedTurn) -> int:
    return played.play.score(played.result) if played.result and played.stands else 0


class Turns(BetweenRounds):
    def __init__(self, log: TableLog[DartsRules, Turn]) -> None:
        self._log = log
        self.best: list[PlayedTurn] = []
        self._latest: list[PlayedTurn] = []

    def catch_up(self) -> None:
        self.best = self._log.best(BEST_SCORES)
        self._latest = [played for played in self._log.recent(TURNS_KEPT) if played.stands]

    def follow_new_round(self) -> None:
        (played,) = self._log.recent(1)
        if played.stands:
            self._latest = [*self._latest[1 - TURNS_KEPT :], played]
        if len(self.best) < BEST_SCORES or score_of(played) > score_of(self.best[-1]):
            self.best = self._log.best(BEST_SCORES)

    def must_sit_out(self, guest: str, rules: DartsRules) -> bool:
        """Whether the guest has just had all the turns running that the rules allow."""
        latest = [played.play.guest for played in self._latest[-rules.turns_running :]]
        return sum(bool(each and same_badge(each, guest)) for each in latest) == rules.turns_running

    @property
    def last_guest(self) -> str | None:
        """The last guest who was named."""
        return next((played.play.guest for played in reversed(self._latest) if played.play.guest), None)

    def spelling(self, badge: str) -> str:
        """Returns the badge as this table first wrote it, for a night with no roster to say."""
        known = (played.play.guest for played in (*self.best, *self._latest) if played.play.guest)
        return next((guest for guest in known if same_badge(guest, badge)), badge)
