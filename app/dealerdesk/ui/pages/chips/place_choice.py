"""The drop-down that says where a chip entry is made: at the bank or at one of the tables."""

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined
from dealerdesk.event.books.roles import is_confined, own_place
from dealerdesk.event.books.tables import BANK, at_bank, place_choices
from dealerdesk.event.chips.ledger import Ledger
from dealerdesk.event.chips.movements import WITH_GUEST, MovementType
from dealerdesk.ui.commands import Callback
from dealerdesk.ui.forms.fields import Choice, is_typing
from dealerdesk.ui.keys import key_name
from dealerdesk.ui.pages.own_place import as_organiser
from dealerdesk.ui.pages.page import Page

NO_TABLE = "?"


class PlaceChoice(Choice[str]):
    """Offers the places that suit a kind of entry. Whatever is typed at it goes on to the form."""

    def __init__(self, form: Page) -> None:
        super().__init__()
        self._form = form
        self._own_place = BANK

    def offer_for(self, kind: MovementType, *, keep: bool) -> None:
        """Choose this laptop's own place. With `keep`, the choice stays unless the laptop has moved."""
        books = self._form.books
        ledger = Ledger.of(books)
        places = {
            key: joined(name, ledger.of_table(key, MovementType.CLOSER) and _("closed"))
            for key, name in place_choices(books).items()
            if key != BANK or kind in WITH_GUEST
        }
        if kind == MovementType.CLOSER and len(places) > 1 and not is_confined(books):
            places[NO_TABLE] = _("Which table?")
        own = own_place(books) if kind in WITH_GUEST or at_bank(books) else books.table
        self.setEnabled(not is_confined(books))
        self.offer(places, None if (keep and own == self._own_place) or own not in places else own)
        self._own_place = own

    def if_allowed(self, action: Callback) -> None:
        """Run an action for the chosen place. Any place but this laptop's own table takes the PIN."""
        place = self.value

        def at_place() -> None:
            # The laptop may just have become the bank, which changes the choice.
            self.choose(place)
            action()

        if place == NO_TABLE:
            raise InputError(_("Choose the table whose tray this is."))
        if place == self._form.books.table:
            self._form.attempt(action)
        elif place == BANK:
            self._form.with_pin(action)
        else:
            as_organiser(self._form, at_place)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = key_name(event)
        if key == "Enter":
            self._form.setFocus()
        elif is_typing(event):
            self._form.setFocus()
            QApplication.sendEvent(self.window().focusWidget(), event)
        else:
            super().keyPressEvent(event)
            if key in ("-", "↑", "↓"):
                # Stepping through the tables is not yet choosing one, so the focus stays here.
                self.setFocus()
