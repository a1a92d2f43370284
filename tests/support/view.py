"""Drives a game's view on real books, with no window: it says what the banner and the pay panel would."""

from types import SimpleNamespace

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from dealerdesk.event.rounds.dealing import Dealing
from dealerdesk.event.rounds.log import oldest_first
from dealerdesk.event.rounds.table_books import TableBooks
from dealerdesk.games.table.events import Request, SetSwitch
from dealerdesk.ui.games.round_messages import banner_message, pay_sheet
from support.table import Table, moment_of


class _Controller(QObject):
    """As much of a tab's controller as a view reads."""

    updated = Signal()

    def __init__(self, table):
        super().__init__()
        self.books = table.books
        self.desk = SimpleNamespace(clock=lambda: 0)
        self._table = table

    @property
    def now(self):
        return self._table.now

    def tap(self, event):
        raise AssertionError("Taps are for the tests that have a window.")

    tap_round = tap


class ViewedTable(Table):
    """It has the `banner` and `sheet` of a `User` at the window, and the game's `table` widget."""

    def __init__(self, books, game, view):
        self.moment = moment_of(game)
        self.switches = {}
        self.effects = []
        self.books = TableBooks(books, self.moment, lambda name: self.switches.get(name, False))
        self.dealing = Dealing(self.moment, self.books, self._perform)
        self._tab = QWidget()
        self._view = view(self._tab, _Controller(self))
        self._table = None

    def _perform(self, effect):
        if isinstance(effect, SetSwitch):
            self.switches[effect.name] = effect.on
        elif isinstance(effect, Request):
            self._view.perform(effect)

    @property
    def banner(self):
        return banner_message(self._view)

    @property
    def sheet(self):
        return pay_sheet(self._view)

    @property
    def table(self):
        self._table = self._table or self._view.TABLE(self._tab, self._view, for_guests=False)
        self._table.rearrange()
        return self._table

    def logged(self):
        return [version.fact for version in oldest_first(self.books.books)]
