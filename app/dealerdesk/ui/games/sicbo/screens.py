"""Sic Bo, as the window sees it."""

from dealerdesk.games.sicbo.controls import SicBoMoment
from dealerdesk.ui.desk.game_screens import GameScreens
from dealerdesk.ui.games.sicbo.view import SicBoView
from dealerdesk.ui.games.tab import GameTab

SCREENS = GameScreens(lambda desk: GameTab(desk, SicBoMoment, SicBoView))
