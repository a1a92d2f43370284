"""How far the prize-giving has got: what has been announced, what it waits for, and what is left to draw."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from dealerdesk.core.i18n import _
from dealerdesk.event.prizes.ceremony import Reveal
from dealerdesk.event.prizes.prize_list import Contest, Ranking
from dealerdesk.event.prizes.raffle import given_counts
from dealerdesk.event.questions.question import Question, QuestionKind
from dealerdesk.reports.report import Report
from dealerdesk.reports.winners import (
    Placing,
    placing,
    prized_places,
)

TRAYS_ONLY = (
    QuestionKind.NO_FLOAT,
    QuestionKind.PLAYED_AFTER_CLOSING,
    QuestionKind.NOT_CONFIRMED,
    QuestionKind.NOT_USED,
)
"""The questions that cannot change a winner, or whose table's laptop is waited for anyway."""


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
    if ranking.contest == Contest.PLACE:
        text = _("Place {place} was announced as {was}, but the books now say {now}.")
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


class HoldUp(NamedTuple):
    """Something outstanding that could change a winner."""

    key: str
    text: str
    question: Question | None = None
    """The open question, or None for a table that has still to be closed."""


def _could_change_a_winner(question: Question, of_guests: set[str]) -> bool:
    if question.kind in TRAYS_ONLY:
        return False
    return not question.entries or not of_guests.isdisjoint(question.entries)


def _uncollected(report: Report, own_table: str) -> Iterator[HoldUp]:
    """Yield the tables whose laptops may hold cash-outs, with the question about one that the bank closed."""
    if report.shape.one_laptop or report.shape.winners_only:
        return
    unconfirmed = {
        each.entries[0]: each for each in report.questions if each.kind == QuestionKind.NOT_CONFIRMED
    }
    text = _("{table} has not been closed and collected, and may hold cash-outs.")
    for table in report.tables:
        if table.id == own_table:
            continue
        if table.closer and (question := unconfirmed.get(table.closer.subject)):
            yield HoldUp(table.id, question.text, question)
        elif not table.closer and (table.has_reported or not table.no_laptop):
            yield HoldUp(table.id, text.format(table=table.name))


def hold_ups(report: Report, own_table: str) -> list[HoldUp]:
    """Return what the prizes wait for, less what the organiser has gone ahead despite."""
    of_guests = {entry.subject for entry in report.entries if entry.fact.guest}
    found = list(_uncollected(report, own_table))
    found += [
        HoldUp(each.key, each.text, each)
        for each in report.questions
        if _could_change_a_winner(each, of_guests)
    ]
    waived = {key for each in report.go_aheads for key in each.fact.despite}
    return [each for each in found if each.key not in waived]


def raffle_tickets(report: Report) -> dict[str, int]:
    """Return how many tickets each guest holds, by badge."""
    rules = report.standings.rules
    # A small party checks nobody in, so only a cash-out shows that a listed guest came.
    is_known = report.attendance.has_door or not report.shape.winners_only
    tickets = dict.fromkeys(report.attendance.came if is_known else (), int(rules.ticket_for_coming))
    tickets |= {guest.badge: guest.tickets for guest in report.standings.guests}
    if rules.raffle_skips_winners:
        podium = podium_as_given(report, Ranking(Contest.PLACE))
        winners = {key for each in [each for each in podium if each.prizes] or podium for key in each.keys}
        tickets = {badge: count for badge, count in tickets.items() if badge not in winners}
    return tickets


def still_to_draw(report: Report) -> list[tuple[str, int]]:
    """Return the name of each raffle prize that is not all drawn, and how many of it are left."""
    given = given_counts(report.draws)
    return [
        (prize.name, prize.quantity - given[key])
        for key, prize in report.prizes.items()
        if prize.contest == Contest.RAFFLE and prize.quantity > given[key]
    ]
