"""Asks a laptop that has just joined an event which table it is at."""

from PySide6.QtWidgets import QCheckBox

from dealerdesk.core.i18n import _
from dealerdesk.event.books.tables import BANK, Table, all_tables, place_choices, take_table
from dealerdesk.event.laptops.table_moves import remove_table
from dealerdesk.games.registry import GAMES
from dealerdesk.ui.forms.dialogs import FormDialog
from dealerdesk.ui.forms.fields import Choice
from dealerdesk.ui.pages.page import Page


def ask_for_table(page: Page, suggested: str) -> None:
    desk = page.desk
    books = page.desk.event.real_books
    played_alone = books.has(Table, books.table)
    places = {key: name for key, name in place_choices(books).items() if key != books.table}
    choice = Choice(places, suggested or next((key for key in places if key != BANK), BANK))
    bring = QCheckBox(_("What this laptop has logged so far was played there"))
    bring.setChecked(True)

    def sit() -> None:
        if played_alone and bring.isChecked() and choice.value != BANK:
            remove_table(books, books.table, choice.value)
        take_table(books, choice.value)

    def show_game() -> None:
        game = all_tables(books)[choice.value].game if choice.value != BANK else ""
        if game in GAMES:
            desk.shell.tabs.show_game(game)

    content = [choice, bring] if played_alone else [choice]
    FormDialog(page, _("Which table is this laptop at?"), *content, answers={_("OK"): sit}).accepted.connect(
        show_game
    )
