"""What has been announced from the podium, and the organiser's leave to go ahead."""

from collections.abc import Iterable
from typing import ClassVar

from msgspec.structs import replace

from dealerdesk.core.schema import Fact, Name
from dealerdesk.event.books.books import Books, Change, need_reason
from dealerdesk.event.books.versions import Version
from dealerdesk.event.prizes.prize_list import Contest, Ranking
from dealerdesk.event.prizes.ties import TieBreak
from dealerdesk.event.rounds.round import Reason
from dealerdesk_db.record import new_id


class Reveal(Fact, frozen=True, kw_only=True):
    """A place that has been announced. Its subject is the ranking and the place."""

    KIND: ClassVar[str] = "reveal"
    contest: Contest
    game: Name = ""
    place: int
    winners: tuple[Name, ...]
    """The winners' badges, or the names of the winning teams."""
    undone: bool = False

    @property
    def ranking(self) -> Ranking:
        return Ranking(self.contest, self.game)

    @property
    def subject(self) -> str:
        return f"{self.contest}:{self.game}:{self.place}"


class GoAhead(Fact, frozen=True, kw_only=True):
    """The organiser's decision to give the prizes although something is outstanding."""

    KIND: ClassVar[str] = "go-ahead"
    despite: tuple[str, ...]
    """The keys of the hold-ups. A new one holds the prizes up again."""
    reason: Reason


def reveals(books: Books) -> list[Reveal]:
    return [each.fact for each in books.all(Reveal).values() if not each.fact.undone]


def undoing(undone: Iterable[Reveal | TieBreak]) -> list[Change]:
    """Return the changes that take announcements or tie-breaks back."""
    return [Change(replace(each, undone=True), each.subject) for each in undone]


def go_aheads(books: Books) -> list[Version[GoAhead]]:
    return sorted(books.all(GoAhead).values(), key=lambda each: each.since)


def go_ahead(books: Books, despite: Iterable[str], reason: str) -> None:
    books.put(GoAhead(despite=tuple(despite), reason=need_reason(reason)), new_id())
