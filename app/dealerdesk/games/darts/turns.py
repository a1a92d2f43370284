"""What the board remembers between turns: the night's best scores, and who threw last."""

from collections.abc import Sequence

from dealerdesk.core.text import same_badge
from dealerdesk.games.darts.play import Turn
from dealerdesk.games.darts.rules import DartsRules
from dealerdesk.games.interface.table_log import BetweenRounds, PlayedRound, TableLog

BEST_SCORES = 5
TURNS_KEPT = 120
"""More than the most turns running that any rules allow, with room for void ones."""

PlayedTurn = PlayedRound[DartsRules, Turn]


def must_sit_out(guest: str | None, earlier: Sequence[Turn], rules: DartsRules) -> bool:
    """Whether the guest has just had all the turns running that the rules allow.

    `earlier` is oldest first.
    """
    latest = earlier[-rules.turns_running :]
    if guest is None or len(latest) < rules.turns_running:
        return False
    return all(same_badge(turn.guest or "", guest) for turn in latest)


def score_of(played: PlayedTurn) -> int:
    return played.play.score(played.result) if played.result and played.stands else 0


class Turns(BetweenRounds):
    """The turns that have been thrown."""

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

    def is_turn_too_many(self, guest: str | None, rules: DartsRules) -> bool:
        return must_sit_out(guest, [played.play for played in self._latest], rules)

    def _last_named(self) -> tuple[str, int] | None:
        """The last guest who was named, and how many turns with no name have come since."""
        named = ((played.play.guest, since) for since, played in enumerate(reversed(self._latest)))
        return next(((guest, since) for guest, since in named if guest), None)

    @property
    def last_guest(self) -> str | None:
        last = self._last_named()
        return last[0] if last else None

    def guest_due_to_sit_out(self, rules: DartsRules) -> str | None:
        """A turn with no name counts as the last named guest's, since the badge may just not have been
        retyped.
        """
        last = self._last_named()
        if last is None or last[1] >= rules.turns_running:
            return None
        guest, unnamed = last
        latest = [played.play for played in self._latest[-rules.turns_running :]]
        assumed = latest[: len(latest) - unnamed] + [Turn(guest=guest)] * unnamed
        return guest if must_sit_out(guest, assumed, rules) else None

    def spelling(self, badge: str) -> str:
        """The badge as this table first wrote it, where there is no roster to say."""
        known = (played.play.guest for played in (*self.best, *self._latest) if played.play.guest)
        return next((guest for guest in known if same_badge(guest, badge)), badge)
