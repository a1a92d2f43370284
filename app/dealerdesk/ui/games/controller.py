"""Runs the dealer's commands on the open round, and saves it."""

from functools import partial
from typing import Generic

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication, QWidget

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.log import logging_failure
from dealerdesk.event.books.failures import EXPECTED, failure_text
from dealerdesk.event.guests.roster import guest_label
from dealerdesk.event.rounds.dealing import Dealing
from dealerdesk.games.interface.game import EntryT
from dealerdesk.games.interface.inputs import BetInput, InputT
from dealerdesk.games.interface.play import PlayT, RulesT
from dealerdesk.ui.commands import Callback
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.painted.banner import Message, Tone
from dealerdesk.ui.painted.overlay import Overlay
from dealerdesk_db.errors import Damaged

DRAFT_DELAY_MS = 25
"""Long enough for the repaint to come first."""


class Controller(QObject, Generic[RulesT, PlayT, InputT, EntryT]):
    """Everything that changes a tab's round goes through `run`, which reports failures and asks for a
    repaint.
    """

    updated = Signal()
    """The screen is out of date."""
    saved = Signal()

    def __init__(self, tab: QWidget, desk: Desk, dealing: Dealing[RulesT, PlayT, InputT, EntryT]) -> None:
        super().__init__(tab)
        self.desk = desk
        self.dealing = dealing
        self.shown = dealing.shown()
        self.overlay = Overlay(tab, self.run)
        self.alarm: Message | None = None
        """Replaces the instruction until the next key."""
        self._tab = tab
        self._running = False
        self._guest_names: dict[str, str] = {}
        self._draft_timer = QTimer(self, singleShot=True, interval=DRAFT_DELAY_MS)
        self._draft_timer.timeout.connect(self.save_draft)
        desk.event.changed.connect(self._follow_change)
        desk.event.arrived.connect(self.reload)
        desk.event.closing.connect(self.save_draft)
        if dealing.lost_draft:
            reason = _(
                "The round that was open when DealerDesk last closed could not be read. Enter it again."
            )
            self.alarm = Message(_("Round not restored"), reason, Tone.ERROR)

    def taking(self, entered: InputT | BetInput, *, starts_result: bool = False) -> Callback:
        return partial(self.dealing.take, entered, starts_result=starts_result)

    def guest_name(self, badge: str | None) -> str:
        if badge and badge not in self._guest_names:
            self._guest_names[badge] = badge
            # Play goes on while the books cannot be read.
            with logging_failure("Looking up a guest", *EXPECTED):
                self._guest_names[badge] = guest_label(self.desk.books, badge)
        return self._guest_names.get(badge or "", "")

    def perform(self, action: Callback) -> None:
        """A tap beside an open menu closes it, since its choices were about the round as it was."""
        self.overlay.dismiss()
        self.run(action)

    def run(self, action: Callback) -> None:
        self.alarm = None
        self._running = True
        try:
            action()
        except EXPECTED as error:
            self._sound_alarm(_("Not accepted"), failure_text(error))
        finally:
            self._running = False
        self._update()
        self._draft_timer.start()

    def _sound_alarm(self, headline: str, reason: str) -> None:
        self.alarm = Message(headline, reason, Tone.ERROR)
        QApplication.beep()

    def _update(self) -> None:
        self.shown = self.dealing.shown()
        self.updated.emit()

    def save(self, void: str = "") -> bool:
        """Whether the round is now on disk. A failure is loud and leaves the round on screen."""
        try:
            saved = self.dealing.save(void=void)
        except InputError:
            raise
        except EXPECTED as error:
            self.desk.status.set_unsaved(True)
            self._sound_alarm(
                _("NOT SAVED"), _("{cause} Fix that, then save again.").format(cause=failure_text(error))
            )
            if isinstance(error, Damaged):
                self.desk.shell.offer_recovery()
            return False
        if saved:
            self.desk.status.set_unsaved(False)
            self.saved.emit()
        return saved is not None

    def save_draft(self) -> None:
        self._draft_timer.stop()
        # Losing a draft loses no saved round, and a full disk is reported by the save itself.
        with logging_failure("Saving the open round", OSError):
            self.dealing.save_draft()

    def _follow_change(self) -> None:
        # What this tab writes itself it already knows.
        if not self._running:
            self.reload()

    def reload(self) -> None:
        if self._tab.isVisible():
            # If the books cannot be read, play goes on from memory and the next save says so.
            with logging_failure("Reading the latest rounds", *EXPECTED):
                self.dealing.reload()
                self._guest_names.clear()
            self._update()
