"""This laptop's table: its name, its dealer, the rules and the language."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QPushButton

from dealerdesk import __version__
from dealerdesk.core.i18n import LANGUAGES, _, language
from dealerdesk.event.books.rule_books import choose_preset
from dealerdesk.event.books.tables import BANK, at_bank, own_table, place_choices, save_table, take_table
from dealerdesk.games.rules_file import PRESETS, rules_title
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.widgets import (
    STRETCH,
    Choice,
    card,
    column,
    form,
    label,
    row,
    scrolling,
    text_field,
    weighted,
)
from dealerdesk.ui.keys import Command
from dealerdesk.ui.pages.page import Page
from dealerdesk.ui.pages.pin import with_pin

_PRESET_NOTES = {
    "nanjing": lambda: _("3 decks and Banker pays 1:1. Suits break ties at Hold'em, with a 10% fee."),
    "korea": lambda: _("8 decks and Banker pays 0.95:1. Casino Sic Bo, and Hold'em with no fee."),
    "korea-no-commission": lambda: _("As the Korean rules, but Banker pays 1:1, and half on a winning 6."),
}


class TableSection(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.name, self.dealer, self.table = text_field(), text_field(placeholder=_("optional")), Choice()
        self.name.editingFinished.connect(partial(self.attempt, self._rename))
        self.dealer.editingFinished.connect(partial(self.attempt, self._change_dealer))
        self.table.activated.connect(lambda: self.attempt(self._move))
        self.presets = {
            key: self._toggle(_(title), partial(with_pin, self, partial(self._use, key)))
            for key, title in PRESETS.items()
        }
        self.languages = {
            code: self._toggle(name, partial(desk.set_language, code)) for code, name in LANGUAGES.items()
        }
        self._in_force, self._relief = label(role="hint"), label(role="hint")
        self._form = form(
            (_("This laptop is at"), self.table), (_("Table name"), self.name), (_("Dealer"), self.dealer)
        )
        presets = (
            column(button, label(_PRESET_NOTES[key](), "hint"), STRETCH)
            for key, button in self.presets.items()
        )
        guests = _("Shows results, roads and odds on a second monitor or a projector.")
        sections = scrolling(
            card(label("Language · 语言 · 언어", "heading"), row(*self.languages.values())),
            card(label(_("This table"), "heading"), self._form, self._relief),
            card(label(_("Rules"), "heading"), weighted(row(*presets, gap=14), 1, 1, 1), self._in_force),
            card(
                weighted(
                    row(
                        self.button(_("Guest display") + "  F11", desk.guest_display_toggled.emit),
                        label(guests, "hint"),
                        gap=14,
                    ),
                    0,
                    1,
                )
            ),
            label(
                f"DealerDesk {__version__} · " + _("Data folder: {folder}").format(folder=desk.folder), "hint"
            ),
            STRETCH,
        )
        self.setLayout(column(sections))

    def menu_commands(self) -> list[Command]:
        return [
            Command(button.text(), (), button.click)
            for button in (*self.languages.values(), *self.presets.values())
        ]

    def _toggle(self, text: str, action: "partial[None]") -> QPushButton:
        button = self.button(text, action)
        button.setCheckable(True)
        button.clicked.connect(self._reload)
        return button

    def refresh(self) -> None:
        books, rules = self.desk.books, self.desk.rules
        places, table, bank = place_choices(books), own_table(books), at_bank(books)
        self.table.offer(places, BANK if bank else books.table)
        self._form.setRowVisible(self.table, bank or len(places) > 2)
        self._form.setRowVisible(self.name, not bank)
        for field, text in ((self.name, table.name), (self.dealer, books.dealer)):
            if not field.isModified():
                field.setText(text)
        self._relief.setText(_("Dealer and relief: {names}").format(names=", ".join(table.dealers)))
        self._relief.setVisible(bool(table.dealers))
        self._in_force.setText(
            _("In force: {rules}. A change applies from the next round.").format(rules=rules_title(rules))
        )
        for buttons, current in ((self.presets, rules.name), (self.languages, language())):
            for key, button in buttons.items():
                button.setChecked(key == current)

    def _rename(self) -> None:
        if self.name.isModified():
            self.name.setModified(False)
            books = self.desk.books
            save_table(books, books.table, replace(own_table(books), name=self.name.text()))
            self.desk.changed.emit()

    def _change_dealer(self) -> None:
        if self.dealer.isModified():
            self.dealer.setModified(False)
            self.desk.books.journal.remember(dealer=self.dealer.text().strip())

    def _move(self) -> None:
        take_table(self.desk.books, self.table.value)
        self.desk.changed.emit()

    def _use(self, name: str) -> None:
        choose_preset(self.desk.books, name)
        self.desk.changed.emit()
