"""The odds at darts, which depend on who is throwing."""

from collections import defaultdict
from fractions import Fraction

from dealerdesk.core.chips import odds_text
from dealerdesk.core.i18n import _
from dealerdesk.games.darts.rules import DartsRules, band_for, band_text, pay_table
from dealerdesk.games.darts.throwers import THROWERS, USUAL_THROWER, total_chances
from dealerdesk.games.interface.odds import Ending, Odds, OddsLine, odds_on

TURN = "turn"
"""The one bet."""


def endings(rules: DartsRules, thrower: str) -> list[Ending]:
    by_price: dict[Fraction | None, float] = defaultdict(float)
    for total, chance in total_chances(thrower, rules).items():
        by_price[band_for(total, rules)[1]] += chance
    return [
        Ending(Fraction(chance), {} if price is None else {TURN: price}) for price, chance in by_price.items()
    ]


def odds_by_thrower(rules: DartsRules) -> dict[str, Odds]:
    return {thrower: odds_on(TURN, endings(rules, thrower)) for thrower in THROWERS}


def odds_lines(rules: DartsRules, thrower: str = USUAL_THROWER) -> list[OddsLine]:
    """Lists each kind of thrower's edge, and then how often one of them reaches each band."""
    chances = total_chances(thrower, rules)
    throwers = [
        OddsLine(_(THROWERS[key].title), "", odds.chance, odds.edge)
        for key, odds in odds_by_thrower(rules).items()
    ]
    return throwers + [
        OddsLine(
            band_text(totals),
            _("Stake lost") if price is None else odds_text(price),
            sum(chances.get(total, 0) for total in totals),
        )
        for totals, price in reversed(pay_table(rules))
    ]


def odds_method() -> str:
    return _(
        "Estimated for guests who aim at the bull and scatter {beginner}, {casual} or {skilled} mm. "
        "The chance of each band is a casual thrower's."
    ).format(**{key: thrower.scatter for key, thrower in THROWERS.items()})
