"""A round that has not closed: its inputs, and the bets and result that they come to."""

from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from typing import NamedTuple, Self

from msgspec.structs import replace

from dealerdesk.core.bets import Bet, check_bets
from dealerdesk.core.chips import ChipSet
from dealerdesk.core.errors import Incomplete, InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import check_storable
from dealerdesk.core.settlement import Settlement
from dealerdesk.games.interface.game import AnyEntry, AnyGame
from dealerdesk.games.interface.inputs import AddChip, ChangeBet, Input, PlaceBets, TogglePractice, Tracked
from dealerdesk.games.interface.play import AnyPlay

MAX_INPUTS = 12_000


class Terms(NamedTuple):
    """A game, and the version of its rules that a round is played by."""

    game: AnyGame
    rules: object
    chips: ChipSet
    version: str


class OpenRound:
    """An immutable list of inputs. Making one raises InputError if any of them is impossible."""

    def __init__(self, terms: Terms, inputs: Iterable[Input] = ()) -> None:
        self.terms = terms
        self.inputs: tuple[Input, ...] = ()
        self.entry: AnyEntry = terms.game.blank
        self._entries: tuple[AnyEntry, ...] = ()
        """The entry as it was after each input."""
        self.bets: tuple[Bet, ...] = ()
        self.tracked = False
        self.practice = False
        self._outcome: Settlement | InputError | None = None
        for entered in inputs:
            self._add(entered)

    @classmethod
    def reopened(cls, terms: Terms, play: AnyPlay, *, practice: bool = False) -> Self:
        """Turns a stored round back into inputs. Bets come first, so Backspace reaches the result first."""
        inputs: list[Input] = [] if play.entered_bets() is None else [Tracked()]
        inputs += [TogglePractice()] if practice else []
        inputs += [PlaceBets((bet,)) for bet in play.placed_bets()]
        return cls(terms, [*inputs, *terms.game.inputs_for(play)])

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, OpenRound):
            return NotImplemented
        return self.terms.version == other.terms.version and self.inputs == other.inputs

    def __repr__(self) -> str:
        return f"OpenRound{self.inputs}"

    def _add(self, entered: Input) -> None:
        if len(self.inputs) >= MAX_INPUTS:
            raise InputError(_("This round has too many entries. Finish it or clear it."))
        match entered:
            case PlaceBets(bets):
                self.bets = (*self.bets, *self._checked(bets))
            case AddChip(chip):
                self.bets = self._with_chip(chip)
            case ChangeBet(index, stake):
                self.bets = self._with_stake(index, stake)
            case Tracked():
                self.tracked = True
            case TogglePractice():
                self.practice = not self.practice
            case _:
                self.entry = self.entry.take(entered, self.terms.rules, self.terms.chips)
        if self.practice and self.bets:
            raise InputError(_("A practice round takes no bets."))
        self.inputs = (*self.inputs, entered)
        self._entries = (*self._entries, self.entry)
        self._outcome = None

    def _with_chip(self, chip: Bet) -> tuple[Bet, ...]:
        bets = self.bets
        building = bool(chip.guest and self.inputs) and isinstance(self.inputs[-1], AddChip)
        if building and (bets[-1].spot, bets[-1].guest) == (chip.spot, chip.guest):
            chip = replace(chip, stake=bets[-1].stake + chip.stake)
            bets = bets[:-1]
        return (*bets, *self._checked([chip]))

    def _with_stake(self, index: int, stake: int) -> tuple[Bet, ...]:
        bets = self.bets
        if index >= len(bets):
            raise InputError(_("That bet is not in this round."))
        changed = self._checked([replace(bets[index], stake=stake)]) if stake else ()
        return (*bets[:index], *changed, *bets[index + 1 :])

    def _checked(self, bets: Sequence[Bet]) -> Sequence[Bet]:
        check_bets(bets, self.terms.game.play_type.spots(self.terms.rules), self.terms.chips)
        for bet in bets:
            check_storable(bet.stake)
        return bets

    def take(self, entered: Input) -> Self:
        """Returns the round with one more input."""
        longer = copy(self)
        longer._add(entered)
        return longer

    def first(self, count: int) -> "OpenRound":
        """Returns the round as it was after this many inputs."""
        return OpenRound(self.terms, self.inputs[:count])

    def steps(self) -> Iterator["OpenRound"]:
        """Yields the round as it was after each input."""
        so_far = OpenRound(self.terms)
        for entered in self.inputs:
            so_far = so_far.take(entered)
            yield so_far

    def index_of(self, place: int, index: int) -> int | None:
        """Finds the input that laid the piece which is now at this index of a place."""
        lying = self.entry.piece(place, index)
        if lying is None:
            return None
        at = len(self._entries) - 1
        while at and self._entries[at - 1].piece(place, index) == lying:
            at -= 1
        return at

    @property
    def is_empty(self) -> bool:
        """Whether the dealer has entered nothing."""
        return all(entered.GIVEN for entered in self.inputs)

    @property
    def has_pieces(self) -> bool:
        """Whether any part of a result is entered."""
        return any(entered.text() for entered in reversed(self.inputs))

    @property
    def play(self) -> AnyPlay:
        return self.entry.play(self.bets if self.bets or self.tracked else None)

    def outcome(self) -> Settlement | InputError:
        """Returns the round's settlement, or the reason why it has none yet."""
        if self._outcome is None:
            try:
                if missing := self.entry.unfinished():
                    raise Incomplete(missing)
                self._outcome = self.play.settle(self.terms.rules, self.terms.chips)
            except InputError as problem:
                self._outcome = problem.with_traceback(None)
        return self._outcome

    @property
    def is_complete(self) -> bool:
        return isinstance(self.outcome(), Settlement)
