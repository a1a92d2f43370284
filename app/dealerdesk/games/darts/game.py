"""Darts, as shared code sees it."""

from collections.abc import Sequence
from fractions import Fraction
from random import Random

from dealerdesk.core.i18n import N_
from dealerdesk.games.darts.board import throw_at
from dealerdesk.games.darts.guide import guide
from dealerdesk.games.darts.play import Turn
from dealerdesk.games.darts.rules import WARNINGS, Band, DartsRules
from dealerdesk.games.interface.game import Game, SampleRound

_SHEET = DartsRules(
    stake=50,
    seconds=15,
    turns_running=2,
    outer_bull=25,
    bull=50,
    bands=(
        Band(at_least=30, pays=Fraction(5)),
        Band(at_least=60, pays=Fraction(20)),
        Band(at_least=90, pays=Fraction(40)),
        Band(at_least=120, pays=Fraction(80)),
        Band(at_least=150, pays=Fraction(100)),
    ),
)
_DEMO_SCATTER_MM = 75


def _random_turn(random: Random, guests: Sequence[str]) -> Turn:
    throws = tuple(
        throw_at(random.gauss(0, _DEMO_SCATTER_MM), random.gauss(0, _DEMO_SCATTER_MM)) for _dart in range(3)
    )
    return Turn(throws=throws, guest=guests[0])


GAME = Game[DartsRules, Turn](
    key="darts",
    title=N_("Darts"),
    default_rules=_SHEET,
    play_type=Turn,
    guide=guide,
    warnings=WARNINGS,
    best_score_title=N_("Best darts score"),
    sample=SampleRound("T20O5 ", {"total": 65}),
    random_play=_random_turn,
)
