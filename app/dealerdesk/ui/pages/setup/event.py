"""The event: its name, its starting stake, and the other events on this laptop."""

from datetime import date
from functools import partial
from pathlib import Path

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.details import event_details, hash_pin, save_details
from dealerdesk.event.books.roles import is_confined
from dealerdesk.event.laptops.data_folder import describe_events, start_event
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.dialogs import FormDialog, confirm
from dealerdesk.ui.forms.fields import number_field, password_field, text_field, whole_number
from dealerdesk.ui.forms.grid import Column, Grid
from dealerdesk.ui.forms.labels import Role, label
from dealerdesk.ui.forms.layouts import STRETCH, card, column, form, row, scrolling, weighted
from dealerdesk.ui.pages.page import Page
from dealerdesk.ui.pages.setup.screen_look import ScreenLookCard


class EventSection(Page):
    """The event's details, and the list of events."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.name = text_field(placeholder=_("Casino night"))
        self.date = text_field()
        self.stake = number_field(placeholder="0")
        self.pin = self.pin_button("", self._ask_pin)
        self.setFocusProxy(self.name)
        for field in (self.name, self.date, self.stake):
            field.editingFinished.connect(partial(self.attempt, self._edited))
        self.name.returnPressed.connect(self.stake.setFocus)
        fields = form(
            (_("Event name"), self.name),
            (_("Starting stake"), self.stake),
            (_("Date"), self.date),
        )
        details = card(
            fields,
            label(_("The starting stake is what each guest gets at the door, such as 2,000."), Role.HINT),
            row(self.pin, STRETCH),
        )

        self.events: Grid[tuple[Path, str]] = Grid(Column(_("Events on this laptop"), lambda event: event[1]))
        other_events = row(
            self.pin_button(_("Reopen"), self._reopen),
            self.pin_button(_("Start a new event"), self._ask_new),
            STRETCH,
        )

        self._banks_half = scrolling(details, ScreenLookCard(desk), STRETCH)
        self.setLayout(
            weighted(
                row(
                    self._banks_half,
                    column(self.events, other_events),
                    gap=12,
                ),
                1,
                1,
            )
        )

    def refresh(self) -> None:
        books = self.books
        self._banks_half.setVisible(not is_confined(books))
        details = event_details(books)
        texts = (details.name, details.date or date.today().isoformat(), str(details.starting_stake or ""))
        for field, text in zip((self.name, self.date, self.stake), texts, strict=True):
            if not field.isModified():
                field.setText(text)
        self.pin.setText(_("Change the PIN") if details.pin else _("Set a PIN"))
        current = self.desk.event.real_books.path
        self.events.show_rows(
            [
                (path, f"● {text}" if path == current else text)
                for path, text in describe_events(self.desk.folder)
            ]
        )

    def _edited(self) -> None:
        """Save a field as it is left. If that is refused, it goes back to what the books hold."""
        fields = {"name": self.name, "date": self.date, "starting_stake": self.stake}
        edited = [key for key, field in fields.items() if field.isModified()]
        if not edited:
            return
        for field in fields.values():
            field.setModified(False)
        try:
            details: dict[str, str | int] = {key: fields[key].text().strip() for key in edited}
            if "starting_stake" in edited:
                details["starting_stake"] = stake = whole_number(self.stake)
                self.desk.rules.chip_set.check(stake, zero=True)
            if not event_details(self.books).date:
                details["date"] = self.date.text().strip()
            self.with_pin(partial(save_details, self.books, **details))
        finally:
            self.refresh()

    def _ask_pin(self) -> None:
        first = password_field()
        again = password_field()

        def save() -> None:
            if first.text() != again.text():
                raise InputError(_("The two PINs differ."))
            save_details(self.books, pin=hash_pin(first.text()) if first.text() else "")
            self.unlock()

        text = _(
            "It guards the rules, the bank and reopening against a stray tap. It does not protect"
            " the files. Leave it empty for no PIN."
        )
        FormDialog(
            self,
            _("Organiser's PIN"),
            label(text),
            form((_("New PIN"), first), (_("Once more"), again)),
            answers={_("Save"): save},
        )

    def _ask_new(self) -> None:
        self.desk.check_not_practising()
        text = _(
            "It starts with today's rules and empty books. This event stays on the laptop, and "
            "can be reopened."
        )
        confirm(
            self,
            _("Start a new event"),
            text,
            _("Start a new event"),
            lambda: self.desk.open_event(start_event(self.desk.folder, self.desk.rules)),
        )

    def _reopen(self) -> None:
        self.desk.check_not_practising()
        if self.events.chosen is None or self.events.chosen[0] == self.desk.event.real_books.path:
            raise InputError(_("Choose another event in the list first."))
        self.desk.open_event(Books(self.events.chosen[0]))
