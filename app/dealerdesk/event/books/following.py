"""Facts of one kind kept in memory, so that an entry takes no longer as the books grow."""

from abc import ABC, abstractmethod
from operator import attrgetter
from typing import Generic, Self, cast

from dealerdesk.core.schema import FactT
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.versions import Version, precedence, read_fact


class Follower(ABC, Generic[FactT]):
    """Keeps one kind's standing versions, reading only new records. It belongs to the window's thread."""

    _kind: type[FactT]

    def __init__(self) -> None:
        self._read = 0
        self.versions: dict[str, Version[FactT]] = {}
        """The standing version of each subject, oldest first."""

    @abstractmethod
    def _replace(self, old: Version[FactT] | None, new: Version[FactT]) -> None:
        """Bring the subclass's own indexes up to date."""

    @classmethod
    def of(cls, books: Books) -> Self:
        """Return the follower that these books keep, brought up to date."""
        if cls not in books.followers:
            books.followers[cls] = cls()
        follower = cast(Self, books.followers[cls])
        follower._catch_up(books)
        return follower

    def _catch_up(self, books: Books) -> None:
        last = books.journal.last_id()
        if last == self._read:
            return
        for record in sorted(books.journal.added(self._kind.KIND, self._read, last), key=attrgetter("at")):
            old = self.versions.get(record.subject)
            if old is None or precedence(record) > precedence(old.record):
                new = Version(record, read_fact(self._kind, record), old.since if old else record.at)
                self.versions[record.subject] = new
                self._replace(old, new)
        self._read = last
