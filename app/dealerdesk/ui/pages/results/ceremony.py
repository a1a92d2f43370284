"""The base of the podium and the raffle."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QWidget

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.text import first_few
from dealerdesk.event.prizes.ceremony import go_ahead
from dealerdesk.event.rounds.round import MAX_REASON
from dealerdesk.printing.report_pdf import write_winners_pdf
from dealerdesk.reports.prize_giving import HoldUp, hold_ups
from dealerdesk.reports.report import Report
from dealerdesk.ui.commands import Callback
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.dialogs import FormDialog
from dealerdesk.ui.forms.fields import text_field
from dealerdesk.ui.forms.labels import Role, label
from dealerdesk.ui.forms.layouts import card, column, form, row, weighted
from dealerdesk.ui.keys import HeldKeys, key_name
from dealerdesk.ui.pages.results.questions import QuestionCards
from dealerdesk.ui.pages.results.section import ReportFile, ReportSection
from dealerdesk.ui.painted.scene import Scene
from dealerdesk.ui.stage.poster import Poster

STEP_SECONDS = 1
HOLD_UPS_LISTED = 3
NEXT_KEYS = ("Enter", "Space")

NextStep = tuple[str, Callback | None]
"""What the main button says, and what it does, if anything."""


class CeremonySection(ReportSection):
    """A section that Enter leads from step to step. It keeps the focus, so that it can ignore a held key."""

    def __init__(self, desk: Desk, section: str) -> None:
        super().__init__(desk)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._held = HeldKeys()
        self._busy_until = 0.0
        self.preview = Poster()
        self.next = self.button("", self._go_on, Role.PRIMARY)
        self.next.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.next.setMinimumHeight(52)
        self.waiting = label(role=Role.WARNING)

        override = self.pin_button(_("Go ahead anyway"), self._ask_to_go_ahead, Role.DANGER)
        self._questions = QuestionCards(self, section)
        self.gate = card(weighted(row(self.waiting, override), 1))
        self.gate.hide()
        self._questions.area.hide()
        self._stage = QWidget()

    def lay_out(self, left: QLayout | QWidget, right: QLayout) -> None:
        """Lay out the two halves. Questions that could change a winner replace both until answered."""
        self._stage.setLayout(weighted(row(left, right, gap=12), 1, 1))
        screen = self.button(_("Guest display") + "  F11", self.desk.shell.stage.toggle)
        sheet = ReportFile(_("Save the winners' sheet"), " " + _("Winners") + ".pdf", write_winners_pdf)
        top = weighted(row(self.status_line(), screen, *self.output_buttons(sheet)), 1)
        self.setLayout(weighted(column(top, self.gate, self._questions.area, self._stage), 0, 0, 1, 1))

    @abstractmethod
    def next_step(self, report: Report) -> NextStep: ...

    def show_step(self) -> None:
        if self.report:
            text, action = self.next_step(self.report)
            self.next.setEnabled(action is not None)
            self.next.setText(text.replace("&", "&&") + ("  ⏎" if action else ""))

    def _hold_ups(self) -> list[HoldUp]:
        return hold_ups(self.report, self.books.table) if self.report else []

    def show_hold_ups(self) -> None:
        waited_for = self._hold_ups()
        questions = [each.question for each in waited_for if each.question]
        texts = [f"⚠ {each.text}" for each in waited_for if not each.question]
        lines = [_("The prizes wait for:"), *first_few(texts, HOLD_UPS_LISTED)] if texts else []
        if questions:
            lines.append("⚠ " + _("Answer the questions below before the prizes are given."))
        self.waiting.setText("\n".join(lines))
        self.gate.setVisible(bool(waited_for))
        self._questions.show_cards(self._questions.for_all(questions))
        self._questions.area.setVisible(bool(questions))
        self._stage.setVisible(not questions)

    def refocus_after(self, dialog: FormDialog) -> None:
        dialog.finished.connect(lambda: self.setFocus())

    def ask_for_reason(
        self, title: str, answer: str, action: Callable[[str], object], *above: QWidget
    ) -> None:
        reason = text_field(limit=MAX_REASON)
        answers = {answer: lambda: action(reason.text())}
        self.refocus_after(FormDialog(self, title, *above, form((_("Reason"), reason)), answers=answers))

    def _ask_to_go_ahead(self) -> None:
        go = partial(go_ahead, self.books, [each.key for each in self._hold_ups()])
        text = label(_("The winners may be wrong. Your reason goes in the report."))
        self.ask_for_reason(_("Go ahead anyway"), _("Go ahead anyway"), go, text)

    def announce(self, make: Callable[[], Scene], seconds: float = STEP_SECONDS) -> None:
        """Show a scene to the guests, and take no further step for so many seconds."""
        self._busy_until = self.desk.clock() + seconds
        self.put_on(make())
        self.desk.shell.stage.announce(make)
        self.setFocus()

    def put_on(self, scene: Scene) -> None:
        """Show a scene in the preview. The confetti falls there only if the guests have no screen."""
        self.preview.put_on(
            scene._replace(celebrate=scene.celebrate and not self.desk.shell.stage.has_own_screen)
        )

    def current_report(self) -> Report:
        """Return the report to take winners from, or refuse if it is out of date or the prizes must wait."""
        if self.report is None or not self.is_up_to_date:
            raise InputError(_("Adding up the night…"))
        if waiting := self._hold_ups():
            raise InputError(" ".join((_("The prizes wait for:"), waiting[0].text)))
        return self.report

    def _go_on(self) -> None:
        if self.desk.clock() >= self._busy_until and self.next.isEnabled():
            self.with_pin(self._take_step)

    def _take_step(self) -> None:
        _text, action = self.next_step(self.current_report())
        if action:
            action()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if key_name(event) not in NEXT_KEYS:
            super().keyPressEvent(event)
        elif not self._held.is_repeat(event):
            self.attempt(self._go_on)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        self._held.released(event)
