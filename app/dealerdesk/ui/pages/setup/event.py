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
        self.save_when_left(self.name, lambda text: self._save(name=text))
        self.save_when_left(self.date, lambda text: self._save(date=text))
        self.save_when_left(self.stake, lambda _text: self._save_stake())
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
        self.setLayout(weighted(row(self._banks_half, column(self.events, other_events), gap=12), 1, 1))

    def refresh(self) -> None:
        self._banks_half.setVisible(not is_confined(self.books))
        details = event_details(self.books)
        self.name.show_stored(details.name)
        self.date.show_stored(details.date or date.today().isoformat())
        self.stake.show_stored(str(details.starting_stake or ""))
        self.pin.setText(_("Change the PIN") if details.pin else _("Set a PIN"))
        current = self.desk.event.real_books.path
        events = describe_events(self.desk.folder)
        self.events.show_rows([(path, f"● {text}" if path == current else text) for path, text in events])

    def _save(self, **details: str | int) -> None:
        if not event_details(self.books).date:
            details["date"] = self.date.text().strip()
        self.with_pin(partial(save_details, self.books, **details))

    def _save_stake(self) -> None:
        stake = whole_number(self.stake)
        self.desk.rules.chip_set.check(stake, zero=True)
        self._save(starting_stake=stake)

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
        fields = form((_("New PIN"), first), (_("Once more"), again))
        FormDialog(self, _("Organiser's PIN"), label(text), fields, answers={_("Save"): save})

    def _ask_new(self) -> None:
        self.desk.check_not_practising()
        text = _(
            "It starts with today's rules and empty books. This event stays on the laptop, and "
            "can be reopened."
        )
        title = _("Start a new event")
        desk = self.desk
        confirm(self, title, text, title, lambda: desk.open_event(start_event(desk.folder, desk.rules)))

    def _reopen(self) -> None:
        self.desk.check_not_practising()
        if self.events.chosen is None or self.events.chosen[0] == self.desk.event.real_books.path:
            raise InputError(_("Choose another event in the list first."))
        self.desk.open_event(Books(self.events.chosen[0]))
