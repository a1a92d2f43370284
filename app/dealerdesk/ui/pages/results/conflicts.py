"""Disagreements between laptops, each with the ways to settle it."""

from functools import partial

from dealerdesk.core.i18n import _
from dealerdesk.event.laptops.conflicts import Conflict, Ruling
from dealerdesk.reports.reconciliation import Report
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.dialogs import confirm
from dealerdesk.ui.forms.grid import Column, Grid
from dealerdesk.ui.forms.labels import Role, label
from dealerdesk.ui.forms.layouts import column, weighted
from dealerdesk.ui.pages.pin import with_pin
from dealerdesk.ui.pages.results.section import ReportSection


class ConflictsSection(ReportSection):
    """The conflicts above, and the rulings on the chosen one below."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.grid: Grid[Conflict] = Grid(Column(_("Conflicts"), lambda conflict: conflict.title))
        self.rulings: Grid[Ruling] = Grid(Column(_("Tap the one that is right"), lambda ruling: ruling.text))
        self.title = label(role=Role.HEADING)
        self.grid.on_choice(self._show_conflict)
        self.rulings.on_tap(lambda ruling: with_pin(self, partial(self._ask, ruling)))
        self.setFocusProxy(self.grid)
        self.setLayout(weighted(column(self.header(), self.grid, self.title, self.rulings), 0, 3, 0, 2))

    def present(self, report: Report) -> None:
        self.grid.show_rows(report.conflicts)
        if self.grid.chosen is None:
            self.grid.selectRow(0)
        self._show_conflict()

    def _show_conflict(self) -> None:
        conflict = self.grid.chosen
        self.title.setText(
            conflict.title if conflict else _("The laptops agree: there is nothing to settle.")
        )
        self.rulings.show_rows(conflict.rulings if conflict else [])

    def _ask(self, ruling: Ruling) -> None:
        def settle() -> None:
            self.desk.books.write(ruling.changes())
            # Until the report is rebuilt, the other rulings are out of date.
            self.grid.show_rows([])
            self.rulings.show_rows([])

        confirm(self, self.title.text(), ruling.text, _("Settle it"), settle)
