"""Runs the dealer's commands on the open round, and keeps its time."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication, QWidget

from dealerdesk.core.i18n import _
from dealerdesk.core.log import logging_failure
from dealerdesk.event.books.failures import EXPECTED, failure_text
from dealerdesk.event.books.tables import at_bank
from dealerdesk.event.chips.stock import stocks
from dealerdesk.event.chips.tray import TrayShortage, TrayState, own_shortage, tray_state
from dealerdesk.event.guests.roster import guest_label
from dealerdesk.event.rounds.dealing import Dealing, Restored
from dealerdesk.event.rounds.saving import NotSaved
from dealerdesk.games.interface.game import EntryT
from dealerdesk.games.interface.inputs import BetInput, InputT
from dealerdesk.games.interface.phase import Phase
from dealerdesk.games.interface.play import PlayT, RulesT
from dealerdesk.games.small_chips import unmade_amounts
from dealerdesk.ui.commands import Callback
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.games.backspaces import Backspaces
from dealerdesk.ui.games.guest_prompt import GuestPrompt
from dealerdesk.ui.games.pause import Pause
from dealerdesk.ui.painted.banner import Message, Tone
from dealerdesk.ui.painted.overlay import Menu, Notice, Overlay, Prompt
from dealerdesk_db.errors import Damaged

DRAFT_DELAY_MS = 25
"""Long enough for the repaint to come first."""
DRAFT_RETRY_MS = 500
DRAFT_TRIES = 4
RESUMABLE_PAUSES = 3
OVERLAY_PAUSE = 30
"""A menu or an empty prompt that is left this many seconds was opened by a stray key."""


class Controller(QObject, Generic[RulesT, PlayT, InputT, EntryT]):
    """Every change to a tab's round goes through `run`, which reports failures and asks for a repaint."""

    updated = Signal()
    """The screen is out of date."""

    def __init__(self, tab: QWidget, desk: Desk, dealing: Dealing[RulesT, PlayT, InputT, EntryT]) -> None:
        super().__init__(tab)
        self.desk = desk
        self.dealing = dealing
        self.shown = dealing.shown()
        self.overlay = Overlay(tab, self.run)
        self.guest_prompt = GuestPrompt(desk, self.overlay)
        self.alarm: Message | None = None
        """Replaces the instruction until the next key."""
        self.flag = ""
        """Turns the instruction red, under this headline, until the next key."""
        self.save_problem = ""
        self.typed = ""
        """A number being typed on the table itself, which Enter hands to `accept_typed`."""
        self.accept_typed: Callable[[str], object] = lambda _typed: None
        self.shortage = TrayShortage()
        self.tray = TrayState.OPEN
        self.colours: Sequence[int] = ()
        """Those that the organiser has, or none if she has not said."""
        self.lacks_small_chips = False
        self.is_at_bank = False
        self.pause = Pause(self, lambda: desk.clock())
        self.pause_held = False
        """A lesson is waiting for the dealer to read."""
        self._tab = tab
        self._running = False
        self._backspaces = Backspaces(dealing)
        self._resumable_until = 0.0
        self._guest_names: dict[str, str] = {}
        self._draft_timer = QTimer(self, singleShot=True)
        self._draft_failures = 0
        self._draft_timer.timeout.connect(self.save_draft)
        self.pause.ended.connect(self._pause_ended)
        desk.event.changed.connect(self._follow_change)
        desk.event.arrived.connect(self.reload)
        desk.event.closing.connect(self._close)

        if dealing.restored == Restored.UNREADABLE:
            reason = _(
                "The round that was open when DealerDesk last closed could not be read. Enter it again."
            )
            self.alarm = Message(_("Round not restored"), reason, Tone.ERROR)
        elif dealing.restored == Restored.UNFINISHED:
            self.flag = _("Check this round")
            dealing.notice = _("It was being entered when DealerDesk stopped. Compare it with the table.")

    def taking(self, entered: InputT | BetInput) -> Callback:
        return partial(self.dealing.take, entered)

    def guest_name(self, badge: str | None) -> str:
        if badge and badge not in self._guest_names:
            self._guest_names[badge] = badge
            # Play goes on while the books cannot be read.
            with logging_failure("Looking up a guest", *EXPECTED):
                self._guest_names[badge] = guest_label(self.desk.books, badge)
        return self._guest_names.get(badge or "", "")

    def name_for(self, badge: str | None, *, for_guests: bool) -> str:
        return self.guest_prompt.public_name(badge) if for_guests else self.guest_name(badge)

    # Running commands.

    def perform(self, action: Callback) -> None:
        """A tap beside an open prompt enters what was typed there. Beside a menu, it closes the menu."""

        def beside_overlay() -> None:
            if self.overlay.has_typing:
                self.overlay.press("Enter")
            self.overlay.dismiss()
            action()

        self.run(beside_overlay)

    def run(self, action: Callback) -> None:
        self.desk.last_input_at = time.monotonic()
        self.pause.check()
        if self.dealing.round.is_empty:
            # A round keeps the rules that it begins under.
            self.desk.event.look_for_outside_commits()
        self.alarm = None
        self.flag = ""
        self._attempt(action)
        if warning := self._backspaces.retyped_too_late():
            self.dealing.notice = warning
            self.raise_flag(_("Check this round"))
        self._update()
        self._start_pause()

    def _attempt(self, action: Callback) -> None:
        self._running = True
        try:
            action()
        except NotSaved as failure:
            self._not_saved(failure.__cause__ or failure)
        except EXPECTED as error:
            self._sound_alarm(_("Not accepted"), failure_text(error))
        finally:
            self._running = False
        self.desk.status.set_unsaved(self.dealing.mode.name, self.dealing.live.failed)
        self._draft_timer.start(DRAFT_DELAY_MS)

    def _not_saved(self, cause: BaseException) -> None:
        self.save_problem = _("{cause} Fix that, then press Enter.").format(cause=failure_text(cause))
        self._sound_alarm(_("NOT SAVED"), self.save_problem)
        if isinstance(cause, Damaged):
            self.desk.shell.offer_recovery()

    def _sound_alarm(self, headline: str, reason: str) -> None:
        self.alarm = Message(headline, reason, Tone.ERROR)
        QApplication.beep()

    def raise_flag(self, headline: str) -> None:
        self.flag = headline
        QApplication.beep()

    def _update(self) -> None:
        was = self.shown.phase
        self.shown = self.dealing.shown()
        if self.shown.phase == Phase.SAVED:
            self._resumable_until = self.desk.clock() + RESUMABLE_PAUSES * self.dealing.mode.pause
        if self.shown.phase == Phase.SURPLUS != was:
            QApplication.beep()
        self.updated.emit()

    def finish_typed(self) -> None:
        typed = self.typed
        self.typed = ""
        if typed:
            self.accept_typed(typed)

    def enter(self) -> None:
        """The Enter that ends a typed number closes nothing."""
        if self.typed:
            self.finish_typed()
            return
        drops_extra = bool(self.dealing.live.surplus) and not self.dealing.surplus_is_whole
        is_doubtful = drops_extra or self._backspaces.closes_in_doubt()
        self.dealing.enter()
        if is_doubtful:
            # Whoever types without looking presses this Enter too, and has not seen the red before it.
            self.raise_flag(_("Check this round"))

    def resume_round(self) -> None:
        """Opens a round again that closed so lately that the next cannot have been played."""
        if self.desk.clock() < self._resumable_until:
            self.dealing.resume()

    def undo(self) -> None:
        """A Backspace may have been brushed by someone who is not looking, so it never passes quietly."""
        dealing = self.dealing
        if self.typed:
            self.typed = self.typed[:-1]
        elif dealing.live.surplus or dealing.live.picked is not None:
            dealing.undo()
            return
        elif dealing.can_undo:
            self._backspaces.undo()
        else:
            self.explain_closed()
            return
        self.raise_flag(_("Taken back"))

    def explain_closed(self) -> None:
        if self.shown.closed and self.shown.saved:
            text = _("Round {number} is closed. F2 reopens the last round.")
            self.dealing.notice = text.format(number=self.shown.saved.fact.number)

    def refuse_closed(self) -> None:
        """For a tap on a closed round, whose replacement would otherwise begin the next."""
        self.explain_closed()
        self.raise_flag(_("Too late"))

    def pick(self, holds: Callable[[EntryT], bool]) -> None:
        """For a tap on a piece of the result: the one after whose input `holds` first held."""

        def choose() -> None:
            if self.shown.closed:
                self.refuse_closed()
            else:
                self.dealing.pick(self.dealing.round.find(holds))

        self.perform(choose)

    def is_picked(self, holds: Callable[[EntryT], bool]) -> bool:
        picked = self.dealing.live.picked
        return picked is not None and not self.shown.closed and picked == self.dealing.round.find(holds)

    # The pause.

    def _start_pause(self) -> None:
        question = self.overlay.question
        seconds = self.dealing.pause_seconds()
        if self.typed or self.overlay.has_typing or (isinstance(question, Prompt) and question.preview):
            seconds = self.dealing.mode.pause
        elif isinstance(question, Menu | Prompt) or self.dealing.live.picked is not None:
            seconds = max(seconds or 0, OVERLAY_PAUSE)
        self.pause.start(None if self.pause_held else seconds)

    def _let_go(self) -> None:
        """What was typed counts although its Enter was forgotten, and a saved round closes."""
        try:
            if self.overlay.has_typing:
                self.overlay.press("Enter")
            self.finish_typed()
        finally:
            if not isinstance(self.overlay.question, Notice):
                self.overlay.dismiss()
            self.dealing.pause()

    def _pause_ended(self) -> None:
        was_asking = bool(self.typed) or isinstance(self.overlay.question, Menu | Prompt)
        was = self.shown.phase
        was_correcting = self.dealing.correcting
        if was != Phase.ENTERING:
            self.flag = ""
        is_doubtful = not was_asking and self._backspaces.closes_in_doubt()
        self._attempt(self._let_go)
        if was_correcting and self.dealing.lapsed_fix:
            self.raise_flag(_("Not changed"))
        elif is_doubtful:
            self.raise_flag(_("Check this round"))
        elif was == Phase.AMENDING and self.dealing.notice:
            QApplication.beep()
        elif was == Phase.ENTERING and not was_asking and self.dealing.pause_seconds():
            self.raise_flag(_("Not finished"))
        self._update()
        if was_asking:
            self._start_pause()

    def leave(self) -> None:
        """The tab is no longer on screen, so nothing more can be meant for its saved round."""
        self.pause.start(None)
        self._attempt(self._let_go)
        self.overlay.dismiss()

    def _close(self) -> None:
        if not self._running:
            self.leave()
        self.save_draft()

    def save_draft(self) -> None:
        self._draft_timer.stop()
        try:
            self.dealing.save_draft()
            self._draft_failures = 0
        except OSError as error:
            self._draft_failures += 1
            if self._draft_failures < DRAFT_TRIES:
                self._draft_timer.start(DRAFT_RETRY_MS)
            elif self._draft_failures == DRAFT_TRIES:
                warning = _("A round that is half entered would not survive a crash. {cause}")
                self.desk.status.warn(warning.format(cause=failure_text(error)))

    # Changes from elsewhere.

    def _follow_change(self) -> None:
        # What this tab writes itself it already knows.
        if not self._running:
            self.reload()

    def _read_tray(self) -> None:
        books = self.desk.books
        self.colours = list(stocks(books).at_start)
        self.lacks_small_chips = bool(unmade_amounts(self.desk.rules, [self.dealing.game.key], self.colours))
        self.is_at_bank = not self.desk.event.practising and at_bank(books)
        has_no_tray = self.desk.event.practising or self.is_at_bank
        self.tray = TrayState.OPEN if has_no_tray else tray_state(books, books.table)

    def reload(self) -> None:
        if self._tab.isVisible():
            # If the books cannot be read, play goes on from memory and the next save says so.
            with logging_failure("Reading the latest rounds", *EXPECTED):
                self.dealing.reload()
                self._guest_names.clear()
                self.shortage = own_shortage(self.desk.books)
                self._read_tray()
            self._update()

    def resume(self) -> None:
        """The tab is on screen again."""
        self.reload()
        self.dealing.show_rules_in_force()
        self._update()
        self._start_pause()
