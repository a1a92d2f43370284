"""The dialog that previews an import and asks its questions."""

from functools import partial
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QPushButton

from dealerdesk.core.i18n import _
from dealerdesk.core.progress import Progress
from dealerdesk.core.text import excerpt, joined
from dealerdesk.event.books.books import ChangedMeanwhile
from dealerdesk.event.books.failures import report_failure
from dealerdesk.event.guests.choices import Choices, Columns
from dealerdesk.event.guests.columns import name_in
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
from dealerdesk.event.guests.roster import known_guests
from dealerdesk.event.guests.roster_file import RosterFile
from dealerdesk.ui import theme
from dealerdesk.ui.desk.job import Job
from dealerdesk.ui.forms.buttons import push_button
from dealerdesk.ui.forms.dialogs import FormDialog
from dealerdesk.ui.forms.grid import Column, Grid
from dealerdesk.ui.forms.labels import Role, label, relabel
from dealerdesk.ui.forms.layouts import card, row, scrolling, weighted
from dealerdesk.ui.forms.progress import ProgressBar
from dealerdesk.ui.pages.page import Page
from dealerdesk.ui.pages.setup.import_settings import ImportSettings, in_equal_columns, show_text

LEFT_OUT_ON_TOP = 5
MOST_ANSWERS = 6
UNUSED_SHOWN = 200


class PreviewRow(NamedTuple):
    """One line of the file, and what would become of it."""

    where: str
    badge: str
    name: str
    team: str
    outcome: str
    colour: str


def preview_rows(plan: ImportPlan, columns: Columns) -> list[PreviewRow]:
    """Return a row for each line of the list, with those that most need checking first."""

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


class _AnswerButton(QPushButton):
    """A button that ignores a double click, whose second half would answer the next question unread."""

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        event.accept()


class ImportPreview(FormDialog):
    """Shows the guests as they would be read, asks what is in doubt, and then imports them."""

    def __init__(self, page: Page, path: Path | None, file: RosterFile) -> None:
        """`path` is None for a list that was pasted."""
        self._page = page
        self._file = file
        self._known = known_guests(page.books)
        self._history = [Choices()]
        self._reading: ListReading | None = None
        self._job: Job | None = None
        self.settings = ImportSettings(file, self.attempt)
        self.question = label(role=Role.WARNING)
        self.answers = [_AnswerButton(autoDefault=True) for _each in range(MOST_ANSWERS)]
        self._asking = card(self.question, in_equal_columns(self.answers, 1))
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
        self._reveal = push_button(_("Choose the columns myself"), self._show_settings)
        self._reveal.setCheckable(True)
        self.settings.hide()
        self.grid.setMinimumHeight(120)
        body = scrolling(
            self._asking, self.settings, in_equal_columns(self.settings.filter_values, 4), self.grid
        )
        body.setMinimumHeight(page.window().height() * 5 // 8)
        footer = weighted(row(self.outcome, self._reveal, self._undo), 1)
        title = joined(_("Import guests"), path and excerpt(path.name))
        super().__init__(
            page, title, body, self._bar, footer, answers={_("Import"): self._import}, width=1080
        )
        self._import_button = self.buttons[0]
        self.settings.chosen.connect(self._choose)
        for index, button in enumerate(self.answers):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.clicked.connect(partial(self._answer, index))
        self._preview()

    def _choose(self, choices: Choices) -> None:
        self._history.append(choices)
        if self.settings.isAncestorOf(self.focusWidget()):
            self._reveal.setChecked(True)
        self._preview()

    def _take_back(self) -> None:
        self._history.pop()
        self._preview()

    def _answer(self, index: int, _checked: bool = False) -> None:
        if self._reading and self._job is None:
            self._choose(self._reading.doubts[0].answers[index].choices)

    def _preview(self) -> None:
        self.settings.choices = self._history[-1]
        read = partial(read_list, self._file, self._history[-1], self._known)

        def work(progress: Progress) -> tuple[ListReading, list[PreviewRow]]:
            reading = read(progress)
            return reading, preview_rows(reading.plan, reading.used.columns)

        self._import_button.setEnabled(False)
        self._undo.setVisible(len(self._history) > 1)
        if self._job:
            self._job.abandon()
        self._job = Job(self, work, lambda result: self._show(*result), self._failed)
        self._job.progressed.connect(self._bar.show_share)
        self._bar.show()

    def _show_settings(self) -> None:
        """Show the settings, unless a question needs their room and they were not asked for."""
        self._reveal.setVisible(not self._asking.isHidden())
        self.settings.setVisible(self._asking.isHidden() or self._reveal.isChecked())

    def _show(self, reading: ListReading, rows: list[PreviewRow]) -> None:
        self._job = None
        self._reading = reading
        self._bar.hide()
        self.settings.show_reading(reading)
        self.grid.show_rows(rows)
        # Enter pressed twice must not answer the next question.
        if (
            not self.settings.isAncestorOf(self.focusWidget())
            and self.focusWidget() not in self.settings.filter_values
        ):
            self.setFocus()
        doubt = next(iter(reading.doubts), None)
        self._asking.setVisible(doubt is not None)
        self._show_settings()
        self._import_button.setEnabled(doubt is None)
        if doubt:
            self.question.setText(f"⚠ {doubt.question}")
            for button, answer in zip_longest(self.answers, doubt.answers[:MOST_ANSWERS]):
                show_text(button, answer.text if answer else None)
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
        self._page.run_with_progress(
            _("Import guests"), work, lambda _none: desk.status.notify(plan_text(plan))
        )
