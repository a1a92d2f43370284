"""One run of a drill, and its score."""

from random import Random
from typing import NamedTuple

from dealerdesk.games.house_rules import HouseRules
from dealerdesk.games.interface.drills import Drill
from dealerdesk.games.interface.game import AnyGame
from dealerdesk.games.registry import GAMES

QUESTIONS = 10


class GameDrill(NamedTuple):
    game: AnyGame
    drill: Drill[object]


DRILLS = {
    f"{key}-{drill.key}": GameDrill(game, drill)
    for key, game in GAMES.items()
    for drill in game.planning().drills
}


class Quiz:
    """Asks ten questions of one of `DRILLS`. `marks` says which were answered rightly."""

    def __init__(self, drill: str, house: HouseRules, chance: Random) -> None:
        self.game, self._drill = DRILLS[drill]
        self.house = house
        self._chance = chance
        self.marks: list[bool] = []
        self._deal()

    def _deal(self) -> None:
        self.question = self._drill.deal(self._chance, self.house.of(self.game), self.house.chip_set)
        self.chosen: int | None = None

    @property
    def finished(self) -> bool:
        return len(self.marks) == QUESTIONS

    def answer(self, index: int) -> None:
        """Marks an answer. Only the first to each question counts."""
        if self.chosen is None:
            self.chosen = index
            self.marks.append(index == self.question.right)

    def go_on(self) -> None:
        """Deals the next question, or after the last one starts again."""
        if self.chosen is not None:
            if self.finished:
                self.marks = []
            self._deal()
