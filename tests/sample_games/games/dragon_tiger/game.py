"""The game, as shared code sees it."""

from fractions import Fraction

from dealerdesk.games.dragon_tiger.play import Duel, DuelRules, guide, random_duel

from dealerdesk.games.interface.game import Game, SampleRound

GAME = Game(
    key="dragon_tiger",
    title="Dragon Tiger",
    default_rules=DuelRules(minimum=50, maximum=500, side_pays=Fraction(1), tie_pays=Fraction(8)),
    play_type=Duel,
    guide=guide,
    sample=SampleRound("K5", {"winner": "dragon"}),
    random_play=random_duel,
)
