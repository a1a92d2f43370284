"""Reading rounds back, in a time that does not grow with the night."""

from collections.abc import Iterator
from itertools import islice

from dealerdesk.core.progress import Progress, ignore_progress
from dealerdesk.core.text import loose_badge
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.versions import Version
from dealerdesk.event.rounds.round import Round
from dealerdesk_db.ordering import subjects_in_order

PAGE = 500
BEST_SCORES_SEARCHED = 60


def _pages(books: Books, size: int, *, newest_first: bool) -> Iterator[list[Version[Round]]]:
    subjects = subjects_in_order(books.journal.file, Round.KIND, newest_first=newest_first)
    while page := list(islice(subjects, size)):
        versions = books.some(Round, page)
        yield [versions[subject] for subject in page]


def newest_first(books: Books, size: int) -> Iterator[list[Version[Round]]]:
    """Yields pages of rounds as they now stand."""
    return _pages(books, size, newest_first=True)


def oldest_first(books: Books, progress: Progress = ignore_progress) -> Iterator[Version[Round]]:
    records = books.journal.last_id()
    for index, page in enumerate(_pages(books, PAGE, newest_first=False)):
        progress(min(index * PAGE / records, 1))
        yield from page


def recent_rounds(books: Books, game: str, count: int) -> list[Version[Round]]:
    """Returns this table's latest rounds of a game, oldest first."""
    latest = books.journal.latest(Round.KIND, count, books.table, game)
    subjects = list(dict.fromkeys(record.subject for record in latest))
    versions = books.some(Round, subjects)
    # Rounds that are brought in from another event may arrive after later ones.
    return sorted((versions[subject] for subject in reversed(subjects)), key=lambda each: each.fact.number)


def best_scores(books: Books, game: str, count: int) -> list[Version[Round]]:
    """Returns the night's highest standing scores, with one place for each named guest."""
    searched = BEST_SCORES_SEARCHED
    while True:
        records = books.journal.highest_scores(Round.KIND, game, searched)
        versions = books.some(Round, (record.subject for record in records)).values()
        floor = records[-1].score or 0 if records else 0
        best: dict[str, Version[Round]] = {}
        for version in sorted(versions, key=lambda v: (-(v.record.score or 0), v.since)):
            if (version.record.score or 0) >= max(floor, 1):
                guest = next(iter(version.fact.play.guests()), None)
                best.setdefault(loose_badge(guest) if guest else version.subject, version)
        if len(best) >= count or len(records) < searched:
            return list(best.values())[:count]
        searched *= 4
