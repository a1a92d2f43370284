"""Before the organiser's work, asks a laptop that drifted to a table where it really is."""

from functools import partial

from dealerdesk.core.i18n import _
from dealerdesk.event.books.tables import (
    current_table_names,
    is_organisers_laptop,
    own_table,
    sits_by_default,
    take_table,
)
from dealerdesk.event.laptops.table_moves import leave_for_bank, trial_rounds
from dealerdesk.ui.commands import Callback
from dealerdesk.ui.forms.dialogs import SafeQuestion
from dealerdesk.ui.pages.page import Page
from dealerdesk.ui.pages.pin import with_pin


def as_organiser(page: Page, action: Callback) -> None:
    """Trying a round makes a table and seats the laptop there.

    Her entries would then pass for its dealer's.
    """
    books = page.desk.books

    def run() -> None:
        if not is_organisers_laptop(books):
            books.journal.remember(organiser="yes")
        action()

    if page.desk.event.practising or not sits_by_default(books):
        with_pin(page, run)
        return
    name = own_table(books).name
    trial = trial_rounds(books)
    at_the_bank = _("At the bank. The rounds so far were a trial: void them") if trial else _("At the bank")
    answers = [
        (at_the_bank, partial(leave_for_bank, books, trial)),
        (_("At {table}, where it deals").format(table=name), partial(take_table, books, books.table)),
    ]
    question = _("This laptop has been used as {table}. Where is it on the night?").format(table=name)
    SafeQuestion(page, question, answers, _("Go back")).accepted.connect(partial(with_pin, page, run))


def check_place(page: Page) -> None:
    """For the bank's own pages: digits typed on a game's tab may have moved her laptop to a new table."""
    books = page.desk.books
    if is_organisers_laptop(books) and sits_by_default(books) and len(current_table_names(books)) > 1:
        as_organiser(page, lambda: None)
