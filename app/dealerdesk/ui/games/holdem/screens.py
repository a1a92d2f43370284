"""Hold'em, as the window sees it."""

from functools import partial

from PySide6.QtCore import QRectF

from dealerdesk.event.books.versions import Version
from dealerdesk.event.rounds.dealing import Dealing
from dealerdesk.event.rounds.round import Round
from dealerdesk.event.rounds.table_log import BooksLog
from dealerdesk.games.holdem.game import FULL_HAND_MODE, GAME, SHOWDOWN_MODE
from dealerdesk.games.holdem.play import Hand
from dealerdesk.games.holdem.seats import Seats
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.desk.game_screens import GamePage, GameScreens
from dealerdesk.ui.games.holdem.full_hand_view import FullHandView
from dealerdesk.ui.games.holdem.showdown_view import ShowdownView
from dealerdesk.ui.games.tab import GameTab
from dealerdesk.ui.painted.widget import place

FULL_HAND_SWITCH = "holdem-full-hand"


class HoldemTab(GamePage):
    """The quick showdown or the full hand, whichever was used last. The two share one log."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._modes: dict[bool, GamePage] = {}
        self._full = desk.preferences.switch(FULL_HAND_SWITCH)
        self._show_mode(self._full)

    @property
    def content(self) -> GamePage:
        return self._modes[self._full]

    def _make_mode(self, full: bool) -> GamePage:
        desk = self._desk
        switch = partial(self._show_mode, not full)
        if not full:
            dealing = Dealing(desk.books, SHOWDOWN_MODE)
            return GameTab(desk, dealing, partial(ShowdownView, switch_mode=switch))
        seats = Seats(BooksLog(desk.books, GAME))
        view = partial(FullHandView, seats=seats, switch_mode=switch)
        return GameTab(desk, Dealing(desk.books, FULL_HAND_MODE, seats), view)

    def _show_mode(self, full: bool) -> None:
        if full != self._full:
            self.content.hide()
            self._desk.preferences.set_switch(FULL_HAND_SWITCH, full)
        self._full = full
        if full not in self._modes:
            self._modes[full] = self._make_mode(full)
            self.content.setParent(self)
        self.setFocusProxy(self.content)
        self.arrange(self.area())
        self.content.show()

    def _in_mode_of(self, version: Version[Round]) -> GamePage:
        play = version.fact.play
        self._show_mode(isinstance(play, Hand) and play.log is not None)
        return self.content

    def correct(self, version: Version[Round], reason: str) -> None:
        self._in_mode_of(version).correct(version, reason)

    def review(self, version: Version[Round]) -> None:
        self._in_mode_of(version).review(version)

    def arrange(self, area: QRectF) -> None:
        place(self.content, area)


SCREENS = GameScreens(HoldemTab)
