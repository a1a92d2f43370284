"""The roster. A guest's identity is the badge, which is text: 007 stays 007."""

from typing import ClassVar

from dealerdesk.core.schema import Name
from dealerdesk.event.books import Books
from dealerdesk.event.facts import Fact


class Guest(Fact, frozen=True, kw_only=True):
    KIND: ClassVar[str] = "guest"
    name: Name = ""
    team: Name = ""
    removed: bool = False


def guest_label(books: Books, badge: str) -> str:
    guest = books.get(Guest, badge)
    return f"{badge} {guest.fact.name}".strip() if guest else badge
