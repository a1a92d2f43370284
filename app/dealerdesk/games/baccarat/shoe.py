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


class ShoeCount(NamedTuple):
    decks: int
    seen: Counter[str]
    unseen: int
    exact: bool

    @classmethod
    def fresh(cls, turned: str | None, rules: BaccaratRules) -> "ShoeCount":
        if turned is None:
            return cls(rules.decks, Counter(), 0, exact=True)
        return cls(rules.decks, Counter(turned), cards_to_burn(turned, rules), exact=True)

    def after(self, coups: Iterable[Coup]) -> "ShoeCount":
        seen, unseen_coups = self.seen.copy(), 0
        for coup in coups:
            seen.update(coup.ranks())
            unseen_coups += coup.winner is not None
        unseen = self.unseen + unseen_coups * CARDS_IN_AN_UNSEEN_COUP
        return ShoeCount(self.decks, seen, unseen, self.exact and not unseen_coups)

    @property
    def left(self) -> int:
        return max(52 * self.decks - self.seen.total() - self.unseen, 0)

    @property
    def copies(self) -> int:
        """How many cards of each rank a full shoe holds."""
        return 4 * self.decks

    def overdrawn(self, rank: str) -> bool:
        return self.seen[rank] > self.copies
