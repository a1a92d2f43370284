"""What the prize-giving waits for, and what is left to draw."""

from collections.abc import Iterator
from typing import NamedTuple

from dealerdesk.core.i18n import _
from dealerdesk.event.prizes.prize_list import Contest, Ranking
from dealerdesk.event.prizes.raffle import given_counts
from dealerdesk.event.questions.question import Question, QuestionKind
from dealerdesk.reports.announced import podium_as_given
from dealerdesk.reports.report import Report

TRAYS_ONLY = (
    QuestionKind.NO_FLOAT,
    QuestionKind.PLAYED_AFTER_CLOSING,
    QuestionKind.NOT_CONFIRMED,
    QuestionKind.NOT_USED,
)
"""The questions that cannot change a winner, or whose table's laptop is waited for anyway."""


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
