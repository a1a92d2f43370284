"""Each table's reconciliation. Every figure opens the records behind it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QModelIndex

from dealerdesk.core.i18n import _
from dealerdesk.event.chips.movements import TO_GUEST, MovementType, reopen_table
from dealerdesk.event.rounds.filter import RoundState
from dealerdesk.event.rounds.text import payment_text
from dealerdesk.reports import sheets
from dealerdesk.reports.causes import Cause, likely_causes
from dealerdesk.reports.reconciliation import Report, TableReport
from dealerdesk.ui import theme
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.dialogs import confirm
from dealerdesk.ui.forms.grid import Column, Grid
from dealerdesk.ui.forms.layouts import column, row, weighted
from dealerdesk.ui.pages.pin import with_pin
from dealerdesk.ui.pages.results.chart import Curve, WinChart, Wins, win_curve
from dealerdesk.ui.pages.results.section import ReportSection

Figure = tuple[str, str, Callable[[], None]]


def _variance_colour(table: TableReport) -> str:
    if table.variance is None:
        return theme.MUTED
    return theme.ERROR_TEXT if table.variance else theme.GOOD


class TablesSection(ReportSection):
    """A line for each table, and the figures behind the chosen one."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._curves: tuple[Curve, ...] = ()
        self.grid: Grid[TableReport] = Grid(
            Column(_("Table"), lambda t: t.name, 1.5),
            Column(_("Rounds"), lambda t: sheets.cell_text(t.tally.rounds), 0.9, numeric=True),
            Column(_("Tracked"), sheets.tracked_text, 1, numeric=True),
            Column(_("Counted win"), lambda t: sheets.cell_text(sheets.counted_cell(t)), 1.3, numeric=True),
            Column(_("Logged win"), lambda t: sheets.cell_text(sheets.logged_cell(t)), 1.3, numeric=True),
            Column(
                _("Variance"),
                lambda t: sheets.cell_text(sheets.variance_cell(t)),
                1.5,
                True,
                _variance_colour,
            ),
        )
        self.grid.on_choice(self._show_table)
        self.grid.activated.connect(self._open_cell)
        self.setFocusProxy(self.grid)
        self.figures: Grid[Figure] = Grid(
            Column(_("Tap a figure to see its records"), lambda f: f[0], 2),
            Column("", lambda f: f[1], 1.2, numeric=True),
        )
        self.causes: Grid[Cause] = Grid(
            Column(_("Where to look"), lambda cause: cause.text, colour=lambda cause: theme.AMBER)
        )
        self.figures.on_tap(lambda figure: figure[2]())
        self.causes.on_tap(self._open_cause)
        self.chart = WinChart()
        self.reopen = self.button(_("Reopen the table"), partial(with_pin, self, self._ask_reopen))
        left = weighted(column(self.grid, self.causes, self.chart), 4, 2, 3)
        self.setLayout(
            weighted(
                column(self.header(), weighted(row(left, column(self.figures, self.reopen)), 2, 1)), 0, 1
            )
        )

    def present(self, report: Report) -> None:
        self._curves = tuple(map(win_curve, report.tables))
        self.grid.show_rows(report.tables)
        if self.grid.chosen is None:
            self.grid.selectRow(0)
        self._show_table()

    def _figures(self, table: TableReport) -> list[Figure]:
        def entries(title: str, *kinds: MovementType) -> Figure:
            return title, sheets.cell_text(table.total(*kinds)), partial(self.open_entries, table.id, kinds)

        def rounds(title: str, value: sheets.Cell, state: RoundState) -> Figure:
            return title, sheets.cell_text(value), partial(self.open_rounds, table.id, state)

        tally = table.tally
        return [
            entries(_("Opener"), MovementType.OPENER),
            entries(_("Fills"), MovementType.FILL),
            entries(_("Credits"), MovementType.CREDIT),
            entries(_("Stakes handed out"), *TO_GUEST),
            entries(_("Closer"), MovementType.CLOSER),
            (
                _("Counted win"),
                sheets.cell_text(sheets.counted_cell(table)),
                partial(self.open_entries, table.id),
            ),
            rounds(_("Logged win"), sheets.logged_cell(table), RoundState.TRACKED),
            rounds(_("Rounds"), tally.rounds, RoundState.STANDING),
            rounds(_("Not tracked"), tally.rounds - tally.tracked, RoundState.UNTRACKED),
            rounds(_("Fees"), tally.fees, RoundState.FEE),
            rounds(_("Tips"), tally.tips, RoundState.TIP),
            rounds(_("Voids"), tally.voids, RoundState.VOID),
            rounds(_("Corrections"), tally.corrections, RoundState.CORRECTED),
            rounds(_("Warnings"), tally.warnings, RoundState.WARNED),
            rounds(_("Wrong payments"), len(table.wrong_payments), RoundState.PAID_WRONGLY),
        ]

    def _show_table(self) -> None:
        table = self.grid.chosen
        report = self.report
        causes = likely_causes(self.desk.books, table, report.chips) if table and report else []
        for paid_in, payment in table.wrong_payments if table and causes else ():
            causes.append(
                Cause(
                    _("Already allowed for: {payment}").format(payment=payment_text(payment)), paid_in.number
                )
            )
        self.causes.show_rows(causes)
        self.causes.setVisible(bool(causes))
        self.figures.show_rows(self._figures(table) if table else [])
        self.chart.present(
            Wins(self._curves, max(self.grid.currentIndex().row(), 0), table.name if table else "")
        )
        self.reopen.setEnabled(bool(table and table.closer))

    def _open_cell(self, index: QModelIndex) -> None:
        table = self.grid.rows[index.row()]
        state = (RoundState.ANY, RoundState.STANDING, RoundState.TRACKED, None, RoundState.TRACKED, None)[
            index.column()
        ]
        if state is None:
            self.open_entries(table.id)
        else:
            self.open_rounds(table.id, state)

    def _open_cause(self, cause: Cause) -> None:
        if (table := self.grid.chosen) and cause.round_number:
            self.open_rounds(table.id, text=f"#{cause.round_number}")
        elif table:
            self.open_entries(table.id)

    def _ask_reopen(self) -> None:
        table = self.grid.chosen
        assert table

        def reopen() -> None:
            reopen_table(self.desk.books, table.id)

        text = _(
            "The closer's chips go back into play. It stays in the log as a tray count, and the "
            "table needs a new closer."
        )
        confirm(self, table.name, text, _("Reopen the table"), reopen)
