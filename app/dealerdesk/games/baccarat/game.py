"""Baccarat, as shared code sees it."""

from collections.abc import Sequence
from fractions import Fraction
from random import Random

from msgspec.structs import replace

from dealerdesk.core.cards import RANKS
from dealerdesk.core.i18n import N_
from dealerdesk.games.baccarat.guide import guide
from dealerdesk.games.baccarat.play import Coup
from dealerdesk.games.baccarat.rules import BETTING_WARNINGS, BaccaratRules, Hands
from dealerdesk.games.interface.demo import random_bets
from dealerdesk.games.interface.game import Game, Preset, SampleRound
from dealerdesk.games.shoe.shoe import NewShoe

_NANJING = BaccaratRules(
    decks=3,
    minimum=50,
    maximum=500,
    tie_maximum=500,
    player_pays=Fraction(1),
    banker_pays=Fraction(1),
    banker_six_reduced=False,
    banker_six_pays=Fraction(1, 2),
    tie_pays=Fraction(8),
    pair_pays=Fraction(11),
    check_both_sides=False,
    check_tie_only=False,
    check_differential=False,
    differential=2000,
    practice_coups=3,
    court_card_burns=10,
)
_KOREA = replace(
    _NANJING,
    decks=8,
    banker_pays=Fraction(95, 100),
    check_both_sides=True,
    check_tie_only=True,
    check_differential=True,
)
_NO_COMMISSION = replace(_KOREA, banker_pays=Fraction(1), banker_six_reduced=True)


def _random_coup(random: Random, guests: Sequence[str]) -> Coup:
    hands = Hands()
    cards = []
    while side := hands.next_side:
        cards.append(random.choice(RANKS))
        hands = hands.with_card(side, cards[-1])
    return Coup(cards=tuple(cards), bets=random_bets(random, guests, ("player", "banker") * 5 + Coup.SPOTS))


GAME = Game[BaccaratRules, Coup](
    key="baccarat",
    title=N_("Baccarat"),
    default_rules=_NANJING,
    preset_rules={Preset.KOREA: _KOREA, Preset.KOREA_NO_COMMISSION: _NO_COMMISSION},
    play_type=Coup,
    guide=guide,
    warnings=BETTING_WARNINGS,
    facts=[NewShoe],
    sample=SampleRound("2322K", {"winner": "player", "player_total": 5, "banker_total": 4}),
    random_play=_random_coup,
    demo_series=lambda log: log.write(NewShoe()),
)
