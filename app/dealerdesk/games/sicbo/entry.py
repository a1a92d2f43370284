"""A roll as it is keyed in."""

from typing import ClassVar, Self

from msgspec.structs import replace

from dealerdesk.core.bets import Bet
from dealerdesk.core.chips import ChipSet
from dealerdesk.games.interface.inputs import Entry, Follows, Input, out_of_place
from dealerdesk.games.sicbo.play import Roll
from dealerdesk.games.sicbo.rules import SicBoRules


class Die(Input, frozen=True):
    FOLLOWS: ClassVar[Follows] = Follows.SURPLUS
    face: int

    def text(self) -> str:
        return str(self.face)


class RollEntry(Entry[SicBoRules], frozen=True, kw_only=True):
    dice: tuple[int, ...] = ()

    def take(self, entered: Input, rules: SicBoRules, chips: ChipSet) -> Self:
        if not isinstance(entered, Die):
            raise out_of_place()
        rolled = replace(self, dice=(*self.dice, entered.face))
        rolled.play(None).check_dice()
        return rolled

    def play(self, bets: tuple[Bet, ...] | None) -> Roll:
        return Roll(dice=self.dice, bets=bets)

    def piece(self, place: int, index: int) -> int | None:
        return self.dice[index] if index < len(self.dice) else None


def inputs_for(roll: Roll) -> list[Die]:
    return [Die(face) for face in roll.dice]


BLANK = RollEntry()
