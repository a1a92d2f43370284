"""What a dealer enters, one step at a time."""

from enum import Enum, auto
from typing import ClassVar, TypeVar

import msgspec

from dealerdesk.core.bets import Bet


class Follows(Enum):
    """What an input means when it comes straight after a saved result."""

    AMENDS = auto()
    """It belongs to that round, as a pair mark or a pot does."""
    SURPLUS = auto()
    """It is a piece of a result, and so one too many."""
    NEXT_ROUND = auto()
    """It comes before a result, as a bet does."""
    REOPENS = auto()
    """It shows that the round was not over, so the saved result is withdrawn."""


class Input(msgspec.Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    """One thing that the dealer entered, and that Backspace takes back."""

    FOLLOWS: ClassVar[Follows] = Follows.AMENDS
    LASTS: ClassVar[bool] = False
    """It is about the table and not the round, so clearing the round keeps it."""

    def text(self) -> str:
        """A piece of a result as the dealer would call it."""
        return ""


InputT = TypeVar("InputT", bound=Input)


class PlaceBets(Input, frozen=True):
    """Places each of these as a bet of its own."""

    FOLLOWS: ClassVar[Follows] = Follows.NEXT_ROUND
    bets: tuple[Bet, ...]


class AddChip(Input, frozen=True):
    """A tap on a spot.

    It adds to the bet that a named guest is building there, or else is a bet of its own.
    """

    FOLLOWS: ClassVar[Follows] = Follows.NEXT_ROUND
    chip: Bet


class ChangeBet(Input, frozen=True):
    """Gives one of the bets another stake, or with 0 takes it away."""

    index: int
    stake: int


BetInput = PlaceBets | AddChip | ChangeBet
