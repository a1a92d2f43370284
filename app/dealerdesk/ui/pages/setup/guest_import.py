"""The preview of an import, in which the sheet, the encoding and each column's use can be changed."""

from collections import Counter
from functools import partial
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from PySide6.QtWidgets import QCheckBox, QLayout, QWidget

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import N_, _
from dealerdesk.core.progress import Progress
from dealerdesk.core.text import ENCODINGS, excerpt, folded, joined
from dealerdesk.event.books.books import ChangedMeanwhile
from dealerdesk.event.guests.headers import RosterField
from dealerdesk.event.guests.importing import (
    ImportPlan,
    LeftOut,
    Listed,
    RowFilter,
    apply_import,
    change_text,
    check_has_guests,
    plan_import,
    plan_text,
    unused_text,
)
from dealerdesk.event.guests.listing import Columns, listing_of, name_in, without_row_numbers
from dealerdesk.event.guests.roster import known_guests
from dealerdesk.event.guests.roster_file import RosterFile, likely_sheets, read_roster
from dealerdesk.event.laptops.error_log import report_failure
from dealerdesk.ui import theme
from dealerdesk.ui.commands import Callback
from dealerdesk.ui.desk.job import Job
from dealerdesk.ui.forms.dialogs import FormDialog
from dealerdesk.ui.forms.fields import Choice, number_field, or_none, whole_number
from dealerdesk.ui.forms.grid import Column, Grid
from dealerdesk.ui.forms.labels import Role, label, relabel
from dealerdesk.ui.forms.layouts import STRETCH, Item, column, row, weighted
from dealerdesk.ui.forms.progress_bar import ProgressBar
from dealerdesk.ui.pages.page import Page
from dealerdesk.ui.pages.progress_dialog import run_with_progress

FIELD_TITLES = {
    RosterField.BADGE: N_("Badge or staff number"),
    RosterField.NAME: N_("Name"),
    RosterField.FIRST_NAME: N_("First name"),
    RosterField.LAST_NAME: N_("Last name"),
    RosterField.TEAM: N_("Team"),
}
VALUES_OFFERED = 8
YES = {
    "yes",
    "y",
    "true",
    "1",
    "x",
    "attending",
    "going",
    "approved",
    "confirmed",
    "是",
    "参加",
    "예",
    "참석",
    "o",
}
LEFT_OUT_ON_TOP = 5


class PreviewRow(NamedTuple):
    """One line of the file, and what would become of it."""

    where: str
    badge: str
    name: str
    team: str
    outcome: str
    colour: str


def _preview_rows(plan: ImportPlan, columns: Columns) -> list[PreviewRow]:
    """What she most needs to check comes first."""

    def left_out(each: LeftOut) -> PreviewRow:
        line = each.line
        name = name_in(line, columns) or excerpt(" ".join(line.cells))
        badge, team = (line.cell(columns.get(field)) for field in (RosterField.BADGE, RosterField.TEAM))
        outcome = _("Left out. {reason}").format(reason=each.reason)
        return PreviewRow(
            line.where, badge, name, team, outcome, theme.ERROR_TEXT if each.is_fault else theme.MUTED
        )

    def listed(each: Listed, outcome: str, colour: str) -> PreviewRow:
        return PreviewRow(each.line.where, each.badge, each.guest.name, each.guest.team, outcome, colour)

    # A long run of rows that were filtered out must not hide the guests.
    few = plan.left_out[:LEFT_OUT_ON_TOP]
    many = plan.left_out[LEFT_OUT_ON_TOP:]
    return [
        *(left_out(each) for each in plan.left_out if each.is_fault),
        *(listed(each, change_text(each), theme.AMBER) for each in plan.changed),
        *(left_out(each) for each in few if not each.is_fault),
        *(listed(each, _("New"), theme.GOOD) for each in plan.added),
        *(left_out(each) for each in many if not each.is_fault),
        *(listed(each, _("Already on the roster"), theme.MUTED) for each in plan.unchanged),
    ]


def _titled(title: str, field: QWidget) -> QLayout:
    field.setAccessibleName(title)
    return column(label(title, Role.HINT), field, gap=2)


class ImportPreview(FormDialog):
    """Shows the guests as they would be read, and imports them."""

    def __init__(self, page: Page, path: Path | None, file: RosterFile) -> None:
        """A paste has no path."""
        self._page = page
        self._path = path
        self._file = file
        self._known = known_guests(page.desk.books)
        self._plan: ImportPlan | None = None
        self._job: Job | None = None
        self.sheet = Choice(self._sheet_choices())
        self.encoding = Choice(ENCODINGS, file.encoding)
        self.first_row = number_field(placeholder=_("automatic"))
        self.choices = {field: Choice[int | None]() for field in RosterField}
        self.filter_column = Choice[int | None]()
        self.filter_values = [QCheckBox() for _each in range(VALUES_OFFERED)]
        self._values: list[str] = []
        self.doubts = label(role=Role.WARNING)
        self.outcome = label()
        self._bar = ProgressBar()
        self.grid: Grid[PreviewRow] = Grid(
            Column(_("Row"), lambda each: each.where, 0.9),
            Column(_("Badge"), lambda each: each.badge, 1.1),
            Column(_("Name"), lambda each: each.name, 2),
            Column(_("Team"), lambda each: each.team, 1.5),
            Column(_("What will happen"), lambda each: each.outcome, 4, colour=lambda each: each.colour),
        )
        self.grid.setMinimumHeight(page.window().height() * 2 // 5)
        source = [
            *([_titled(_("Sheet"), self.sheet)] if file.sheets[0].title else []),
            *([_titled(_("Encoding"), self.encoding)] if file.encoding else []),
            _titled(_("First row"), self.first_row),
            _titled(_("Only some rows, by"), self.filter_column),
        ]
        uses = [_titled(_(FIELD_TITLES[field]), choice) for field, choice in self.choices.items()]
        rows = (weighted(row(*each), *[1] * len(each)) for each in (source, uses))
        content: tuple[Item, ...] = (
            *rows,
            row(*self.filter_values, STRETCH, gap=14),
            self.doubts,
            self.grid,
            self._bar,
            self.outcome,
        )
        super().__init__(page, _("Import guests"), *content, answers={_("Import"): self._import}, width=1120)
        self.sheet.activated.connect(self._read_sheet)
        self.first_row.textEdited.connect(partial(self._attempt, self._read_sheet))
        self.encoding.activated.connect(partial(self._attempt, self._read_file))
        self.filter_column.activated.connect(self._offer_values)
        for box in self.filter_values:
            box.clicked.connect(self._preview)
        for choice in self.choices.values():
            choice.activated.connect(self._preview)
        self._read_sheet()

    def _attempt(self, action: Callback, _signalled: object) -> None:
        self._plan = None
        self.attempt(action)

    def _sheet_choices(self) -> dict[tuple[int, ...], str]:
        """The likeliest first."""
        sheets = self._file.sheets
        likely = tuple(index for index, sheet in enumerate(sheets) if sheet in likely_sheets(self._file))
        each = {
            (index,): joined(sheet.title, sheet.hidden and _("hidden")) for index, sheet in enumerate(sheets)
        }
        return {likely: " + ".join(sheets[index].title for index in likely)} | each

    def _read_file(self) -> None:
        if self._path:
            self._file = read_roster(self._path, encoding=self.encoding.value)
            self._read_sheet()

    def _read_sheet(self) -> None:
        sheets = [self._file.sheets[index] for index in self.sheet.value]
        listing = without_row_numbers(listing_of(sheets, whole_number(self.first_row) or None), self._known)
        self._listing = listing
        columns = {index: f"{index + 1}: {listing.title(index)}" for index in range(listing.width)}
        for field, choice in self.choices.items():
            choice.offer(or_none("–", columns))
            choice.choose(listing.columns.get(field))
        self.filter_column.offer(or_none(_("All rows"), columns))
        several = (
            [_("Several sheets have guests. All of them are read, unless you choose one.")]
            if sheets[1:]
            else []
        )
        self.doubts.setText("⚠ " + " ".join([*several, *listing.doubts, _("Check the list below.")]))
        self.doubts.setVisible(bool(several or listing.doubts))
        self._offer_values()

    def _offer_values(self) -> None:
        """The commonest answers in the column, with those that say yes ticked."""
        filtered = self.filter_column.value
        cells = [] if filtered is None else [line.cell(filtered) for line in self._listing.lines]
        spellings = {folded(cell): cell for cell in dict.fromkeys(reversed(cells))}
        counts = dict(Counter(map(folded, cells)).most_common(VALUES_OFFERED))
        self._values = list(counts)
        for box, value in zip_longest(self.filter_values, self._values):
            box.setVisible(value is not None)
            if value is not None:
                box.setText(f"{spellings[value][:14] or '–'} ({counts[value]})".replace("&", "&&"))
                box.setChecked(value in YES or YES.isdisjoint(counts))
        self._preview()

    def _preview(self) -> None:
        columns = {field: choice.value for field, choice in self.choices.items() if choice.value is not None}
        listing = self._listing._replace(columns=columns)
        filtered = self.filter_column.value
        ticked = frozenset(
            value for value, box in zip(self._values, self.filter_values, strict=False) if box.isChecked()
        )
        only = None if filtered is None else RowFilter(filtered, ticked)
        known = self._known

        def work(progress: Progress) -> tuple[ImportPlan, list[PreviewRow]]:
            plan = plan_import(known, listing, only, progress)
            return plan, _preview_rows(plan, columns)

        self._plan = None
        if self._job:
            self._job.abandon()
        self._job = Job(self, work, lambda result: self._show(*result, unused_text(listing)), self._failed)
        self._job.progressed.connect(self._bar.show_share)
        self._bar.show()

    def _show(self, plan: ImportPlan, rows: list[PreviewRow], unused: str) -> None:
        self._plan = plan
        self._bar.hide()
        self.grid.show_rows(rows)
        has_faults = any(each.is_fault for each in plan.left_out)
        relabel(
            self.outcome, f"{plan_text(plan)}\n{unused}".strip(), Role.WARNING if has_faults else Role.GOOD
        )

    def _failed(self, error: Exception) -> None:
        self._bar.hide()
        self.grid.show_rows([])
        relabel(self.outcome, report_failure(error, self._page.desk.folder), Role.ERROR)

    def _import(self) -> None:
        plan = self._plan
        desk = self._page.desk
        if plan is None:
            raise InputError(_("There is no list to import yet."))
        check_has_guests(plan)
        if known_guests(desk.books) != self._known:
            self._known = known_guests(desk.books)
            self._preview()
            raise ChangedMeanwhile
        work = partial(apply_import, desk.books, plan)
        run_with_progress(
            self._page, _("Import guests"), work, lambda _none: desk.status.notify(plan_text(plan))
        )
