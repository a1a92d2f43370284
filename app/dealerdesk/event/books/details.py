"""The event's name, date and starting stake, the organiser's PIN, and the night's shape."""

import hashlib
import hmac
import secrets
from typing import ClassVar

from msgspec import field
from msgspec.structs import replace

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import Amount, Fact, Name, PositiveAmount
from dealerdesk.core.text import plain
from dealerdesk.event.books.books import Books

SHORTEST_PIN = 4


class EventDetails(Fact, frozen=True, kw_only=True):
    """The event's name, date, stake and PIN. Its subject is the event, which has none until it is set up."""

    KIND: ClassVar[str] = "event"
    name: Name = ""
    date: Name = ""
    starting_stake: Amount = 0
    stake_chips: dict[PositiveAmount, Amount] = field(default_factory=dict)
    """The planner's way to make the starting stake up."""
    pin: str = ""
    """salt:hash, or empty for no PIN."""


def event_details(books: Books) -> EventDetails:
    return books.fact(EventDetails, books.event) or EventDetails()


def event_title(details: EventDetails) -> str:
    return details.name or _("Casino night")


def _hashed(pin: str, salt: str) -> str:
    return f"{salt}:{hashlib.pbkdf2_hmac('sha256', plain(pin).encode(), salt.encode(), 100_000).hex()}"


def hash_pin(pin: str) -> str:
    if len(plain(pin)) < SHORTEST_PIN:
        raise InputError(_("A PIN needs at least {count} characters.").format(count=SHORTEST_PIN))
    return _hashed(pin, secrets.token_hex(8))


def check_pin(details: EventDetails, pin: str) -> None:
    if not hmac.compare_digest(_hashed(pin, details.pin.partition(":")[0]).encode(), details.pin.encode()):
        raise InputError(_("That is not the PIN."))


def save_details(books: Books, **changes: object) -> None:
    books.put(replace(event_details(books), **changes), books.event)


class Shape(Fact, frozen=True, kw_only=True):
    """The two answers. An event that has none accounts for every chip, on any number of laptops."""

    KIND: ClassVar[str] = "shape"
    winners_only: bool = False
    """There are no floats, closing counts or statement."""
    one_laptop: bool = False
    """The bank's laptop deals too, and no other is waited for."""


def night_shape(books: Books) -> Shape:
    return books.fact(Shape, books.event) or Shape()
