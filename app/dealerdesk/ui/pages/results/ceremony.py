"""What the podium and the raffle share: what they wait for, and one key that no slip can press twice."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPushButton

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.event.prizes.ceremony import go_ahead
from dealerdesk.event.rounds.round import MAX_REASON
from dealerdesk.printing.winners_pdf import write_winners_pdf
from dealerdesk.reports.prize_giving import HoldUp, hold_ups
from dealerdesk.reports.reconciliation import Report
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.dialogs import FormDialog
from dealerdesk.ui.forms.fields import text_field
from dealerdesk.ui.forms.labels import Role, label
from dealerdesk.ui.forms.layouts import card, form, row, weighted
from dealerdesk.ui.keys import HeldKeys, key_name
from dealerdesk.ui.pages.pin import with_pin
from dealerdesk.ui.pages.results.section import ReportSection, Writer
from dealerdesk.ui.painted.scene import Scene
from dealerdesk.ui.stage.poster import Poster

STEP_SECONDS = 1
HOLD_UPS_LISTED = 3
NEXT_KEYS = ("Enter", "Space")


class CeremonySection(ReportSection):
    """The page itself keeps the focus, so that a held key is seen as held."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._held = HeldKeys()
        self._busy_until = 0.0
        self.preview = Poster()
        self.next = self.button("", self._go_on, Role.PRIMARY)
        self.next.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.next.setMinimumHeight(52)
        self.waiting = label(role=Role.WARNING)
        questions = self.button(_("Questions"), partial(desk.shell.tabs.show_results, "questions"))
        override = self.button(
            _("Go ahead anyway"), partial(with_pin, self, self._ask_to_go_ahead), Role.DANGER
        )
        self.gate = card(weighted(row(self.waiting, questions, override), 1))
        self.gate.hide()

    @abstractmethod
    def take_step(self, report: Report) -> None: ...

    def outputs(self) -> Sequence[tuple[str, str, Writer]]:
        return [(_("Winners' sheet"), ".pdf", write_winners_pdf)]

    def stage_buttons(self) -> list[QPushButton]:
        screen = self.button(_("Guest display") + "  F11", self.desk.shell.stage.toggle)
        return [screen, *self.output_buttons()]

    def _hold_ups(self) -> list[HoldUp]:
        return hold_ups(self.report, self.desk.books.table) if self.report else []

    def show_hold_ups(self) -> None:
        texts = [f"⚠ {each.text}" for each in self._hold_ups()]
        more = ["…"] if texts[HOLD_UPS_LISTED:] else []
        self.waiting.setText("\n".join([_("The prizes wait for:"), *texts[:HOLD_UPS_LISTED], *more]))
        self.gate.setVisible(bool(texts))

    def _ask_to_go_ahead(self) -> None:
        despite = [each.key for each in self._hold_ups()]
        reason = text_field(limit=MAX_REASON)
        text = label(_("The winners may be wrong. Your reason goes in the report."))
        answers = {_("Go ahead anyway"): lambda: go_ahead(self.desk.books, despite, reason.text())}
        FormDialog(
            self, _("Go ahead anyway"), text, form((_("Reason"), reason)), answers=answers
        ).finished.connect(lambda: self.setFocus())

    def announce(self, make: Callable[[], Scene], seconds: float = STEP_SECONDS) -> None:
        """No further step is taken for so many seconds."""
        self._busy_until = self.desk.clock() + seconds
        self.preview.put_on(make()._replace(celebrate=False))
        self.desk.shell.stage.announce(make)
        self.setFocus()

    def current_report(self) -> Report:
        """Winners are never taken from a report that the books have moved past."""
        if self.report is None or not self.is_up_to_date:
            raise InputError(_("Adding up the night…"))
        if waiting := self._hold_ups():
            raise InputError(" ".join((_("The prizes wait for:"), waiting[0].text)))
        return self.report

    def _go_on(self) -> None:
        if self.desk.clock() >= self._busy_until and self.next.isEnabled():
            with_pin(self, lambda: self.take_step(self.current_report()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if key_name(event) not in NEXT_KEYS:
            super().keyPressEvent(event)
        elif not self._held.is_repeat(event):
            self.attempt(self._go_on)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        self._held.released(event)
