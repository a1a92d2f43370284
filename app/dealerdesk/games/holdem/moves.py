"""What the dealer enters during the betting, and the moves that the betting makes of it."""

from enum import StrEnum, auto
from typing import NamedTuple

from dealerdesk.core.schema import Amount


class Verb(StrEnum):
    FOLD = "fold"
    CALL = "call"
    RAISE = "raise"
    ALL_IN = "all-in"
    STACK = "stack"
    DEAL = "deal"
    MUCK = "muck"


class Action(NamedTuple):
    """What the dealer entered for a seat, as it is stored. A call of nothing is a check."""

    verb: Verb
    seat: int = 0
    amount: Amount = 0


class MoveKind(StrEnum):
    ANTE = auto()
    BLIND = auto()
    FOLD = auto()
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
    """A blind, an ante or an action, with the chips that it came to."""

    kind: MoveKind
    seat: int
    amount: int
    """The chips posted, called, raised to or counted; for a deal, the betting round that it opens."""
    all_in: bool
    irregularity: Irregularity | None
    expected: int
    """What the amount should have been, for an irregularity that has one."""
