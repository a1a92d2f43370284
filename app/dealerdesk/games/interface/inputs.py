"""What a dealer enters, one step at a time."""

from typing import ClassVar, TypeVar

import msgspec

from dealerdesk.core.bets import Bet


class Input(msgspec.Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    """One thing that the dealer entered, and that Backspace takes back."""

    KEPT_ON_RETYPE: ClassVar[bool] = False
    """Whether it stays when a reopened round's result is typed over."""


InputT = TypeVar("InputT", bound=Input)


class PlaceBets(Input, frozen=True):
    """Places each of these as a bet of its own."""

    KEPT_ON_RETYPE: ClassVar[bool] = True
    bets: tuple[Bet, ...]


class AddChip(Input, frozen=True):
    """Adds a chip to the bet being built on that spot, or starts a bet."""

    KEPT_ON_RETYPE: ClassVar[bool] = True
    chip: Bet


BetInput = PlaceBets | AddChip
