"""What is known of the cards left in a shoe."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from dealerdesk.games.baccarat.play import Coup
from dealerdesk.games.baccarat.rules import POINTS, BaccaratRules

# A coup takes 4.94 cards on average.
CARDS_IN_AN_UNSEEN_COUP = 5


def cards_to_burn(turned: str, rules: BaccaratRules) -> int:
    return POINTS[turned] or rules.court_card_burns


class UsedCards(NamedTuple):
    """What some coups took from a shoe."""

    ranks: Counter[str]
    unseen_coups: int
    """Those of which only the winner was entered."""

    @classmethod
    def by(cls, coups: Iterable[Coup]) -> "UsedCards":
        return cls(Counter(), 0).plus(coups)

    def plus(self, coups: Iterable[Coup]) -> "UsedCards":
        ranks = self.ranks.copy()
        unseen_coups = self.unseen_coups
        for coup in coups:
            ranks.update(coup.ranks())
            unseen_coups += coup.winner is not None
        return UsedCards(ranks, unseen_coups)


class ShoeCount(NamedTuple):
    """The cards that have left a shoe."""

    decks: int
    seen: Counter[str]
    unseen: int
    """Burnt cards, and an estimate for coups whose cards were not entered."""
    exact: bool
    """Whether no estimate is in it."""

    @classmethod
    def of(cls, rules: BaccaratRules, turned: str | None, used: UsedCards) -> "ShoeCount":
        burnt = cards_to_burn(turned, rules) if turned else 0
        unseen = burnt + used.unseen_coups * CARDS_IN_AN_UNSEEN_COUP
        return cls(rules.decks, used.ranks + Counter(turned), unseen, exact=not used.unseen_coups)

    @property
    def left(self) -> int:
        return max(52 * self.decks - self.seen.total() - self.unseen, 0)

    @property
    def copies(self) -> int:
        """How many cards of each rank a full shoe holds."""
        return 4 * self.decks

    def overdrawn(self, rank: str) -> bool:
        return self.seen[rank] > self.copies
