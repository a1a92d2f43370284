"""The window's tabs, and the ways from one to another."""

from collections.abc import Collection
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, QRectF, QTimer, Signal
from PySide6.QtWidgets import QWidget

from dealerdesk.core.i18n import N_
from dealerdesk.core.log import logging_failure
from dealerdesk.event.books.details import EventDetails
from dealerdesk.event.books.roles import LaptopRole, laptop_role
from dealerdesk.event.books.tables import at_bank, event_games
from dealerdesk.event.books.versions import Version
from dealerdesk.event.rounds.round import Round
from dealerdesk.games.registry import GAMES
from dealerdesk.ui.commands import Callback, Command
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.desk.game_screens import GamePage, screens_of
from dealerdesk.ui.desk.lazy_page import LazyPage
from dealerdesk.ui.painted.widget import Painted, place
from dealerdesk_db.errors import JournalError

if TYPE_CHECKING:
    from dealerdesk.event.chips.movements import MovementType
    from dealerdesk.event.rounds.filter import RoundFilter
    from dealerdesk.ui.pages.chips.page import ChipsPage
    from dealerdesk.ui.pages.history.page import HistoryPage
    from dealerdesk.ui.pages.page import Page
    from dealerdesk.ui.pages.results.page import ResultsPage
    from dealerdesk.ui.pages.setup.page import SetupPage

PageT = TypeVar("PageT", bound=QWidget)


def _game_tab(game: str, desk: Desk) -> GamePage:
    return screens_of(game).make_tab(desk)


def _history(desk: Desk) -> "HistoryPage":
    from dealerdesk.ui.pages.history.page import HistoryPage

    return HistoryPage(desk)


def _chips(desk: Desk) -> "ChipsPage":
    from dealerdesk.ui.pages.chips.page import ChipsPage

    return ChipsPage(desk)


def _results(desk: Desk) -> "ResultsPage":
    from dealerdesk.ui.pages.results.page import ResultsPage

    return ResultsPage(desk)


def _setup(desk: Desk) -> "SetupPage":
    from dealerdesk.ui.pages.setup.page import SetupPage

    return SetupPage(desk)


class Tabs(Painted[None]):
    """Shows one page at a time. It is the pages' `Navigator`."""

    switched = Signal()

    def __init__(self, parent: QWidget, desk: Desk) -> None:
        super().__init__(parent)
        self._desk = desk
        self.games = {key: LazyPage(key, game.title, partial(_game_tab, key)) for key, game in GAMES.items()}
        self.history = LazyPage("history", N_("History"), _history)
        self.chips = LazyPage("chips", N_("Chips"), _chips)
        self.results = LazyPage("results", N_("Results"), _results)
        self.setup = LazyPage("setup", N_("Setup"), _setup)
        self.office: list[LazyPage[Page]] = [self.history, self.chips, self.results, self.setup]
        self.every: list[LazyPage[QWidget]] = [*self.games.values(), *self.office]
        self.current = self.games.get(desk.preferences.settings.tab) or self.every[0]
        with logging_failure("Reading where this laptop is", JournalError):
            # After a dead battery, her next cash-out must not be typed in as dice.
            if laptop_role(desk.books) == LaptopRole.BANK and at_bank(desk.books):
                self.current = self.setup
        self._hidden: set[str] = set()
        self.is_new = False
        """Nobody has set the event up, so whoever is here may be its organiser."""

    @property
    def page(self) -> QWidget:
        return self.current.widget(self._desk)

    def read_event(self) -> None:
        books = self._desk.books
        self._hidden = self.games.keys() - set(event_games(books))
        if laptop_role(books) == LaptopRole.TABLE:
            self._hidden.add(self.results.key)
        self.is_new = not (self._desk.event.practising or books.has(EventDetails, books.event))

    def is_shown(self, tab: LazyPage[QWidget]) -> bool:
        """A game that the event does not have, and the results on a dealer's laptop, are only in the menu."""
        return tab is self.current or tab.key not in self._hidden

    def scanned(self, number: str) -> bool:
        pages: list[LazyPage[GamePage] | LazyPage[Page]] = [*self.games.values(), *self.office]
        return any(tab.widget(self._desk).scanned(number) for tab in pages if tab is self.current)

    def turn_to(self, tab: LazyPage[PageT]) -> PageT:
        page = tab.widget(self._desk)
        if page.parentWidget() is not self:
            page.setParent(self)
        if tab is not self.current and self.current.built:
            self.current.built.hide()
        self.current = tab
        self.arrange(self.area())
        page.show()
        page.setFocus()
        self._remember_game()
        self.switched.emit()
        return page

    def _remember_game(self) -> None:
        preferences = self._desk.preferences
        key = self.current.key
        if key in self.games and key != (preferences.settings.tab or self.every[0].key):
            preferences.settings.tab = key
            preferences.save()

    def page_commands(self) -> list[Command]:
        """What the + menu offers on the organiser's page that is showing."""
        showing = (tab.widget(self._desk) for tab in self.office if tab is self.current)
        return [command for page in showing for command in page.menu_commands()]

    def rebuild(self) -> None:
        """Throws every page away, and builds the current one again at the same section."""
        section = self.setup.widget(self._desk).current.key if self.current is self.setup else None
        for tab in self.every:
            if page := tab.built:
                page.hide()
                # The old pages must not answer the desk while they wait to be deleted.
                for listener in (page, *page.findChildren(QObject)):
                    self._desk.event.disconnect(listener)
                    self._desk.status.disconnect(listener)
                for timer in page.findChildren(QTimer):
                    timer.stop()
                page.deleteLater()
            tab.built = None
        self.turn_to(self.current)
        if section:
            setup = self.setup.widget(self._desk)
            setup.turn_to(setup.sections[section])

    def arrange(self, area: QRectF) -> None:
        if self.current.built:
            place(self.current.built, area)

    def show_game(self, key: str) -> None:
        self.turn_to(self.games[key])

    def correct_round(self, version: Version[Round], reason: str) -> None:
        self.turn_to(self.games[version.fact.play.game]).correct(version, reason)

    def review_round(self, version: Version[Round]) -> None:
        self.turn_to(self.games[version.fact.play.game]).review(version)

    def show_rounds(self, wanted: "RoundFilter") -> None:
        self.turn_to(self.history).show_only(wanted)

    def show_chip_entries(self, title: str, subjects: Collection[str], then: Callback | None = None) -> None:
        self.turn_to(self.chips).ledger.show_only(title, subjects, then)

    def enter_chips(
        self, kind: "MovementType", table: str | None = None, then: Callback | None = None
    ) -> None:
        self.turn_to(self.chips).form.ask_for(kind, table, then)

    def close_table(self) -> None:
        self.turn_to(self.chips).closing.start()

    def show_results(self, section: str) -> None:
        results = self.turn_to(self.results)
        results.turn_to(results.sections[section])

    def show_setup(self, section: str) -> None:
        setup = self.turn_to(self.setup)
        setup.turn_to(setup.sections[section])
