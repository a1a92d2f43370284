"""Leads a dealer through closing his table."""

from enum import IntEnum

from PySide6.QtCore import Qt

from dealerdesk.core.i18n import N_, _
from dealerdesk.event.books.details import night_shape
from dealerdesk.event.books.roles import LaptopRole, laptop_role
from dealerdesk.event.books.tables import at_bank
from dealerdesk.event.chips.movements import CASH_OUT_BEGUN, ChipEntry, MovementType
from dealerdesk.event.chips.tray import TrayState, tray_state
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.labels import Role, label, relabel
from dealerdesk.ui.forms.layouts import STRETCH, card, column, row, weighted
from dealerdesk.ui.pages.chips.entry_form import EntryForm
from dealerdesk.ui.pages.page import Page


class ClosingStep(IntEnum):
    """The steps of closing a table. Each is its own index in the lists below."""

    FLOAT = 0
    CASH_OUTS = 1
    COUNT = 2
    STICK = 3


STEP_TITLES = (N_("Opening float"), N_("Cash-outs"), N_("Closing count"), N_("The stick"))
INSTRUCTIONS = (
    N_("This laptop knows of no opening float. Enter it from its slip, or go on if the bank has it."),
    N_("Count each guest's chips, and keep them out of the tray. Go on when nobody is waiting."),
    N_("Count the tray, without any chips that guests cashed out. Saving the count closes the table."),
    N_("Put the stick in, and wait until it is up to date."),
)
STEP_ENTRIES = (MovementType.OPENER, MovementType.CASH_OUT, MovementType.CLOSER)


class ClosingGuide(Page):
    """Sets the form beside it to each step's entry. It is hidden until the table begins to close."""

    def __init__(self, desk: Desk, form: EntryForm) -> None:
        super().__init__(desk)
        self._form = form
        self.step = ClosingStep.FLOAT
        self._titles = {step: label(wrap=False) for step in ClosingStep}
        self.instruction = label(role=Role.HEADING)
        self.go_on = self.button(_("Go on"), self.next_step, Role.PRIMARY)
        self.go_on.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        steps = row(*self._titles.values(), STRETCH, gap=22)
        self.setLayout(column(card(steps, weighted(row(self.instruction, self.go_on), 1))))
        self.hide()
        form.entered.connect(self._follow_entry)
        desk.status.changed.connect(self._reload)

    def start(self) -> None:
        books = self.books
        if self._form.is_begun:
            self.attempt(self._form.check_saved)
        elif at_bank(books) or night_shape(books).one_laptop:
            self._form.ask_for(MovementType.CLOSER)
        elif tray_state(books, books.table) == TrayState.NO_FLOAT:
            self._turn_to(ClosingStep.FLOAT)
        else:
            self._turn_to(ClosingStep.CASH_OUTS)

    def next_step(self) -> None:
        if self.step < ClosingStep.COUNT:
            self._turn_to(ClosingStep(self.step + 1))

    def _turn_to(self, step: ClosingStep) -> None:
        self.step = step
        self.show()
        self.refresh()
        if step != ClosingStep.STICK:
            then = self.next_step if step == ClosingStep.CASH_OUTS else None
            self.desk.shell.tabs.enter_chips(STEP_ENTRIES[step], then=then)

    def _follow_entry(self, entry: ChipEntry) -> None:
        if entry.fact.by_table and not entry.fact.void:
            if entry.fact.type == MovementType.CLOSER:
                self._turn_to(ClosingStep.STICK)
            elif entry.fact.type == MovementType.OPENER and self.isVisible():
                self._turn_to(ClosingStep.CASH_OUTS)

    def refresh(self) -> None:
        if self.step == ClosingStep.STICK and tray_state(self.books, self.books.table) != TrayState.CLOSED:
            # It was reopened, and must be closed again.
            self.step = ClosingStep.CASH_OUTS
        is_bank = laptop_role(self.books) == LaptopRole.BANK
        is_unsaved = self._form.is_begun or bool(self.books.journal.local.get(CASH_OUT_BEGUN))
        must_save = self.step == ClosingStep.STICK and is_unsaved
        is_up_to_date = is_bank or self.desk.status.folder.up_to_date
        is_sent = self.step == ClosingStep.STICK and is_up_to_date and not must_save
        for step, title in self._titles.items():
            if step < self.step or is_sent:
                relabel(title, f"✓ {_(STEP_TITLES[step])}", Role.GOOD)
            else:
                role = Role.PLAIN if step == self.step else Role.HINT
                relabel(title, f"{step + 1}  {_(STEP_TITLES[step])}", role)
        done = _("The table is closed. Take the tray, the cash-outs and the stick to the bank.")
        if is_bank:
            done = _("This table has been closed")
        if must_save:
            relabel(
                self.instruction, _("An entry is not saved. Save it before the stick leaves."), Role.ERROR
            )
        else:
            relabel(self.instruction, done if is_sent else _(INSTRUCTIONS[self.step]), Role.HEADING)
        self.go_on.setVisible(self.step < ClosingStep.COUNT)
