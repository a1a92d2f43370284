"""Bags made up beforehand go back by a count, since a guest may take one without checking in."""

import pytest

from dealerdesk.core.errors import InputError
from dealerdesk.event.books.tables import BANK
from dealerdesk.event.chips.arriving import check_guest_in, return_bags
from dealerdesk.event.chips.entering import issue_stakes
from dealerdesk.event.questions.question import answer
from dealerdesk.reports.reconciliation import build_report
from dealerdesk.reports.statement import progress_text, statement, verdict_text
from support.guests import add_guest
from support.rounds import move


@pytest.fixture
def bags(books):
    """Five guests have a bag of 2,000. One checks in, loses 500 and cashes out."""
    for badge in "12345":
        add_guest(books, badge, f"Guest {badge}")
    issue_stakes(books, BANK, {100: 20})
    check_guest_in(books, "1", {})
    move(books, "opener", 5000)
    move(books, "cash-out", 1500, BANK, guest="1")
    move(books, "closer", 5500)
    return build_report(books).attendance.unclaimed


@pytest.mark.parametrize(
    ("held", "verdict", "unseen"),
    [(4, "Final: the night balances", 0), (3, "Final: short by 2,000", 1), (0, "Final: short by 8,000", 4)],
)
def test_bags_that_are_not_there_stay_missing(books, bags, held, verdict, unseen):
    assert build_report(books).attendance.unseen == 4
    books.write(return_bags(bags, held))
    report = build_report(books)
    assert (verdict_text(report), report.attendance.unseen) == (verdict, unseen)
    assert progress_text(report) == f"1 of {1 + unseen} cashed out"


def test_the_statement_lists_the_bags_taken_and_those_taken_back(books, bags):
    books.write(return_bags(bags, 3))
    assert [(line.title, line.amount) for line in statement(build_report(books))[-2:]] == [
        ("Starting stakes taken without checking in: 1", 2000),
        ("Unclaimed starting stakes taken back, and not counted above: 3, worth 6,000", None),
    ]


def test_a_taken_bag_counts_once_when_its_guest_cashes_out(books, bags):
    books.write(return_bags(bags, 3))
    move(books, "cash-out", 2000, BANK, guest="4")
    while questions := build_report(books).questions:
        answer(books, questions[0], 0)
    report = build_report(books)
    assert (report.verdict, report.attendance.unseen) == ("balanced", 0)


def test_more_bags_than_are_unclaimed_are_refused(bags):
    with pytest.raises(InputError, match="Only 4 bags"):
        return_bags(bags, 5)


def test_a_count_cannot_say_which_of_unlike_bags_are_gone(books, bags):
    add_guest(books, "6", "Late")
    issue_stakes(books, BANK, {100: 30})
    with pytest.raises(InputError, match="not all alike"):
        return_bags(build_report(books).attendance.unclaimed, 4)
