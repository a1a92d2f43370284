"""The preview of an import, with its questions, in which the sheet and each column's use can be changed."""

from collections.abc import Sequence
from functools import partial
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QCheckBox,
    QGridLayout,
    QLayout,
    QPushButton,
    QSizePolicy,
    QWidget,
)

from dealerdesk.core.i18n import N_, _
from dealerdesk.core.progress import Progress
from dealerdesk.core.text import ENCODINGS, excerpt, joined
from dealerdesk.event.books.books import ChangedMeanwhile
from dealerdesk.event.guests.choices import Choices, Columns
from dealerdesk.event.guests.columns import NAME_FIELDS, name_in
from dealerdesk.event.guests.headers import RosterField
from dealerdesk.event.guests.importing import (
    ImportPlan,
    LeftOut,
    Listed,
    apply_import,
    change_text,
    check_has_guests,
    plan_text,
)
from dealerdesk.event.guests.reading import ListReading, read_list, unused_text
from dealerdesk.event.guests.replies import answer_key, answers_in, likely_answers
from dealerdesk.event.guests.roster import known_guests
from dealerdesk.event.guests.roster_file import RosterFile, likely_sheets
from dealerdesk.event.laptops.error_log import report_failure
from dealerdesk.ui import theme
from dealerdesk.ui.desk.job import Job
from dealerdesk.ui.forms.buttons import push_button
from dealerdesk.ui.forms.dialogs import FormDialog
from dealerdesk.ui.forms.fields import Choice, number_field, or_none, whole_number
from dealerdesk.ui.forms.grid import Column, Grid
from dealerdesk.ui.forms.labels import Role, label, relabel
from dealerdesk.ui.forms.layouts import card, column, row, scrolling, weighted
from dealerdesk.ui.forms.progress_bar import ProgressBar
from dealerdesk.ui.pages.page import Page
from dealerdesk.ui.pages.progress_dialog import run_with_progress

FIELD_TITLES = {
    RosterField.BADGE: N_("Badge or staff number"),
    RosterField.NAME: N_("Name"),
    RosterField.FIRST_NAME: N_("First name"),
    RosterField.MIDDLE_NAME: N_("Middle name"),
    RosterField.LAST_NAME: N_("Last name"),
    RosterField.TEAM: N_("Team"),
    RosterField.PLUS_ONE: N_("Plus-ones"),
}
VALUES_OFFERED = 8
MOST_ANSWERS = 6
UNUSED_SHOWN = 200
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
        badge, team = (line.text(columns.get(field, ())) for field in (RosterField.BADGE, RosterField.TEAM))
        outcome = _("Left out. {reason}").format(reason=each.reason)
        return PreviewRow(
            line.where, badge, name, team, outcome, theme.ERROR_TEXT if each.is_fault else theme.MUTED
        )

    def listed(each: Listed, outcome: str, colour: str) -> PreviewRow:
        return PreviewRow(each.line.where, each.badge, each.guest.name, each.guest.team, outcome, colour)

    # A long run of rows that were filtered out must not hide the guests.
    skipped = [left_out(each) for each in plan.left_out if not each.is_fault]
    return [
        *(left_out(each) for each in plan.left_out if each.is_fault),
        *(listed(each, change_text(each), theme.AMBER) for each in plan.changed),
        *skipped[:LEFT_OUT_ON_TOP],
        *(listed(each, _("New"), theme.GOOD) for each in plan.added),
        *skipped[LEFT_OUT_ON_TOP:],
        *(listed(each, _("Already on the roster"), theme.MUTED) for each in plan.unchanged),
    ]


def _titled(title: str, field: QWidget) -> QLayout:
    field.setAccessibleName(title)
    return column(label(title, Role.HINT), field, gap=2)


class _AnswerButton(QPushButton):
    """Takes no double click, whose second half would answer the next question unread."""

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        event.accept()


def _in_rows(widgets: Sequence[QWidget], across: int) -> QGridLayout:
    """Lay them out in equal columns, which a long text cannot widen."""
    layout = QGridLayout()
    for index, widget in enumerate(widgets):
        widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        widget.hide()
        layout.addWidget(widget, *divmod(index, across))
        layout.setColumnStretch(index % across, 1)
    return layout


def _show_text(button: QAbstractButton, text: str | None) -> None:
    button.setVisible(text is not None)
    button.setText((text or "").replace("&", "&&"))


class ImportPreview(FormDialog):
    """Shows the guests as they would be read, asks what is in doubt, and then imports them."""

    def __init__(self, page: Page, path: Path | None, file: RosterFile) -> None:
        """A paste has no path."""
        self._page = page
        self._file = file
        self._known = known_guests(page.desk.books)
        self._history = [Choices()]
        self._reading: ListReading | None = None
        self._job: Job | None = None
        self.sheet = Choice(self._sheet_choices())
        self.encoding = Choice(ENCODINGS, file.encoding)
        self.first_row = number_field(placeholder=_("automatic"))
        self.uses = {field: Choice[tuple[int, ...]]() for field in RosterField}
        self.filter_column = Choice[int | None]()
        self.filter_values = [QCheckBox() for _each in range(VALUES_OFFERED)]
        self._values: list[str] = []
        self.question = label(role=Role.WARNING)
        self.answers = [_AnswerButton(autoDefault=True) for _each in range(MOST_ANSWERS)]
        self._asking = card(self.question, _in_rows(self.answers, 1))
        self._asking.hide()
        self._undo = push_button(_("Undo my last choice"), self._take_back)
        self.outcome = label()
        self._bar = ProgressBar()
        self.grid: Grid[PreviewRow] = Grid(
            Column(_("Row"), lambda each: each.where, 0.9),
            Column(_("Badge"), lambda each: each.badge, 1.1),
            Column(_("Name"), lambda each: each.name, 2),
            Column(_("Team"), lambda each: each.team, 1.5),
            Column(_("What will happen"), lambda each: each.outcome, 4, colour=lambda each: each.colour),
        )
        source = [
            *([_titled(_("Sheet"), self.sheet)] if file.sheets[0].title else []),
            *([_titled(_("Encoding"), self.encoding)] if file.encoding else []),
            _titled(_("First row"), self.first_row),
            _titled(_("Only some rows, by"), self.filter_column),
        ]
        uses = [_titled(_(FIELD_TITLES[field]), choice) for field, choice in self.uses.items()]
        self._settings = QWidget()
        self._settings.setLayout(
            column(*(weighted(row(*each), *[1] * len(each)) for each in (uses[:5], uses[5:] + source)))
        )
        self._reveal = push_button(_("Choose the columns myself"), self._show_settings)
        self._reveal.setCheckable(True)
        self._settings.hide()
        self.grid.setMinimumHeight(120)
        body = scrolling(self._asking, self._settings, _in_rows(self.filter_values, 4), self.grid)
        body.setMinimumHeight(page.window().height() * 5 // 8)
        footer = weighted(row(self.outcome, self._reveal, self._undo), 1)
        title = joined(_("Import guests"), path and excerpt(path.name))
        super().__init__(
            page, title, body, self._bar, footer, answers={_("Import"): self._import}, width=1080
        )
        self._import_button = next(each for each in self.findChildren(QPushButton) if each.isDefault())
        self.sheet.activated.connect(lambda: self._choose(Choices(sheets=self.sheet.value)))
        self.encoding.activated.connect(lambda: self._choose(Choices(encoding=self.encoding.value)))
        self.first_row.textEdited.connect(lambda: self.attempt(self._choose_first_row))
        self.filter_column.activated.connect(self._choose_filter)
        for index, box in enumerate(self.filter_values):
            box.clicked.connect(partial(self._tick, index))
        for index, button in enumerate(self.answers):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.clicked.connect(partial(self._answer, index))
        for field, choice in self.uses.items():
            choice.activated.connect(partial(self._choose_column, field))
        self._preview()

    def _sheet_choices(self) -> dict[tuple[str, ...], str]:
        """The likeliest first."""
        likely = tuple(sheet.title for sheet in likely_sheets(self._file))
        each = {
            (sheet.title,): joined(sheet.title, sheet.hidden and _("hidden")) for sheet in self._file.sheets
        }
        return {likely: " + ".join(likely)} | each

    def _choose(self, choices: Choices) -> None:
        self._history.append(choices)
        if self._settings.isAncestorOf(self.focusWidget()):
            self._reveal.setChecked(True)
        self._preview()

    def _take_back(self) -> None:
        self._history.pop()
        self._preview()

    def _answer(self, index: int, _checked: bool = False) -> None:
        if self._reading and self._job is None:
            self._choose(self._reading.doubts[0].answers[index].choices)

    def _choose_first_row(self) -> None:
        self._choose(self._history[-1]._replace(first_row=whole_number(self.first_row) or None))

    def _choose_column(self, field: RosterField, _index: int) -> None:
        """A column has one use, so any other field gives it up. The parts of a name are settled together."""
        chosen = self.uses[field].value
        columns = {each: () for each, use in self.uses.items() if chosen and use.value == chosen}
        parts = {each: self.uses[each].value for each in NAME_FIELDS if {field, *columns} & {*NAME_FIELDS}}
        choices = self._history[-1]
        self._choose(
            choices._replace(
                columns={**choices.columns, **parts, **columns, field: chosen}, skip_bad_rows=False
            )
        )

    def _choose_filter(self) -> None:
        """The chosen column takes the place of the one that was shown."""
        if self._reading:
            listing = self._reading.listing
            choices = self._history[-1]
            shown = frozenset(list(self._reading.used.only)[-1:])
            only = {column: kept for column, kept in choices.only.items() if column not in shown}
            if (filtered := self.filter_column.value) is None:
                choices = choices._replace(ignored=choices.ignored | shown)
            else:
                only[filtered] = likely_answers(listing.headed(filtered), answers_in(listing, filtered))
            self._choose(choices._replace(only=only))

    def _tick(self, index: int, _checked: bool = False) -> None:
        if self._reading and (filtered := self.filter_column.value) is not None:
            only = {**self._reading.used.only, **self._history[-1].only}
            only[filtered] = only.get(filtered, frozenset()) ^ {self._values[index]}
            self._choose(self._history[-1]._replace(only=only))

    def _preview(self) -> None:
        read = partial(read_list, self._file, self._history[-1], self._known)

        def work(progress: Progress) -> tuple[ListReading, list[PreviewRow]]:
            reading = read(progress)
            return reading, _preview_rows(reading.plan, reading.used.columns)

        self._import_button.setEnabled(False)
        self._undo.setVisible(len(self._history) > 1)
        if self._job:
            self._job.abandon()
        self._job = Job(self, work, lambda result: self._show(*result), self._failed)
        self._job.progressed.connect(self._bar.show_share)
        self._bar.show()

    def _show_settings(self) -> None:
        """They make room for a question, unless she has asked for them."""
        self._reveal.setVisible(not self._asking.isHidden())
        self._settings.setVisible(self._asking.isHidden() or self._reveal.isChecked())

    def _show_choices(self, reading: ListReading) -> None:
        listing = reading.listing
        used = reading.used
        self.sheet.choose(used.sheets)
        self.encoding.choose(used.encoding)
        if not self.first_row.hasFocus():
            self.first_row.setText(str(used.first_row or ""))
        titles = {index: f"{index + 1}: {listing.title(index)}" for index in range(listing.width)}
        for field, choice in self.uses.items():
            chosen = used.columns.get(field, ())
            offered = [(), *zip(titles), chosen]
            choice.offer(
                {each: " + ".join(titles.get(at, "") for at in each) or "–" for each in offered}, chosen
            )
        filtered = next(reversed(list(used.only)), None)
        self.filter_column.offer(or_none(_("All rows"), titles))
        self.filter_column.choose(filtered)
        # The ticks wait until their own question comes.
        is_early = reading.doubts and reading.doubts[0].answers[0].choices.only != used.only
        counts = {} if filtered is None or is_early else answers_in(listing, filtered)
        self._values = [answer_key(each) for each in counts]
        for box, value in zip_longest(self.filter_values, list(counts)[:VALUES_OFFERED]):
            _show_text(box, None if value is None else f"{excerpt(value)[:22] or '–'} ({counts[value]})")
            box.setChecked(filtered is not None and answer_key(value or "") in used.only[filtered])

    def _show(self, reading: ListReading, rows: list[PreviewRow]) -> None:
        self._job = None
        self._reading = reading
        self._bar.hide()
        self._show_choices(reading)
        self.grid.show_rows(rows)
        # Enter pressed twice must not answer the next question.
        if (
            not self._settings.isAncestorOf(self.focusWidget())
            and self.focusWidget() not in self.filter_values
        ):
            self.setFocus()
        doubt = next(iter(reading.doubts), None)
        self._asking.setVisible(doubt is not None)
        self._show_settings()
        self._import_button.setEnabled(doubt is None)
        if doubt:
            self.question.setText(f"⚠ {doubt.question}")
            for button, answer in zip_longest(self.answers, doubt.answers[:MOST_ANSWERS]):
                _show_text(button, answer.text if answer else None)
            waiting = _("Answer the question above, and then you can import.")
            relabel(self.outcome, f"{plan_text(reading.plan)}\n{waiting}", Role.HINT)
        else:
            has_faults = any(each.is_fault for each in reading.plan.left_out)
            text = f"{plan_text(reading.plan)}\n{unused_text(reading)[:UNUSED_SHOWN]}".strip()
            relabel(self.outcome, text, Role.WARNING if has_faults else Role.PLAIN)

    def _failed(self, error: Exception) -> None:
        self._job = None
        self._bar.hide()
        self._asking.hide()
        self._show_settings()
        self.grid.show_rows([])
        relabel(self.outcome, report_failure(error, self._page.desk.folder), Role.ERROR)

    def _import(self) -> None:
        assert self._reading
        plan = self._reading.plan
        desk = self._page.desk
        check_has_guests(plan)
        if known_guests(desk.books) != self._known:
            self._known = known_guests(desk.books)
            self._preview()
            raise ChangedMeanwhile
        work = partial(apply_import, desk.books, plan)
        run_with_progress(
            self._page, _("Import guests"), work, lambda _none: desk.status.notify(plan_text(plan))
        )
