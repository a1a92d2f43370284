"""Baccarat, as the window sees it."""

from functools import partial

from dealerdesk.event.rounds.dealing import Dealing
from dealerdesk.event.rounds.table_log import BooksLog
from dealerdesk.games.baccarat.game import GAME, MODE
from dealerdesk.games.baccarat.shoe import Shoe
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.desk.game_screens import GamePage, GameScreens
from dealerdesk.ui.games.baccarat.view import BaccaratView
from dealerdesk.ui.games.tab import GameTab


def _make_tab(desk: Desk) -> GamePage:
    shoe = Shoe(BooksLog(desk.books, GAME))
    return GameTab(desk, Dealing(desk.books, MODE, shoe), partial(BaccaratView, shoe=shoe))


SCREENS = GameScreens(_make_tab)
