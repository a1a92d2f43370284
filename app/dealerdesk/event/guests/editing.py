"""Changes to the roster, one guest at a time."""

import secrets
from collections.abc import Iterable, Mapping
from string import capwords

from msgspec.structs import replace

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import MAX_NAME
from dealerdesk.core.text import folded, loose_badge
from dealerdesk.event.books.books import Books, Change, check_unchanged
from dealerdesk.event.books.roles import is_confined
from dealerdesk.event.books.tables import BANK
from dealerdesk.event.guests.directory import Directory
from dealerdesk.event.guests.roster import (
    NAME_MARK,
    Guest,
    check_roster_size,
    clean_badge,
    free_numbers,
    is_short,
    is_walk_in,
    known_guests,
    label_in,
    numbers_in_use,
    roster,
    team_spellings,
)

WALK_IN_NUMBERS = range(9000, 10_000)


def _team(books: Books, typed: str) -> str:
    return team_spellings(Directory.of(books).guests.values()).get(folded(typed), typed.strip())


def _place(books: Books) -> str:
    """Return the place to record a new guest under. A table's laptop may use only its own table."""
    return books.table if is_confined(books) else BANK


def add_walk_in(books: Books, name: str, team: str = "", number: str = "") -> str:
    """Add a guest and return the badge. Part of it is random, so that no two laptops give out the same."""
    known = known_guests(books)
    used = numbers_in_use(known)
    number = clean_badge(number)[: MAX_NAME - 9]
    if not name.strip():
        raise InputError(_("Give the guest's name."))
    if number and loose_badge(number) in used:
        holder = Directory.of(books).find(number)
        raise InputError(
            _("Badge {guest} is already on the roster.").format(guest=label_in(known, holder or number))
        )
    check_roster_size(len(known) + 1)
    free = [str(each) for each in WALK_IN_NUMBERS if str(each) not in used]
    number = number or (secrets.choice(free) if free else next(free_numbers(known)))
    badge = f"{number}-{secrets.token_hex(4).upper()}"
    books.put(Guest(name=name.strip(), team=_team(books, team), number=number), badge, _place(books))
    return badge


def badge_for_name(books: Books, typed: str) -> str:
    """Return a new guest's badge. They join the books with their first entry, so a typo leaves nobody."""
    name = " ".join(clean_badge(typed).split())
    badge = NAME_MARK + (capwords(name) if name.islower() else name)[: MAX_NAME - 9]
    while books.has(Guest, badge):
        badge += NAME_MARK
    return badge


def naming_guests(books: Books, badges: Iterable[str]) -> list[Change]:
    return [
        Change(Guest(name=badge.strip(NAME_MARK)), badge, _place(books))
        for badge in set(badges)
        if badge.startswith(NAME_MARK) and not books.has(Guest, badge)
    ]


def change_guest(books: Books, badge: str, seen: Guest, name: str, team: str) -> None:
    check_unchanged(books, badge, seen)
    if badge.startswith(NAME_MARK) and not name.strip():
        raise InputError(_("Give the guest's name."))
    books.put(replace(seen, name=name.strip(), team=_team(books, team)), badge, _place(books))


def remove_guest(books: Books, badge: str, seen: Guest) -> None:
    check_unchanged(books, badge, seen)
    books.put(replace(seen, removed=True), badge)


def joining_guests(guests: Mapping[str, Guest], first: str, second: str) -> list[Change]:
    """Return the changes that make two records one guest. A walk-in's gives way to the list's."""
    kept, other = sorted((first, second), key=lambda badge: is_walk_in(badge, guests[badge]))
    changes = [Change(replace(guests[other], removed=True, same_as=kept), other)]
    if guests[other].team and not guests[kept].team:
        changes.append(Change(replace(guests[kept], team=guests[other].team), kept))
    return changes


def join_guests(books: Books, first: str, second: str) -> None:
    guests = Directory.of(books).guests
    if first == second or not {first, second} <= guests.keys():
        raise InputError(_("Choose the same person's other record."))
    books.write(joining_guests(guests, first, second))


def separate_guests(books: Books, kept: str) -> None:
    joined_records = books.some(Guest, Directory.of(books).records_of(kept)[1:])
    books.write(
        Change(replace(each.fact, removed=False, same_as=""), badge) for badge, each in joined_records.items()
    )


def give_short_numbers(books: Books) -> None:
    """Number the guests with long badges who were imported before there were short numbers."""
    known = known_guests(books)
    numbers = free_numbers(known)
    lacking = (badge for badge, guest in roster(books).items() if not (guest.number or is_short(badge)))
    books.write([Change(replace(known[badge], number=next(numbers)), badge) for badge in lacking])
