"""What the prize-giving waits for, the raffle's tickets, and the winners' sheet."""

from collections.abc import Iterator
from typing import NamedTuple

from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined
from dealerdesk.event.prizes.prize_list import Contest, Ranking
from dealerdesk.event.questions.question import Question, QuestionKind
from dealerdesk.reports.reconciliation import Report
from dealerdesk.reports.sheets import Row, Sheet
from dealerdesk.reports.tables import TableReport
from dealerdesk.reports.winners import Entrant, entrant_of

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


def _could_change_a_winner(question: Question, of_guests: set[str]) -> bool:
    if question.kind in (*TRAYS_ONLY, QuestionKind.PODIUM_CHANGED):
        return False
    return not question.entries or not of_guests.isdisjoint(question.entries)


def _uncollected(report: Report, own_table: str) -> Iterator[TableReport]:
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
        HoldUp(each.key, each.text) for each in report.questions if _could_change_a_winner(each, of_guests)
    ]
    waived = {key for each in report.go_aheads for key in each.fact.despite}
    return [each for each in found if each.key not in waived]


def raffle_tickets(report: Report) -> dict[str, int]:
    rules = report.standings.rules
    tickets = dict.fromkeys(report.attendance.came, int(rules.ticket_for_coming))
    tickets |= {guest.badge: guest.tickets for guest in report.standings.guests}
    if rules.raffle_skips_winners:
        ranking = Ranking(Contest.PLACE)
        podium = report.podiums[ranking]
        winners = {key for each in [each for each in podium if each.prizes] or podium for key in each.keys}
        winners |= {key for each in report.reveals if each.ranking == ranking for key in each.winners} - {
            key for each in podium for key in each.keys
        }
        tickets = {badge: count for badge, count in tickets.items() if badge not in winners}
    return tickets


def ties(report: Report) -> list[str]:
    """Those on the podium or on a prize."""
    text = _("{ranking}: {names} tie for place {place}.")
    return [
        joined(
            text.format(
                ranking=ranking.title,
                names=", ".join(each.name for each in placing.entrants),
                place=placing.place,
            ),
            ", ".join(placing.prizes),
        )
        for ranking, podium in report.podiums.items()
        for placing in podium
        if len(placing.entrants) > 1
    ]


def winners_sheet(report: Report) -> Sheet:
    """A place that was announced goes to whoever was announced."""
    rows: list[Row] = []
    for ranking, podium in report.podiums.items():
        announced = {each.place: each.winners for each in report.reveals if each.ranking == ranking}
        for placing in podium:
            for key in announced.get(placing.place, placing.keys):
                who = Entrant(key, key) if ranking.contest == Contest.TEAM else entrant_of(report.guests, key)
                rows.append(
                    (
                        ranking.title,
                        placing.place,
                        " / ".join(dict.fromkeys(placing.prizes)),
                        who.name,
                        who.team,
                    )
                )
    for draw in report.draws:
        if draw.stands:
            who = entrant_of(report.guests, draw.winner)
            rows.append((_("Raffle"), None, draw.prize, who.name, who.team))
    return Sheet(_("Winners"), ("", _("Place"), _("Prize"), _("Name"), _("Team")), rows)
