"""Each bet's chance and house edge, from the same code that pays it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from dealerdesk.core.bets import PUSH, Pays
from dealerdesk.games.baccarat.rules import BaccaratRules, winning_spots
from dealerdesk.games.baccarat.verdict_counts import verdict_counts
from dealerdesk.games.darts.play import Turn
from dealerdesk.games.darts.rules import DartsRules
from dealerdesk.games.darts.throwers import THROWERS, total_chances
from dealerdesk.games.registry import GAMES, HouseRules
from dealerdesk.games.sicbo.play import Roll
from dealerdesk.games.sicbo.rules import FACES, SicBoRules

BANKED_GAMES = ("sicbo", "baccarat", "darts")
"""The games that guests play against the house."""
TURN = "turn"
"""The one bet at darts."""

_ROLLS = Counter(tuple(sorted(dice)) for dice in product(FACES, repeat=3))


class Outcome(NamedTuple):
    chance: Fraction
    pays: Pays


class Odds(NamedTuple):
    chance: Fraction
    """Of winning. A push is no win."""
    edge: Fraction
    """The house's average gain for each chip staked, before rounding. Negative favours the guest."""
    pays: tuple[Fraction, ...]
    """Every price that the bet can win at, lowest first."""


def _sicbo_outcomes(rules: SicBoRules) -> list[Outcome]:
    rolls = _ROLLS.total()
    return [Outcome(Fraction(ways, rolls), Roll(dice=dice).pays(rules)) for dice, ways in _ROLLS.items()]


def _baccarat_outcomes(rules: BaccaratRules) -> list[Outcome]:
    counts = verdict_counts(rules.decks)
    deals = counts.total()
    return [Outcome(Fraction(ways, deals), winning_spots(each, rules)) for each, ways in counts.items()]


def darts_outcomes(rules: DartsRules, thrower: str) -> list[Outcome]:
    by_price: dict[tuple[Fraction, ...], float] = defaultdict(float)
    for total, chance in total_chances(thrower, rules).items():
        by_price[tuple(Turn(total=total).pays(rules).values())] += chance
    return [Outcome(Fraction(chance), {TURN: won[0]} if won else {}) for won, chance in by_price.items()]


def outcomes(game: str, house: HouseRules, thrower: str = "casual") -> list[Outcome]:
    """Every way that a round of a banked game can end."""
    if game == "darts":
        return darts_outcomes(house.darts, thrower)
    return _sicbo_outcomes(house.sicbo) if game == "sicbo" else _baccarat_outcomes(house.baccarat)


def odds_on(spot: str, endings: Sequence[Outcome]) -> Odds:
    at_price: dict[Fraction, Fraction] = defaultdict(Fraction)
    for chance, pays in endings:
        if spot in pays:
            at_price[pays[spot]] += chance
    returned = sum((chance * (price + 1) for price, chance in at_price.items()), Fraction())
    at_price.pop(PUSH, None)
    return Odds(sum(at_price.values(), Fraction()), 1 - returned, tuple(sorted(at_price)))


def thrower_odds(rules: DartsRules) -> dict[str, Odds]:
    return {thrower: odds_on(TURN, darts_outcomes(rules, thrower)) for thrower in THROWERS}


def game_odds(game: str, house: HouseRules) -> dict[str, Odds]:
    """By spot, or at darts by kind of thrower."""
    if game == "darts":
        return thrower_odds(house.darts)
    endings = outcomes(game, house)
    return {spot: odds_on(spot, endings) for spot in GAMES[game].play.SPOTS}
