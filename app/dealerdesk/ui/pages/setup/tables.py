"""The event's tables, each with its game and its dealers."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QCheckBox

from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined
from dealerdesk.event.books.books import check_unchanged
from dealerdesk.event.books.tables import OTHER_GAME, Table, all_tables, numbered_table, save_table
from dealerdesk.event.laptops.table_moves import remove_table
from dealerdesk.games.registry import GAMES, game_title
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.dialogs import FormDialog
from dealerdesk.ui.forms.fields import Choice, or_none, text_field
from dealerdesk.ui.forms.grid import Column, Grid
from dealerdesk.ui.forms.labels import Role, label
from dealerdesk.ui.forms.layouts import column, form, row, weighted
from dealerdesk.ui.pages.own_place import as_organiser
from dealerdesk.ui.pages.page import Page
from dealerdesk.ui.pages.pin import with_pin
from dealerdesk_db.record import new_id


def _game_choices() -> dict[str, str]:
    return {
        "": _("Any game"),
        **{key: game_title(key) for key in GAMES},
        OTHER_GAME: _("Another game, with no tab"),
    }


class EventTablesSection(Page):
    """Lists the tables, and adds, changes or removes one."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.tables: Grid[tuple[str, Table]] = Grid(
            Column(_("Table"), lambda t: t[1].name),
            Column(
                _("Game"),
                lambda t: joined(_game_choices().get(t[1].game), t[1].no_laptop and _("It has no laptop")),
            ),
            Column(_("Dealer and relief"), lambda t: ", ".join(t[1].dealers), 1.6),
        )
        self.tables.doubleClicked.connect(lambda: with_pin(self, self._ask_chosen))
        self._for_a_table = (
            self.button(_("Change"), partial(with_pin, self, self._ask_chosen)),
            self.button(_("Remove"), partial(with_pin, self, self._ask_removal), Role.DANGER),
        )
        add = self.button(_("Add a table"), partial(as_organiser, self, self._ask_new_table), Role.PRIMARY)
        hint = label(_("Add each table, with its game and its dealer."), Role.HINT)
        self.setFocusProxy(add)
        self.setLayout(column(weighted(row(add, *self._for_a_table, hint), 0, 0, 0, 1), self.tables))

    def refresh(self) -> None:
        books = self.desk.books
        self.tables.show_rows([(key, table) for key, table in all_tables(books).items() if not table.removed])
        if self.tables.chosen is None:
            self.tables.selectRow(0)
        for button in self._for_a_table:
            button.setEnabled(bool(self.tables.rows))

    def _ask_table(self, key: str, table: Table) -> None:
        name = text_field(table.name)
        name.selectAll()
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
        tables = all_tables(self.desk.books)
        played = [table.game for table in tables.values() if not table.removed]
        game = min(GAMES, key=played.count)
        self._ask_table(new_id(), replace(numbered_table(len(tables) + 1), game=game))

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
