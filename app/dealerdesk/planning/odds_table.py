"""Writes the games' odds as the cells of a table."""

from collections.abc import Iterator
from fractions import Fraction

from dealerdesk.core.i18n import _
from dealerdesk.games.interface.game import AnyGame
from dealerdesk.games.interface.odds import OddsLine, OddsTable
from dealerdesk.games.registry import GAMES


def games_with_odds() -> Iterator[tuple[AnyGame, OddsTable[object]]]:
    for game in GAMES.values():
        if odds := game.planning().odds:
            yield game, odds


def odds_heading() -> tuple[str, str, str, str]:
    return _("Bet on"), _("Odds"), _("Chance"), _("House edge")


def percent_text(share: Fraction | float) -> str:
    return f"{float(share) * 100:,.2f}%".replace("-", "−")


def odds_cells(line: OddsLine) -> tuple[str, str, str, str]:
    edge = "" if line.edge is None else percent_text(line.edge)
    return line.name, line.pays, percent_text(line.chance), edge
