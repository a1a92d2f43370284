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
    Stocktaking.BEFORE: N_("Every chip, before play begins. Count the floats and starting stakes too."),
    Stocktaking.AFTER: N_("Every chip, once all trays and cash-outs are back. Count unclaimed stakes too."),
}


def _ask_for_count(page: Page, which: Stocktaking) -> None:
    """Take a count of every colour. Saving it empty takes the earlier count back."""
    books = page.books
    chips = page.desk.rules.chip_set
    colours = chips.denominations if which == Stocktaking.OWNED else stocks(books).in_play(chips)
    counts = CountFields(chips, colours, getattr(stocks(books), which))
    title = _(STOCKTAKINGS[which])

    def save() -> None:
        if which == Stocktaking.AFTER and not stocks(books).at_start:
            raise InputError(_("Enter the chips in stock, or the count before, to compare it with."))
        counted = {} if counts.is_blank else counts.counts()
        save_stock(books, which, counted)
        page.desk.status.notify(joined(title, amount_text(counts_total(counted))))

    beside = column(label(_(STOCK_HINTS[which]), Role.HINT), Keypad(), counts.total)
    content = weighted(row(counts, beside, gap=20), 3, 2)
    dialog = FormDialog(page, title, content, answers={_("Save"): save}, width=720)
    for done in (counts.finished, counts.left_downwards):
        done.connect(partial(dialog.answer, save))
    counts.setFocus()


def stock_button(page: Page, text: str, which: Stocktaking, role: Role = Role.PLAIN) -> QPushButton:
    return page.pin_button(text, partial(_ask_for_count, page, which), role)
