"""A roll as it is keyed in."""

from msgspec.structs import replace

from dealerdesk.core.chips import ChipSet
from dealerdesk.games.interface.inputs import Input
from dealerdesk.games.sicbo.play import Roll
from dealerdesk.games.sicbo.rules import SicBoRules


class Die(Input, frozen=True):
    """One die."""

    face: int


def take_die(roll: Roll, die: Die, rules: SicBoRules, chips: ChipSet) -> Roll:
    rolled = replace(roll, dice=(*roll.dice, die.face))
    rolled.check_dice()
    return rolled


def dice_of(roll: Roll) -> list[Die]:
    return [Die(face) for face in roll.dice]
