"""Handing the table to the next dealer, with a count of the tray if they want one."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined
from dealerdesk.event.books.details import night_shape
from dealerdesk.event.books.tables import own_table
from dealerdesk.event.chips.entering import enter_movement
from dealerdesk.event.chips.movements import Movement, MovementType
from dealerdesk.event.chips.stock import colours_in_play
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.buttons import Keypad
from dealerdesk.ui.forms.dialogs import FormDialog
from dealerdesk.ui.forms.fields import Choice, text_field
from dealerdesk.ui.forms.labels import Role, label
from dealerdesk.ui.forms.layouts import column, form, row
from dealerdesk.ui.pages.chips.bags import cash_out_bag_text
from dealerdesk.ui.pages.chips.counts import CountFields
from dealerdesk.ui.pages.chips.saving import ask_about_entry


class ChangeDealer(FormDialog):
    """Takes the next dealer's name and a count of the tray, which shows whose time a variance is from."""

    def __init__(self, parent: QWidget, desk: Desk, is_round: Callable[[str], bool]) -> None:
        """`is_round` says whether a text is really the keys of a result."""
        self._desk = desk
        self._is_round = is_round
        self._window = parent
        books = desk.books
        self.name = Choice({name: name for name in own_table(books).dealers if name != books.dealer})
        self.name.setLineEdit(text_field(self.name.currentText()))
        self.counts = CountFields(desk.rules.chip_set, colours_in_play(books))
        hint = joined(_("The tray, if you want to count it"), cash_out_bag_text(books, books.table))
        tray = column(label(hint, Role.HINT), self.counts, gap=4)
        body: QLayout = form((_("Next dealer"), self.name))
        if not night_shape(books).winners_only:
            body = row(column(body, Keypad(), form((_("Total"), self.counts.total))), tray, gap=20)
        super().__init__(parent, _("Change dealer"), body, answers={_("Save"): self._save}, width=700)
        for done in (self.counts.finished, self.counts.left_downwards):
            done.connect(partial(self.answer, self._save))
        self.name.setFocus()

    def _save(self) -> None:
        books = self._desk.books
        name = self.name.currentText().strip()
        is_listed = name in own_table(books).dealers
        if name and not is_listed and (self._is_round(name) or not any(map(str.isalpha, name))):
            raise InputError(_("{typed} is not a name. Esc goes back to the game.").format(typed=name))
        if not self.counts.is_blank:
            count = Movement(type=MovementType.COUNT, counts=self.counts.counts())
            subject = enter_movement(books, books.table, count).subject
            self.accepted.connect(partial(ask_about_entry, self._window, books, subject, lambda _entry: None))
        books.journal.remember(dealer=name)
        self._desk.status.notify(
            _("{name} is now dealing.").format(name=name) if name else _("The dealer has changed.")
        )
