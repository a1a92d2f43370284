"""What the prize-giving waits for, the raffle's tickets, and the winners' sheet."""

from collections.abc import Iterator
from typing import NamedTuple

from dealerdesk.core.i18n import _
from dealerdesk.event.guests.roster import label_in
from dealerdesk.event.prizes.prize_list import Contest, Ranking
from dealerdesk.event.prizes.raffle import given_counts
from dealerdesk.event.questions.question import Question, QuestionKind
from dealerdesk.reports.reconciliation import Report
from dealerdesk.reports.sheets import Row, Sheet
from dealerdesk.reports.tables import TableReport
from dealerdesk.reports.winners import Placing, as_given, changed_places, entrant_of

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
    """Prizes cannot be taken back. Those that the organiser has gone ahead despite are left out."""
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


def places_announced(report: Report, ranking: Ranking) -> set[int]:
    return {each.place for each in report.reveals if each.ranking == ranking}


def podium_as_given(report: Report, ranking: Ranking) -> list[Placing]:
    announced = [each for each in report.reveals if each.ranking == ranking]
    prizes = (each for each in report.prizes.values() if each.ranking == ranking)
    return as_given(report.podiums[ranking], announced, prizes, report.guests)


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
        names, first = (
            ", ".join(label_in(report.guests, key) for key in keys)
            for keys in (settled.tied, settled.ahead[:1])
        )
        yield text.format(names=names, first=first)


def prize_remarks(report: Report) -> list[str]:
    """Say why the winners are not simply the highest scores. Every paper that names winners carries this."""
    remarks = [
        text
        for ranking, podium in report.podiums.items()
        for _reveal, text in changed_places(ranking, podium, report.reveals, report.guests)
    ]
    if any(question.kind == QuestionKind.PODIUM_CHANGED for question, _answer in report.dismissed):
        remarks.append(_("The prizes stay as they were given"))
    return [*remarks, *_tie_remarks(report)]


def winners_sheet(report: Report) -> Sheet:
    rows: list[Row] = []
    for ranking in report.podiums:
        announced = places_announced(report, ranking)
        for placing in podium_as_given(report, ranking):
            prizes = " / ".join(dict.fromkeys(placing.prizes))
            note = "" if placing.place in announced else _("Not announced yet")
            if prizes or announced or ranking.contest == Contest.PLACE:
                rows += [
                    (ranking.title, placing.place, prizes, who.name, who.team, note)
                    for who in placing.entrants
                ]
    for draw in report.draws:
        if draw.stands:
            who = entrant_of(report.guests, draw.winner)
            rows.append((_("Raffle"), None, draw.prize, who.name, who.team, ""))
    for name, left in still_to_draw(report):
        rows.append((_("Raffle"), None, name, "", "", f"{_('Still to draw')}: {left}"))
    return Sheet(_("Winners"), ("", _("Place"), _("Prize"), _("Name"), _("Team"), _("Notes")), rows)
