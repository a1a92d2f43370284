"""Darts, as the window sees it."""

from functools import partial

from dealerdesk.event.rounds.dealing import Dealing
from dealerdesk.event.rounds.table_log import BooksLog
from dealerdesk.games.darts.game import GAME, MODE
from dealerdesk.games.darts.turns import Turns
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.desk.game_screens import GamePage, GameScreens
from dealerdesk.ui.games.darts.board import Dartboard
from dealerdesk.ui.games.darts.view import DartsView
from dealerdesk.ui.games.tab import GameTab


def _make_tab(desk: Desk) -> GamePage:
    turns = Turns(BooksLog(desk.books, GAME))
    return GameTab(desk, Dealing(desk.books, MODE, turns), partial(DartsView, turns=turns))


SCREENS = GameScreens(_make_tab, make_score_picture=lambda parent: Dartboard(parent, lambda _throw: None))
