"""The Chips tab: the form, and every entry made so far."""

from functools import partial

from dealerdesk.core.i18n import N_, _
from dealerdesk.event.books.tables import at_bank, current_table_names, place_names
from dealerdesk.event.chips.ledger import Ledger
from dealerdesk.event.chips.movements import TYPES
from dealerdesk.event.chips.stock import Stocktaking
from dealerdesk.event.chips.tray import fill_request_text, shortages
from dealerdesk.event.guests.directory import Directory
from dealerdesk.event.guests.door import Door, cashed_out_text, who_came
from dealerdesk.games.interface.keys import CLOSE_TABLE
from dealerdesk.ui.commands import Command
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.labels import Role, label, set_role
from dealerdesk.ui.forms.layouts import column, row, weighted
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
        self.progress = label(role=Role.HEADING)
        self._close = self.button(CLOSE_TABLE.label, self.closing.start)
        self._stock = [
            self.button(_(title), partial(with_pin, self, partial(StockDialog, self, which)))
            for which, title in zip(
                Stocktaking, (N_("Stock"), N_("Count before"), N_("Count after")), strict=True
            )
        ]
        self._prizes = self.button(_("Prizes") + "  →", partial(desk.shell.tabs.show_results, "podium"))
        top = weighted(row(self.progress, *self._stock, self._close, self._prizes), 1)
        beside = weighted(column(top, self.closing, self.requests, self.ledger), 0, 0, 0, 1)
        self.setLayout(weighted(row(self.form, beside, gap=12, margin=12), 2, 3))

    def menu_commands(self) -> list[Command]:
        kinds = [Command(_(title), (), partial(self.form.choose_type, kind)) for kind, title in TYPES.items()]
        others = (self.closing.go_on, self.form.same, self._close, *self._stock, self._prizes)
        buttons = (*self.ledger.actions_on_entry, *(button for button in others if button.isVisible()))
        return kinds + [Command(button.text(), (), button.click, button.isEnabled()) for button in buttons]

    def scanned(self, number: str) -> bool:
        return self.form.scanned(number)

    def refresh(self) -> None:
        books = self.desk.books
        ledger = Ledger.of(books)
        is_bank = at_bank(books)
        # A laptop that runs the whole night is the bank too.
        keeps_stock = is_bank or len(current_table_names(books)) < 2
        self._close.setVisible(not is_bank)
        for button in self._stock:
            button.setVisible(keeps_stock)
        directory = Directory.of(books)
        came = directory.standing(who_came(directory.guests.keys(), Door.of(books).arrived, ledger.seen))
        cashed_out = len(directory.standing(ledger.cashed_out))
        self.progress.setText(cashed_out_text(cashed_out, len(came)) if came and keeps_stock else "")
        is_ending = keeps_stock and cashed_out > 0
        self._prizes.setVisible(is_ending)
        set_role(self._prizes, Role.PRIMARY if cashed_out >= len(came) else Role.PLAIN)
        # The row has no room for both, and Setup has the stock too.
        self._stock[0].setVisible(keeps_stock and not is_ending)
        names = place_names(books)
        wanted = [(table, each) for table, each in shortages(books).items() if each.fill_wanted]
        self.requests.setText(
            "\n".join("⚠ " + fill_request_text(names.get(table, ""), each) for table, each in wanted)
        )
        self.requests.setVisible(bool(wanted))
