"""The preview of an import, in which the columns can be changed."""

from functools import partial

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.text import excerpt
from dealerdesk.event.guests.cells import Rows
from dealerdesk.event.guests.headers import is_total_row
from dealerdesk.event.guests.importing import Layout, Plan, apply_import, guess_layout, plan_import, plan_text
from dealerdesk.ui.forms.dialogs import Question
from dealerdesk.ui.forms.grid import Column, Grid
from dealerdesk.ui.forms.widgets import (
    Choice,
    column,
    label,
    number_field,
    restyle,
    row,
    weighted,
    whole_number,
)
from dealerdesk.ui.pages.page import Page

PREVIEWED_ROWS = 200
OFFERED_COLUMNS = 52


class ImportPreview(Question):
    def __init__(self, page: Page, rows: Rows) -> None:
        self._desk, self._rows = page.desk, rows
        guess = guess_layout(rows)
        sample = rows[max(guess.first_row - 1, 0) :][:PREVIEWED_ROWS]
        options: dict[int | None, str] = {None: "–"}
        for index in range(max(min(max(map(len, sample)), OFFERED_COLUMNS), max(guess.columns.values()) + 1)):
            options[index] = f"{index + 1}: " + excerpt(
                next((r[index] for r in sample if any(r[index : index + 1])), "")
            )
        titles = {"badge": _("Badge"), "name": _("Name"), "team": _("Team")}
        self.choices = {field: Choice(options, guess.columns.get(field)) for field in titles}
        self.first_row, self.outcome = number_field(guess.first_row + 1), label()
        self.grid: Grid[list[str]] = Grid(
            *(Column(title, partial(self._cell, field)) for field, title in titles.items())
        )
        self.grid.setMinimumHeight(page.height() * 2 // 5)
        pickers = [
            column(label(titles[field], "hint"), choice, gap=2) for field, choice in self.choices.items()
        ]
        controls = weighted(
            row(*pickers, column(label(_("First row"), "hint"), self.first_row, gap=2)), 2, 2, 2, 1
        )
        doubt = (
            []
            if guess.certain
            else [
                label(
                    _("The headings do not say which column is which. Check the columns and the first row."),
                    "warning",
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

    def _cell(self, field: str, cells: list[str]) -> str:
        index = self.choices[field].value
        return cells[index] if index is not None and index < len(cells) else ""

    def _plan(self) -> Plan:
        columns = {field: choice.value for field, choice in self.choices.items() if choice.value is not None}
        first = max(whole_number(self.first_row) - 1, 0)
        self.grid.show_rows(
            [
                cells
                for cells in self._rows[first : first + PREVIEWED_ROWS]
                if any(cells) and not is_total_row(cells)
            ]
        )
        return plan_import(self._desk.books, self._rows, Layout(first, columns))

    def _preview(self) -> None:
        try:
            text, role = plan_text(self._plan()), "good"
        except InputError as error:
            text, role = str(error), "error"
        self.outcome.setText(text)
        restyle(self.outcome, role=role)

    def _import(self) -> None:
        plan = self._plan()
        apply_import(self._desk.books, plan)
        self._desk.notify(plan_text(plan))
        self._desk.changed.emit()
