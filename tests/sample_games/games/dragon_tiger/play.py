"""The rules, and one round."""

from collections.abc import Sequence
from fractions import Fraction
from random import Random
from typing import ClassVar

from dealerdesk.core.bets import (
    Bets,
    Pays,
    check_limits,
    limits_text,
)
from dealerdesk.core.cards import parse_rank
from dealerdesk.core.chips import ChipSet
from dealerdesk.core.errors import Incomplete
from dealerdesk.core.schema import PositiveAmount, Value
from dealerdesk.core.settlement import Settlement
from dealerdesk.games.interface.demo import random_bets
from dealerdesk.games.interface.guide import Guide, GuideRow
from dealerdesk.games.interface.play import SpotPlay

ORDER = "A23456789TJQK"
SPOTS = ("dragon", "tiger", "tie")


class DuelRules(Value, frozen=True, kw_only=True):
    """The limits and the odds."""

    minimum: PositiveAmount
    maximum: PositiveAmount
    side_pays: Fraction
    tie_pays: Fraction

    def __post_init__(self) -> None:
        check_limits(self.minimum, self.maximum)

    def minimum_on(self, spot: str) -> int:
        return self.minimum

    def maximum_on(self, spot: str) -> int:
        return self.maximum

    def odds_of(self, spot: str) -> Fraction:
        return self.tie_pays if spot == "tie" else self.side_pays


class Duel(SpotPlay[DuelRules], frozen=True, kw_only=True, tag="dragon_tiger"):
    """Dragon's rank, then Tiger's."""

    SPOTS: ClassVar[tuple[str, ...]] = SPOTS

    ranks: tuple[str, ...] = ()
    bets: Bets | None = None

    def winner(self) -> str:
        if len(self.ranks) != 2:
            raise Incomplete("A round needs two cards.")
        dragon, tiger = (ORDER.index(parse_rank(rank)) for rank in self.ranks)
        if dragon == tiger:
            return "tie"
        return "dragon" if dragon > tiger else "tiger"

    def pays(self, rules: DuelRules) -> Pays:
        return {self.winner(): rules.odds_of(self.winner())}

    def settle(self, rules: DuelRules, chips: ChipSet) -> Settlement:
        return self.paid(rules, chips, {"winner": self.winner()})

    def summary(self, result: Settlement) -> str:
        return self.spot_name(self.winner())

    def details(self, rules: DuelRules, chips: ChipSet) -> list[str]:
        return [" : ".join(self.ranks)]

    @staticmethod
    def spot_name(spot: str) -> str:
        return spot.title()


def guide(rules: DuelRules) -> Guide:
    table = [GuideRow.paying(Duel.spot_name(spot), rules.odds_of(spot)) for spot in SPOTS]
    return Guide(
        "Odds", table, limits_text(rules.minimum, rules.maximum), ["The higher card wins."], "Bet on"
    )


def random_duel(random: Random, guests: Sequence[str]) -> Duel:
    return Duel(ranks=tuple(random.choices(ORDER, k=2)), bets=random_bets(random, guests, SPOTS))
