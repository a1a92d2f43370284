"""Blackjack, as the window sees it."""

from dealerdesk.games.blackjack.controls import BlackjackMoment
from dealerdesk.ui.desk.game_screens import GameScreens
from dealerdesk.ui.games.blackjack.view import BlackjackView
from dealerdesk.ui.games.tab import GameTab

SCREENS = GameScreens(lambda desk: GameTab(desk, BlackjackMoment, BlackjackView))
