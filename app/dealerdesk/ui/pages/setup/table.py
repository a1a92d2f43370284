"""This laptop's table: its name, its dealer, the rules and the language."""

from functools import partial

from msgspec.structs import replace

from dealerdesk import __version__
from dealerdesk.core.i18n import LANGUAGES, _, language
from dealerdesk.event.books.admission import banks_of
from dealerdesk.event.books.roles import LaptopRole, is_confined, laptop_role, retire_bank
from dealerdesk.event.books.tables import BANK, at_bank, own_table, place_choices, save_table
from dealerdesk.event.laptops.check_in import sit_down
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.buttons import Toggles
from dealerdesk.ui.forms.fields import Choice, text_field
from dealerdesk.ui.forms.labels import Note, Role, label
from dealerdesk.ui.forms.layouts import STRETCH, card, column, form, row, scrolling, weighted
from dealerdesk.ui.pages.applying_rules import PresetChoice
from dealerdesk.ui.pages.own_place import ask_to_make_bank
from dealerdesk.ui.pages.page import Page


class TableSection(Page):
    """The page for what a dealer may need to set: the table, his name, the rules and the language."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.name = text_field()
        self.dealer = text_field(placeholder=_("optional"))
        self.table = Choice[str]()
        self.save_when_left(self.name, self._rename)
        self.save_when_left(self.dealer, lambda name: self.books.journal.remember(dealer=name))
        self.table.activated.connect(lambda: self.attempt(self._move))
        self.presets = PresetChoice(desk)
        self.languages = Toggles(LANGUAGES, desk.shell.set_language)
        self._relief = Note(Role.HINT)
        self._form = form(
            (_("This laptop is at"), self.table), (_("Table name"), self.name), (_("Dealer"), self.dealer)
        )
        self._to_bank = self.button(
            _("Make this laptop the bank"), partial(ask_to_make_bank, self, self.refresh)
        )
        self._retire = self.pin_button(_("Stop being the bank"), lambda: retire_bank(desk.books))
        self._join = self.button(
            _("Join an event that is set up on another laptop"), lambda: desk.shell.joining.join_from_folder()
        )
        display = self.button(_("Guest display") + "  F11", desk.shell.stage.toggle)
        display_hint = _("Shows results, roads and odds on a second monitor or a projector.")
        sound = self.button(_("Sound") + "  F12", desk.shell.show_sound_menu)
        sound_hint = _("Tests the sound, and switches the caller on or off.")
        sections = scrolling(
            card(label("Language · 语言 · 언어", Role.HEADING), row(*self.languages.buttons)),
            card(
                label(_("This table"), Role.HEADING),
                self._form,
                self._relief,
                row(self._to_bank, self._retire, self._join, STRETCH),
            ),
            self.presets,
            card(
                weighted(row(display, label(display_hint, Role.HINT), gap=14), 0, 1),
                weighted(row(sound, label(sound_hint, Role.HINT), gap=14), 0, 1),
            ),
            label(
                f"DealerDesk {__version__} · " + _("Data folder: {folder}").format(folder=desk.folder),
                Role.HINT,
            ),
            STRETCH,
        )
        self.setLayout(column(sections))
        self.menu_buttons = (*self.languages.buttons, *self.presets.toggles.buttons)

    def refresh(self) -> None:
        books = self.books
        places = place_choices(books)
        table = own_table(books)
        bank = at_bank(books)
        self.table.offer(places, books.table if books.table in places else BANK)
        self._form.setRowVisible(self.table, bank or len(places) > 2)
        self._form.setRowVisible(self.name, not bank)
        self.name.setReadOnly(is_confined(books))
        self._to_bank.setVisible(is_confined(books))
        self._join.setVisible(laptop_role(books) != LaptopRole.BANK)
        banks = [each for each in banks_of(books.journal) if not each.fact.retired]
        self._retire.setVisible(len(banks) > 1 and not (bank or is_confined(books)))
        self.name.show_stored(table.name)
        self.dealer.show_stored(books.dealer)
        dealers = ", ".join(table.dealers)
        self._relief.say(dealers and _("Dealer and relief: {names}").format(names=dealers))
        self.languages.light(language())

    def _rename(self, name: str) -> None:
        save_table(self.books, self.books.table, replace(own_table(self.books), name=name))

    def _move(self) -> None:
        move = partial(sit_down, self.books, self.table.value)
        if self.table.value == BANK:
            ask_to_make_bank(self, move)
        elif is_confined(self.books) and self.table.value != self.books.table:
            text = _("Move this laptop to {table}? This goes on the record, and the bank is asked about it.")
            question = text.format(table=self.table.currentText())
            self.ask(question, [(_("Move this laptop"), partial(self.with_pin, move))])
        else:
            move()
        self.refresh()
