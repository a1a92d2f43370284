"""Darts, as the window sees it."""

from dealerdesk.games.darts.controls import DartsMoment
from dealerdesk.ui.desk.game_screens import GameScreens
from dealerdesk.ui.games.darts.board import Dartboard
from dealerdesk.ui.games.darts.view import DartsView
from dealerdesk.ui.games.tab import GameTab

SCREENS = GameScreens(
    lambda desk: GameTab(desk, DartsMoment, DartsView),
    make_score_picture=lambda parent: Dartboard(parent, lambda _throw: None),
)
