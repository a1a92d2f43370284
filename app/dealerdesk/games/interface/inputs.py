"""What a dealer enters, one step at a time, and the round that those steps build."""

from abc import abstractmethod
from enum import Enum, auto
from typing import TYPE_CHECKING, ClassVar, Generic, Self

import msgspec

from dealerdesk.core.bets import Bet
from dealerdesk.core.chips import ChipSet
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.games.interface.play import Play, RulesT


class Tagged:
    """Marks a field that may hold an event of any class. A draft finds the class by the event's tag."""

    __slots__ = ()


class TableEvent(msgspec.Struct, Tagged, frozen=True, tag=True, forbid_unknown_fields=True):
    """Something that happens at the table. It is plain data, which a menu or a draft can hold."""


class RoundChange(TableEvent, frozen=True):
    """An event that changes a round, and so must wait for a save that has failed."""


class Follows(Enum):
    """What an input means when it comes after a result."""

    AMENDS = auto()
    """It belongs to that round, as a pair mark does."""
    SURPLUS = auto()
    """It is a piece of a result, and so one too many until the round has closed."""
    NEXT_ROUND = auto()
    """It begins the next round, as a bet does."""


class Input(RoundChange, frozen=True):
    """One thing that the dealer entered, and that Backspace takes back."""

    FOLLOWS: ClassVar[Follows] = Follows.AMENDS
    LASTS: ClassVar[bool] = False
    """It is about the table and not the round, so clearing the round keeps it."""
    GIVEN: ClassVar[bool] = False
    """The round opened with it, so Backspace does not reach it."""

    def text(self) -> str:
        """Returns a piece of a result as the dealer would call it. Any other input gives no text."""
        return ""


if TYPE_CHECKING:
    StoredEvent = TableEvent
    StoredInput = Input
else:
    StoredEvent = StoredInput = Tagged


class PlaceBets(Input, frozen=True):
    """Places each of these as a bet of its own."""

    FOLLOWS: ClassVar[Follows] = Follows.NEXT_ROUND
    bets: tuple[Bet, ...]


class AddChip(Input, frozen=True):
    """A tap on a spot. It adds to the bet that a named guest is building there, or else is a new bet."""

    FOLLOWS: ClassVar[Follows] = Follows.NEXT_ROUND
    chip: Bet


class ChangeBet(Input, frozen=True):
    """Gives one of the bets another stake, or with 0 takes it away."""

    index: int
    stake: int


class Tracked(Input, frozen=True):
    """Every bet of the round is entered, so none means that nobody bet."""

    GIVEN: ClassVar[bool] = True


class TogglePractice(Input, frozen=True):
    """Makes the round one in which no chips move, or an ordinary one again."""

    FOLLOWS: ClassVar[Follows] = Follows.NEXT_ROUND


class Entry(msgspec.Struct, Generic[RulesT], frozen=True, kw_only=True):
    """A game's round, part-way through being keyed in."""

    @abstractmethod
    def take(self, entered: Input, rules: RulesT, chips: ChipSet) -> Self:
        """Returns the entry after one more input, or raises InputError if that is impossible here."""

    @abstractmethod
    def play(self, bets: tuple[Bet, ...] | None) -> Play[RulesT]:
        """Returns the round as it would be stored, with these bets if the game has spots."""

    def unfinished(self) -> str:
        """Says what is missing from a round that would settle, but must not be saved yet."""
        return ""

    def piece(self, place: int, index: int) -> object:
        """Returns the die or card that lies at this index of a place on the table, or None."""
        return None


def out_of_place() -> InputError:
    return InputError(_("That does not belong in this round."))
