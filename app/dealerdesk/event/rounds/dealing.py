"""The life of a round, for every game. A result is on disk before its payout can be shown."""

import dataclasses
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from enum import Enum, auto
from typing import Generic

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import N_, _
from dealerdesk.core.log import logging_failure
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.rule_books import rules_in_force
from dealerdesk.event.books.versions import Version
from dealerdesk.event.rounds.drafts import Draft, DraftFile
from dealerdesk.event.rounds.live_round import LiveRound, Shown
from dealerdesk.event.rounds.log import recent_rounds
from dealerdesk.event.rounds.round import (
    Round,
    restore_round,
)
from dealerdesk.event.rounds.saving import RoundSaver
from dealerdesk.event.rounds.text import summary
from dealerdesk.games.interface.game import EntryMode, EntryT
from dealerdesk.games.interface.inputs import BetInput, Follows, InputT, PlaceBets
from dealerdesk.games.interface.phase import Phase
from dealerdesk.games.interface.play import PlayT, RulesT
from dealerdesk.games.interface.table_log import TableState
from dealerdesk.games.open_round import OpenRound, split_into_rounds

CORRECTION_PAUSE = 60
"""The seconds that a correction may lie unfinished. Whoever makes one is often asking the table."""
_UNRESTORABLE = (OSError, InputError, ValueError, LookupError, RecursionError)
_log = logging.getLogger(__name__)


class Restored(Enum):
    """What was found of the round that was open when the program last stopped."""

    NOTHING = auto()
    UNFINISHED = auto()
    UNREADABLE = auto()


class Dealing(Generic[RulesT, PlayT, InputT, EntryT]):
    """The dealer's side of one game. A correction interrupts the open round, which waits beneath it."""

    def __init__(
        self,
        books: Books,
        mode: EntryMode[RulesT, PlayT, InputT, EntryT],
        state: TableState[RulesT, PlayT] | None = None,
        blank: Callable[[], EntryT] | None = None,
    ) -> None:
        """`blank` is for a game whose next entry starts from the table as it stands."""
        self._blank = blank or (lambda: mode.blank)
        self.books = books
        self.mode = mode
        self.game = mode.game
        self.notice = ""
        """What was let go when the last round closed."""
        self.lapsed_fix: int | None = None
        """The round whose fix ran out untouched. What is typed next may have been meant for it."""
        self.restored = Restored.NOTHING
        self._tracking = False
        self.saver = RoundSaver(books, mode.game, state or TableState[RulesT, PlayT]())
        self._file = DraftFile(books, mode.name)
        self._rules = rules_in_force(books)
        self._open = self._fresh()
        self._correction: LiveRound[RulesT, PlayT, InputT, EntryT] | None = None
        self._closed: Shown[RulesT, PlayT, EntryT] | None = None
        self._review: Shown[RulesT, PlayT, EntryT] | None = None
        self._last: LiveRound[RulesT, PlayT, InputT, EntryT] | None = None
        """The open round as it was when it closed."""
        self._restore_drafts()

    def _fresh(self, *, practice: bool = False) -> LiveRound[RulesT, PlayT, InputT, EntryT]:
        inputs = OpenRound(dataclasses.replace(self.mode, blank=self._blank()), self._rules.house)
        return LiveRound(inputs, self._rules, practice=practice, tracked=self._tracking)

    def _follow_table(self) -> None:
        """A round that has not been saved goes on from the table as it now stands, if its inputs fit that."""
        live = self._open
        if not live.logged and live.inputs.mode.blank != self._blank():
            with suppress(InputError):
                moved = OpenRound(self._fresh().inputs.mode, live.inputs.house, live.inputs.inputs)
                if self.mode.layout(moved.entry) == self.mode.layout(live.inputs.entry):
                    live.inputs = moved

    # Across a restart, and changes from elsewhere.

    def _restore_drafts(self) -> None:
        try:
            for draft in self._file.load():
                self._restore(draft)
        except _UNRESTORABLE:
            _log.warning("The open round of %s could not be restored", self.mode.name, exc_info=True)
            self._file.set_aside()
            self.restored = Restored.UNREADABLE
        if self.restored == Restored.UNFINISHED:
            # The round has a new id, and under its old one it would come back once more.
            with logging_failure("Saving the open round", OSError):
                self.save_draft()

    def _restore(self, draft: Draft) -> None:
        live = LiveRound.restored(self.books, self.mode, draft)
        if draft.correcting:
            live.original = live.logged
            self._correction = live if live.logged else None
        elif live.surplus and live.logged and self._has_later_round(live.logged):
            # The draft is behind the books, which have its extra inputs as the next round.
            return
        else:
            self._open = live
        if live.standing and not live.surplus:
            self._close()
        elif not (live.standing or live.inputs.is_empty):
            self.restored = Restored.UNFINISHED

    def _has_later_round(self, version: Version[Round]) -> bool:
        latest = recent_rounds(self.books, self.game.key, 1)
        return any(each.fact.number > version.fact.number for each in latest)

    def save_draft(self) -> None:
        self._file.save([live.draft() for live in (self._open, self._correction) if live])

    def reload(self) -> None:
        """Catches up with changes made elsewhere. New rules wait for the next round."""
        self._rules = rules_in_force(self.books)
        if not (self._open.inputs.can_undo or self._open.logged):
            self._open = self._fresh(practice=self._open.practice)
        self.saver.catch_up()
        live = self.live
        if live.logged and (now := self.books.get(Round, live.subject)) and now.record != live.logged.record:
            self._follow(now)
        closed = self._closed
        if closed and closed.saved not in self.recent:
            self._closed = None
        self._follow_table()

    def show_rules_in_force(self) -> None:
        """Takes the last payout away if its odds are no longer the table's."""
        if self._closed and self._closed.versioned != self._rules:
            self._closed = None

    def _follow(self, version: Version[Round]) -> None:
        """Someone else has changed the live round, so theirs is the version that stands."""
        surplus = self.live.surplus
        self.live.standing = None
        self._close()
        if surplus:
            self._correction = LiveRound.reopened(self.books, self.mode, version)
            self._correction.original = version
            self._correction.surplus = surplus

    # How things stand.

    @property
    def live(self) -> LiveRound[RulesT, PlayT, InputT, EntryT]:
        return self._correction or self._open

    @property
    def recent(self) -> list[Version[Round]]:
        return self.saver.recent

    @property
    def round(self) -> OpenRound[RulesT, PlayT, InputT, EntryT]:
        return self.live.inputs

    @property
    def correcting(self) -> bool:
        return self._correction is not None

    def shown(self) -> Shown[RulesT, PlayT, EntryT]:
        return self._review or self._closed or self.live.shown()

    def pause_seconds(self) -> int | None:
        """How long it may stay as it is before `pause` is due."""
        live = self.live
        shown = self.shown()
        deliberate = shown.phase == Phase.AMENDING or (live.untouched and bool(live.reason))
        if self.correcting and deliberate:
            return CORRECTION_PAUSE
        if shown.phase in (Phase.SAVED, Phase.AMENDING):
            return self.mode.pause
        return self.mode.patience(shown.entry, shown.rules) if shown.phase == Phase.ENTERING else None

    def last_round(self) -> Version[Round]:
        if not self.recent:
            raise InputError(_("No round has been saved at this table yet."))
        return self.recent[-1]

    def _surplus_rounds(
        self, surplus: Sequence[InputT | BetInput]
    ) -> list[OpenRound[RulesT, PlayT, InputT, EntryT]]:
        beneath = self._open if self.correcting else self._fresh()
        return split_into_rounds(beneath.inputs, surplus)

    @property
    def surplus_is_whole(self) -> bool:
        """Whether the extra inputs make a round, or several, with nothing left over."""
        try:
            return self._surplus_rounds(self.live.surplus)[-1].is_complete()
        except InputError:
            return False

    # Bets.

    @property
    def takes_bets(self) -> bool:
        """Whether a tap places a bet: the switch, or a round that already has some."""
        live = self.live
        if live.standing and not self.correcting:
            return self._tracking
        return live.tracked or bool(live.inputs.bets)

    def start_tracking(self, on: bool) -> None:
        """Sets the switch, as it was when the tab was last used."""
        self._tracking = on
        if not self._open.logged:
            self._open.tracked = on

    def track(self, on: bool) -> None:
        """In a correction it applies to that round, and otherwise from the open one."""
        if not self.correcting:
            self.finish_saved()
        if self.round.bets and not on:
            raise InputError(_("This round has bets. Finish it or clear it first."))
        self.live.tracked = on
        if self.correcting:
            self._commit()
        else:
            self._tracking = on

    def repeat_bets(self) -> None:
        plays = (version.fact.play for version in reversed(self.recent))
        bets = next((bets for play in plays if (bets := play.placed_bets())), None)
        if bets is None:
            raise InputError(_("No recent round has bets to repeat."))
        if not self.correcting:
            self.finish_saved()
        if PlaceBets(bets) not in self.round.inputs:
            self.take(PlaceBets(bets))

    # What the dealer does.

    def take(self, entered: InputT | BetInput) -> None:
        """Adds an input to the round that it belongs to, and saves any result that it completes."""
        self._review = None
        live = self.live
        follows = live.inputs.follows(entered)
        is_piece = entered.FOLLOWS == Follows.SURPLUS
        if live.picked is not None and is_piece and not isinstance(entered, BetInput):
            self.edit(live.picked, entered)
            return
        if follows == Follows.NEXT_ROUND and not self.correcting:
            self.finish_saved()
            live = self.live
        phase = live.shown().phase
        if live.untouched and is_piece and live.standing and live.standing.result:
            live.type_over(entered)
        elif phase == Phase.UNSAVED and follows == Follows.SURPLUS:
            # This tries the save again, and what was entered then counts as surplus.
            self._commit()
            self._add_surplus(entered)
        elif (phase == Phase.SAVED and follows == Follows.SURPLUS) or (
            phase == Phase.SURPLUS and entered.text()
        ):
            self._add_surplus(entered)
        else:
            self._check_practice(entered)
            live.inputs.take(entered)
        self._touched()
        self._commit(reopens=follows == Follows.REOPENS)

    def _check_practice(self, entered: InputT | BetInput) -> None:
        if self.live.practice and isinstance(entered, BetInput):
            raise InputError(_("A practice round takes no bets."))

    def _add_surplus(self, entered: InputT | BetInput) -> None:
        self.live.add_surplus(entered, self._surplus_rounds)

    def _touched(self) -> None:
        self.live.untouched = False
        self.live.picked = None
        self._closed = None
        self.notice = ""

    def pick(self, index: int | None) -> None:
        """The next piece replaces this input, and Backspace removes it. Picked again, it is let go."""
        self.live.picked = None if index == self.live.picked else index

    def edit(self, index: int, replacement: InputT | None) -> None:
        self.live.edit(index, replacement)
        self._touched()
        self._commit()

    @property
    def can_undo(self) -> bool:
        return not self._closed and (self.round.can_undo or bool(self.live.surplus))

    def undo(self) -> None:
        live = self.live
        if live.picked is not None:
            self.edit(live.picked, None)
        elif live.surplus:
            live.surplus.pop()
        elif self.can_undo:
            live.inputs.undo()
            self._touched()
            self._commit()

    def drop_surplus(self) -> None:
        self.live.surplus.clear()

    def enter(self) -> None:
        """Closes the round. One that has no result yet is refused, with the reason."""
        live = self.live
        if self._review or self._closed:
            self._review = None
        elif live.surplus:
            self._commit()
            self._settle_surplus()
        elif live.standing or not live.inputs.is_empty:
            problem = live.tried().problem
            if problem and (self.correcting or not live.standing):
                raise problem
            self._commit(explicit=True)
            self._close()

    def _settle_surplus(self) -> None:
        whole = self.surplus_is_whole
        surplus = self.live.surplus
        self.live.surplus = []
        self._close()
        if not whole:
            extra = " ".join(entered.text() for entered in surplus)
            text = _("The extra {pieces} was dropped. If a key was doubled the result is wrong: F2 fixes it.")
            self.notice = text.format(pieces=extra)
            return
        try:
            while surplus:
                if self.round.follows(surplus[0]) == Follows.SURPLUS and self.live.standing:
                    self._close()
                self.take(surplus.pop(0))
        finally:
            # If the disk refuses one of them, the rest wait behind it.
            self.live.surplus = surplus
        self._close()

    def pause(self) -> None:
        """Nothing has been entered for a while, or the dealer has left the tab."""
        self.live.picked = None
        live = self.live
        if live.shown().phase in (Phase.SAVED, Phase.AMENDING):
            self._close()
            if live.untouched and live.logged:
                self.lapsed_fix = live.logged.fact.number

    def finish_saved(self) -> None:
        """Closes a saved round, for something that belongs to the next."""
        if self.live.shown().phase == Phase.UNSAVED:
            self._commit()
        if self.live.surplus and not self.surplus_is_whole:
            raise InputError(_("First take the extra entries back with Backspace, or drop them with Enter."))
        if self.live.surplus:
            self._settle_surplus()
        elif self.live.standing:
            self._close()

    def begin_next(self) -> None:
        """Also takes the last payout off the screen."""
        if not self.correcting:
            self.finish_saved()
        self._closed = None
        self._review = None

    def _close(self) -> None:
        live = self.live
        standing = live.standing
        if standing and standing.saved and standing.play != live.tried().play:
            text = _(
                "The last change was not finished. Round {number} stands as: {result}. F2 opens it again."
            )
            self.notice = text.format(number=standing.saved.fact.number, result=summary(standing.saved.fact))
        elif standing and standing.saved and live.original and standing.play != live.original.fact.play:
            text = _("Round {number} was changed. It had been: {result}.")
            self.notice = text.format(number=live.original.fact.number, result=summary(live.original.fact))
        self.lapsed_fix = None
        if self._correction:
            self._correction = None
        else:
            self._last = live
            self._open = self._fresh()
        self._closed = standing if self._open.inputs.is_empty else None

    def resume(self) -> None:
        """Opens the round that has just closed, for something that could only be meant for it."""
        if self._closed and self._last and self._last.standing == self._closed:
            self._open = self._last
            self._closed = None

    def clear(self) -> None:
        """Empties a round that has not been saved, but for what was entered about the table."""
        for entered in self.give_up_round():
            if entered.LASTS:
                self.round.take(entered)

    def give_up_round(self) -> list[InputT | BetInput]:
        """Returns its inputs."""
        inputs = self._open.inputs.inputs
        self._open = self._fresh()
        self._closed = None
        return inputs

    def correct(self, version: Version[Round], reason: str = "") -> None:
        self.finish_saved()
        standing = self.books.get(Round, version.subject) or version
        self._correction = live = LiveRound.reopened(self.books, self.mode, standing)
        live.original = standing
        live.reason = reason
        live.untouched = True
        self._closed = None
        self._review = None
        self.notice = ""

    def cancel_correction(self) -> None:
        """Leaves the round as it was before, even if a change has been saved meanwhile."""
        live = self.live
        if live.logged and live.original:
            version = live.logged
            if version.fact != live.original.fact:
                version = restore_round(self.books, version, live.original.fact)
                self.saver.catch_up()
                self._follow_table()
            self._correction = LiveRound.reopened(self.books, self.mode, version)
            self._close()

    def review(self, version: Version[Round] | None) -> None:
        """Shows an earlier round until the next key, and changes nothing. None ends that."""
        self._review = None
        if version:
            self.finish_saved()
            standing = LiveRound.reopened(self.books, self.mode, version).standing
            self._review = standing and standing._replace(phase=Phase.REVIEW)

    # The disk.

    def void(self, reason: str) -> None:
        """Logs the round as far as it went, or makes the saved one void."""
        self._save(self.live.tried().play, reason)
        self.live.surplus = []
        self.notice = ""
        self._close()

    def _commit(self, *, reopens: bool = False, explicit: bool = False) -> None:
        live = self.live
        tried = live.tried()
        standing = live.standing
        if tried.result:
            changed = standing is None or standing.play != tried.play
            # A void round that is reopened counts again only once it is changed, or Enter says so.
            if changed or (explicit and standing and not standing.result):
                self._save(tried.play)
        elif reopens and standing and not self.correcting:
            self._save(tried.play, N_("Not finished"))
            live.standing = None

    def _save(self, play: PlayT, void: str = "") -> None:
        self.saver.save(self.live, play, void)
        self._follow_table()
