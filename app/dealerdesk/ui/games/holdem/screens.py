"""Hold'em, as the window sees it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import N_, _
from dealerdesk.event.books.tables import table_names
from dealerdesk.event.books.versions import Version
from dealerdesk.event.rounds.dealing import Dealing
from dealerdesk.event.rounds.round import Round
from dealerdesk.event.rounds.table_log import BooksLog
from dealerdesk.games.holdem.entry import ShowdownEntry
from dealerdesk.games.holdem.full_entry import FullHandEntry
from dealerdesk.games.holdem.game import FULL_HAND_MODE, GAME, SHOWDOWN_MODE
from dealerdesk.games.holdem.inputs import HandInput
from dealerdesk.games.holdem.play import Hand
from dealerdesk.games.holdem.rules import HoldemRules
from dealerdesk.games.holdem.seats import Seats
from dealerdesk.games.interface.phase import Phase
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.desk.game_screens import GameExport, GamePage, GameScreens
from dealerdesk.ui.games.holdem.full_hand_view import FullHandView
from dealerdesk.ui.games.holdem.showdown_view import ShowdownView
from dealerdesk.ui.games.tab import GameTab
from dealerdesk.ui.painted.widget import place

FULL_HAND_SWITCH = "holdem-full-hand"

QuickTab = GameTab[HoldemRules, Hand, HandInput, ShowdownEntry]
FullTab = GameTab[HoldemRules, Hand, HandInput, FullHandEntry]


class HoldemTab(GamePage):
    """The quick showdown or the full hand.

    They share one log and one seating, and only one has a hand open.
    """

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._seats = Seats(BooksLog(desk.books, GAME))
        self._modes: dict[bool, QuickTab | FullTab] = {}
        self._full = desk.preferences.switch(FULL_HAND_SWITCH)
        self._interrupted = False
        """The other mode has a hand open, and this one is on show only for an earlier hand."""
        self._show_mode(self._full)

    @property
    def content(self) -> QuickTab | FullTab:
        return self._modes[self._full]

    def _make_mode(self, full: bool) -> QuickTab | FullTab:
        desk = self._desk
        seats = self._seats
        if full:
            full_hands = Dealing(
                desk.books, FULL_HAND_MODE, seats, lambda: FullHandEntry().seated(seats.next_hand)
            )
            return GameTab(desk, full_hands, partial(FullHandView, seats=seats, switch_mode=self._switch))
        showdowns = Dealing(desk.books, SHOWDOWN_MODE, seats, lambda: ShowdownEntry().seated(seats.next_hand))
        return GameTab(desk, showdowns, partial(ShowdownView, seats=seats, switch_mode=self._switch))

    def _show_mode(self, full: bool) -> None:
        if full != self._full:
            self.content.hide()
            self._desk.preferences.set_switch(FULL_HAND_SWITCH, full)
        self._full = full
        if full not in self._modes:
            self._modes[full] = self._make_mode(full)
            self.content.setParent(self)
            self.content.controller.updated.connect(self._end_interruption)
        self.setFocusProxy(self.content)
        self.arrange(self.area())
        self.content.show()

    def _switch(self) -> None:
        dealing = self.content.dealing
        dealing.pause()
        dealing.finish_saved()
        if dealing.round.entry.has_begun:
            raise InputError(_("Finish this hand or clear it first."))
        changes = dealing.give_up_round()
        self._interrupted = False
        self._show_mode(not self._full)
        for change in changes:
            self.content.controller.perform(self.content.controller.taking(change))

    def _end_interruption(self) -> None:
        if (
            self._interrupted
            and not self.content.dealing.correcting
            and self.content.controller.shown.phase != Phase.REVIEW
        ):
            self._interrupted = False
            self._show_mode(not self._full)

    def _in_mode_of(self, version: Version[Round], show: Callable[[GamePage], None]) -> None:
        play = version.fact.play
        full = isinstance(play, Hand) and play.log is not None
        self.content.dealing.pause()
        interrupted = full != self._full and not self.content.dealing.round.is_empty
        self._interrupted = False
        self._show_mode(full)
        show(self.content)
        if interrupted:
            self._interrupted = True
            self._desk.preferences.set_switch(FULL_HAND_SWITCH, not full)

    def correct(self, version: Version[Round], reason: str) -> None:
        self._in_mode_of(version, lambda tab: tab.correct(version, reason))

    def review(self, version: Version[Round]) -> None:
        self._in_mode_of(version, lambda tab: tab.review(version))

    def scanned(self, number: str) -> bool:
        return self.content.scanned(number)

    def arrange(self, area: QRectF) -> None:
        place(self.content, area)


def _export(parent: QWidget, desk: Desk) -> None:
    from dealerdesk.games.holdem.phh_export import export_hands
    from dealerdesk.ui.forms.files import file_to_save

    if path := file_to_save(parent, _("Export full hands (PHH)"), "hands.phhs"):
        count = export_hands(BooksLog(desk.books, GAME).at_every_table(), table_names(desk.books), path)
        desk.status.notify(_("Hands written to {file}: {count}.").format(file=path.name, count=count))


SCREENS = GameScreens(HoldemTab, export=GameExport(N_("Export full hands (PHH)"), _export))
