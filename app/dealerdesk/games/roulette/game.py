"""Roulette, as shared code sees it."""

from collections.abc import Sequence
from fractions import Fraction
from random import Random

from msgspec.structs import replace

from dealerdesk.core.i18n import N_
from dealerdesk.games.interface.demo import random_bets
from dealerdesk.games.interface.game import Game, SampleRound
from dealerdesk.games.roulette.guide import guide
from dealerdesk.games.roulette.play import Spin
from dealerdesk.games.roulette.rules import OUTSIDE, RouletteRules

_RULES = RouletteRules(
    double_zero=False,
    half_back_on_zero=False,
    wheel_chip=25,
    inside_minimum=25,
    inside_maximum=100,
    minimum=50,
    maximum=1000,
    straight_pays=Fraction(35),
    split_pays=Fraction(17),
    street_pays=Fraction(11),
    corner_pays=Fraction(8),
    five_pays=Fraction(6),
    line_pays=Fraction(5),
    dozen_pays=Fraction(2),
    column_pays=Fraction(2),
    even_money_pays=Fraction(1),
)


def _random_spin(random: Random, guests: Sequence[str]) -> Spin:
    bets = random_bets(random, guests, tuple(OUTSIDE) * 12 + Spin.SPOTS)
    within_limits = (replace(bet, stake=min(bet.stake, _RULES.maximum_on(bet.spot))) for bet in bets)
    return Spin(number=random.choice(_RULES.wheel), bets=tuple(within_limits))


GAME = Game(
    key="roulette",
    title=N_("Roulette"),
    default_rules=_RULES,
    play_type=Spin,
    guide=guide,
    sample=SampleRound("17 ", {"number": "17", "colour": "black"}),
    random_play=_random_spin,
)
