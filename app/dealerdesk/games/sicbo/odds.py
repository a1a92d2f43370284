"""Sic Bo's odds, from all 216 rolls, and how its guests are assumed to bet."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from fractions import Fraction
from itertools import product

from dealerdesk.core.i18n import _
from dealerdesk.games.interface.odds import Ending, Odds, OddsLine, odds_on
from dealerdesk.games.sicbo.play import SPOT_NAMES
from dealerdesk.games.sicbo.rules import FACES, SPOTS, SicBoRules, SpotKind, spot_parts, winning_spots

_ROLLS = Counter(tuple(sorted(dice)) for dice in product(FACES, repeat=3))
# Of every hundred bets. A kind's share is spread evenly over its spots.
_BETS_OF_KIND = {
    SpotKind.SMALL: 30,
    SpotKind.BIG: 30,
    SpotKind.SINGLE: 14,
    SpotKind.TOTAL: 10,
    SpotKind.COMBO: 8,
    SpotKind.DOUBLE: 4,
    SpotKind.ANY_TRIPLE: 2,
    SpotKind.TRIPLE: 2,
}
_KINDS = {spot: spot_parts(spot)[0] for spot in SPOTS}
_SPOTS_OF_KIND = Counter(_KINDS.values())
BET_MIX = {spot: _BETS_OF_KIND[kind] / 100 / _SPOTS_OF_KIND[kind] for spot, kind in _KINDS.items()}


def endings(rules: SicBoRules) -> list[Ending]:
    rolls = _ROLLS.total()
    return [Ending(Fraction(ways, rolls), winning_spots(dice, rules)) for dice, ways in _ROLLS.items()]


def odds_by_spot(rules: SicBoRules) -> dict[str, Odds]:
    every = endings(rules)
    return {spot: odds_on(spot, every) for spot in SPOTS}


def _kind_name(kind: SpotKind, totals: Iterable[int] = ()) -> str:
    return _(SPOT_NAMES[kind]).format(number=", ".join(map(str, totals))).strip()


def odds_lines(rules: SicBoRules) -> list[OddsLine]:
    """Lists the odds. Bets that cost the same share a line, and the totals come last."""
    alike: dict[tuple[SpotKind, Odds], list[int]] = defaultdict(list)
    for spot, odds in odds_by_spot(rules).items():
        kind, numbers = spot_parts(spot)
        alike[kind, odds] += numbers if kind == SpotKind.TOTAL else ()
    groups = sorted(alike.items(), key=lambda group: bool(group[1]))
    return [OddsLine.of(_kind_name(kind, totals), odds) for (kind, odds), totals in groups]


def assumptions() -> list[str]:
    shares = ", ".join(f"{_kind_name(kind)} {share}%" for kind, share in _BETS_OF_KIND.items())
    return [_("Sic Bo bets: {shares}.").format(shares=shares)]
