"""Finds a guest from what was typed, as quickly on a long roster as on a short one."""

from collections import defaultdict

from dealerdesk.core.text import loose_badge
from dealerdesk.event.books.following import Follower
from dealerdesk.event.books.versions import Version
from dealerdesk.event.guests.roster import Guest, clean_badge, label_in


class Directory(Follower[Guest]):
    """The roster, with its indexes."""

    _kind = Guest

    def __init__(self) -> None:
        super().__init__()
        self.guests: dict[str, Guest] = {}
        """By badge, without those who were removed."""
        self._by_loose_badge: dict[str, set[str]] = defaultdict(set)

    def _replace(self, old: Version[Guest] | None, new: Version[Guest]) -> None:
        badge = new.subject
        if new.fact.removed:
            self.guests.pop(badge, None)
            self._by_loose_badge[loose_badge(badge)].discard(badge)
        else:
            self.guests[badge] = new.fact
            self._by_loose_badge[loose_badge(badge)].add(badge)

    def find(self, typed: str) -> str | None:
        """The badge as typed, or the only one that differs from it just by letter case or leading zeros."""
        typed = clean_badge(typed)
        if not typed or typed in self.guests:
            return typed or None
        near = self._by_loose_badge.get(loose_badge(typed), set())
        return next(iter(near)) if len(near) == 1 else None

    def label(self, badge: str) -> str:
        return label_in(self.guests, badge)
