"""The prize-giving: what it waits for, what has been announced, and the winners' sheet."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from dealerdesk.core.i18n import N_, _
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.versions import Version
from dealerdesk.event.prizes.ceremony import Reveal, undoing
from dealerdesk.event.prizes.prize_list import Contest, Ranking
from dealerdesk.event.prizes.raffle import given_counts
from dealerdesk.event.questions.question import Option, Question, QuestionKind, question_key
from dealerdesk.event.rounds.log import best_scores
from dealerdesk.event.rounds.round import Round, retype_round
from dealerdesk.reports.report import Report
from dealerdesk.reports.sheets import Row, Sheet
from dealerdesk.reports.tables import TableReport
from dealerdesk.reports.winners import SCORES_RANKED, Entrant, Placing, entrant_of, prized_places, prizes_for

TRAYS_ONLY = (
    QuestionKind.NO_FLOAT,
    QuestionKind.PLAYED_AFTER_CLOSING,
    QuestionKind.NOT_CONFIRMED,
    QuestionKind.NOT_USED,
)
"""Kinds that cannot change a winner, or for which the table's laptop is waited for anyway."""


class HoldUp(NamedTuple):
    """Something outstanding that could change a winner."""

    key: str
    text: str
    question: Question | None = None
    """None for a table that has still to be collected."""


def _could_change_a_winner(question: Question, of_guests: set[str]) -> bool:
    if question.kind in TRAYS_ONLY:
        return False
    return not question.entries or not of_guests.isdisjoint(question.entries)


def _uncollected(report: Report, own_table: str) -> Iterator[TableReport]:
    if report.shape.one_laptop or report.shape.winners_only:
        return
    unconfirmed = {
        subject
        for each in report.questions
        if each.kind == QuestionKind.NOT_CONFIRMED
        for subject in each.entries
    }
    for table in report.tables:
        if table.closer:
            is_awaited = table.closer.subject in unconfirmed
        else:
            is_awaited = table.has_reported or not table.no_laptop
        if is_awaited and table.id != own_table:
            yield table


def hold_ups(report: Report, own_table: str) -> list[HoldUp]:
    """Return what the prizes wait for, less what the organiser has gone ahead despite."""
    of_guests = {entry.subject for entry in report.entries if entry.fact.guest}
    waiting = _("{table} has not been closed and collected, and may hold cash-outs.")
    found = [HoldUp(table.id, waiting.format(table=table.name)) for table in _uncollected(report, own_table)]
    found += [
        HoldUp(each.key, each.text, each)
        for each in report.questions
        if _could_change_a_winner(each, of_guests)
    ]
    waived = {key for each in report.go_aheads for key in each.fact.despite}
    return [each for each in found if each.key not in waived]


def _announced(report: Report, ranking: Ranking) -> list[Reveal]:
    return sorted((each for each in report.reveals if each.ranking == ranking), key=lambda each: each.place)


def places_announced(report: Report, ranking: Ranking) -> set[int]:
    return {each.place for each in _announced(report, ranking)}


def podium_as_given(report: Report, ranking: Ranking) -> list[Placing]:
    """Return the podium, with each place that has been announced held by whoever was announced."""
    announced = _announced(report, ranking)
    prizes = report.prizes.values()
    is_over = announced and announced[0].place <= min(prized_places(prizes, ranking), default=1)
    now = {each.place: each for each in report.podiums[ranking]}
    given = {} if is_over else dict(now)
    for reveal in announced:
        if reveal.place in now and set(now[reveal.place].keys) == set(reveal.winners):
            given[reveal.place] = now[reveal.place]
            continue
        is_team = reveal.contest == Contest.TEAM
        entrants = tuple(
            Entrant(key, key) if is_team else entrant_of(report.guests, key) for key in reveal.winners
        )
        taken = range(reveal.place, reveal.place + len(entrants))
        given[reveal.place] = Placing(reveal.place, None, entrants, prizes_for(prizes, ranking, taken))
    return [given[place] for place in sorted(given)]


def _changed_places(report: Report, ranking: Ranking) -> Iterator[tuple[Reveal, str]]:
    """Yield each place that the books now give to somebody else, with a sentence that says so."""
    holders = {placing.place: placing.keys for placing in report.podiums[ranking]}
    text = _("{ranking}: place {place} was announced as {was}, but the books now say {now}.")
    for each in _announced(report, ranking):
        if set(each.winners) != set(holders.get(each.place, ())):
            was = _names(report, each.winners) or "–"
            now = _names(report, holders.get(each.place, ())) or "–"
            yield each, text.format(ranking=ranking.title, place=each.place, was=was, now=now)


def names_text(names: Sequence[str]) -> str:
    """Return the names as a sentence lists them: Al, Bo and Cy."""
    if len(names) < 2:
        return "".join(names)
    return _("{names} and {last}").format(names=", ".join(names[:-1]), last=names[-1])


def _names(report: Report, keys: Iterable[str]) -> str:
    return names_text([report.words.guest(key) for key in keys])


def podium_questions(report: Report) -> Iterator[Question]:
    """Ask about a podium whose winners have changed since they were announced."""
    for ranking, podium in report.podiums.items():
        holders = {placing.place: placing.keys for placing in podium}
        announced = _announced(report, ranking)
        for wrong, text in islice(_changed_places(report, ranking), 1):
            options = [Option(_("Announce the podium again"), partial(undoing, announced))]
            # Half a podium cannot stay: the other half might give its winners a second prize.
            if announced[0].place <= min(holders, default=1):
                options.insert(0, Option(_("The prizes stay as they were given")))
            key = question_key(wrong.subject, repr((wrong.winners, sorted(holders.items()))))
            yield Question(QuestionKind.PODIUM_CHANGED, key, text, options)


def _name_scorer(books: Books, version: Version[Round], badge: str) -> None:
    retype_round(books, version, version.fact.play.scored_by(badge), N_("The name was missing"))


def nameless_score_questions(report: Report) -> Iterator[Question]:
    """Ask about the best score with no name, if it would win a prize."""
    books = report.books
    text = _("{table}, round {number}: the score of {score} has no name, and would win a prize. Whose is it?")
    for ranking, podium in report.podiums.items():
        scores = best_scores(books, ranking.game, SCORES_RANKED) if ranking.contest == Contest.SCORE else []
        nameless = next((each for each in scores if not any(each.fact.play.guests())), None)
        if nameless is None:
            continue
        score = nameless.record.score or 0
        place = 1 + sum(len(each.entrants) for each in podium if (each.score or 0) > score)
        if place <= max(prized_places(report.prizes.values(), ranking), default=0):
            table = report.words.places.get(nameless.place, "?")
            yield Question(
                QuestionKind.SCORE_WITHOUT_NAME,
                question_key(QuestionKind.SCORE_WITHOUT_NAME, nameless.subject),
                text.format(table=table, number=nameless.fact.number, score=score),
                [Option(_("Nobody knows: leave out the scores with no name"))],
                to_name=partial(_name_scorer, books, nameless),
            )


def raffle_tickets(report: Report) -> dict[str, int]:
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
    """Each raffle prize's name, and how many of it are left."""
    given = given_counts(report.draws)
    return [
        (prize.name, prize.quantity - given[key])
        for key, prize in report.prizes.items()
        if prize.contest == Contest.RAFFLE and prize.quantity > given[key]
    ]


def is_unsettled_tie(report: Report, ranking: Ranking, placing: Placing) -> bool:
    is_shared = any(
        each.ranking == ranking and set(each.tied) == set(placing.keys) for each in report.tie_breaks
    )
    return placing.is_contested and not is_shared and placing.place not in places_announced(report, ranking)


def _tie_remarks(report: Report) -> Iterator[str]:
    for settled in report.tie_breaks:
        podium = report.podiums.get(settled.ranking, [])
        scores = {each.score for each in podium if set(each.keys) & set(settled.tied)}
        if len(scores) != 1:
            continue
        if settled.drawn:
            text = _("{names} tied. A draw put {first} first.")
        elif settled.ahead:
            text = _("{names} tied. The organiser put {first} first.")
        else:
            text = _("{names} tied, and share.")
        yield text.format(names=_names(report, settled.tied), first=_names(report, settled.ahead[:1]))


def prize_remarks(report: Report) -> list[str]:
    """Say why the winners are not simply the highest scores. Every paper that names winners carries this."""
    remarks = [text for ranking in report.podiums for _reveal, text in _changed_places(report, ranking)]
    if any(question.kind == QuestionKind.PODIUM_CHANGED for question, _answer in report.dismissed):
        remarks.append(_("The prizes stay as they were given"))
    return [*remarks, *_tie_remarks(report)]


def winners_sheet(report: Report) -> Sheet:
    rows: list[Row] = []
    for ranking in report.podiums:
        announced = places_announced(report, ranking)
        for placing in podium_as_given(report, ranking):
            note = "" if placing.place in announced else _("Not announced yet")
            if placing.prizes or announced or ranking.contest == Contest.PLACE:
                rows += [
                    (ranking.title, placing.place, placing.prize_text, who.name, who.team, note)
                    for who in placing.entrants
                ]
    for draw in report.draws:
        if draw.stands:
            who = entrant_of(report.guests, draw.winner)
            rows.append((_("Raffle"), None, draw.prize, who.name, who.team, ""))
    for name, left in still_to_draw(report):
        rows.append((_("Raffle"), None, name, "", "", f"{_('Still to draw')}: {left}"))
    return Sheet(_("Winners"), (_("Goes to"), _("Place"), _("Prize"), _("Name"), _("Team"), _("Notes")), rows)
