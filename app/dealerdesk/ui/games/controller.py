"""Connects a game's table to the window: the dealer's events, the pause, the draft and changes elsewhere."""

import time
from collections.abc import Callable
from functools import partial
from typing import Generic

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from dealerdesk.core.i18n import _
from dealerdesk.core.log import logging_failure
from dealerdesk.event.books.failures import EXPECTED, failure_text
from dealerdesk.event.rounds.dealing import Dealing, ForWindow, MomentT
from dealerdesk.event.rounds.drafts import DraftFile
from dealerdesk.event.rounds.table_books import TableBooks
from dealerdesk.games.interface.inputs import TableEvent
from dealerdesk.games.table.events import Clear, Escape, Pause, Request, Say, SetSwitch, Sound, Tap
from dealerdesk.games.table.moment import PAUSE_SECONDS, Control
from dealerdesk.games.table.questions import is_in_doubt
from dealerdesk.games.table.state import Closed, Prompt, Unsaved
from dealerdesk.ui.commands import Command
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.games.countdown import Countdown
from dealerdesk.ui.games.tray import Tray
from dealerdesk.ui.painted.widget import after_event, after_painting
from dealerdesk_db.errors import Damaged

DRAFT_TRIES = 20


class Controller(QObject, Generic[MomentT]):
    """Every event for a tab's table goes through here, and the screen is then asked to draw the new state."""

    updated = Signal()
    """The screen is out of date."""

    def __init__(
        self, tab: QWidget, desk: Desk, moment: type[MomentT], perform: Callable[[Request], object]
    ) -> None:
        """Makes the tab's table. `perform` carries out what that asks of the window."""
        super().__init__(tab)
        self.desk = desk
        self.pause = Countdown(self, lambda: desk.clock())
        self.tray = Tray(desk, moment.GAME.key)
        self._tab = tab
        self._perform_request = perform
        self._is_sending = False
        self._draft_failures = 0
        self.books = TableBooks(desk.books, moment, desk.preferences.switch)
        self.dealing = Dealing(moment, self.books, self._perform)
        self._draft = DraftFile(desk.books, moment.GAME.key)
        self._draft.restore(self.dealing)
        self.pause.ended.connect(partial(self.run, partial(self.dealing.send, Pause())))
        desk.event.changed.connect(self.reload)
        desk.event.arrived.connect(self.reload)
        desk.event.closing.connect(self.leave)

    @property
    def now(self) -> MomentT:
        return self.dealing.now

    def _perform(self, effect: ForWindow) -> None:
        match effect:
            case Say(phrase):
                self.desk.shell.speaker.say(phrase)
            case Sound():
                self.desk.shell.speaker.play(effect)
            case SetSwitch(name, on):
                self.desk.preferences.set_switch(name, on)
            case Request():
                self._perform_request(effect)
            case Damaged():
                after_event(self, self.desk.shell.offer_recovery)

    # From the dealer.

    def press(self, key: str) -> None:
        self._from_dealer(partial(self.dealing.press, key))

    def take_key_back(self) -> None:
        self._from_dealer(self.dealing.take_key_back)

    def send(self, event: TableEvent) -> None:
        self._from_dealer(partial(self.dealing.send, event))

    def tap(self, event: TableEvent) -> None:
        self.send(Tap(event))

    def tap_round(self, event: TableEvent) -> None:
        """Sends a tap on part of the round on show. On an earlier round, it only goes back to the game."""
        self.tap(Escape() if self.now.reviewed else event)

    def command(self, control: Control) -> Command:
        label, keys, event, enabled, look, face = control
        return Command(label, keys, partial(self.tap, event), enabled, look, face)

    def _from_dealer(self, action: Callable[[], object]) -> None:
        self.desk.last_input_at = time.monotonic()
        self.pause.check()
        if self.now.round.is_empty:
            # A round keeps the rules that it begins under.
            self.desk.event.look_for_outside_commits()
        self.run(action, restarts_pause=True)

    def run(self, action: Callable[[], object], *, restarts_pause: bool = False) -> None:
        """Runs something that sends the table events, and then brings the pause and the screen up to date."""
        was_sending = self._is_sending
        self._is_sending = True
        try:
            action()
        finally:
            self._is_sending = was_sending
        now = self.now
        self.desk.status.set_unsaved(now.GAME.key, isinstance(now.phase, Unsaved))
        after_painting(self, self.save_draft)
        if not (now.is_closing or isinstance(now.state.opened, Prompt)):
            self.pause.start(0)
        elif restarts_pause:
            self.pause.start(PAUSE_SECONDS)
        self.updated.emit()

    def save_draft(self) -> None:
        """Writes the draft. If antivirus holds the file, it tries again between the dealer's keys."""
        try:
            self._draft.save(self.dealing)
            self._draft_failures = 0
        except OSError as error:
            self._draft_failures += 1
            if self._draft_failures < DRAFT_TRIES:
                after_painting(self, self.save_draft)
            elif self._draft_failures == DRAFT_TRIES:
                warning = _("A round that is half entered would not survive a crash. {cause}")
                self.desk.status.warn(warning.format(cause=failure_text(error)))

    # From the window.

    def leave(self) -> None:
        """Closes a saved round, since nothing more can be meant for it once its tab is off the screen."""
        self.pause.start(0)
        self.dealing.send(Pause())
        self.save_draft()
        if is_in_doubt(self.now):
            text = _("{game}: a saved round may be wrong. Go back to its tab, and finish what is open there.")
            self.desk.status.warn(text.format(game=_(self.now.GAME.title)))

    def _catch_up(self) -> None:
        # If the books cannot be read, play goes on from memory and the next save says so.
        with logging_failure("Reading the latest rounds", *EXPECTED):
            self.dealing.reload()
            self.tray.read()
            self.books.colours = self.tray.colours

    def reload(self) -> None:
        # What this tab writes itself it already knows.
        if self._tab.isVisible() and not self._is_sending:
            self.run(self._catch_up)

    def resume(self) -> None:
        """Follows what changed while the tab was away. A payout at odds that no longer hold is taken down."""
        self.run(self._catch_up)
        now = self.now
        is_current = now.logged in self.books.latest() and now.terms == self.books.terms()
        if isinstance(now.phase, Closed) and now.logged and not is_current:
            self.run(partial(self.dealing.send, Clear()))
