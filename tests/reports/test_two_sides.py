"""A guest's chips that were entered both at a table and at the bank."""

import pytest

from dealerdesk.event.chips.movements import voiding
from dealerdesk.event.questions.question import answer
from dealerdesk.reports.prize_giving import hold_ups
from dealerdesk.reports.reconciliation import build_report
from support.counted_night import BANK
from support.rounds import move


@pytest.mark.parametrize(
    ("place", "given", "score", "from_the_bank"),
    [
        ("t1", "One top-up, given at: Table 1", 3500, 0),
        (BANK, "One top-up, given at: Table 1", 3500, 0),
        (BANK, "One top-up, given at: Bank", 3500, 1000),
        (BANK, "They are two: both count", 2500, 1000),
    ],
)
def test_a_top_up_that_both_sides_entered_is_asked_about(room, place, given, score, from_the_bank):
    table = room.laptop("t1")
    move(table, "top-up", 1000, guest="7")
    move(room.bank, "top-up", 1000, place, guest="7")
    move(room.bank, "cash-out", 4500, BANK, guest="7")
    (question,) = (each for each in room.carry(table).questions if each.kind == "top-up-twice")
    answer(room.bank, question, [each.text for each in question.options].index(given))
    report = build_report(room.bank)
    assert (report.standings.guests[0].score, report.unreturned) == (score, from_the_bank - 4500)
    assert "top-up-twice" not in [each.kind for each in report.questions]


@pytest.mark.parametrize(
    ("kind", "other", "score"), [("top-up", "cash-out", 2500), ("cash-out", "top-up", 500)]
)
def test_a_duplicate_that_each_side_voided_holds_up_the_prizes(room, kind, other, score):
    table = room.laptop("t1")
    for books, place in ((table, "t1"), (room.bank, BANK)):
        books.write(voiding([move(books, kind, 1000, place, guest="7")], "Entered twice"))
    move(room.bank, other, 3500 if other == "cash-out" else 500, BANK, guest="7")
    (question,) = (each.question for each in hold_ups(room.carry(table), BANK) if each.question)
    answer(room.bank, question, [each.text for each in question.options].index("Yes, once, at: Table 1"))
    report = build_report(room.bank)
    assert report.standings.guests[0].score == score
    assert "both-void" not in [each.kind for each in report.questions]


def test_two_void_cash_outs_that_a_third_replaced_are_not_asked_about(room):
    table = room.laptop("t1")
    for books, place in ((table, "t1"), (room.bank, BANK)):
        books.write(voiding([move(books, "cash-out", 1000, place, guest="7")], "Miscounted"))
    move(room.bank, "cash-out", 1100, BANK, guest="7")
    assert "both-void" not in [each.kind for each in room.carry(table).questions]
