"""One run of a drill, and its score."""

from random import Random

from dealerdesk.games.registry import HouseRules
from dealerdesk.planning.drills import DRILLS

QUESTIONS = 10


class Quiz:
    def __init__(self, drill: str, house: HouseRules, chance: Random) -> None:
        self.drill, self.house, self._chance = drill, house, chance
        self.marks: list[bool] = []
        self._deal()

    def _deal(self) -> None:
        self.question = DRILLS[self.drill].deal(self._chance, self.house)
        self.chosen: int | None = None

    @property
    def finished(self) -> bool:
        return len(self.marks) == QUESTIONS

    def answer(self, index: int) -> None:
        """Only the first answer counts."""
        if self.chosen is None:
            self.chosen = index
            self.marks.append(index == self.question.right)

    def go_on(self) -> None:
        """Deals the next question, or after the last one starts again."""
        if self.chosen is not None:
            if self.finished:
                self.marks = []
            self._deal()
