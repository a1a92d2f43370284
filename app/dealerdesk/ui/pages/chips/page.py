"""The Chips tab: the form, and every entry made so far."""

from functools import partial

from dealerdesk.core.i18n import N_, _
from dealerdesk.event.books.roles import LaptopRole, laptop_role
from dealerdesk.event.books.shape import night_shape
from dealerdesk.event.books.tables import at_bank, place_names
from dealerdesk.event.chips.movements import TYPES
from dealerdesk.event.chips.stock import Stocktaking
from dealerdesk.event.chips.tray import fill_request_text, shortages
from dealerdesk.games.interface.keys import CLOSE_TABLE
from dealerdesk.ui.commands import Command
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.labels import Role, label
from dealerdesk.ui.forms.layouts import STRETCH, column, row, weighted
from dealerdesk.ui.pages.chips.closing import ClosingGuide
from dealerdesk.ui.pages.chips.entry_form import EntryForm
from dealerdesk.ui.pages.chips.ledger_view import LedgerView
from dealerdesk.ui.pages.chips.stock_dialog import StockDialog
from dealerdesk.ui.pages.page import Page
from dealerdesk.ui.pages.pin import with_pin


class ChipsPage(Page):
    """The form on the left, and the ledger on the right."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.form = EntryForm(desk)
        self.ledger = LedgerView(desk)
        self.closing = ClosingGuide(desk, self.form)
        self.setFocusProxy(self.form)
        self.form.entered.connect(self.ledger.show_newest)
        self.requests = label(role=Role.WARNING)
        self._close = self.button(CLOSE_TABLE.label, self.closing.start)
        self._stock = [
            self.button(_(title), partial(with_pin, self, partial(StockDialog, self, which)))
            for which, title in zip(
                Stocktaking, (N_("Stock"), N_("Count before"), N_("Count after")), strict=True
            )
        ]
        top = row(STRETCH, *self._stock, self._close)
        beside = weighted(column(top, self.closing, self.requests, self.ledger), 0, 0, 0, 1)
        self.setLayout(weighted(row(self.form, beside, gap=12, margin=12), 2, 3))

    def menu_commands(self) -> list[Command]:
        kinds = [Command(_(title), (), partial(self.form.choose_type, kind)) for kind, title in TYPES.items()]
        others = (
            self.closing.go_on,
            self.form.same,
            self._close,
            *self._stock,
            *self.form.amount.ways.buttons,
        )
        buttons = (*self.ledger.actions_on_entry, *(button for button in others if button.isVisible()))
        return kinds + [Command(button.text(), (), button.click, button.isEnabled()) for button in buttons]

    def scanned(self, number: str) -> bool:
        return self.form.scanned(number)

    def refresh(self) -> None:
        books = self.desk.books
        self._close.setVisible(not (at_bank(books) or night_shape(books).one_laptop))
        for button in self._stock:
            button.setVisible(laptop_role(books) != LaptopRole.TABLE)
        names = place_names(books)
        wanted = [(table, each) for table, each in shortages(books).items() if each.fill_wanted]
        self.requests.setText(
            "\n".join("⚠ " + fill_request_text(names.get(table, ""), each) for table, each in wanted)
        )
        self.requests.setVisible(bool(wanted))
