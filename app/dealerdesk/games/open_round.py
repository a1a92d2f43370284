"""A round while it is being entered: its inputs, its bets and undo, for every game."""

from collections.abc import Callable, Iterable, Sequence
from typing import Generic

from msgspec.structs import replace

from dealerdesk.core.bets import Bet, check_bets
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import check_storable
from dealerdesk.games.house_rules import HouseRules
from dealerdesk.games.interface.game import EntryMode, EntryT, Game
from dealerdesk.games.interface.inputs import AddChip, BetInput, ChangeBet, Follows, InputT, PlaceBets
from dealerdesk.games.interface.play import PlayT, RulesT

MAX_INPUTS = 12_000


class OpenRound(Generic[RulesT, PlayT, InputT, EntryT]):
    """The inputs so far, each with the entry and the bets that it led to."""

    def __init__(
        self,
        mode: EntryMode[RulesT, PlayT, InputT, EntryT],
        house: HouseRules,
        inputs: Iterable[InputT | BetInput] = (),
    ) -> None:
        self.mode = mode
        self.house = house
        self.inputs: list[InputT | BetInput] = []
        self._states: list[tuple[EntryT, tuple[Bet, ...]]] = [(mode.blank, ())]
        self._before_edits: list[tuple[int, list[InputT | BetInput]]] = []
        """For each edit, how many inputs it left, and the inputs as they were."""
        for entered in inputs:
            self.take(entered)

    @property
    def is_empty(self) -> bool:
        return not self.inputs

    @property
    def entry(self) -> EntryT:
        return self._states[-1][0]

    @property
    def bets(self) -> tuple[Bet, ...]:
        return self._states[-1][1]

    def take(self, entered: InputT | BetInput) -> None:
        """Adds an input, or raises InputError and stays as it was."""
        if len(self.inputs) >= MAX_INPUTS:
            raise InputError(_("This round has too many entries. Finish it or clear it."))
        entry, bets = self._states[-1]
        if isinstance(entered, PlaceBets):
            bets = (*bets, *self._checked(entered.bets))
        elif isinstance(entered, AddChip):
            bets = self._with_chip(entered.chip)
        elif isinstance(entered, ChangeBet):
            bets = self._with_stake(entered.index, entered.stake)
        else:
            entry = self.mode.take(entry, entered, self.house.of(self.mode.game), self.house.chip_set)
        self.inputs.append(entered)
        self._states.append((entry, bets))

    def _with_chip(self, chip: Bet) -> tuple[Bet, ...]:
        bets = self.bets
        building = bool(chip.guest and self.inputs) and isinstance(self.inputs[-1], AddChip)
        if building and (bets[-1].spot, bets[-1].guest) == (chip.spot, chip.guest):
            chip = replace(chip, stake=bets[-1].stake + chip.stake)
            bets = bets[:-1]
        return (*bets, *self._checked([chip]))

    def _checked(self, bets: Sequence[Bet]) -> Sequence[Bet]:
        check_bets(bets, self.mode.game.play_type.SPOTS, self.house.chip_set)
        for bet in bets:
            check_storable(bet.stake)
        return bets

    def _with_stake(self, index: int, stake: int) -> tuple[Bet, ...]:
        bets = self.bets
        changed = self._checked([replace(bets[index], stake=stake)]) if stake else ()
        return (*bets[:index], *changed, *bets[index + 1 :])

    def is_complete(self) -> bool:
        try:
            self.house.settle(self.mode.play(self.entry, self.bets or None))
        except InputError:
            return False
        return True

    def follows(self, entered: InputT | BetInput) -> Follows:
        return entered.FOLLOWS if isinstance(entered, BetInput) else self.mode.follows(self.entry, entered)

    def find(self, holds: Callable[[EntryT], bool]) -> int | None:
        """The index of the input after which this first held."""
        return next((index for index, (entry, _bets) in enumerate(self._states[1:]) if holds(entry)), None)

    def edit(self, index: int, replacement: InputT | None) -> list[InputT | BetInput]:
        """Replaces or removes one input. Returns the later pieces for which the round then has no room."""
        edited = OpenRound(self.mode, self.house, self.inputs[:index])
        if replacement:
            edited.take(replacement)
        left_over = []
        for later in self.inputs[index + 1 :]:
            if edited.follows(later) == Follows.SURPLUS and edited.is_complete():
                left_over.append(later)
            else:
                edited.take(later)
        self._before_edits.append((len(edited.inputs), self.inputs))
        self._become(edited)
        return left_over

    def _become(self, other: "OpenRound[RulesT, PlayT, InputT, EntryT]") -> None:
        self.inputs = other.inputs
        self._states = other._states

    @property
    def can_undo(self) -> bool:
        return bool(self.inputs or self._before_edits)

    def undo(self) -> None:
        if self._before_edits and self._before_edits[-1][0] == len(self.inputs):
            self._become(OpenRound(self.mode, self.house, self._before_edits.pop()[1]))
        elif self.inputs:
            self.inputs.pop()
            self._states.pop()


def inputs_to_enter(game: Game[RulesT, PlayT, InputT], play: PlayT) -> list[InputT | BetInput]:
    """Bets come first, so that undo reaches the result before them."""
    return [*(PlaceBets((bet,)) for bet in play.placed_bets()), *game.inputs_for(play)]


def split_into_rounds(
    first: OpenRound[RulesT, PlayT, InputT, EntryT], inputs: Iterable[InputT | BetInput]
) -> list[OpenRound[RulesT, PlayT, InputT, EntryT]]:
    """The rounds that the inputs would make after those of `first`. The last may be unfinished."""
    rounds = [OpenRound(first.mode, first.house, first.inputs)]
    for entered in inputs:
        if rounds[-1].follows(entered) == Follows.SURPLUS and rounds[-1].is_complete():
            rounds.append(OpenRound(first.mode, first.house))
        rounds[-1].take(entered)
    return rounds
