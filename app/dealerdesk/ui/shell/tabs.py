"""The window's tabs, and the ways from one to another."""

from collections.abc import Collection
from functools import partial
from pkgutil import resolve_name
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, QRectF, QTimer, Signal
from PySide6.QtWidgets import QWidget

from dealerdesk.core.i18n import N_, _
from dealerdesk.core.log import logging_failure
from dealerdesk.event.books.details import Shape, night_shape
from dealerdesk.event.books.roles import (
    LaptopRole,
    is_unshaped,
    laptop_role,
    need_bank,
    seat_for_game,
    tables_for,
)
from dealerdesk.event.books.tables import BANK, Table, at_bank, event_games, take_table
from dealerdesk.event.books.versions import Version, read_fact
from dealerdesk.event.chips.movements import CASH_OUT_BEGUN, ENTRY_BEGUN, Movement, MovementType
from dealerdesk.event.rounds.round import Round
from dealerdesk.games.registry import GAMES
from dealerdesk.ui.commands import Callback, Command
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.desk.game_screens import GamePage, screens_of
from dealerdesk.ui.desk.lazy_page import LazyPage
from dealerdesk.ui.painted.overlay import Menu
from dealerdesk.ui.painted.widget import Painted, place
from dealerdesk_db.errors import JournalError

if TYPE_CHECKING:
    from dealerdesk.event.rounds.filter import RoundFilter
    from dealerdesk.ui.pages.chips.cash_out import CashOutPage
    from dealerdesk.ui.pages.chips.page import ChipsPage
    from dealerdesk.ui.pages.history.page import HistoryPage
    from dealerdesk.ui.pages.page import Page
    from dealerdesk.ui.pages.results.page import ResultsPage
    from dealerdesk.ui.pages.setup.page import SetupPage

PageT = TypeVar("PageT", bound=QWidget)
NOTICE_HEIGHT = 34
"""The strip that is kept free below the organiser's pages, so that a notice covers nothing."""
GAMES_BEFORE_HISTORY = 4
"""Further games come after the organiser's pages in the menu and on the keys, so that no number changes."""


def _game_tab(game: str, desk: Desk) -> GamePage:
    return screens_of(game).make_tab(desk)


def _office_tab(key: str, title: str, name: str) -> LazyPage[PageT]:
    """Make a tab from the name of its class, which is imported only when the tab is first shown."""
    return LazyPage(key, title, lambda desk: resolve_name(f"dealerdesk.ui.pages.{name}")(desk))


class Tabs(Painted[None]):
    """Shows one page at a time, and is the `Navigator` by which pages lead to each other."""

    switched = Signal()

    def __init__(self, parent: QWidget, desk: Desk) -> None:
        super().__init__(parent)
        self._desk = desk
        self.games = {key: LazyPage(key, game.title, partial(_game_tab, key)) for key, game in GAMES.items()}
        self.history: LazyPage[HistoryPage] = _office_tab(
            "history", N_("History"), "history.page:HistoryPage"
        )
        self.chips: LazyPage[ChipsPage] = _office_tab("chips", N_("Chips"), "chips.page:ChipsPage")
        self.results: LazyPage[ResultsPage] = _office_tab(
            "results", N_("Results"), "results.page:ResultsPage"
        )
        self.setup: LazyPage[SetupPage] = _office_tab("setup", N_("Setup"), "setup.page:SetupPage")
        self.cash_out: LazyPage[CashOutPage] = _office_tab(
            "cash-out", N_("Cash-out"), "chips.cash_out:CashOutPage"
        )
        self.office: list[LazyPage[Page]] = [
            self.history,
            self.chips,
            self.results,
            self.setup,
            self.cash_out,
        ]
        games: list[LazyPage[QWidget]] = [*self.games.values()]
        self.every = [*games[:GAMES_BEFORE_HISTORY], *self.office, *games[GAMES_BEFORE_HISTORY:]]
        """The tabs in the order of the menu and of their keys."""
        self.along_bar = [*games, self.history, self.chips, self.cash_out, self.results, self.setup]
        self.current = games[0]
        with logging_failure("Reading where this laptop is", JournalError):
            self.current = self.last_game()
            # After a dead battery, the organiser's next cash-out must not be typed into a game.
            if laptop_role(desk.books) == LaptopRole.BANK:
                self.current = self._banks_first_tab()
            if desk.books.journal.local.get(CASH_OUT_BEGUN):
                self.current = self.cash_out
            elif desk.books.journal.local.get(ENTRY_BEGUN):
                self.current = self.chips
        self._hidden: set[str] = set()
        self.is_new = False
        """Whether the event has still to be set up, so that whoever is here may be its organiser."""

    def last_game(self) -> LazyPage[GamePage]:
        """Return the game that was last open here or, if this event does not have it, the event's first."""
        books = self._desk.books
        last = self._desk.preferences.settings.tab
        played = event_games(books) or list(self.games)
        was_dealt = last in self.games and books.journal.latest(Round.KIND, 1, books.table, last)
        return self.games[last if last in played or was_dealt else played[0]]

    def _banks_first_tab(self) -> LazyPage[QWidget]:
        books = self._desk.books
        latest = books.journal.latest(Movement.KIND, 1, BANK)
        if latest and read_fact(Movement, latest[0]).type == MovementType.CASH_OUT:
            return self.cash_out
        return self.current if books.has(Table, books.table) else self.setup

    @property
    def page(self) -> QWidget:
        return self.current.widget(self._desk)

    @property
    def shows_ceremony(self) -> bool:
        results = self.results.built if self.current is self.results else None
        return results is not None and results.current.key in ("podium", "raffle")

    def read_event(self) -> None:
        """Work out which tabs this night and this laptop have a use for."""
        books = self._desk.books
        self._hidden = self.games.keys() - set(event_games(books))
        if laptop_role(books) == LaptopRole.TABLE:
            self._hidden.add(self.results.key)
        if night_shape(books).winners_only:
            self._hidden.add(self.chips.key)
        self.is_new = is_unshaped(books) and not self._desk.event.practising

    def is_shown(self, tab: LazyPage[QWidget]) -> bool:
        """Return whether the tab is on the bar. The others are only in the menu."""
        return tab is self.current or tab.key not in self._hidden

    def scanned(self, number: str) -> bool:
        """Give a scanned badge to the page on show, and return whether it had a use for it."""
        pages: list[LazyPage[GamePage] | LazyPage[Page]] = [*self.games.values(), *self.office]
        return any(tab.widget(self._desk).scanned(number) for tab in pages if tab is self.current)

    def choose(self, tab: LazyPage[QWidget]) -> None:
        """Turn to a tab that the user asked for. A bank with no table is first asked where it will deal."""
        books = self._desk.books
        if tab is self.results:
            self._check_ready_for_results()
        tables = tables_for(books, tab.key) if tab.key in self.games else {}
        if not (tables and at_bank(books) and books.has(Shape, books.event)):
            self.turn_to(tab)
            return

        def deal_at(table: str) -> None:
            take_table(books, table)
            self.turn_to(tab)

        items = [Command(_("Go back"), (), lambda: None)]
        items += [Command(table.name, (), partial(deal_at, key)) for key, table in tables.items()]
        self._desk.shell.ask(Menu(_("This is the bank. At which table will it also deal?"), items))

    def turn_to(self, tab: LazyPage[PageT]) -> PageT:
        if tab is not self.current and self.current.built:
            self.current.built.hide()
        with logging_failure("Moving to the game's table", JournalError):
            if tab.key in self.games and night_shape(self._desk.books).one_laptop:
                seat_for_game(self._desk.books, tab.key)
        page = tab.widget(self._desk)
        if page.parentWidget() is not self:
            page.setParent(self)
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
        if key in self.games and key != (preferences.settings.tab or self.last_game().key):
            preferences.settings.tab = key
            preferences.save()

    def page_commands(self) -> list[Command]:
        """Return what the + menu offers on the organiser's page that is showing."""
        showing = (tab.widget(self._desk) for tab in self.office if tab is self.current)
        return [command for page in showing for command in page.menu_commands()]

    def rebuild(self) -> None:
        """Throw every page away, and build the current one again at the same section."""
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
            self.show_setup(section)

    def arrange(self, area: QRectF) -> None:
        if self.current.built:
            strip = NOTICE_HEIGHT if self.current in self.office else 0
            place(self.current.built, area.adjusted(0, 0, 0, -strip))

    def back_to_game(self) -> None:
        """Go back from a form to the game that was last dealt, unless the organiser is at work here."""
        books = self._desk.books
        is_organising = laptop_role(books) == LaptopRole.BANK and self.current is not self.chips
        if self.current in self.office and not (is_organising or at_bank(books)):
            self.turn_to(self.last_game())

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

    def enter_chips(self, kind: MovementType, table: str | None = None, then: Callback | None = None) -> None:
        if kind == MovementType.CASH_OUT:
            self.turn_to(self.cash_out).lead_on_to(then)
        else:
            self.turn_to(self.chips).form.ask_for(kind, table, then)

    def close_table(self) -> None:
        if night_shape(self._desk.books).winners_only:
            self.turn_to(self.cash_out)
        else:
            self.turn_to(self.chips).closing.start()

    def _check_ready_for_results(self) -> None:
        """Refuse the results away from the bank, and while they would leave out an entry that is begun."""
        need_bank(self._desk.books)
        is_typed = self.cash_out.built is not None and self.cash_out.built.amount.is_typed
        if is_typed or self._desk.books.journal.local.get(CASH_OUT_BEGUN):
            self.turn_to(self.cash_out).check_saved()
        if self._desk.books.journal.local.get(ENTRY_BEGUN):
            self.turn_to(self.chips).form.check_saved()

    def show_results(self, section: str) -> None:
        self._check_ready_for_results()
        results = self.turn_to(self.results)
        results.turn_to(results.sections[section])

    def show_setup(self, section: str) -> None:
        setup = self.turn_to(self.setup)
        setup.turn_to(setup.sections[section])
