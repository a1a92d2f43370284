"""The organiser's stock, and the bank's counts of it."""

from functools import partial

from PySide6.QtWidgets import QPushButton

from dealerdesk.core.chips import amount_text
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import N_, _
from dealerdesk.core.text import joined
from dealerdesk.event.chips.movements import counts_total
from dealerdesk.event.chips.stock import STOCKTAKINGS, Stocktaking, save_stock, stocks
from dealerdesk.ui.forms.buttons import Keypad
from dealerdesk.ui.forms.dialogs import FormDialog
from dealerdesk.ui.forms.labels import Role, label
from dealerdesk.ui.forms.layouts import column, row, weighted
from dealerdesk.ui.pages.chips.counts import CountFields
from dealerdesk.ui.pages.page import Page

STOCK_HINTS = {
    Stocktaking.OWNED: N_("How many chips of each colour you have. Only these colours are then offered."),
    Stocktaking.BEFORE: N_("Every chip, before any leaves the bank."),
    Stocktaking.AFTER: N_("Every chip, once all trays and cash-outs are back. Count unclaimed stakes too."),
}


class StockDialog(FormDialog):
    """Takes a count of every colour. Saving it empty takes the earlier count back."""

    def __init__(self, page: Page, which: Stocktaking) -> None:
        self._books = page.books
        self._status = page.desk.status
        self._which = which
        chips = page.desk.rules.chip_set
        stock = stocks(self._books)
        colours = chips.denominations if which == Stocktaking.OWNED else stock.in_play(chips)
        self.counts = CountFields(chips, colours, getattr(stock, which))
        beside = column(label(_(STOCK_HINTS[which]), Role.HINT), Keypad(), self.counts.total)
        content = weighted(row(self.counts, beside, gap=20), 3, 2)
        super().__init__(page, _(STOCKTAKINGS[which]), content, answers={_("Save"): self._save}, width=720)
        for done in (self.counts.finished, self.counts.left_downwards):
            done.connect(partial(self.answer, self._save))
        self.counts.setFocus()

    def _save(self) -> None:
        if self._which == Stocktaking.AFTER and not stocks(self._books).at_start:
            raise InputError(_("Enter the chips in stock, or the count before, to compare it with."))
        save_stock(self._books, self._which, {} if self.counts.is_blank else self.counts.counts())
        total = counts_total(getattr(stocks(self._books), self._which))
        self._status.notify(joined(_(STOCKTAKINGS[self._which]), amount_text(total)))


def stock_button(page: Page, text: str, which: Stocktaking) -> QPushButton:
    return page.pin_button(text, partial(StockDialog, page, which))
