"""The odds as lines to read, with bets that cost the same on one line."""

from collections import defaultdict
from fractions import Fraction
from typing import NamedTuple

from dealerdesk.core.chips import odds_text
from dealerdesk.core.i18n import _
from dealerdesk.games.darts.rules import DartsRules, band_text, pay_table
from dealerdesk.games.darts.throwers import THROWERS, total_chances
from dealerdesk.games.registry import GAMES, HouseRules
from dealerdesk.games.sicbo.play import SPOT_NAMES
from dealerdesk.games.sicbo.rules import spot_parts
from dealerdesk.planning.odds import Odds, game_odds, thrower_odds


class OddsLine(NamedTuple):
    name: str
    pays: str
    chance: Fraction | float
    edge: Fraction | None = None

    @property
    def favours_guest(self) -> bool:
        return self.edge is not None and self.edge < 0

    def cells(self) -> tuple[str, str, str, str]:
        edge = "" if self.edge is None else percent_text(self.edge)
        return self.name, self.pays, percent_text(self.chance), edge


def odds_heading() -> tuple[str, str, str, str]:
    return _("Bet on"), _("Odds"), _("Chance"), _("House edge")


def percent_text(share: Fraction | float) -> str:
    return f"{float(share) * 100:,.2f}%".replace("-", "−")


def _line(name: str, odds: Odds) -> OddsLine:
    return OddsLine(name, " · ".join(map(odds_text, odds.pays)), odds.chance, odds.edge)


def _sicbo_lines(by_spot: dict[str, Odds]) -> list[OddsLine]:
    alike: dict[tuple[str, Odds], list[int]] = defaultdict(list)
    for spot, odds in by_spot.items():
        kind, numbers = spot_parts(spot)
        alike[kind, odds] += numbers if kind == "total" else ()
    return [
        _line(_(SPOT_NAMES[kind]).format(number=", ".join(map(str, totals))).strip(), odds)
        for (kind, odds), totals in sorted(alike.items(), key=lambda group: bool(group[1]))
    ]


def darts_lines(rules: DartsRules, thrower: str = "casual") -> list[OddsLine]:
    """Each kind of thrower's edge, then how often one of them reaches each band."""
    chances = total_chances(thrower, rules)
    throwers = [
        OddsLine(_(THROWERS[key].title), "", odds.chance, odds.edge)
        for key, odds in thrower_odds(rules).items()
    ]
    return throwers + [
        OddsLine(
            band_text(totals),
            _("Stake lost") if price is None else odds_text(price),
            sum(chances.get(total, 0) for total in totals),
        )
        for totals, price in reversed(pay_table(rules))
    ]


def odds_lines(game: str, house: HouseRules) -> list[OddsLine]:
    if game == "darts":
        return darts_lines(house.darts)
    by_spot = game_odds(game, house)
    if game == "sicbo":
        return _sicbo_lines(by_spot)
    return [_line(GAMES[game].play.spot_name(spot), odds) for spot, odds in by_spot.items()]


def odds_method(game: str) -> str:
    if game == "darts":
        return _(
            "Estimated for guests who aim at the bull and scatter {beginner}, {casual} or {skilled} mm. "
            "The chance of each band is a casual thrower's."
        ).format(**{key: thrower.scatter for key, thrower in THROWERS.items()})
    return _("Exact, before winnings are rounded down. An edge of 1% keeps 1 chip in every 100 staked.")
