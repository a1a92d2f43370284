"""One guest's inside bets on the winning number, added up."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from dealerdesk.core.chips import ChipSet, amount_text, odds_text
from dealerdesk.games.roulette.rules import OUTSIDE, RouletteRules, kind_of, spots_covering

CASH = 1
"""The value of a chip where the dealer gives amounts, since the chips differ."""


def winning_kinds(number: str, rules: RouletteRules) -> Counter[str]:
    """Counts the inside spots of each kind that the number wins, highest odds first."""
    return Counter(kind_of(spot) for spot in spots_covering(number, rules.double_zero) if spot not in OUTSIDE)


class StackRow(NamedTuple):
    """The guest's chips on all the winning spots of one kind."""

    kind: str
    chips: int
    odds: Fraction
    won: int
    is_over_limit: bool

    @property
    def product(self) -> str:
        odds = amount_text(self.odds) if self.odds.denominator == 1 else odds_text(self.odds)
        return f"{amount_text(self.chips)} × {odds}"


def stack_rows(
    number: str, counts: Sequence[int], chip: int, rules: RouletteRules, chips: ChipSet
) -> list[StackRow]:
    """Returns a row for each count so far. `chip` is what each chip is worth."""
    rows = []
    for (kind, spots), count in zip(winning_kinds(number, rules).items(), counts, strict=False):
        odds = rules.odds_on(kind)
        stake = count * chip
        is_over_limit = stake > spots * rules.inside_maximum
        rows.append(StackRow(kind, count, odds, chips.winnings(stake, odds), is_over_limit))
    return rows


def spelled_out(rows: Sequence[StackRow]) -> str:
    return " + ".join(row.product for row in rows if row.chips) or "0"
