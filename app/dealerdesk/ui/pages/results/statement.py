"""The verdict, and the figures that it rests on. Each opens its own records."""

from functools import partial

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined
from dealerdesk.event.chips.stock import ShortageNote, Stocktaking, shortage_note
from dealerdesk.event.guests.roster import label_in
from dealerdesk.event.rounds.round import MAX_REASON
from dealerdesk.reports import sheets
from dealerdesk.reports.report import Outcome, Report
from dealerdesk.reports.statement import (
    Level,
    StatementLine,
    basis_text,
    progress_text,
    statement,
    verdict_text,
)
from dealerdesk.reports.table_sheets import win_figure, wins_sheet
from dealerdesk.ui import theme
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.chip_row import CAPTIONED_HEIGHT, ChipRow
from dealerdesk.ui.forms.dialogs import FormDialog
from dealerdesk.ui.forms.fields import text_field
from dealerdesk.ui.forms.grid import Column, Grid
from dealerdesk.ui.forms.labels import Role, label, relabel, set_role
from dealerdesk.ui.forms.layouts import STRETCH, card, column, row, weighted
from dealerdesk.ui.pages.chips.bags import return_bags_button
from dealerdesk.ui.pages.chips.stock_dialog import stock_button
from dealerdesk.ui.pages.results.section import ReportSection, show_sheet

VERDICT_LOOKS = {
    Outcome.WAITING: ("…", theme.AMBER),
    Outcome.BALANCED: ("✓", theme.GOOD),
    Outcome.SHORT: ("▼", theme.ERROR_TEXT),
    Outcome.OVER: ("▲", theme.ERROR_TEXT),
    Outcome.MISCOUNTED: ("⚠", theme.AMBER),
    Outcome.VARIANCE: ("⚠", theme.AMBER),
    Outcome.WINNERS_ONLY: ("", theme.TEXT),
}


def _is_total(line: StatementLine) -> bool:
    return line.level == Level.TOTAL


def _line_colour(line: StatementLine) -> str:
    return {Level.TOTAL: theme.GOLD, Level.PART: theme.TEXT, Level.REMARK: theme.MUTED}[line.level]


class StatementSection(ReportSection):
    """The statement, beside the tables' wins, the missing chips and who has not cashed out."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.verdict = label(role=Role.VERDICT)
        self.lines: Grid[StatementLine] = Grid(
            Column("", lambda line: line.indented, 5, colour=_line_colour, bold=_is_total),
            Column("", lambda line: sheets.cell_text(line.amount), 1, True, _line_colour, _is_total),
        )
        self.lines.horizontalHeader().hide()
        self.lines.setWordWrap(True)
        self.lines.on_tap(self._open_line)
        self.setFocusProxy(self.lines)
        self.wins = Grid[sheets.Row]()
        self.wins.on_tap(lambda _table: self._open_table(self.wins.currentIndex().row()))
        self.missing = ChipRow(CAPTIONED_HEIGHT)
        self._missing_title = label(role=Role.HEADING)
        self._missing_card = card(self._missing_title, self.missing)
        self.waiting: Grid[tuple[str, str]] = Grid()
        self.waiting.on_tap(lambda guest: self.open_guest(guest[0]))
        self._questions = self.button(
            _("Answer the questions"), partial(desk.shell.tabs.show_results, "questions"), Role.PRIMARY
        )
        self._bags = return_bags_button(self)
        self._count = stock_button(self, _("Count after"), Stocktaking.AFTER)
        note = self.pin_button(_("Write a note"), self._ask_note)
        top = weighted(row(self.verdict, self._questions, *self.output_buttons()), 1)
        left = column(self.lines, row(note, self._count, self._bags, STRETCH))
        right = weighted(column(self.wins, self._missing_card, self.waiting), 5, 0, 3)
        self.setLayout(
            weighted(column(top, self.status_line(), weighted(row(left, right, gap=12), 5, 3)), 0, 0, 1)
        )

    def present(self, report: Report) -> None:
        mark, colour = VERDICT_LOOKS[report.verdict]
        self.verdict.setText(f"{mark} {verdict_text(report)}")
        self.verdict.setStyleSheet(f"color: {colour}")
        relabel(self.status, basis_text(report), Role.PLAIN)

        self._questions.setVisible(bool(report.questions))
        self._bags.setVisible(bool(report.attendance.unclaimed))
        self._count.setVisible(bool(report.balance.stock.at_start))
        self._show_lines(statement(report))
        set_role(self._count, Role.PLAIN if report.balance.is_counted or report.provisional else Role.PRIMARY)
        wins = sheets.without_empty_columns(wins_sheet(report))
        show_sheet(self.wins, wins, [1 if title == _("Rounds") else 1.5 for title in wins.heading])
        missing = report.balance.lost
        self._missing_title.setText(_("Missing chips: {chips}").format(chips=amount_text(report.shortage)))
        self.missing.show_counts(missing.items(), report.chips)
        self._missing_card.setVisible(bool(missing) and not report.provisional)
        title = joined(progress_text(report), _("Not yet:"))
        guests = [(badge, label_in(report.guests, badge)) for badge in report.attendance.not_cashed_out]
        self.waiting.show_rows(guests, [Column(title, lambda guest: guest[1])])
        self.waiting.setVisible(bool(guests))

    def _show_lines(self, lines: list[StatementLine]) -> None:
        """Show the statement, giving each remark the whole width and two lines if it needs them."""
        grid = self.lines
        grid.clearSpans()
        grid.show_rows(lines)
        for index, line in enumerate(lines):
            is_remark = line.level == Level.REMARK
            is_long = grid.fontMetrics().horizontalAdvance(line.indented) > grid.viewport().width() - 30
            height = grid.verticalHeader().defaultSectionSize() * (1.9 if is_remark and is_long else 1)
            # Every row is given its height, since Qt keeps the last one's when the rows are replaced.
            grid.setRowHeight(index, round(height))
            if is_remark:
                grid.setSpan(index, 0, 1, 2)

    def _open_line(self, line: StatementLine) -> None:
        if line.entries:
            self.desk.shell.tabs.show_chip_entries(
                joined(line.title, sheets.cell_text(line.amount)), line.entries
            )

    def _open_table(self, index: int) -> None:
        if self.report:
            table = self.report.tables[index]
            self.open_entries(table.name, win_figure(table).entries)

    def _ask_note(self) -> None:
        note = text_field(shortage_note(self.books), limit=MAX_REASON)
        note.setAccessibleName(_("Write a note"))

        def save() -> None:
            self.books.put(ShortageNote(text=note.text().strip()), self.books.event)

        title = _("What should the statement say about the chips that are not back?")
        FormDialog(self, title, note, answers={_("Save"): save}, width=700)
