"""One game at this table: the open round, saving it, and fixing the last. Shared by every game's tab."""

from contextlib import suppress
from typing import NamedTuple

from dealerdesk.core.bets import Bet
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.settlement import Settlement
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.rule_books import RuleBook, Rules, rules_in_force, rules_version
from dealerdesk.event.books.versions import Version
from dealerdesk.event.rounds.drafts import Draft, load_drafts, save_drafts
from dealerdesk.event.rounds.log import recent_rounds
from dealerdesk.event.rounds.round import (
    Round,
    new_round,
    next_number,
    record_rounds,
    retype_round,
    void_round,
)
from dealerdesk.games.game import Entry, Game, Play
from dealerdesk.games.open_round import OpenRound, bet_token, is_bet_token, tokens_for
from dealerdesk_db.record import new_id

RECENT_ROUNDS = 20


class Shown(NamedTuple):
    """The round that the table displays: the open one, or the one just saved until the next begins."""

    entry: Entry
    play: Play
    rules: Rules
    result: Settlement | None
    problem: InputError | None
    """Why there is no result yet."""
    saved: Version[Round] | None


class _Slot(NamedTuple):
    draft: Draft
    rules: Rules
    round: OpenRound


class Dealing:
    def __init__(self, books: Books, game: Game, name: str = "") -> None:
        """`name` tells apart the drafts of two ways to enter one game."""
        self.books, self.game, self._name = books, game, name or game.key
        self.tracking = False
        self.late = False
        self.recent: list[Version[Round]] = []
        """This table's latest rounds of the game, oldest first."""
        self._just_saved: Shown | None = None
        self._retyping = False
        self._last_tried = ""
        self._rules = rules_in_force(books)
        self._slots = [self._slot(Draft(new_id()), self._rules)]
        for draft in load_drafts(books, self._name):
            self._restore(draft)
        self.reload()

    def _slot(self, draft: Draft, rules: Rules) -> _Slot:
        return _Slot(draft, rules, OpenRound(self.game, rules.house, draft.tokens))

    def _restore(self, draft: Draft) -> None:
        # The crash may have come between the commit and the clearing of the draft.
        if (self.books.get(Round, draft.subject) is not None) != draft.correcting:
            return
        rules = (
            rules_version(self.books, draft.rules) if self.books.has(RuleBook, draft.rules) else self._rules
        )
        with suppress(InputError, ValueError, LookupError):
            slot = self._slot(draft, rules)
            self._slots = [self._slots[0], slot] if draft.correcting else [slot]

    def reload(self) -> None:
        """Catches up with changes made elsewhere. New rules wait for the next round."""
        self._rules = rules_in_force(self.books)
        if self._slots[0].round.is_empty:
            self._slots[0] = self._slot(Draft(new_id(), practice=self._slots[0].draft.practice), self._rules)
        self.recent = recent_rounds(self.books, self.game.key, RECENT_ROUNDS)
        if self._just_saved and (
            self._just_saved.saved not in self.recent or self._just_saved.rules != self._rules
        ):
            self._just_saved = None

    def save_draft(self) -> None:
        for draft, rules, open_round in self._slots:
            draft.tokens, draft.rules = open_round.tokens, rules.version
        save_drafts(self.books, self._name, [slot.draft for slot in self._slots])

    @property
    def draft(self) -> Draft:
        return self._slots[-1].draft

    @property
    def round(self) -> OpenRound:
        return self._slots[-1].round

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

    def open_view(self) -> Shown:
        _draft, rules, open_round = self._slots[-1]
        play = open_round.entry.play(open_round.bets if self.tracks_open_round else None)
        try:
            return Shown(open_round.entry, play, rules, rules.house.settle(play), None, None)
        except InputError as problem:
            return Shown(open_round.entry, play, rules, None, problem.with_traceback(None), None)

    def shown(self) -> Shown:
        return self._just_saved or self.open_view()

    def take(self, token: str, *, starts_result: bool = False) -> None:
        """Adds an input. In a round just reopened, one that `starts_result` types over the old result."""
        if self._retyping and starts_result:
            kept = [
                old
                for old in self.round.tokens
                if is_bet_token(old) or old.startswith(self.game.kept_on_retype)
            ]
            self._slots[-1] = self._slots[-1]._replace(
                round=OpenRound(self.game, self.round.rules, [*kept, token])
            )
        else:
            self.round.take(token)
        self._just_saved, self._retyping = None, False

    def undo(self) -> None:
        """Takes back one input. Straight after a save that is the saved round's last, so it reopens."""
        if self._just_saved:
            self.fix_last()
        self._retyping = False
        self.round.undo()

    def dismiss_saved(self) -> None:
        """Takes the round just saved off the screen."""
        self._just_saved = None

    def clear(self) -> None:
        """Abandons the correction, or else empties the open round."""
        self._just_saved, self._retyping = None, False
        self._slots.pop()
        self._slots = self._slots or [self._slot(Draft(new_id()), self._rules)]

    def correct(self, version: Version[Round], reason: str = "") -> None:
        play = version.fact.play
        tracked = getattr(play, "bets", None) is not None
        draft = Draft(
            version.subject,
            tokens_for(play),
            correcting=True,
            reason=reason,
            tracked=tracked,
            number=version.fact.number,
        )
        self._slots[1:] = [self._slot(draft, rules_version(self.books, version.fact.rules))]
        self._just_saved, self._retyping = None, version.fact.result is not None

    def fix_last(self) -> None:
        if not self.recent:
            raise InputError(_("No round has been saved at this table yet."))
        self.correct(self.recent[-1])

    def last_bets(self) -> tuple[Bet, ...]:
        plays = (version.fact.play for version in reversed(self.recent))
        return next((tuple(bets) for play in plays if (bets := play.placed_bets())), ())

    def repeat_bets(self) -> None:
        bets = self.last_bets()
        if not bets:
            raise InputError(_("No recent round has bets to repeat."))
        if bet_token(bets) not in self.round.tokens:
            self.take(bet_token(bets))

    def save(self, *, void: str = "", series: str = "") -> Version[Round] | None:
        """Commits the round. On any failure it stays open, so that saving can be tried again."""
        if self.round.is_empty and not void:
            return None
        view, draft = self.open_view(), self.draft
        if view.problem and not void:
            raise view.problem
        # A save that seemed to fail may have reached the disk all the same.
        maybe_logged, self._last_tried = draft.correcting or draft.subject == self._last_tried, draft.subject
        logged = self.books.get(Round, draft.subject) if maybe_logged else None
        if logged is None:
            number = next_number(self.books)
            fresh = new_round(
                self.books,
                number,
                view.play,
                view.rules,
                void=void,
                practice=draft.practice,
                late=self.late,
                series=series,
            )
            (saved,) = record_rounds(self.books, view.rules, {draft.subject: fresh})
            self.recent = [*self.recent[1 - RECENT_ROUNDS :], saved]
        else:
            saved = (
                void_round(self.books, logged, void)
                if void
                else retype_round(self.books, logged, view.play, draft.reason)
            )
            self.recent = recent_rounds(self.books, self.game.key, RECENT_ROUNDS)
        self.clear()
        if self.round.is_empty and saved in self.recent[-1:]:
            self._just_saved = view._replace(saved=saved, result=saved.fact.result)
        return saved
