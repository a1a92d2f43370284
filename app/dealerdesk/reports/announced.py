"""What has been announced from each podium, and where the books now differ from it."""

from collections.abc import Iterable, Iterator, Sequence

from dealerdesk.core.i18n import _
from dealerdesk.event.prizes.ceremony import Reveal
from dealerdesk.event.prizes.prize_list import Contest, Ranking
from dealerdesk.reports.report import Report
from dealerdesk.reports.winners import (
    Placing,
    placing,
    prized_places,
)


def announced(report: Report, ranking: Ranking) -> list[Reveal]:
    """Return the places of a podium that have been announced, best first."""
    return sorted((each for each in report.reveals if each.ranking == ranking), key=lambda each: each.place)


def places_announced(report: Report, ranking: Ranking) -> set[int]:
    return {each.place for each in announced(report, ranking)}


def is_fully_announced(report: Report, ranking: Ranking) -> bool:
    """Return whether the announcements, which begin at the bottom, have reached the top of the podium."""
    top = report.podiums[ranking][:1]
    return any(place <= each.place for each in top for place in places_announced(report, ranking))


def has_winners_to_announce(report: Report) -> bool:
    """Return whether the standings would give away the guests' podium, or a prize for a team."""
    rankings = {each.ranking for each in report.prizes.values() if each.contest == Contest.TEAM}
    return any(
        report.podiums[each] and not is_fully_announced(report, each)
        for each in (Ranking(Contest.PLACE), *rankings)
    )


def podium_as_given(report: Report, ranking: Ranking) -> list[Placing]:
    """Return the podium, with each place that has been announced held by whoever was announced."""
    reveals = announced(report, ranking)
    prizes = report.prizes.values()
    is_over = reveals and reveals[0].place <= min(prized_places(prizes, ranking), default=1)
    now = {each.place: each for each in report.podiums[ranking]}
    given = {} if is_over else dict(now)
    for each in reveals:
        if each.place in now and set(now[each.place].keys) == set(each.winners):
            given[each.place] = now[each.place]
        else:
            given[each.place] = placing(ranking, each.place, each.winners, None, report.guests, prizes)
    return [given[place] for place in sorted(given)]


def changed_places(report: Report, ranking: Ranking) -> Iterator[tuple[Reveal, str]]:
    """Yield each place that the books now give to somebody else, with a sentence that says so."""
    holders = {each.place: each.keys for each in report.podiums[ranking]}
    text = _("{ranking}: place {place} was announced as {was}, but the books now say {now}.")
    for each in announced(report, ranking):
        if set(each.winners) != set(holders.get(each.place, ())):
            was = names_of(report, each.winners) or "–"
            now = names_of(report, holders.get(each.place, ())) or "–"
            yield each, text.format(ranking=ranking.title, place=each.place, was=was, now=now)


def names_text(names: Sequence[str]) -> str:
    """Return the names as a sentence lists them: Al, Bo and Cy."""
    if len(names) < 2:
        return "".join(names)
    return _("{names} and {last}").format(names=", ".join(names[:-1]), last=names[-1])


def names_of(report: Report, keys: Iterable[str]) -> str:
    return names_text([report.words.guest(key) for key in keys])


def is_unsettled_tie(report: Report, ranking: Ranking, tied: Placing) -> bool:
    is_shared = any(
        each.ranking == ranking and set(each.tied) == set(tied.keys) for each in report.tie_breaks
    )
    return tied.is_contested and not is_shared and tied.place not in places_announced(report, ranking)
