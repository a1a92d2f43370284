"""The roster. A guest's identity is the badge, which is text: 007 stays 007."""

from collections.abc import Collection, Iterator, Mapping
from itertools import count
from typing import ClassVar

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import MAX_NAME, Fact, Name
from dealerdesk.core.text import excerpt, loose_badge, natural_order, plain
from dealerdesk.event.books.books import Books

MAX_GUESTS = 50_000


class Guest(Fact, frozen=True, kw_only=True):
    """Its subject is the badge."""

    KIND: ClassVar[str] = "guest"
    name: Name = ""
    team: Name = ""
    removed: bool = False


def roster(books: Books) -> dict[str, Guest]:
    """By badge, in order of badge."""
    guests = books.all(Guest)
    badges = sorted(guests, key=lambda badge: (natural_order(badge), badge))
    return {badge: guests[badge].fact for badge in badges if not guests[badge].fact.removed}


def guest_label(books: Books, badge: str) -> str:
    guest = books.get(Guest, badge)
    return f"{badge} {guest.fact.name}".strip() if guest else badge


def clean_badge(text: str) -> str:
    badge = plain(text)
    if len(badge) > MAX_NAME or not badge.isprintable():
        raise InputError(_("{badge} cannot be a badge.").format(badge=excerpt(text)))
    return badge


def find_badge(typed: str, badges: Collection[str]) -> str | None:
    """The badge as typed, or the only one that differs from it just by letter case or leading zeros."""
    typed = clean_badge(typed)
    if not typed or typed in badges:
        return typed or None
    loose = loose_badge(typed)
    near = [badge for badge in badges if loose_badge(badge) == loose]
    return near[0] if len(near) == 1 else None


def known_badge(books: Books, typed: str) -> str:
    """The roster's badge for what was typed. Without a roster any badge will do."""
    guests = roster(books)
    badge = find_badge(typed, guests)
    if guests and plain(typed) and not badge:
        raise InputError(_("Badge {badge} is not on the roster").format(badge=excerpt(typed)))
    return badge or clean_badge(typed)


def roster_badge(books: Books, typed: str) -> str | None:
    """The roster's spelling of a badge. The whole roster is read only if it is not spelt as typed."""
    badge = clean_badge(typed)
    return badge if books.has(Guest, badge) else find_badge(badge, books.journal.subjects(Guest.KIND))


def search(guests: Mapping[str, Guest], text: str) -> list[tuple[str, Guest]]:
    wanted = plain(text).casefold()
    return [
        (b, guest) for b, guest in guests.items() if wanted in f"{b}\n{guest.name}\n{guest.team}".casefold()
    ]


def free_badges(taken: Collection[str]) -> Iterator[str]:
    used = set(map(loose_badge, taken))
    return (f"{number:03}" for number in count(1) if str(number) not in used)


def add_guest(books: Books, badge: str, name: str, team: str = "") -> str:
    """Adds a walk-in, with the next free badge if none is given."""
    known = books.all(Guest)
    if not (plain(badge) or name.strip()):
        raise InputError(_("Give a name or a badge."))
    badge = clean_badge(badge) or next(free_badges(known))
    if badge in known and not known[badge].fact.removed:
        raise InputError(_("Badge {guest} is already on the roster.").format(guest=guest_label(books, badge)))
    check_roster_size(len(known) + 1)
    books.put(Guest(name=name.strip(), team=team.strip()), badge)
    return badge


def check_roster_size(size: int) -> None:
    if size > MAX_GUESTS:
        raise InputError(_("A roster holds {count} guests at most.").format(count=f"{MAX_GUESTS:,}"))


def label_in(guests: Mapping[str, Guest], badge: str) -> str:
    return f"{badge} {guests.get(badge, Guest()).name}".strip()
