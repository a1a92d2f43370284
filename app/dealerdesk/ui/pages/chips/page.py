"""The Chips tab: the form, and every entry made so far."""

from dealerdesk.core.i18n import _
from dealerdesk.event.books.details import night_shape
from dealerdesk.event.books.roles import LaptopRole, laptop_role
from dealerdesk.event.books.tables import at_bank, place_names
from dealerdesk.event.chips.stock import Stocktaking
from dealerdesk.event.chips.tray import fill_request_text, shortages
from dealerdesk.games.interface.keys import CLOSE_TABLE
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.labels import Note, Role
from dealerdesk.ui.forms.layouts import STRETCH, column, row, weighted
from dealerdesk.ui.pages.chips.closing import ClosingGuide
from dealerdesk.ui.pages.chips.entry_form import EntryForm
from dealerdesk.ui.pages.chips.ledger_view import LedgerView
from dealerdesk.ui.pages.chips.stock_dialog import stock_button
from dealerdesk.ui.pages.page import Page


class ChipsPage(Page):
    """Shows the form on the left, and the entries so far on the right."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.form = EntryForm(desk)
        self.ledger = LedgerView(desk)
        self.closing = ClosingGuide(desk, self.form)
        self.setFocusProxy(self.form)
        self.form.entered.connect(self.ledger.show_newest)
        self.requests = Note(Role.WARNING)
        self._close = self.button(CLOSE_TABLE.label, self.closing.start)
        titles = zip(Stocktaking, (_("Stock"), _("Count before"), _("Count after")), strict=True)
        self._stock = [stock_button(self, title, which) for which, title in titles]
        top = row(STRETCH, *self._stock, self._close)
        beside = weighted(column(top, self.closing, self.requests, self.ledger), 0, 0, 0, 1)
        self.setLayout(weighted(row(self.form, beside, gap=12, margin=12), 2, 3))
        self.menu_buttons = (
            *self.form.types.buttons,
            *self.ledger.actions_on_entry,
            self.closing.go_on,
            self.form.same,
            self._close,
            *self._stock,
            *self.form.amount.ways.buttons,
        )

    def scanned(self, number: str) -> bool:
        return self.form.scanned(number)

    def refresh(self) -> None:
        books = self.books
        self._close.setVisible(not (at_bank(books) or night_shape(books).one_laptop))
        for button in self._stock:
            button.setVisible(laptop_role(books) != LaptopRole.TABLE)
        names = place_names(books)
        wanted = [(table, each) for table, each in shortages(books).items() if each.fill_wanted]
        self.requests.warn(fill_request_text(names.get(table, ""), each) for table, each in wanted)
