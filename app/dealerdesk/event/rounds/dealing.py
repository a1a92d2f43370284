"""One game at this table: the open round, saving it, and fixing the last. Shared by every game's tab."""

import logging
from dataclasses import dataclass
from functools import reduce
from operator import or_
from typing import Generic, NamedTuple

import msgspec

from dealerdesk.core.chips import ChipSet
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import encode
from dealerdesk.core.settlement import Settlement
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.rule_books import RuleBook, VersionedRules, rules_in_force, rules_version
from dealerdesk.event.books.versions import Version
from dealerdesk.event.rounds.drafts import Draft, DraftFile
from dealerdesk.event.rounds.log import recent_rounds
from dealerdesk.event.rounds.round import (
    Round,
    new_round,
    next_number,
    record_rounds,
    retype_round,
    void_round,
)
from dealerdesk.event.rounds.table_log import BooksLog
from dealerdesk.games.interface.game import EntryMode, EntryT
from dealerdesk.games.interface.inputs import BetInput, InputT, PlaceBets
from dealerdesk.games.interface.play import PlayT, RulesT
from dealerdesk.games.interface.table_log import TableState
from dealerdesk.games.open_round import OpenRound, inputs_to_enter
from dealerdesk_db.record import new_id

RECENT_ROUNDS = 20
_UNRESTORABLE = (OSError, InputError, ValueError, LookupError, RecursionError)
_log = logging.getLogger(__name__)


class Shown(NamedTuple, Generic[RulesT, PlayT, EntryT]):
    """The round that the table displays: the open one, or the one just saved until the next begins."""

    entry: EntryT
    play: PlayT
    rules: RulesT
    versioned: VersionedRules
    result: Settlement | None
    problem: InputError | None
    """Why there is no result yet."""
    saved: Version[Round] | None

    @property
    def chips(self) -> ChipSet:
        return self.versioned.house.chip_set


@dataclass
class _Slot(Generic[RulesT, PlayT, InputT, EntryT]):
    draft: Draft
    rules: VersionedRules
    round: OpenRound[RulesT, PlayT, InputT, EntryT]
    corrected: PlayT | None = None


class Dealing(Generic[RulesT, PlayT, InputT, EntryT]):
    """The dealer's side of one game. A correction interrupts the open round, which waits beneath it."""

    def __init__(
        self,
        books: Books,
        mode: EntryMode[RulesT, PlayT, InputT, EntryT],
        state: TableState[RulesT, PlayT] | None = None,
    ) -> None:
        self.books = books
        self.mode = mode
        self.game = mode.game
        self.log = BooksLog(books, mode.game)
        self.tracking = False
        self.late = False
        """New rounds are marked as played on paper."""
        self.recent: list[Version[Round]] = []
        """This table's latest rounds of the game, oldest first."""
        self.lost_draft = False
        """A round that was open when the program last ran could not be restored."""
        self._state = state or TableState[RulesT, PlayT]()
        self._file = DraftFile(books, mode.name)
        self._just_saved: Shown[RulesT, PlayT, EntryT] | None = None
        self._retyping = False
        self._last_tried = ""
        self._rules = rules_in_force(books)
        self._slots = [self._empty_slot()]
        self._restore_drafts()

    def _empty_slot(self, *, practice: bool = False) -> _Slot[RulesT, PlayT, InputT, EntryT]:
        return _Slot(Draft(new_id(), practice=practice), self._rules, OpenRound(self.mode, self._rules.house))

    def _own_play(self, version: Version[Round]) -> PlayT:
        return next(self.log.played([version])).play

    def _restore_drafts(self) -> None:
        try:
            for draft in self._file.load():
                self._restore(draft)
        except _UNRESTORABLE:
            _log.warning("The open round of %s could not be restored", self.mode.name, exc_info=True)
            self._file.set_aside()
            self.lost_draft = True

    def _restore(self, draft: Draft) -> None:
        logged = self.books.get(Round, draft.subject)
        # The crash may have come between the commit and the clearing of the draft.
        if (logged is not None) != draft.correcting:
            return
        rules = self._rules
        if self.books.has(RuleBook, draft.rules):
            rules = rules_version(self.books, draft.rules)
        decode = msgspec.json.Decoder(reduce(or_, self.game.input_types, BetInput)).decode
        open_round = OpenRound(self.mode, rules.house, map(decode, draft.inputs))
        if logged:
            self._slots[1:] = [_Slot(draft, rules, open_round, self._own_play(logged))]
        else:
            self._slots = [_Slot(draft, rules, open_round)]

    def reload(self) -> None:
        """Catches up with changes made elsewhere. New rules wait for the next round."""
        self._rules = rules_in_force(self.books)
        if self._slots[0].round.is_empty:
            self._slots[0] = self._empty_slot(practice=self._slots[0].draft.practice)
        self.recent = recent_rounds(self.books, self.game.key, RECENT_ROUNDS)
        shown = self._just_saved
        if shown and (shown.saved not in self.recent or shown.versioned != self._rules):
            self._just_saved = None
        self._state.catch_up()

    def save_draft(self) -> None:
        for slot in self._slots:
            slot.draft.inputs = [msgspec.Raw(encode(entered)) for entered in slot.round.inputs]
            slot.draft.rules = slot.rules.version
        self._file.save([slot.draft for slot in self._slots])

    @property
    def draft(self) -> Draft:
        return self._slots[-1].draft

    @property
    def round(self) -> OpenRound[RulesT, PlayT, InputT, EntryT]:
        return self._slots[-1].round

    @property
    def corrected(self) -> PlayT | None:
        """The logged play that is being corrected, if one is."""
        return self._slots[-1].corrected

    @property
    def tracks_open_round(self) -> bool:
        """A corrected round stays as it was, tracked or not, unless the switch is turned meanwhile."""
        return bool(self.round.bets) or (self.draft.tracked if self.draft.correcting else self.tracking)

    def track(self, on: bool) -> None:
        if self.round.bets and not on:
            raise InputError(_("This round has bets. Save it or clear it first."))
        if self.draft.correcting:
            self.draft.tracked = on
        else:
            self.tracking = on

    def open_view(self) -> Shown[RulesT, PlayT, EntryT]:
        rules = self._slots[-1].rules
        entry = self.round.entry
        play = self.mode.play(entry, self.round.bets if self.tracks_open_round else None)
        unsettled = Shown(
            entry, play, rules.house.of(self.game), rules, result=None, problem=None, saved=None
        )
        try:
            return unsettled._replace(result=rules.house.settle(play))
        except InputError as problem:
            return unsettled._replace(problem=problem.with_traceback(None))

    def shown(self) -> Shown[RulesT, PlayT, EntryT]:
        return self._just_saved or self.open_view()

    def take(self, entered: InputT | BetInput, *, starts_result: bool = False) -> None:
        """Adds an input. In a round just reopened, one that `starts_result` types over the old result."""
        if self._retyping and starts_result:
            kept = [old for old in self.round.inputs if old.KEPT_ON_RETYPE]
            self._slots[-1].round = OpenRound(self.mode, self.round.house, [*kept, entered])
        else:
            self.round.take(entered)
        self._just_saved = None
        self._retyping = False

    def undo(self) -> None:
        """Takes back one input. Straight after a save that is the saved round's last, so it reopens."""
        if self._just_saved:
            self.correct(self.last_round())
        self._retyping = False
        self.round.undo()

    def dismiss_saved(self) -> None:
        """Takes the round just saved off the screen."""
        self._just_saved = None

    def clear(self) -> None:
        """Abandons the correction, or else empties the open round."""
        self._just_saved = None
        self._retyping = False
        self._slots.pop()
        self._slots = self._slots or [self._empty_slot()]

    def correct(self, version: Version[Round], reason: str = "") -> None:
        play = self._own_play(version)
        rules = rules_version(self.books, version.fact.rules)
        draft = Draft(
            version.subject,
            correcting=True,
            reason=reason,
            tracked=play.entered_bets() is not None,
            number=version.fact.number,
        )
        reopened = OpenRound(self.mode, rules.house, inputs_to_enter(self.game, play))
        self._slots[1:] = [_Slot(draft, rules, reopened, play)]
        self._just_saved = None
        self._retyping = version.fact.result is not None

    def last_round(self) -> Version[Round]:
        if not self.recent:
            raise InputError(_("No round has been saved at this table yet."))
        return self.recent[-1]

    def repeat_bets(self) -> None:
        plays = (version.fact.play for version in reversed(self.recent))
        bets = next((bets for play in plays if (bets := play.placed_bets())), None)
        if bets is None:
            raise InputError(_("No recent round has bets to repeat."))
        if PlaceBets(bets) not in self.round.inputs:
            self.take(PlaceBets(bets))

    def save(self, *, void: str = "") -> Version[Round] | None:
        """Commits the round. On any failure it stays open, so that saving can be tried again."""
        if self.round.is_empty and not void:
            return None
        view = self.open_view()
        if view.problem and not void:
            raise view.problem
        draft = self.draft
        # A save that seemed to fail may have reached the disk all the same.
        maybe_logged = draft.correcting or draft.subject == self._last_tried
        self._last_tried = draft.subject
        logged = self.books.get(Round, draft.subject) if maybe_logged else None
        saved = self._revise(logged, view.play, void) if logged else self._record(view.play, void)
        self.clear()
        if self.round.is_empty and saved in self.recent[-1:]:
            self._just_saved = view._replace(saved=saved, result=saved.fact.result)
        if logged:
            self._state.catch_up()
        else:
            self._state.saved(next(self.log.played([saved])))
        return saved

    def _record(self, play: PlayT, void: str) -> Version[Round]:
        rules = self._slots[-1].rules
        fresh = new_round(
            self.books,
            next_number(self.books),
            play,
            rules,
            void=void,
            practice=self.draft.practice,
            late=self.late,
            series=self._state.series_for_new_round(),
        )
        (saved,) = record_rounds(self.books, rules, {self.draft.subject: fresh})
        self.recent = [*self.recent[1 - RECENT_ROUNDS :], saved]
        return saved

    def _revise(self, logged: Version[Round], play: PlayT, void: str) -> Version[Round]:
        if void:
            saved = void_round(self.books, logged, void)
        else:
            saved = retype_round(self.books, logged, play, self.draft.reason)
        self.recent = recent_rounds(self.books, self.game.key, RECENT_ROUNDS)
        return saved
