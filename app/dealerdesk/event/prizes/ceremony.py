"""What the organiser decides at the podium: how ties are settled, what is announced, and going ahead."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from hashlib import sha256
from itertools import groupby
from secrets import SystemRandom
from typing import ClassVar

from msgspec.structs import replace

from dealerdesk.core.schema import Fact, Name
from dealerdesk.core.text import natural_order
from dealerdesk.event.books.books import Books, Change, need_reason
from dealerdesk.event.books.versions import Version
from dealerdesk.event.prizes.prize_list import Contest, Ranking
from dealerdesk.event.rounds.round import Reason
from dealerdesk_db.record import new_id


class TieBreak(Fact, frozen=True, kw_only=True):
    """How one tie was settled. It holds for as long as exactly these guests or teams tie."""

    KIND: ClassVar[str] = "tie-break"
    contest: Contest
    game: Name = ""
    tied: tuple[Name, ...]
    ahead: tuple[Name, ...] = ()
    """Those who go first, in order. The rest still tie, and with nobody ahead they share."""
    drawn: bool = False
    """Whether the order was drawn by lot, and not chosen by the organiser."""
    undone: bool = False

    @property
    def ranking(self) -> Ranking:
        return Ranking(self.contest, self.game)

    @property
    def subject(self) -> str:
        return sha256("\n".join((self.contest, self.game, *sorted(self.tied))).encode()).hexdigest()[:24]


def tie_breaks(books: Books) -> list[TieBreak]:
    return [each.fact for each in books.all(TieBreak).values() if not each.fact.undone]


def break_tie(books: Books, ranking: Ranking, tied: tuple[str, ...], ahead: tuple[str, ...] | None) -> None:
    """Store who goes ahead in a tie. If `ahead` is None, the whole order is drawn by lot."""
    order = tuple(SystemRandom().sample(tied, len(tied))) if ahead is None else ahead
    settled = TieBreak(
        contest=ranking.contest, game=ranking.game, tied=tied, ahead=order, drawn=ahead is None
    )
    books.put(settled, settled.subject)


def in_order(
    scores: Mapping[str, int | Fraction], ranking: Ranking, breaks: Iterable[TieBreak]
) -> dict[int, tuple[str, ...]]:
    """Return who holds each place. Those who still tie share one, as in 1, 2, 2, 4."""
    ahead_of = {frozenset(each.tied): each.ahead for each in breaks if each.ranking == ranking}
    ranked = sorted(scores, key=lambda key: (-scores[key], natural_order(key), key))
    holders: dict[int, tuple[str, ...]] = {}
    place = 1
    for _score, equals in groupby(ranked, scores.__getitem__):
        tied = tuple(equals)
        while tied:
            ahead = [key for key in ahead_of.get(frozenset(tied), ()) if key in tied]
            groups: list[tuple[str, ...]] = [(key,) for key in ahead]
            for group in groups or [tied]:
                holders[place] = group
                place += len(group)
            tied = tuple(key for key in tied if ahead and key not in ahead)
    return holders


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
