"""The Hold'em tab: the quick showdown or the full hand, whichever was used last."""

from PySide6.QtCore import QRectF

from dealerdesk.event.books.versions import Version
from dealerdesk.event.rounds.holdem_hands import full_hand
from dealerdesk.event.rounds.round import Round
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.games.holdem.full_hand_tab import FullHandTab
from dealerdesk.ui.games.holdem.mode_tab import ModeTab
from dealerdesk.ui.games.holdem.showdown_tab import ShowdownTab
from dealerdesk.ui.painted.widget import Painted

FULL_HAND_SWITCH = "holdem-full-hand"


class Tab(Painted[None]):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self._modes: dict[bool, ModeTab] = {}
        self._full = desk.switch(FULL_HAND_SWITCH)
        self._show_mode(self._full)

    @property
    def content(self) -> ModeTab:
        return self._modes[self._full]

    def _show_mode(self, full: bool) -> None:
        if full != self._full:
            self.content.hide()
            self.desk.set_switch(FULL_HAND_SWITCH, full)
        self._full = full
        if full not in self._modes:
            mode = FullHandTab if full else ShowdownTab
            self._modes[full] = mode(self.desk, lambda: self._show_mode(not full), self.correct)
            self.content.setParent(self)
        self.setFocusProxy(self.content)
        self.arrange(self.area())
        self.content.show()

    def correct(self, version: Version[Round], reason: str) -> None:
        """A hand is reopened in the mode that it was entered in."""
        self._show_mode(full_hand(version) is not None)
        self.content.correct(version, reason)

    def arrange(self, area: QRectF) -> None:
        self.put(self.content, area)
