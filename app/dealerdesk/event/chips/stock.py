"""How many chips the organiser has, and the bank's counts of them all."""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import ClassVar, NamedTuple

from dealerdesk.core.chips import ChipSet
from dealerdesk.core.i18n import N_
from dealerdesk.core.schema import Fact
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.rule_books import rules_in_force
from dealerdesk.event.books.tables import event_games
from dealerdesk.event.chips.movements import Counts, counts_less, some_counts
from dealerdesk.event.rounds.round import Reason
from dealerdesk.games.house_rules import HouseRules
from dealerdesk.games.small_chips import Unmade, unmade_amounts


class Stocktaking(StrEnum):
    """The occasions on which all the chips are counted. Each is the subject of a `Stock`."""

    OWNED = auto()
    BEFORE = auto()
    AFTER = auto()


STOCKTAKINGS: dict[str, str] = {
    Stocktaking.OWNED: N_("Chips in stock"),
    Stocktaking.BEFORE: N_("The bank's count before"),
    Stocktaking.AFTER: N_("The bank's count after"),
}


class Stock(Fact, frozen=True, kw_only=True):
    """A count of every chip that there is. One with no counts has been taken back."""

    KIND: ClassVar[str] = "stock"
    counts: Counts


class Stocks(NamedTuple):
    """The three counts of the whole stock. One that was not entered is empty."""

    owned: Mapping[int, int]
    before: Mapping[int, int]
    after: Mapping[int, int]

    @property
    def at_start(self) -> Mapping[int, int]:
        return self.before or self.owned

    @property
    def first(self) -> Stocktaking:
        """The occasion on which the chips at the start were counted."""
        return Stocktaking.BEFORE if self.before else Stocktaking.OWNED

    def in_play(self, chips: ChipSet) -> tuple[int, ...]:
        """Return the chips that are in stock, or all while no stock is entered, largest first."""
        every = chips.denominations[::-1]
        return tuple(value for value in every if value in self.at_start) or every


def stocks(books: Books) -> Stocks:
    stored = books.some(Stock, Stocktaking)
    return Stocks(*(stored[which].fact.counts if which in stored else {} for which in Stocktaking))


def colours_in_play(books: Books) -> tuple[int, ...]:
    return stocks(books).in_play(rules_in_force(books).house.chip_set)


def save_stock(books: Books, which: Stocktaking, counts: Mapping[int, int]) -> None:
    books.put(Stock(counts=some_counts(counts)), which.value)


class ShortageNote(Fact, frozen=True, kw_only=True):
    """What the organiser has to say of the chips that did not come back. Its subject is the event."""

    KIND: ClassVar[str] = "shortage-note"
    text: Reason = ""


def shortage_note(books: Books) -> str:
    note = books.get(ShortageNote, books.event)
    return note.fact.text if note else ""


def short_of(books: Books, wanted: Mapping[int, int]) -> dict[int, int]:
    """Return the wanted chips that the stock lacks. It lacks none until it has been entered."""
    stock = stocks(books).at_start
    return {value: count for value, count in counts_less(wanted, stock).items() if count > 0 and stock}


def unmade_by_stock(books: Books, house: HouseRules) -> list[Unmade]:
    """Return the amounts that the rules call for and the chips in stock cannot make."""
    return unmade_amounts(house, event_games(books), stocks(books).at_start)
