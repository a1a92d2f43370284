"""A round that has not closed: what has been entered, and what of that is on disk."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import reduce
from operator import or_
from typing import Generic, NamedTuple, Self

import msgspec

from dealerdesk.core.chips import ChipSet
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import encode
from dealerdesk.core.settlement import Settlement
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.rule_books import RuleBook, VersionedRules, rules_in_force, rules_version
from dealerdesk.event.books.versions import Version
from dealerdesk.event.rounds.drafts import Draft
from dealerdesk.event.rounds.round import Round
from dealerdesk.event.rounds.table_log import BooksLog
from dealerdesk.games.interface.game import EntryMode, EntryT
from dealerdesk.games.interface.inputs import BetInput, Follows, InputT
from dealerdesk.games.interface.phase import Phase
from dealerdesk.games.interface.play import PlayT, RulesT
from dealerdesk.games.open_round import OpenRound, inputs_to_enter
from dealerdesk_db.record import new_id

MOST_SURPLUS = 60


class Shown(NamedTuple, Generic[RulesT, PlayT, EntryT]):
    """A round as the table displays it."""

    entry: EntryT
    play: PlayT
    rules: RulesT
    versioned: VersionedRules
    phase: Phase = Phase.ENTERING
    result: Settlement | None = None
    """None unless it is on disk, and may be paid."""
    problem: InputError | None = None
    """Why the inputs make no result."""
    saved: Version[Round] | None = None
    """The record of what is shown, which may be void."""

    @property
    def chips(self) -> ChipSet:
        return self.versioned.house.chip_set

    @property
    def closed(self) -> bool:
        """Whether the next input goes to another round."""
        return self.phase in (Phase.CLOSED, Phase.REVIEW)


@dataclass
class LiveRound(Generic[RulesT, PlayT, InputT, EntryT]):
    """The open round, or a correction. `Dealing` moves it through its life."""

    inputs: OpenRound[RulesT, PlayT, InputT, EntryT]
    rules: VersionedRules
    subject: str = field(default_factory=new_id)
    practice: bool = False
    tracked: bool = False
    logged: Version[Round] | None = None
    """Its latest version on disk."""
    standing: Shown[RulesT, PlayT, EntryT] | None = None
    """What stands if it closes now. None before it is saved, and once its result is withdrawn."""
    surplus: list[InputT | BetInput] = field(default_factory=list)
    picked: int | None = None
    """The index of the input that the next piece replaces."""
    original: Version[Round] | None = None
    """In a correction: the version that was reopened."""
    reason: str = ""
    untouched: bool = False
    """It has just been reopened, so a piece of a result types over the old one."""
    failed: bool = False
    """The last save failed, though it may have reached the disk all the same."""
    _tried: Shown[RulesT, PlayT, EntryT] | None = field(default=None, repr=False, compare=False)

    @classmethod
    def reopened(
        cls, books: Books, mode: EntryMode[RulesT, PlayT, InputT, EntryT], version: Version[Round]
    ) -> Self:
        play = next(BooksLog(books, mode.game).played([version])).play
        rules = rules_version(books, version.fact.rules)
        inputs = OpenRound(mode, rules.house, inputs_to_enter(mode.game, play))
        live = cls(
            inputs, rules, version.subject, version.fact.practice, tracked=play.entered_bets() is not None
        )
        live.note_saved(version)
        return live

    def tried(self) -> Shown[RulesT, PlayT, EntryT]:
        """What the inputs come to, whether or not that is on disk."""
        inputs = self.inputs
        house = self.rules.house
        play = inputs.mode.play(inputs.entry, inputs.bets if inputs.bets or self.tracked else None)
        unsettled = Shown(inputs.entry, play, house.of(inputs.mode.game), self.rules)
        # One key asks five times.
        if self._tried is None or self._tried[:4] != unsettled[:4]:
            try:
                self._tried = unsettled._replace(result=house.settle(play))
            except InputError as problem:
                self._tried = unsettled._replace(problem=problem.with_traceback(None))
        return self._tried

    def note_saved(self, version: Version[Round]) -> None:
        self.logged = version
        self.failed = False
        self.standing = self.tried()._replace(phase=Phase.CLOSED, result=version.fact.result, saved=version)

    def shown(self) -> Shown[RulesT, PlayT, EntryT]:
        tried = self.tried()
        standing = self.standing
        on_disk = standing and standing.result and standing.play == tried.play
        if self.failed and tried.result and not on_disk:
            return tried._replace(phase=Phase.UNSAVED, result=None)
        if self.surplus:
            return tried._replace(phase=Phase.SURPLUS, result=None)
        if on_disk:
            return tried._replace(phase=Phase.SAVED, saved=self.logged)
        return tried._replace(phase=Phase.AMENDING if standing else Phase.ENTERING, result=None)

    def type_over(self, entered: InputT | BetInput) -> None:
        """Starts the result again, and keeps the bets and notes that went with it."""
        old = self.inputs
        kept = OpenRound(old.mode, old.house)
        for earlier in old.inputs:
            if earlier.FOLLOWS != Follows.SURPLUS:
                # What qualified the old result, such as a pair mark, is refused without it.
                with suppress(InputError):
                    kept.take(earlier)
                if kept.is_complete():
                    kept.undo()
        kept.take(entered)
        self.inputs = kept

    def add_surplus(
        self, entered: InputT | BetInput, check: Callable[[Sequence[InputT | BetInput]], object]
    ) -> None:
        """`check` refuses what no round could hold, such as a die of 7."""
        if len(self.surplus) >= MOST_SURPLUS:
            raise InputError(_("That is far too many. Take them back with Backspace, or press Enter."))
        inputs = self.inputs
        earlier = 0 if self.surplus else inputs.mode.already_surplus(inputs.entry)
        surplus = [*inputs.inputs[len(inputs.inputs) - earlier :], *self.surplus, entered]
        check(surplus)
        self.surplus = surplus
        for _input in range(earlier):
            inputs.undo()

    def edit(self, index: int, replacement: InputT | None) -> None:
        self.surplus[:0] = self.inputs.edit(index, replacement)
        # A piece that was too many may now be the one that is missing.
        while self.surplus and not self.inputs.is_complete():
            self.inputs.take(self.surplus[0])
            del self.surplus[0]

    def draft(self) -> Draft:
        return Draft(
            self.subject,
            inputs=[msgspec.Raw(encode(entered)) for entered in self.inputs.inputs],
            surplus=[msgspec.Raw(encode(entered)) for entered in self.surplus],
            rules=self.rules.version,
            correcting=self.original is not None,
            withdrawn=self.logged is not None and self.standing is None,
            practice=self.practice,
            start=msgspec.Raw(encode(self.inputs.mode.blank)),
        )

    @classmethod
    def restored(cls, books: Books, mode: EntryMode[RulesT, PlayT, InputT, EntryT], draft: Draft) -> Self:
        """The books outrank the draft, which may be a key behind them."""
        decode = msgspec.json.Decoder(reduce(or_, mode.game.input_types, BetInput)).decode
        logged = books.get(Round, draft.subject)
        if logged and (logged.fact.result or not draft.withdrawn):
            live = cls.reopened(books, mode, logged)
            live.surplus = list(map(decode, draft.surplus))
            return live
        rules = (
            rules_version(books, draft.rules) if books.has(RuleBook, draft.rules) else rules_in_force(books)
        )
        start = msgspec.json.decode(draft.start, type=type(mode.blank) | None) or mode.blank
        inputs = OpenRound(replace(mode, blank=start), rules.house, map(decode, draft.inputs))
        # A copy of this folder may hold the same draft, and the two must not become one round.
        return cls(inputs, rules, draft.subject if logged else new_id(), draft.practice, logged=logged)
