"""Baccarat's odds, from every deal of a full shoe, and how its guests are assumed to bet."""

from fractions import Fraction

from dealerdesk.core.i18n import _
from dealerdesk.games.baccarat.commentary import spot_name
from dealerdesk.games.baccarat.rules import SPOTS, BaccaratRules, winning_spots
from dealerdesk.games.baccarat.verdict_counts import verdict_counts
from dealerdesk.games.interface.odds import Ending, Odds, OddsLine, odds_on

# Of every hundred bets.
_BETS_ON = {"player": 40, "banker": 44, "tie": 8, "player-pair": 4, "banker-pair": 4}
BET_MIX = {spot: share / 100 for spot, share in _BETS_ON.items()}


def endings(rules: BaccaratRules) -> list[Ending]:
    counts = verdict_counts(rules.decks)
    deals = counts.total()
    return [Ending(Fraction(ways, deals), winning_spots(each, rules)) for each, ways in counts.items()]


def odds_by_spot(rules: BaccaratRules) -> dict[str, Odds]:
    every = endings(rules)
    return {spot: odds_on(spot, every) for spot in SPOTS}


def odds_lines(rules: BaccaratRules) -> list[OddsLine]:
    return [OddsLine.of(spot_name(spot), odds) for spot, odds in odds_by_spot(rules).items()]


def assumptions() -> list[str]:
    shares = ", ".join(f"{spot_name(spot)} {share}%" for spot, share in _BETS_ON.items())
    return [_("Baccarat bets: {shares}. Every coup is dealt from a full shoe.").format(shares=shares)]
