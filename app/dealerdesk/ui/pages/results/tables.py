"""Each table's reconciliation. Every figure opens the records behind it."""

from collections.abc import Sequence
from functools import partial

from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined
from dealerdesk.core.times import clock_text
from dealerdesk.event.chips.entering import reopen_table
from dealerdesk.event.rounds.filter import RoundState
from dealerdesk.event.rounds.text import payment_text
from dealerdesk.reports import sheets
from dealerdesk.reports.causes import Cause, likely_causes
from dealerdesk.reports.report import Report
from dealerdesk.reports.table_sheets import (
    Amendment,
    Figure,
    amendments,
    mistake_figures,
    tray_figures,
    win_figure,
)
from dealerdesk.reports.tables import TableReport
from dealerdesk.ui import theme
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.dialogs import confirm
from dealerdesk.ui.forms.grid import Column, Grid
from dealerdesk.ui.forms.layouts import column, row, weighted
from dealerdesk.ui.pages.results.chart import Curve, WinChart, Wins, win_curve
from dealerdesk.ui.pages.results.section import ReportSection


def _variance_colour(table: TableReport) -> str:
    if table.variance is None:
        return theme.MUTED
    return theme.ERROR_TEXT if table.variance else theme.GOOD


def _if_tracked(table: TableReport, figure: int | None) -> str:
    return sheets.cell_text(figure) if table.fully_tracked else ""


def _columns(tables: Sequence[TableReport]) -> list[Column[TableReport]]:
    """Return the list's columns, without those of tracking where no table was tracked."""
    columns: list[Column[TableReport]] = [
        Column(_("Table"), lambda t: t.name, 1.3),
        Column(_("Dealers"), lambda t: ", ".join(t.dealers), 1.6),
        Column(_("Rounds"), lambda t: sheets.cell_text(t.tally.rounds or None), 0.9, numeric=True),
        Column(_("The table's win"), lambda t: sheets.cell_text(win_figure(t).cell), 1.4, numeric=True),
    ]
    if any(table.fully_tracked for table in tables):
        columns += [
            Column(_("Logged win"), lambda t: _if_tracked(t, t.logged_win), 1.2, numeric=True),
            Column(_("Variance"), lambda t: _if_tracked(t, t.variance), 1.1, True, _variance_colour),
        ]
    return columns


def _figures(table: TableReport) -> list[Figure]:
    """Return the table's win, and those of its other figures that have records behind them."""
    tally = table.tally
    untracked = tally.rounds - tally.tracked if tally.tracked else 0
    of_rounds = (
        Figure(_("Logged win"), table.logged_win if table.fully_tracked else 0, rounds=RoundState.TRACKED),
        Figure(_("Rounds"), tally.rounds, rounds=RoundState.STANDING),
        Figure(_("Not tracked"), untracked, rounds=RoundState.UNTRACKED),
        *mistake_figures(table),
    )
    of_tray = (each for each in tray_figures(table) if each.entries)
    return [*of_tray, win_figure(table), *(each for each in of_rounds if each.cell)]


class TablesSection(ReportSection):
    """A line for each table, and the figures behind the chosen one."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._curves: tuple[Curve, ...] = ()
        self.grid: Grid[TableReport] = Grid()
        self.grid.on_choice(self._show_table)
        self.setFocusProxy(self.grid)
        self.figures: Grid[Figure] = Grid(
            Column(_("Tap a figure to see its records"), lambda each: each.title, 2),
            Column("", lambda each: sheets.cell_text(each.cell), 1.2, numeric=True),
        )
        self.causes: Grid[Cause] = Grid(
            Column(_("Where to look"), lambda cause: cause.text, colour=lambda cause: theme.AMBER)
        )
        self.figures.on_tap(self._open_figure)
        self.causes.on_tap(self._open_cause)
        self.changes: Grid[Amendment] = Grid(
            Column(_("Time"), lambda each: clock_text(each.at)),
            Column(_("Changed entries and rules"), lambda each: each.text, 8),
        )
        self.changes.on_tap(self._open_change)
        self._amendments: list[Amendment] = []
        self.chart = WinChart()
        self.reopen = self.pin_button(_("Reopen the table"), self.grid.for_chosen(self._ask_reopen))
        self.grid.set_row_buttons(self.reopen, only_for=lambda table: table.closer)
        left = weighted(column(self.grid, self.causes, self.changes, self.chart), 8, 3, 3, 5)
        halves = weighted(row(left, column(self.figures, self.reopen)), 2, 1)
        self.setLayout(weighted(column(self.header(), halves), 0, 1))

    def present(self, report: Report) -> None:
        self._curves = tuple(win_curve(table) if table.fully_tracked else () for table in report.tables)
        self._amendments = amendments(report)
        self.grid.show_rows(report.tables, _columns(report.tables))
        self._show_table()

    def _show_table(self) -> None:
        table = self.grid.chosen
        report = self.report
        causes = likely_causes(self.books, table, report.chips) if table and report else []
        for paid_in, payment in table.wrong_payments if table and causes else ():
            text = _("Already allowed for: {payment}").format(payment=payment_text(payment))
            causes.append(Cause(text, paid_in.number))
        self.causes.show_rows(causes)
        self.causes.setVisible(bool(causes))
        self.figures.show_rows(_figures(table) if table else [])
        self.chart.present(
            Wins(self._curves, max(self.grid.currentIndex().row(), 0), table.name if table else "")
        )
        self.chart.setVisible(bool(table and table.fully_tracked))
        self.changes.show_rows([each for each in self._amendments if table and each.concerns(table.id)])
        self.changes.setVisible(bool(self.changes.rows))

    def _open_figure(self, figure: Figure) -> None:
        if (table := self.grid.chosen) and figure.rounds:
            self.open_rounds(table.id, figure.rounds)
        elif table:
            self.open_entries(joined(table.name, figure.title), figure.entries)

    def _open_change(self, change: Amendment) -> None:
        if change.entries:
            self.desk.shell.tabs.show_chip_entries(change.text, change.entries)
        elif change.place:
            self.open_rounds(change.place)
        else:
            self.desk.shell.tabs.show_setup("rules")

    def _open_cause(self, cause: Cause) -> None:
        if (table := self.grid.chosen) and cause.round_number:
            self.open_rounds(table.id, text=f"#{cause.round_number}")
        elif table:
            self.open_entries(table.name, table.entries)

    def _ask_reopen(self, table: TableReport) -> None:
        text = _(
            "The tray's chips go back into play. Its closing count stays in the log as a tray count, and the "
            "table needs a new one."
        )
        confirm(self, table.name, text, _("Reopen the table"), partial(reopen_table, self.books, table.id))
