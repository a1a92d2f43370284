"""Sic Bo, as shared code sees it."""

from collections.abc import Sequence
from fractions import Fraction
from random import Random

from msgspec.structs import replace

from dealerdesk.core.i18n import N_
from dealerdesk.games.interface.demo import random_bets
from dealerdesk.games.interface.game import Game, Preset, SampleRound
from dealerdesk.games.sicbo.guide import guide
from dealerdesk.games.sicbo.play import Roll
from dealerdesk.games.sicbo.rules import SicBoRules

_TOTAL_PAYS = {
    4: 50,
    5: 18,
    6: 14,
    7: 12,
    8: 8,
    9: 6,
    10: 6,
    11: 6,
    12: 6,
    13: 8,
    14: 12,
    15: 14,
    16: 18,
    17: 50,
}
_NANJING = SicBoRules(
    minimum=50,
    maximum=1000,
    triple_beats_big_and_small=False,
    big_and_small_pay=Fraction(1),
    single_pays=(Fraction(1), Fraction(1), Fraction(1)),
    combo_pays=Fraction(5),
    total_pays={total: Fraction(odds) for total, odds in _TOTAL_PAYS.items()},
    double_pays=Fraction(8),
    any_triple_pays=Fraction(24),
    triple_pays=Fraction(150),
)
_STANDARD = replace(
    _NANJING, triple_beats_big_and_small=True, single_pays=(Fraction(1), Fraction(2), Fraction(3))
)


def _random_roll(random: Random, guests: Sequence[str]) -> Roll:
    dice = tuple(random.randint(1, 6) for _die in range(3))
    return Roll(dice=dice, bets=random_bets(random, guests, ("small", "big") * 25 + Roll.SPOTS))


GAME = Game(
    key="sicbo",
    title=N_("Sic Bo"),
    default_rules=_NANJING,
    preset_rules={Preset.KOREA: _STANDARD, Preset.KOREA_NO_COMMISSION: _STANDARD},
    play_type=Roll,
    guide=guide,
    sample=SampleRound("225", {"total": 9}),
    random_play=_random_roll,
)
