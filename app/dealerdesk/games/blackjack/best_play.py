"""What a hand is worth to a guest who always makes the best choice.

Each first deal is taken from a full shoe, and later cards are drawn from what those three leave.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from dealerdesk.games.blackjack.rules import best_total

ACE = 1
TEN = 10
Shares = dict[int, float]
"""The chance of drawing each value."""


class Worth(NamedTuple):
    """The average gain for each chip of the first stake, and the chance of winning."""

    gain: float
    wins: float


def _average(parts: Iterable[tuple[float, Worth]]) -> Worth:
    gain = wins = 0.0
    for chance, worth in parts:
        gain += chance * worth.gain
        wins += chance * worth.wins
    return Worth(gain, wins)


def _dealer_totals(up: int, shares: Shares, hits_soft_17: bool) -> dict[int, float]:
    """Returns the chance of each final total, once he has looked and has no blackjack."""
    holes = {value: share for value, share in shares.items() if {up, value} != {ACE, TEN}}
    reached: dict[tuple[int, bool], float] = defaultdict(float)
    for value, share in holes.items():
        reached[up + value, ACE in (up, value)] = share / sum(holes.values())
    totals: dict[int, float] = defaultdict(float)
    while reached:
        hard, has_ace = lowest = min(reached)
        chance = reached.pop(lowest)
        total = best_total(hard, has_ace)
        if total.dealer_draws(hits_soft_17):
            for value, share in shares.items():
                reached[hard + value, has_ace or value == ACE] += chance * share
        else:
            totals[0 if total.is_bust else total.points] += chance
    return totals


class _Choices:
    """What each choice is worth against one up card. A hand is its hard total, and whether it has an ace."""

    def __init__(self, shares: Shares, dealer_totals: dict[int, float]) -> None:
        self.shares = shares
        self.dealer_totals = dealer_totals
        self.stand = cache(self._stand)
        self.hit_or_stand = cache(self._hit_or_stand)

    def _stand(self, hard: int, has_ace: bool) -> Worth:
        if hard > 21:
            return Worth(-1, 0)
        points = best_total(hard, has_ace).points
        wins = sum(chance for total, chance in self.dealer_totals.items() if total < points)
        return Worth(2 * wins + self.dealer_totals.get(points, 0) - 1, wins)

    def _after_card(self, then: Callable[[int, bool], Worth], hard: int, has_ace: bool) -> Worth:
        return _average(
            (share, then(hard + value, has_ace or value == ACE)) for value, share in self.shares.items()
        )

    def _hit_or_stand(self, hard: int, has_ace: bool) -> Worth:
        standing = self.stand(hard, has_ace)
        return standing if hard >= 17 else max(standing, self._after_card(self.hit_or_stand, hard, has_ace))

    def two_cards(self, first: int, second: int) -> Worth:
        hand = (first + second, ACE in (first, second))
        gain, wins = self._after_card(self.stand, *hand)
        return max(self.hit_or_stand(*hand), Worth(2 * gain, wins))

    def split(self, card: int, most_hands: int) -> Worth:
        """Splits again whenever it can, but for aces. The chance of winning is that of one of the hands."""
        if card == ACE:
            gain, wins = self._after_card(self.stand, ACE, True)
            return Worth(2 * gain, wins)
        any_card = _average((share, self.two_cards(card, value)) for value, share in self.shares.items())
        pairs = self.shares[card]
        unpaired = any_card.gain - pairs * self.two_cards(card, card).gain

        def gain_of(waiting: int, hands: int) -> float:
            if waiting == 0 or hands == most_hands:
                return waiting * any_card.gain
            return (
                pairs * gain_of(waiting + 1, hands + 1) + unpaired + (1 - pairs) * gain_of(waiting - 1, hands)
            )

        return Worth(gain_of(2, 2), any_card.wins)


@lru_cache(maxsize=16)
def best_play(decks: int, hits_soft_17: bool, surrender: bool, most_hands: int) -> tuple[float, Worth]:
    """Returns the chance of a blackjack that wins, and what all other hands add to it."""
    blackjacks = 0.0
    others = []
    for up in range(ACE, TEN + 1):
        for first, second in combinations_with_replacement(range(ACE, TEN + 1), 2):
            left = {value: decks * (16 if value == TEN else 4) for value in range(ACE, TEN + 1)}
            chance = 1.0 if first == second else 2.0
            for value in (up, first, second):
                chance *= left[value] / sum(left.values())
                left[value] -= 1
            shares = {value: count / (52 * decks - 3) for value, count in left.items()}
            dealer_blackjack = shares[ACE + TEN - up] if up in (ACE, TEN) else 0
            if (first, second) == (ACE, TEN):
                blackjacks += chance * (1 - dealer_blackjack)
                continue
            choices = _Choices(shares, _dealer_totals(up, shares, hits_soft_17))
            options = [choices.two_cards(first, second)]
            if first == second:
                options.append(choices.split(first, most_hands))
            if surrender:
                options.append(Worth(-0.5, 0))
            others += [
                (chance * dealer_blackjack, Worth(-1, 0)),
                (chance * (1 - dealer_blackjack), max(options)),
            ]
    return blackjacks, _average(others)
