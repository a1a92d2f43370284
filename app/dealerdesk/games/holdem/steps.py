"""What has happened in a hand, as the betting notes it down."""

from typing import Literal, NamedTuple

Deed = Literal["ante", "blind", "fold", "check", "call", "bet", "raise", "stack", "deal", "muck"]
Slip = Literal["", "out of turn", "undersized", "not reopened", "over stack", "wrong stack", "all-in stands"]


class Step(NamedTuple):
    """Something that happened."""

    deed: Deed
    seat: int
    amount: int = 0
    """The chips posted, called, raised to or counted; for a deal, the betting round that it opens."""
    all_in: bool = False
    slip: Slip = ""
    expected: int = 0
    """What the amount should have been, for a slip that has one."""
