"""A game in words."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple, Self

from dealerdesk.core.chips import odds_text
from dealerdesk.games.interface.drills import Pieces


class GuideRow(NamedTuple):
    """What wins, and what it pays or how it ranks."""

    name: str
    text: str
    odds: tuple[Fraction, ...] = ()
    """The prices in `text`. More than one when a bet can win once, twice or more."""
    example: Sequence[Pieces] = ()
    """Dice, cards or chips that show it on the guests' printed card."""

    @classmethod
    def paying(cls, name: str, *odds: Fraction, example: Sequence[Pieces] = ()) -> Self:
        return cls(name, " · ".join(map(odds_text, odds)), odds, example)


class Guide(NamedTuple):
    """A game's rules in brief, for the help, the guests' screen and the printed cards."""

    table_title: str
    table: list[GuideRow]
    limits: str
    rules: list[str]
    bet_heading: str = ""
    """What the rows' names are, where the table lists odds."""

    beyond_layout: Sequence[GuideRow] = ()
    """What a dealer cannot read off the spots."""


class Instruction(NamedTuple):
    """What the dealer should do next, and why."""

    headline: str
    reason: str = ""
