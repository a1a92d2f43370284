"""Asks a laptop that has just joined an event which table it is at."""

from dealerdesk.core.i18n import _
from dealerdesk.event.books.details import night_shape
from dealerdesk.event.books.roles import is_confined
from dealerdesk.event.books.tables import BANK, OTHER_GAME, all_tables, current_table_names
from dealerdesk.event.chips.movements import MovementType
from dealerdesk.event.laptops.check_in import sit_down
from dealerdesk.games.registry import GAMES
from dealerdesk.ui.commands import Callback
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.dialogs import FormDialog
from dealerdesk.ui.forms.fields import Choice
from dealerdesk.ui.pages.page import Page


def sit_and_show(desk: Desk, place: str) -> None:
    """Move this laptop to the place, and open its game."""
    books = desk.event.real_books
    sit_down(books, place)
    table = all_tables(books).get(place)
    if table and table.game in GAMES:
        desk.shell.tabs.show_game(table.game)
    elif table and table.game == OTHER_GAME:
        desk.shell.tabs.enter_chips(
            MovementType.CASH_OUT if night_shape(books).winners_only else MovementType.OPENER
        )
    elif place == BANK and is_confined(books):
        desk.shell.tabs.show_setup("table")
        desk.status.notify(_("To work as the bank, press “Make this laptop the bank”."))


def ask_for_table(page: Page, suggested: str, then: Callback = lambda: None) -> None:
    books = page.desk.event.real_books
    tables = current_table_names(books)
    choice = Choice(
        {BANK: _("Bank"), **tables}, suggested if suggested in tables else next(iter(tables), BANK)
    )
    answers = {_("OK"): lambda: sit_and_show(page.desk, choice.value)}
    FormDialog(page, _("Which table is this laptop at?"), choice, answers=answers).accepted.connect(then)
