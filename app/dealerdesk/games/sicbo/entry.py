"""A roll as it is keyed in."""

from typing import ClassVar

from msgspec.structs import replace

from dealerdesk.core.chips import ChipSet
from dealerdesk.games.interface.inputs import Follows, Input
from dealerdesk.games.sicbo.play import Roll
from dealerdesk.games.sicbo.rules import SicBoRules


class Die(Input, frozen=True):
    """One die."""

    FOLLOWS: ClassVar[Follows] = Follows.SURPLUS
    face: int

    def text(self) -> str:
        return str(self.face)


def take_die(roll: Roll, die: Die, rules: SicBoRules, chips: ChipSet) -> Roll:
    rolled = replace(roll, dice=(*roll.dice, die.face))
    rolled.check_dice()
    return rolled


def dice_of(roll: Roll) -> list[Die]:
    return [Die(face) for face in roll.dice]
