"""The event: its name, its starting stake, its tables, and the other events on this laptop."""

from datetime import date
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtWidgets import QCheckBox

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.event.books.books import Books, check_unchanged
from dealerdesk.event.books.details import event_details, hash_pin, save_details
from dealerdesk.event.books.tables import OTHER_GAME, Table, all_tables, numbered_table, save_table
from dealerdesk.event.laptops.data_folder import describe_events, start_event
from dealerdesk.event.laptops.table_moves import remove_table
from dealerdesk.games.registry import GAMES, game_title
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.chip_row import ChipRow
from dealerdesk.ui.forms.dialogs import FormDialog, confirm
from dealerdesk.ui.forms.fields import Choice, number_field, or_none, text_field, whole_number
from dealerdesk.ui.forms.grid import Column, Grid
from dealerdesk.ui.forms.labels import Role, label
from dealerdesk.ui.forms.layouts import STRETCH, card, column, form, row, weighted
from dealerdesk.ui.pages.own_place import as_organiser
from dealerdesk.ui.pages.page import Page
from dealerdesk.ui.pages.pin import pin_field, unlock, with_pin
from dealerdesk_db.record import new_id


def _game_choices() -> dict[str, str]:
    return {
        "": _("Any game"),
        **{key: game_title(key) for key in GAMES},
        OTHER_GAME: _("Another game, with no tab"),
    }


class EventSection(Page):
    """The event's details and tables, and the list of events."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.name = text_field(placeholder=_("Casino night"))
        self.date = text_field()
        self.stake = number_field(placeholder="0")
        self.chips = ChipRow()
        self.pin = self.button("", partial(with_pin, self, self._ask_pin))
        self.setFocusProxy(self.name)
        for field in (self.name, self.date, self.stake):
            field.editingFinished.connect(partial(self.attempt, self._edited))
        to_rules = self.button(_("Change"), desk.shell.tabs.show_rules)
        fields = form(
            (_("Event name"), self.name),
            (_("Date"), self.date),
            (_("Starting stake"), self.stake),
            (_("Chips"), weighted(row(self.chips, to_rules), 1)),
        )
        details = card(
            label(_("Event"), Role.HEADING),
            fields,
            row(self.pin, STRETCH),
        )

        self.events: Grid[tuple[Path, str]] = Grid(Column(_("Events on this laptop"), lambda event: event[1]))
        other_events = row(
            self.button(_("Reopen"), partial(with_pin, self, self._reopen)),
            self.button(_("Start a new event"), partial(with_pin, self, self._ask_new)),
            STRETCH,
        )

        self.tables: Grid[tuple[str, Table]] = Grid(
            Column(_("Table"), lambda t: t[1].name),
            Column(_("Game"), lambda t: _game_choices().get(t[1].game, "") if t[1].game else ""),
            Column(_("Dealer and relief"), lambda t: ", ".join(t[1].dealers), 1.6),
        )
        self._for_a_table = (
            self.button(_("Change"), partial(with_pin, self, self._ask_chosen)),
            self.button(_("Remove"), partial(with_pin, self, self._ask_removal), Role.DANGER),
        )
        add = self.button(_("Add a table"), partial(as_organiser, self, self._ask_new_table), Role.PRIMARY)
        tables = card(label(_("Tables"), Role.HEADING), self.tables, row(add, *self._for_a_table, STRETCH))
        self.setLayout(
            weighted(row(weighted(column(details, self.events, other_events), 0, 1), tables, gap=12), 1, 1)
        )

    def refresh(self) -> None:
        books = self.desk.books
        details = event_details(books)
        texts = (details.name, details.date or date.today().isoformat(), str(details.starting_stake or ""))
        for field, text in zip((self.name, self.date, self.stake), texts, strict=True):
            if not field.isModified():
                field.setText(text)
        self.pin.setText(_("Change the PIN") if details.pin else _("Set a PIN"))
        chips = self.desk.rules.chip_set
        self.chips.show_chips(chips.denominations, chips)
        self.tables.show_rows([(key, table) for key, table in all_tables(books).items() if not table.removed])
        if self.tables.chosen is None:
            self.tables.selectRow(0)
        for button in self._for_a_table:
            button.setEnabled(bool(self.tables.rows))
        current = self.desk.event.real_books.path
        self.events.show_rows(
            [
                (path, f"● {text}" if path == current else text)
                for path, text in describe_events(self.desk.folder)
            ]
        )

    def _edited(self) -> None:
        """A field is saved as it is left. Until then, or if that is refused, it shows what the books hold."""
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
            if not event_details(self.desk.books).date:
                details["date"] = self.date.text().strip()
            with_pin(self, partial(self._save, **details))
        finally:
            self.refresh()

    def _save(self, **details: str | int) -> None:
        save_details(self.desk.books, **details)
        self.desk.status.notify(_("The event is saved."))

    def _ask_pin(self) -> None:
        first = pin_field()
        again = pin_field()

        def save() -> None:
            if first.text() != again.text():
                raise InputError(_("The two PINs differ."))
            save_details(self.desk.books, pin=hash_pin(first.text()) if first.text() else "")
            unlock(self.desk)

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

    def _ask_table(self, key: str, table: Table) -> None:
        name = text_field(table.name)
        game = Choice(_game_choices(), table.game)
        no_laptop = QCheckBox(_("It has no laptop: the bank enters its chips"))
        no_laptop.setChecked(table.no_laptop)
        dealers = [text_field(each, _("optional")) for each in (*table.dealers, "", "")[:2]]

        def save() -> None:
            staff = tuple(filter(None, (field.text().strip() for field in dealers)))
            check_unchanged(self.desk.books, key, table)
            save_table(
                self.desk.books,
                key,
                replace(
                    table, name=name.text(), game=game.value, dealers=staff, no_laptop=no_laptop.isChecked()
                ),
            )

        fields = form(
            (_("Table name"), name), (_("Game"), game), (_("Dealer"), dealers[0]), (_("Relief"), dealers[1])
        )
        FormDialog(self, _("Table"), fields, no_laptop, answers={_("Save"): save})

    def _ask_new_table(self) -> None:
        self._ask_table(new_id(), numbered_table(len(all_tables(self.desk.books)) + 1))

    def _ask_chosen(self) -> None:
        if self.tables.chosen:
            self._ask_table(*self.tables.chosen)

    def _ask_removal(self) -> None:
        assert self.tables.chosen
        key, table = self.tables.chosen
        heir = Choice(or_none("–", {other: each.name for other, each in self.tables.rows if other != key}))

        def remove() -> None:
            remove_table(self.desk.books, key, heir.value)

        FormDialog(self, table.name, form((_("Move its records to"), heir)), answers={_("Remove"): remove})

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
