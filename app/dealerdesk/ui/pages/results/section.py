"""The base of every section that shows the report."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton

from dealerdesk.core.i18n import _
from dealerdesk.core.progress import Cancelled, Progress, part_of
from dealerdesk.core.text import joined
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.failures import report_failure
from dealerdesk.event.chips.movements import ChipEntry
from dealerdesk.event.guests.roster import label_in
from dealerdesk.event.questions.question import subjects
from dealerdesk.event.rounds.filter import RoundFilter, RoundState
from dealerdesk.printing.report_pdf import write_report_pdf
from dealerdesk.printing.workbook import write_rounds_csv, write_workbook
from dealerdesk.reports import sheets
from dealerdesk.reports.reconciliation import build_report
from dealerdesk.reports.report import Outcome, Report
from dealerdesk.reports.statement import verdict_text
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.desk.job import Job
from dealerdesk.ui.forms.files import file_to_save
from dealerdesk.ui.forms.grid import Column, Grid
from dealerdesk.ui.forms.labels import Role, label, relabel
from dealerdesk.ui.forms.layouts import row, weighted
from dealerdesk.ui.forms.progress import ProgressBar
from dealerdesk.ui.pages.page import Page


class ReportFile(NamedTuple):
    """A file that can be saved from the report."""

    title: str
    suffix: str
    """What follows the event's name in the file's."""
    write: Callable[[Path, Report, Books, Progress], None]


def _write_csv(path: Path, _report: Report, books: Books, progress: Progress) -> None:
    write_rounds_csv(path, books, progress)


def _report_files() -> list[ReportFile]:
    return [
        ReportFile(_("Save PDF"), ".pdf", write_report_pdf),
        ReportFile(_("Save workbook"), ".xlsx", write_workbook),
        ReportFile(_("Save CSV"), ".csv", _write_csv),
    ]


def _cell(index: int, values: sheets.Row) -> str:
    return sheets.cell_text(values[index])


def show_sheet(grid: Grid[sheets.Row], sheet: sheets.Sheet, widths: Sequence[float]) -> None:
    columns = [
        Column(title, partial(_cell, index), width, index in sheet.numeric)
        for index, (title, width) in enumerate(zip(sheet.heading, widths, strict=True))
    ]
    grid.show_rows(list(sheet.rows), columns)


class ReportSection(Page):
    """A page that shows the report, which it builds on a thread whenever the books have changed."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.report: Report | None = None
        self._edition: int | None = None
        """The edition of the books that the report was built from."""
        self._job: Job | None = None
        self.status = label()
        self._bar = ProgressBar()
        self._bar.hide()

    @abstractmethod
    def present(self, report: Report) -> None: ...

    @property
    def is_up_to_date(self) -> bool:
        return self._edition == self.books.edition

    def status_line(self) -> QHBoxLayout:
        return weighted(row(self.status, self._bar), 3, 1)

    def output_buttons(self, *files: ReportFile) -> Sequence[QPushButton]:
        """Make a button that saves each file, by default the report's, and offer them in the + menu."""
        self.menu_buttons = [
            self.button(each.title, partial(self._save, each)) for each in files or _report_files()
        ]
        return self.menu_buttons

    def header(self) -> QHBoxLayout:
        return weighted(row(self.status_line(), *self.output_buttons()), 1)

    def refresh(self) -> None:
        books = self.books
        edition = books.edition
        if self.desk.memory.report and self.desk.memory.report[0] == edition:
            self._show(*self.desk.memory.report)
        elif self._job is None:
            self._job = job = Job(
                self, partial(build_report, books), partial(self._built, edition), self._failed
            )
            job.progressed.connect(self._bar.show_share)
            if self.report is None:
                self.status.setText(_("Adding up the night…"))
                self._bar.show()

    def hideEvent(self, event: QHideEvent) -> None:
        if self._job:
            self._job.cancel()

    def _built(self, edition: int, report: Report) -> None:
        self._job = None
        self.desk.memory.report = edition, report
        self._show(edition, report)
        self._reload()

    def _failed(self, error: Exception) -> None:
        self._job = None
        if isinstance(error, Cancelled):
            self._reload()
        else:
            self._bar.hide()
            self.status.setText(report_failure(error, self.desk.folder))

    def _show(self, edition: int, report: Report) -> None:
        self._edition = edition
        if report is not self.report:
            self.report = report
            self._bar.hide()
            role = Role.GOOD if report.verdict == Outcome.BALANCED else Role.WARNING
            if report.shape.winners_only and not report.questions:
                role = Role.HINT
            relabel(self.status, joined(verdict_text(report), *report.provisional), role)
            self.attempt(partial(self.present, report))

    def _save(self, file: ReportFile) -> None:
        title, suffix, write = file
        books = self.books
        name = sheets.report_title(self.report).replace(" · ", " ") if self.report else "DealerDesk"
        if path := file_to_save(self, title, name + suffix):

            def work(progress: Progress) -> None:
                write(path, build_report(books, part_of(progress, 0, 0.2)), books, part_of(progress, 0.2, 1))

            self.run_with_progress(
                title, work, lambda _none: self.desk.status.notify(_("Saved {file}.").format(file=path))
            )

    def open_rounds(self, table: str | None, state: RoundState = RoundState.ANY, text: str = "") -> None:
        self.desk.shell.tabs.show_rounds(RoundFilter(table, None, state, text))

    def open_entries(self, title: str, entries: Iterable[ChipEntry]) -> None:
        self.desk.shell.tabs.show_chip_entries(title, subjects(entries))

    def open_guest(self, badge: str) -> None:
        if self.report:
            entries = (entry for entry in self.report.entries if entry.fact.guest == badge)
            self.open_entries(label_in(self.report.guests, badge), entries)
