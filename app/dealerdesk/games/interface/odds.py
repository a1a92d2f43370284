"""A bet's chance and house edge, worked out from every way that a round can end."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Generic, NamedTuple, Self

from dealerdesk.core.bets import PUSH, Pays
from dealerdesk.core.chips import odds_text
from dealerdesk.core.i18n import _
from dealerdesk.games.interface.play import RulesT


class Ending(NamedTuple):
    """One way for a round to end: how likely it is, and what it pays."""

    chance: Fraction
    pays: Pays


class Odds(NamedTuple):
    """What one bet is worth."""

    chance: Fraction
    """Of winning. A push is no win."""
    edge: Fraction
    """The house's average gain for each chip staked, before rounding. Negative favours the guest."""
    pays: tuple[Fraction, ...]
    """Every price that the bet can win at, lowest first."""


class OddsLine(NamedTuple):
    name: str
    pays: str
    chance: Fraction | float
    edge: Fraction | None = None

    @classmethod
    def of(cls, name: str, odds: Odds) -> Self:
        return cls(name, " · ".join(map(odds_text, odds.pays)), odds.chance, odds.edge)

    @property
    def favours_guest(self) -> bool:
        return self.edge is not None and self.edge < 0


def exact_method() -> str:
    return _("Exact, before winnings are rounded down. An edge of 1% keeps 1 chip in every 100 staked.")


@dataclass(frozen=True, kw_only=True)
class OddsTable(Generic[RulesT]):
    """The odds of a game that guests play against the house."""

    by_bet: Callable[[RulesT], dict[str, Odds]]
    """Under the names that `odds --json` prints."""
    lines: Callable[[RulesT], list[OddsLine]]
    method: Callable[[], str] = exact_method
    """How the figures were reached, in a sentence or two."""


def odds_on(spot: str, endings: Sequence[Ending]) -> Odds:
    at_price: dict[Fraction, Fraction] = defaultdict(Fraction)
    for chance, pays in endings:
        if spot in pays:
            at_price[pays[spot]] += chance
    returned = sum((chance * (price + 1) for price, chance in at_price.items()), Fraction())
    wins = {price: chance for price, chance in at_price.items() if price > PUSH}
    return Odds(sum(wins.values(), Fraction()), 1 - returned, tuple(sorted(wins)))
