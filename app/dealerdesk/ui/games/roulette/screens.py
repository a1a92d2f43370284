"""Roulette, as the window sees it."""

from dealerdesk.games.roulette.controls import RouletteMoment
from dealerdesk.ui.desk.game_screens import GameScreens
from dealerdesk.ui.games.roulette.view import RouletteView
from dealerdesk.ui.games.tab import GameTab

SCREENS = GameScreens(lambda desk: GameTab(desk, RouletteMoment, RouletteView))
