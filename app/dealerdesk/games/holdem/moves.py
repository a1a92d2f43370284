"""What has happened in a hand, as the betting notes it down."""

from enum import StrEnum, auto
from typing import NamedTuple


class MoveKind(StrEnum):
    """What a seat or the dealer did."""

    ANTE = auto()
    BLIND = auto()
    FOLD = auto()
    CHECK = auto()
    CALL = auto()
    BET = auto()
    RAISE = auto()
    COUNT_STACK = auto()
    DEAL = auto()
    MUCK = auto()


class Irregularity(StrEnum):
    """How a move broke the rules. It stands all the same, since it was really made."""

    OUT_OF_TURN = "out-of-turn"
    UNDERSIZED = "undersized"
    NOT_REOPENED = "not-reopened"
    OVER_STACK = "over-stack"
    WRONG_STACK = "wrong-stack"
    ALL_IN_STANDS = "all-in-stands"


class Move(NamedTuple):
    """Something that happened."""

    kind: MoveKind
    seat: int
    amount: int = 0
    """The chips posted, called, raised to or counted; for a deal, the betting round that it opens."""
    all_in: bool = False
    irregularity: Irregularity | None = None
    expected: int = 0
    """What the amount should have been, for an irregularity that has one."""
