"""Reading rounds back, in a time that does not grow with the night."""

from collections.abc import Iterator

from dealerdesk.core.progress import Progress, unwatched
from dealerdesk.event.books import Books
from dealerdesk.event.facts import Version
from dealerdesk.event.rounds import Round

BEST_SCORES_SEARCHED = 60


def newest_first(
    books: Books, page: int, *, table: str | None = None, game: str | None = None
) -> Iterator[list[Version[Round]]]:
    """Pages of rounds as they now stand."""
    before = None
    while originals := books.journal.originals(Round.KIND, page, place=table, topic=game, before=before):
        before = originals[-1][0]
        versions = books.some(Round, (record.subject for _id, record in originals))
        yield [versions[record.subject] for _id, record in originals]


def oldest_first(books: Books, progress: Progress = unwatched) -> Iterator[Version[Round]]:
    for page in books.journal.pages(progress=progress):
        subjects = dict.fromkeys(r.subject for r in page if r.kind == Round.KIND and r.revision == 0)
        versions = books.some(Round, subjects)
        yield from (versions[subject] for subject in subjects)


def recent_rounds(books: Books, game: str, count: int) -> list[Version[Round]]:
    """This table's latest rounds of a game, oldest first."""
    return next(newest_first(books, count, table=books.table, game=game), [])[::-1]


def best_scores(books: Books, game: str, count: int) -> list[Version[Round]]:
    """The night's highest standing scores, with one place for each named guest."""
    searched = BEST_SCORES_SEARCHED
    while True:
        records = books.journal.highest_scores(Round.KIND, game, searched)
        versions = books.some(Round, (record.subject for record in records)).values()
        floor = records[-1].score or 0 if records else 0
        best: dict[str, Version[Round]] = {}
        for version in sorted(versions, key=lambda v: (-(v.record.score or 0), v.since)):
            if (version.record.score or 0) >= max(floor, 1):
                best.setdefault(getattr(version.fact.play, "guest", None) or version.subject, version)
        if len(best) >= count or len(records) < searched:
            return list(best.values())[:count]
        searched *= 4
