"""The checklist, which leads the organiser through the night step by step."""

from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QCheckBox, QGridLayout

from dealerdesk.core.i18n import LANGUAGES, _, language
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.details import Shape, night_shape
from dealerdesk.event.books.roles import is_unshaped, make_bank, shape_night
from dealerdesk.event.books.tables import all_tables
from dealerdesk.event.chips.movements import MovementType
from dealerdesk.event.guests.roster import Guest
from dealerdesk.event.laptops.data_folder import describe_events, event_files, start_event
from dealerdesk.event.laptops.next_event import copy_set_up
from dealerdesk.reports.checklist import checklist
from dealerdesk.reports.chores import CHORES, Chore
from dealerdesk.reports.report import Report
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.buttons import Toggles
from dealerdesk.ui.forms.dialogs import FormDialog, sound_wrong
from dealerdesk.ui.forms.fields import Choice
from dealerdesk.ui.forms.labels import Role, label, relabel, set_role
from dealerdesk.ui.forms.layouts import STRETCH, card, column, row, weighted, widget_of
from dealerdesk.ui.pages.own_place import as_organiser
from dealerdesk.ui.pages.results.section import ReportSection
from dealerdesk.ui.pages.shaping import ONE_LAPTOP, WINNERS_ONLY, ShapeCard


class ChecklistSection(ReportSection):
    """The night's steps, each with its state and a button to open it. The first that is not done is lit."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.title = label(role=Role.VERDICT)
        self.buttons = {
            chore: self.button(_(title), partial(self._open, chore)) for chore, title in CHORES.items()
        }
        self.marks = {chore: label(wrap=False) for chore in Chore}
        self.texts = {chore: label() for chore in Chore}
        lines = QGridLayout()
        lines.setHorizontalSpacing(16)
        lines.setVerticalSpacing(3)
        for index, chore in enumerate(Chore):
            for place, widget in enumerate((self.marks[chore], self.buttons[chore], self.texts[chore])):
                lines.addWidget(widget, index, place)
        lines.setColumnStretch(1, 1)
        lines.setColumnStretch(2, 5)
        self.languages = Toggles(LANGUAGES, desk.shell.set_language)
        self.languages.light(language())
        self._again = self.pin_button(_("Start from the last event"), self._ask_again)
        others = (
            ("rules", _("House rules")),
            ("table", _("This laptop")),
            ("practice", _("Practice")),
            ("backups", _("Backups and erasing")),
        )
        links = (self.button(title, partial(desk.shell.tabs.show_setup, key)) for key, title in others)
        self._first_answers: dict[str, bool] = {}
        questions = {"winners_only": WINNERS_ONLY, "one_laptop": ONE_LAPTOP}
        self._cards = [ShapeCard(each, partial(self._answer, key)) for key, each in questions.items()]
        later = label(_("You can change this later under Setup, and nothing is lost."), Role.HINT)
        self._join = self.button(
            _("Join an event that is set up on another laptop"), lambda: desk.shell.joining.join_from_folder()
        )
        self._party = self.button(
            _("Skip the set-up, and enter the guests' totals now"),
            self._start_party,
            Role.PRIMARY,
        )
        shortcuts = weighted(row(self._party, self._join), 1)
        self._asking = widget_of(column(STRETCH, shortcuts, *self._cards, later, STRETCH, gap=4))
        self.shape = {
            key: Toggles(each.titles(), partial(self._answer, key)) for key, each in questions.items()
        }
        self._lines = card(lines)
        self._shape_row = widget_of(row(*(row(*each.buttons, gap=2) for each in self.shape.values()), gap=18))
        top = weighted(row(self.title, self._shape_row, row(*self.languages.buttons, gap=2), gap=18), 1)
        foot = row(self._again, self.status_line(), *links)
        self.setLayout(weighted(column(top, self._asking, self._lines, foot), 0, 1, 1))
        shapes = [*(each.answers for each in self._cards), *self.shape.values()]
        answers = (button for each in shapes for button in each.buttons)
        self.menu_buttons = (*self.languages.buttons, *answers, self._party, self._join)

    def _start_party(self) -> None:
        shape_night(self.books, Shape(winners_only=True, one_laptop=True))
        self._open(Chore.CASH_OUTS)

    def _answer(self, key: str, answer: bool) -> None:
        """Store an answer about the night's shape. The first time, wait for both and then open a step."""
        is_first = self._asking.isVisible()
        self._first_answers[key] = answer
        if is_first and len(self._first_answers) < len(self.shape):
            return
        shape = replace(night_shape(self.books), **(self._first_answers if is_first else {key: answer}))

        def save() -> None:
            shape_night(self.books, shape)
            if is_first and not shape.winners_only:
                self._open(Chore.EVENT)

        if shape.winners_only:
            self.with_pin(save)
        else:
            as_organiser(self, save)
        self._light_shape()

    def _light_shape(self) -> None:
        shape = night_shape(self.books)
        self.shape["winners_only"].light(shape.winners_only)
        self.shape["one_laptop"].light(shape.one_laptop)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not event.text().isdigit():
            super().keyPressEvent(event)
            return
        # Someone is typing a count without looking, and their next Enter must open nothing.
        self.title.setFocus()
        sound_wrong(self)
        self.desk.status.warn(_("Nothing is being entered. Choose a line first."))

    def present(self, report: Report) -> None:
        self.status.clear()
        checks = checklist(report)
        # Once the night has begun, a step that was skipped stays unticked but is no longer lit.
        later = list(checks)
        if report.attendance.has_door or report.standings.guests:
            later = later[later.index(Chore.CASH_OUTS) :]
        now = next((chore for chore in later if not checks[chore].done), later[-1])
        for chore in Chore:
            for widget in (self.marks[chore], self.buttons[chore], self.texts[chore]):
                widget.setVisible(chore in checks)
        self.title.setText(report.details.name or _("Your casino night"))
        for number, (chore, check) in enumerate(checks.items(), 1):
            relabel(
                self.marks[chore], "✓" if check.done else str(number), Role.GOOD if check.done else Role.HINT
            )
            role = Role.HINT if check.done else Role.PLAIN
            relabel(self.texts[chore], check.text, Role.HEADING if chore == now else role)
            set_role(self.buttons[chore], Role.PRIMARY if chore == now else Role.PLAIN)
        self.setFocusProxy(self.title if self._asking.isVisibleTo(self) else self.buttons[now])
        if self.isVisible() and not QApplication.activeModalWidget():
            self.setFocus()

    def refresh(self) -> None:
        is_first = is_unshaped(self.books)
        self._asking.setVisible(is_first)
        self._lines.setVisible(not is_first)
        self._shape_row.setVisible(not is_first)
        self._light_shape()
        self._again.setVisible(bool(self._earlier_events()))
        super().refresh()
        # Some steps depend on what this laptop remembers, which can change without a new report.
        if self.report:
            self.present(self.report)

    def _open(self, chore: Chore) -> None:
        tabs = self.desk.shell.tabs
        if chore == Chore.CASH_OUTS:
            tabs.enter_chips(MovementType.CASH_OUT)
        elif chore == Chore.CLOSING:
            tabs.enter_chips(MovementType.CLOSER)
        elif chore == Chore.WINNERS:
            tabs.show_results("podium")
        elif chore == Chore.STATEMENT:
            tabs.show_results("statement")
        else:
            tabs.show_setup(chore)

    def _earlier_events(self) -> list[Path]:
        """Return the events that can be copied, including the open one once it is over."""
        current = self.desk.event.real_books.path
        return [
            path for path in event_files(self.desk.folder) if path != current or self.desk.status.stale_event
        ]

    def _ask_again(self) -> None:
        desk = self.desk
        desk.check_not_practising()
        which = Choice(
            {path: text for path, text in describe_events(desk.folder) if path in self._earlier_events()}
        )
        with_roster = QCheckBox(_("Copy its guests too"))

        def start() -> None:
            is_blank = not all_tables(desk.books) and not desk.books.journal.subjects(Guest.KIND)
            books = desk.books if is_blank else start_event(desk.folder, desk.rules)
            make_bank(books)
            with Books(which.value) as earlier:
                copy_set_up(earlier, books, with_roster=with_roster.isChecked())
            if not is_blank:
                desk.open_event(books)

        text = label(_("The new event gets its rules, tables, dealers, starting stake, stock and prizes."))
        title = _("Start from the last event")
        FormDialog(self, title, which, text, with_roster, answers={title: start})
