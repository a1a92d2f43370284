"""Sic Bo, as the window sees it."""

from dealerdesk.event.rounds.dealing import Dealing
from dealerdesk.games.sicbo.game import MODE
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.desk.game_screens import GamePage, GameScreens
from dealerdesk.ui.games.sicbo.view import SicBoView
from dealerdesk.ui.games.tab import GameTab


def _make_tab(desk: Desk) -> GamePage:
    return GameTab(desk, Dealing(desk.books, MODE), SicBoView)


SCREENS = GameScreens(_make_tab)
