"""The preview of an import, in which the columns can be changed."""

from functools import partial

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.text import excerpt
from dealerdesk.event.guests.cells import Rows
from dealerdesk.event.guests.headers import RosterField, is_total_row
from dealerdesk.event.guests.importing import (
    ImportPlan,
    RosterLayout,
    apply_import,
    guess_layout,
    plan_import,
    plan_text,
)
from dealerdesk.ui.forms.dialogs import FormDialog
from dealerdesk.ui.forms.fields import Choice, number_field, whole_number
from dealerdesk.ui.forms.grid import Column, Grid
from dealerdesk.ui.forms.labels import Role, label, set_role
from dealerdesk.ui.forms.layouts import column, row, weighted
from dealerdesk.ui.pages.page import Page

PREVIEWED_ROWS = 200
OFFERED_COLUMNS = 52


class ImportPreview(FormDialog):
    """Shows the guests as they would be read, and imports them."""

    def __init__(self, page: Page, rows: Rows) -> None:
        self._desk = page.desk
        self._rows = rows
        guess = guess_layout(rows)
        sample = rows[max(guess.first_row - 1, 0) :][:PREVIEWED_ROWS]
        options: dict[int | None, str] = {None: "–"}
        for index in range(max(min(max(map(len, sample)), OFFERED_COLUMNS), max(guess.columns.values()) + 1)):
            options[index] = f"{index + 1}: " + excerpt(
                next((r[index] for r in sample if any(r[index : index + 1])), "")
            )
        titles = {RosterField.BADGE: _("Badge"), RosterField.NAME: _("Name"), RosterField.TEAM: _("Team")}
        self.choices = {field: Choice(options, guess.columns.get(field)) for field in titles}
        self.first_row = number_field(guess.first_row + 1)
        self.outcome = label()
        self.grid: Grid[list[str]] = Grid(
            *(Column(title, partial(self._cell, field)) for field, title in titles.items())
        )
        self.grid.setMinimumHeight(page.height() * 2 // 5)
        pickers = [
            column(label(titles[field], Role.HINT), choice, gap=2) for field, choice in self.choices.items()
        ]
        controls = weighted(
            row(*pickers, column(label(_("First row"), Role.HINT), self.first_row, gap=2)), 2, 2, 2, 1
        )
        doubt = (
            []
            if guess.certain
            else [
                label(
                    _("The headings do not say which column is which. Check the columns and the first row."),
                    Role.WARNING,
                )
            ]
        )
        super().__init__(
            page,
            _("Import guests"),
            *doubt,
            controls,
            self.grid,
            self.outcome,
            answers={_("Import"): self._import},
            width=820,
        )
        for choice in self.choices.values():
            choice.activated.connect(self._preview)
        self.first_row.textEdited.connect(self._preview)
        self._preview()

    def _cell(self, field: RosterField, cells: list[str]) -> str:
        index = self.choices[field].value
        return cells[index] if index is not None and index < len(cells) else ""

    def _plan(self) -> ImportPlan:
        columns = {field: choice.value for field, choice in self.choices.items() if choice.value is not None}
        first = max(whole_number(self.first_row) - 1, 0)
        self.grid.show_rows(
            [
                cells
                for cells in self._rows[first : first + PREVIEWED_ROWS]
                if any(cells) and not is_total_row(cells)
            ]
        )
        return plan_import(self._desk.books, self._rows, RosterLayout(first, columns))

    def _preview(self) -> None:
        try:
            text = plan_text(self._plan())
            role = Role.GOOD
        except InputError as error:
            text = str(error)
            role = Role.ERROR
        self.outcome.setText(text)
        set_role(self.outcome, role)

    def _import(self) -> None:
        plan = self._plan()
        apply_import(self._desk.books, plan)
        self._desk.status.notify(plan_text(plan))
