"""Takes back the starting stakes that were made up for guests who never came."""

from functools import partial

from PySide6.QtWidgets import QPushButton

from dealerdesk.core.i18n import _
from dealerdesk.event.chips.arriving import return_bags
from dealerdesk.event.chips.ledger import Ledger
from dealerdesk.event.chips.movements import under_one_badge
from dealerdesk.event.chips.sides import counted
from dealerdesk.event.guests.directory import Directory
from dealerdesk.event.guests.door import Door
from dealerdesk.reports.attendance import attendance
from dealerdesk.ui.forms.dialogs import confirm
from dealerdesk.ui.pages.page import Page
from dealerdesk.ui.pages.pin import with_pin


def _ask(page: Page) -> None:
    books = page.desk.books
    directory = Directory.of(books)
    entries = counted(under_one_badge(Ledger.of(books).versions.values(), directory.aliases))
    bags = attendance(directory.guests, directory.standing(Door.of(books).arrived), entries).unclaimed
    text = _("Guests who were never checked in: {count}. Their starting stakes go back to the bank.")
    title = _("Return the unclaimed stakes")
    confirm(page, title, text.format(count=len(bags)), title, lambda: books.write(return_bags(bags)))


def return_bags_button(page: Page) -> QPushButton:
    return page.button(_("Return the unclaimed stakes"), partial(with_pin, page, partial(_ask, page)))
