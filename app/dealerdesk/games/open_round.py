"""A round while it is being entered: its inputs, its bets and undo, for every game."""

from collections.abc import Iterable, Sequence
from typing import Generic

from msgspec.structs import replace

from dealerdesk.core.bets import Bet, check_bets
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import check_storable
from dealerdesk.games.house_rules import HouseRules
from dealerdesk.games.interface.game import EntryMode, EntryT, Game
from dealerdesk.games.interface.inputs import AddChip, BetInput, InputT, PlaceBets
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
            raise InputError(_("This round has too many entries. Save it or clear it."))
        entry, bets = self._states[-1]
        if isinstance(entered, PlaceBets):
            bets = (*bets, *self._checked(entered.bets))
        elif isinstance(entered, AddChip):
            bets = self._with_chip(entered.chip)
        else:
            entry = self.mode.take(entry, entered, self.house.of(self.mode.game), self.house.chip_set)
        self.inputs.append(entered)
        self._states.append((entry, bets))

    def _with_chip(self, chip: Bet) -> tuple[Bet, ...]:
        bets = self.bets
        building = bool(self.inputs) and isinstance(self.inputs[-1], AddChip)
        if building and (bets[-1].spot, bets[-1].guest) == (chip.spot, chip.guest):
            chip = replace(chip, stake=bets[-1].stake + chip.stake)
            bets = bets[:-1]
        return (*bets, *self._checked([chip]))

    def _checked(self, bets: Sequence[Bet]) -> Sequence[Bet]:
        check_bets(bets, self.mode.game.play_type.SPOTS, self.house.chip_set)
        for bet in bets:
            check_storable(bet.stake)
        return bets

    def undo(self) -> None:
        if self.inputs:
            self.inputs.pop()
            self._states.pop()


def inputs_to_enter(game: Game[RulesT, PlayT, InputT], play: PlayT) -> list[InputT | BetInput]:
    """Bets come first, so that undo reaches the result before them."""
    return [*(PlaceBets((bet,)) for bet in play.placed_bets()), *game.inputs_for(play)]
