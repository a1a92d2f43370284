"""The event's tables: a count for each game, and the float that each one needs."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QWidget

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined
from dealerdesk.event.books.books import check_unchanged
from dealerdesk.event.books.details import night_shape
from dealerdesk.event.books.tables import OTHER_GAME, Table, all_tables, save_table
from dealerdesk.event.chips.entering import tables_without_float
from dealerdesk.event.chips.ledger import Ledger
from dealerdesk.event.chips.movements import MovementType, counts_text
from dealerdesk.event.laptops.table_setup import add_table, remove_table, remove_unused_table, tables_of
from dealerdesk.games.registry import GAMES, game_title
from dealerdesk.planning.fitting import worth
from dealerdesk.planning.floats import apply_plan
from dealerdesk.planning.forecast import event_forecast
from dealerdesk.ui import theme
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.dialogs import FormDialog
from dealerdesk.ui.forms.fields import Choice, or_none, text_field
from dealerdesk.ui.forms.grid import Column, Grid
from dealerdesk.ui.forms.labels import Role, label
from dealerdesk.ui.forms.layouts import card, column, form, row, weighted
from dealerdesk.ui.pages.own_place import as_organiser
from dealerdesk.ui.pages.page import Page
from dealerdesk.ui.pages.planning.float_plan import FloatPlanner

TableRow = tuple[str, Table]


def _game_choices() -> dict[str, str]:
    return {"": _("Any game"), **{key: game_title(key) for key in GAMES}, OTHER_GAME: _("Another game")}


class EventTablesSection(Page):
    """Adds and removes tables game by game, and lists them with their dealers and floats."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.counts = {game: label(role=Role.FIGURE) for game in GAMES}
        self.other = text_field(placeholder=_("Its name"))
        self.other.setAccessibleName(_("Another game"))
        self.other.returnPressed.connect(partial(as_organiser, self, self._add_other))
        self.tables = Grid[TableRow]()
        change = partial(self.with_pin, self.tables.for_chosen(self._ask_change))
        remove = partial(self.with_pin, self.tables.for_chosen(lambda table: self._remove(table[0])))
        self._no_laptop = QCheckBox(_("It has no laptop: the bank enters its chips"))
        self._no_laptop.clicked.connect(lambda: self._ask_no_laptop())
        self.tables.on_choice(self._show_no_laptop)
        for_a_table = (
            self.button(_("Change"), change),
            self.button(_("Remove"), remove, Role.DANGER),
            self._no_laptop,
        )
        self.tables.set_row_buttons(*for_a_table)
        self.tables.doubleClicked.connect(lambda: change())
        self._planner = FloatPlanner(self, lambda _asked, _plan: self._list())
        self._give = self.button(
            _("Give every table its float"), partial(as_organiser, self, self._give_floats), Role.PRIMARY
        )
        self._to_planner = self.button(_("Chip planner"), partial(desk.shell.tabs.show_setup, "planner"))
        add = self.button("+", partial(as_organiser, self, self._add_other), Role.DIGIT)
        others = card(label(_("Another game"), Role.HEADING), weighted(row(self.other, add), 1))
        games = weighted(row(*map(self._counter, GAMES), others), *[2] * len(GAMES), 4)
        foot = weighted(
            row(*for_a_table, self._planner.shortage, self._to_planner, self._give, gap=14), 0, 0, 0, 1
        )
        self.setLayout(weighted(column(games, self.tables, foot), 0, 1))

    def _counter(self, game: str) -> QWidget:
        title = game_title(game)
        fewer = self.pin_button("−", partial(self._remove_last, game), Role.DIGIT)
        more = self.button("+", partial(as_organiser, self, lambda: add_table(self.books, title)), Role.DIGIT)
        fewer.setAccessibleName(f"{title} −")
        more.setAccessibleName(f"{title} +")
        self.counts[game].setAlignment(Qt.AlignmentFlag.AlignCenter)
        return card(label(title, Role.HEADING), weighted(row(fewer, self.counts[game], more), 0, 1))

    def refresh(self) -> None:
        books = self.books
        for game, count in self.counts.items():
            count.setText(str(len(tables_of(books, game))))
        has_floats = not night_shape(books).winners_only
        is_wanted = has_floats and bool(tables_without_float(books))
        self._planner.ask(event_forecast(books, self._planner.file) if is_wanted else None)
        self._give.setVisible(is_wanted)
        self._to_planner.setVisible(has_floats)
        self._list()

    def _float_text(self, table: TableRow) -> str:
        for given in Ledger.of(self.books).of_table(table[0], MovementType.OPENER):
            return "✓ " + joined(amount_text(given.fact.amount), counts_text(given.fact.counts))
        chips = self._planner.plan.float_for(table[1].game) if self._planner.plan else ()
        suggested = _("Suggested: {amount}").format(amount=amount_text(worth(chips)))
        return joined(suggested, counts_text(dict(chips))) if chips else ""

    def _list(self) -> None:
        books = self.books
        shape = night_shape(books)

        def game_text(table: TableRow) -> str:
            lacks_laptop = table[1].no_laptop and not shape.one_laptop
            return joined(_game_choices().get(table[1].game), lacks_laptop and _("It has no laptop"))

        columns: list[Column[TableRow]] = [
            Column(_("Table"), lambda table: table[1].name),
            Column(_("Game"), game_text, 1.5),
            Column(_("Dealer and relief"), lambda table: ", ".join(table[1].dealers)),
        ]
        if not shape.winners_only:
            columns.append(
                Column(_("Opening float"), self._float_text, 3.4, colour=lambda _table: theme.GOLD)
            )
        self.tables.show_rows([each for each in all_tables(books).items() if not each[1].removed], columns)
        self._no_laptop.setVisible(not shape.one_laptop)
        self._give.setEnabled(self._planner.plan is not None)

    def _show_no_laptop(self) -> None:
        self._no_laptop.setChecked(self.tables.chosen is not None and self.tables.chosen[1].no_laptop)

    def _ask_no_laptop(self) -> None:
        def switch(chosen: TableRow) -> None:
            key, table = chosen
            save_table(self.books, key, replace(table, no_laptop=not table.no_laptop))

        # Until the PIN is given, the tick stays as it was.
        self._show_no_laptop()
        self.with_pin(self.tables.for_chosen(switch))

    def _add_other(self) -> None:
        add_table(self.books, self.other.text())
        self.other.selectAll()

    def _give_floats(self) -> None:
        if plan := self._planner.plan:
            apply_plan(self.books, plan)

    def _ask_change(self, chosen: TableRow) -> None:
        key, table = chosen
        name = text_field(table.name)
        name.selectAll()
        game = Choice(_game_choices(), table.game)
        dealers = [text_field(each, _("optional")) for each in (*table.dealers, "", "")[:2]]

        def save() -> None:
            staff = tuple(filter(None, (field.text().strip() for field in dealers)))
            check_unchanged(self.books, key, table)
            save_table(self.books, key, replace(table, name=name.text(), game=game.value, dealers=staff))

        fields = form(
            (_("Table name"), name), (_("Game"), game), (_("Dealer"), dealers[0]), (_("Relief"), dealers[1])
        )
        FormDialog(self, table.name, fields, answers={_("Save"): save})

    def _remove_last(self, game: str) -> None:
        for table in tables_of(self.books, game)[-1:]:
            self._remove(table)

    def _remove(self, key: str) -> None:
        if not remove_unused_table(self.books, key):
            names = {each: table.name for each, table in self.tables.rows}
            title = names.pop(key)
            heir = Choice(or_none("–", names))
            answers = {_("Remove"): lambda: remove_table(self.books, key, heir.value)}
            FormDialog(self, title, form((_("Move its records to"), heir)), answers=answers)
