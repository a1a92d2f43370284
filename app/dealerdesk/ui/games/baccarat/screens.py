"""Baccarat, as the window sees it."""

from dealerdesk.games.baccarat.controls import BaccaratMoment
from dealerdesk.ui.desk.game_screens import GameScreens
from dealerdesk.ui.games.baccarat.view import BaccaratView
from dealerdesk.ui.games.tab import GameTab

SCREENS = GameScreens(lambda desk: GameTab(desk, BaccaratMoment, BaccaratView))
