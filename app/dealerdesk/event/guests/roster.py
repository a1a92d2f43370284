"""The roster. A guest's identity is the badge, which is text: 007 stays 007."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import count
from typing import ClassVar

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import MAX_NAME, Fact, Name
from dealerdesk.core.text import excerpt, folded, loose_badge, natural_order, plain
from dealerdesk.event.books.books import Books

MAX_GUESTS = 50_000
LONGEST_SHORT_NUMBER = 5
NAME_MARK = "~"
"""Begins the badge of a guest who is known only by name, and wears no number."""
SCAN_MARK = "%"
"""Begins every barcode, so that a scan is never taken for dice or a count. No input method swallows it."""


class Guest(Fact, frozen=True, kw_only=True):
    """A guest on the roster. The record's subject is the badge."""

    KIND: ClassVar[str] = "guest"
    name: Name = ""
    team: Name = ""
    removed: bool = False
    number: Name = ""
    """A short number to type and print, where the badge is long. Two laptops may give out the same one."""
    same_as: Name = ""
    """The badge of the same person's other record, under which this one's entries count."""


def on_roster(guests: Mapping[str, Guest]) -> dict[str, Guest]:
    """Return the guests in order of badge, without those who were removed."""
    badges = sorted(guests, key=lambda badge: (natural_order(badge), badge))
    return {badge: guests[badge] for badge in badges if not guests[badge].removed}


def roster(books: Books) -> dict[str, Guest]:
    return on_roster(known_guests(books))


def clean_badge(text: str) -> str:
    badge = plain(text)
    if len(badge) > MAX_NAME or not badge.isprintable():
        raise InputError(_("{badge} cannot be a badge.").format(badge=excerpt(text)))
    return badge


def check_roster_size(size: int) -> None:
    if size > MAX_GUESTS:
        raise InputError(_("A roster holds {count} guests at most.").format(count=f"{MAX_GUESTS:,}"))


def is_short(badge: str) -> bool:
    return badge.isascii() and badge.isdecimal() and len(badge) <= LONGEST_SHORT_NUMBER


def worn_number(guests: Mapping[str, Guest], badge: str) -> str:
    """Return the number that is printed on the guest's badge and on every paper."""
    return guests.get(badge, Guest()).number or ("" if badge.startswith(NAME_MARK) else badge)


def _name(guests: Mapping[str, Guest], badge: str) -> str:
    """Return the guest's name. One who is about to be added has it in the badge."""
    is_new = badge not in guests and badge.startswith(NAME_MARK)
    return badge.strip(NAME_MARK) if is_new else guests.get(badge, Guest()).name


def label_in(guests: Mapping[str, Guest], badge: str) -> str:
    """Return the number that the guest wears, followed by the name."""
    return f"{worn_number(guests, badge)} {_name(guests, badge)}".strip()


def public_name(guests: Mapping[str, Guest], badge: str) -> str:
    """Return the name to show the room. With no roster, a name may have been typed as the badge."""
    number = worn_number(guests, badge)
    return _name(guests, badge) or (
        _("Guest {badge}").format(badge=number) if any(map(str.isdigit, number)) else number
    )


def guest_label(books: Books, badge: str) -> str:
    return label_in({key: each.fact for key, each in books.some(Guest, [badge]).items()}, badge)


def numbers_in_use(guests: Mapping[str, Guest]) -> set[str]:
    """Return every badge and short number that is taken, without leading zeros."""
    return {loose_badge(each) for badge, guest in guests.items() for each in (badge, guest.number) if each}


def free_numbers(guests: Mapping[str, Guest]) -> Iterator[str]:
    used = numbers_in_use(guests)
    return (f"{number:03}" for number in count(1) if str(number) not in used)


def team_spellings(guests: Iterable[Guest]) -> dict[str, str]:
    """Map each team's folded name to the way that the roster first spelt it."""
    return {folded(guest.team): guest.team for guest in reversed(list(guests))}


def aliases(guests: Mapping[str, Guest]) -> dict[str, str]:
    """Map each record that was joined to another to the badge that stands for both."""
    found = {badge: guest.same_as for badge, guest in guests.items() if guest.same_as}
    for badge in found:
        for _step in found:
            found[badge] = found.get(found[badge], found[badge])
    return found


def known_guests(books: Books) -> dict[str, Guest]:
    """Return every guest by badge, including removed ones, whose badges are not given out again."""
    return {badge: version.fact for badge, version in books.all(Guest).items()}


def is_walk_in(badge: str, guest: Guest) -> bool:
    return badge.startswith(NAME_MARK) or (bool(guest.number) and badge.startswith(f"{guest.number}-"))


def staff_number(badge: str, guest: Guest) -> str:
    """Return the badge if it came from a list and is too long to be the guest's number."""
    return badge if guest.number and not is_walk_in(badge, guest) else ""
