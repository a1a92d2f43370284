"""Makes a laptop the event's bank, which happens when it first does the organiser's work."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from dealerdesk.core.i18n import N_, _
from dealerdesk.event.books.books import Books, Change
from dealerdesk.event.books.roles import LaptopRole, is_confined, laptop_role, make_bank
from dealerdesk.event.books.tables import BANK, current_table_names, own_table, take_table
from dealerdesk.event.books.versions import Version
from dealerdesk.event.laptops.table_setup import trial_rounds
from dealerdesk.event.rounds.round import Round, voiding_rounds
from dealerdesk.ui.commands import Callback
from dealerdesk.ui.forms.dialogs import SafeQuestion
from dealerdesk.ui.pages.page import Page


def _end_trial(books: Books, trial: Sequence[Version[Round]]) -> None:
    removal = Change(replace(own_table(books), removed=True), books.table)
    books.write([*voiding_rounds(trial, N_("A trial")), removal])
    take_table(books, BANK)


def as_organiser(page: Page, action: Callback) -> None:
    """Run the action behind the PIN. A lone laptop becomes the bank, after a question about its rounds."""
    books = page.books

    def as_bank() -> None:
        make_bank(books)
        action()

    if (
        page.desk.event.practising
        or laptop_role(books) != LaptopRole.LONE
        or current_table_names(books).keys() - {books.table}
    ):
        page.with_pin(action)
    elif trial := trial_rounds(books):
        answers: list[tuple[str, Callback]] = [
            (_("A trial: void them"), partial(_end_trial, books, trial)),
            (_("Real play: keep them"), lambda: None),
        ]
        question = _("Rounds dealt on this laptop so far: {count}. What were they?").format(count=len(trial))
        SafeQuestion(page, question, answers).accepted.connect(partial(page.with_pin, as_bank))
    else:
        page.with_pin(as_bank)


def ask_to_make_bank(page: Page, then: Callback) -> None:
    """Ask to make a table's laptop the bank, for a second desk or because the bank's has died."""
    books = page.desk.event.real_books

    def make() -> None:
        make_bank(books)
        then()

    question = _(
        "Make this laptop the bank? It can then change the rules, the guests and every table. "
        "This goes on the record."
    )
    if is_confined(books):
        page.ask(question, [(_("Make this laptop the bank"), partial(page.with_pin, make))])
    else:
        then()
