"""Records which guests have been checked in at the door."""

from collections.abc import Set as AbstractSet
from typing import ClassVar

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import Fact
from dealerdesk.event.books.books import Books, Follower
from dealerdesk.event.books.versions import Version
from dealerdesk.event.guests.roster import NAME_MARK


class Arrival(Fact, frozen=True, kw_only=True):
    """A guest was checked in at the door. Its subject is the badge."""

    KIND: ClassVar[str] = "arrival"
    undone: bool = False


def arrivals(books: Books) -> set[str]:
    return {badge for badge, arrival in books.all(Arrival).items() if not arrival.fact.undone}


class Door(Follower[Arrival]):
    """The badges that have been checked in."""

    _kind = Arrival

    def __init__(self) -> None:
        super().__init__()
        self.arrived: set[str] = set()

    def _replace(self, old: Version[Arrival] | None, new: Version[Arrival]) -> None:
        if new.fact.undone:
            self.arrived.discard(new.subject)
        else:
            self.arrived.add(new.subject)


def who_came(roster: AbstractSet[str], arrived: set[str], seen: set[str]) -> set[str]:
    """Return those who were checked in or `seen` with chips. With nobody checked in, the roster came."""
    # A name that was only mistyped at a cash-out is nobody.
    return seen.union(arrived or (badge for badge in roster if not badge.startswith(NAME_MARK)))


def cashed_out_text(cashed_out: int, came: int) -> str:
    return _("{count} of {total} cashed out").format(count=amount_text(cashed_out), total=amount_text(came))


def arrived_text(arrived: int, guests: int) -> str:
    return _("{count} of {total} have come").format(count=amount_text(arrived), total=amount_text(guests))
