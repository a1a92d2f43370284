"""Finds a guest by number, badge or name."""

import re
import unicodedata
from collections import defaultdict
from difflib import get_close_matches
from enum import IntEnum, auto
from itertools import accumulate, chain
from typing import NamedTuple

from anyascii import anyascii

from dealerdesk.core.i18n import _
from dealerdesk.core.text import first_few, folded, joined, loose_badge, plain
from dealerdesk.event.books.books import Follower
from dealerdesk.event.books.versions import Version
from dealerdesk.event.guests.roster import Guest, aliases, is_walk_in, label_in

_APOSTROPHES = re.compile("['`\u2018\u2019\u02bc]")
SHORTEST_PART = 2
MOST_MATCHES = 8
MATCHES_HINTED = 3
ALIKE_SPELLING = 0.83
"""The share of their letters that two names have in common if one may be a slip for the other."""


class Likeness(IntEnum):
    """How closely what was typed matches a name, from the closest down."""

    WHOLE = auto()
    START = auto()
    """What was typed starts words of the name."""
    PART = auto()
    """It is somewhere inside, as Anna is in Joanna. Such a guest is offered, and never chosen."""


class GuestName(NamedTuple):
    """A name's words, and all its letters run together."""

    words: tuple[str, ...]
    letters: str

    @staticmethod
    def of(text: str) -> "GuestName":
        words = tuple(re.findall(r"[^\W_]+", _APOSTROPHES.sub("", folded(text.replace("\u00b4", "")))))
        return GuestName(words, "".join(words))

    @property
    def spelling(self) -> str:
        """The letters as they are typed, with each Korean syllable taken apart."""
        return unicodedata.normalize("NFD", self.letters)

    @property
    def sound(self) -> str:
        """The name in Latin letters, which Chinese names share if they are typed with the same keys."""
        return anyascii(self.letters).lower()

    def _starts_with(self, typed: "GuestName") -> bool:
        # Words may be run together only whole, or Anna would start Ann Adams.
        if any(typed.letters in accumulate(self.words[first:]) for first in range(len(self.words))):
            return True
        left = list(self.words)
        for start in sorted(typed.words, key=len, reverse=True):
            word = next((word for word in left if word.startswith(start)), None)
            if word is None:
                return False
            left.remove(word)
        return True

    def likeness(self, typed: "GuestName") -> Likeness | None:
        if typed.letters == self.letters or sorted(typed.words) == sorted(self.words):
            return Likeness.WHOLE
        if self._starts_with(typed):
            return Likeness.START
        return Likeness.PART if all(word in self.letters for word in typed.words) else None


def _digits(text: str) -> str:
    return "".join(filter(str.isdigit, text)).lstrip("0")


class Directory(Follower[Guest]):
    """The roster, with its indexes. A number is found as quickly on a long one as on a short one."""

    _kind = Guest

    def __init__(self) -> None:
        super().__init__()
        self.guests: dict[str, Guest] = {}
        """The guests by badge, without those who were removed."""
        self._joined: dict[str, Guest] = {}
        self._by_number: dict[str, set[str]] = defaultdict(set)
        self._listed: set[str] = set()
        self._names: dict[str, GuestName] = {}
        """The guests' names by badge, prepared at the first search."""

    def _replace(self, old: Version[Guest] | None, new: Version[Guest]) -> None:
        badge = new.subject
        guest = new.fact
        self._joined.pop(badge, None)
        self._names.pop(badge, None)
        # A guest who stays keeps their place in the list.
        if guest.removed or guest.same_as:
            self.guests.pop(badge, None)
        self._listed.discard(badge)
        if not (guest.removed or is_walk_in(badge, guest)):
            self._listed.add(badge)
        for number in filter(None, (badge, old.fact.number if old else "")):
            self._by_number[loose_badge(number)].discard(badge)
        if guest.same_as or not guest.removed:
            (self._joined if guest.same_as else self.guests)[badge] = guest
            for number in filter(None, (badge, guest.number)):
                self._by_number[loose_badge(number)].add(badge)

    @property
    def has_roster(self) -> bool:
        """Whether any guest came from a list. If none did, a name that is not known is simply a new guest."""
        return bool(self._listed)

    @property
    def aliases(self) -> dict[str, str]:
        return aliases(self._joined)

    def standing(self, badges: set[str]) -> set[str]:
        """Return the badges, with each one that was joined to another replaced by that other."""
        joined_to = self.aliases
        return (badges - joined_to.keys()) | {joined_to[badge] for badge in joined_to.keys() & badges}

    def records_of(self, badge: str) -> list[str]:
        return [badge, *(alias for alias, kept in self.aliases.items() if kept == badge)]

    def label(self, badge: str) -> str:
        return label_in(self.guests, self.aliases.get(badge, badge))

    def _numbered(self, typed: str) -> list[str]:
        """Return the guests with this number. Case and leading zeros matter only to tell two apart."""
        found = self._by_number.get(loose_badge(typed), set()) if typed else set()
        exact = {badge for badge in found if typed in (badge, self.versions[badge].fact.number)}
        return sorted(self.standing(exact or found) & self.guests.keys())

    def _all_names(self) -> dict[str, GuestName]:
        if len(self._names) < len(self.guests):
            self._names |= {
                badge: GuestName.of(guest.name)
                for badge, guest in self.guests.items()
                if badge not in self._names
            }
        return self._names

    def named(self, typed: str) -> dict[Likeness, list[str]]:
        """Return the guests whose names are like what was typed, by how alike they are."""
        wanted = GuestName.of(typed)
        found: dict[Likeness, list[str]] = {likeness: [] for likeness in Likeness}
        for badge, name in self._all_names().items() if wanted.words else ():
            if wanted.words[0] in name.letters and (likeness := name.likeness(wanted)):
                found[likeness].append(badge)
        return found

    def mistakable_for(self, typed: str) -> list[str]:
        """Return the guests who may be meant by a name that is misspelt, sounds alike or has more added."""
        wanted = GuestName.of(typed)
        names = self._all_names()
        spellings = {badge: name.spelling for badge, name in names.items()}
        close = get_close_matches(wanted.spelling, set(spellings.values()), MOST_MATCHES, ALIKE_SPELLING)
        sound = wanted.sound
        return [
            badge
            for badge, name in names.items()
            if name.words
            and (spellings[badge] in close or name.sound == sound or wanted.likeness(name) == Likeness.START)
        ]

    def is_in_another_script(self, typed: str) -> bool:
        """Return whether a name is in Latin letters and no guest's is, as when an input method is off."""
        is_latin = typed.isascii() and GuestName.of(typed).letters.isalpha()
        names = self._all_names().values()
        return is_latin and bool(names) and not any(name.letters.isascii() for name in names)

    def _is_name(self, typed: str) -> bool:
        return any(map(str.isalpha, typed)) and (len(typed) >= SHORTEST_PART or not typed.isascii())

    def find(self, typed: str) -> str | None:
        """Return the guest with this number or whole name, or the only one listed whose name starts so."""
        typed = plain(typed)
        found = self._numbered(typed)
        if not found and self._is_name(typed):
            named = self.named(typed)
            # With no roster, Ann may be a new guest, although Anna is the only one so far.
            found = named[Likeness.WHOLE] or (named[Likeness.START] if self.has_roster else [])
        return found[0] if len(found) == 1 else None

    def matches(self, typed: str) -> list[str]:
        """Return the guests who may be meant, likeliest first, even by a staff number without letters."""
        typed = plain(typed)
        if numbered := self._numbered(typed):
            return numbered[:MOST_MATCHES]
        digits = _digits(typed)
        alike = (badge for badge in self.guests if digits and digits in badge and _digits(badge) == digits)
        named = chain(*self.named(typed).values()) if self._is_name(typed) else ()
        return list(dict.fromkeys(chain(alike, named)))[:MOST_MATCHES]

    def search(self, typed: str) -> list[str]:
        """Return the guests whose name, number, badge or team has this in it."""
        wanted = folded(typed)
        named = set(chain(*self.named(typed).values()))
        return [
            badge
            for badge, guest in self.guests.items()
            if badge in named
            or wanted in f"{badge}\n{guest.number}".casefold()
            or wanted in folded(guest.team)
        ]

    def describe(self, badge: str) -> str:
        """Return the number, the name and the team, which tells namesakes apart."""
        return joined(self.label(badge), self.guests.get(badge, Guest()).team)

    def hint(self, typed: str) -> str:
        """Return a line that says who is meant, or who may be. It is empty if there is nothing to say."""
        if not typed.strip():
            return ""
        if badge := self.find(typed):
            return self.describe(badge)
        if names := [self.label(badge) for badge in self.matches(typed)]:
            return _("Perhaps: {guests}").format(guests=", ".join(first_few(names, MATCHES_HINTED)))
        return _("Not on the roster.") if self.has_roster else ""
