"""What the rounds say of a tray ranks the suspects, and is never left off the statement."""

import pytest

from dealerdesk.event.books.books import Change
from dealerdesk.event.books.tables import BANK
from dealerdesk.event.chips.entering import void_movement
from dealerdesk.event.chips.ledger import Ledger
from dealerdesk.event.chips.movements import Movement
from dealerdesk.event.chips.stock import Stocktaking, save_stock
from dealerdesk.event.questions.question import answer
from dealerdesk.reports.at_entry import as_if_written, first_question
from dealerdesk.reports.causes import likely_causes
from dealerdesk.reports.prize_giving import hold_ups
from dealerdesk.reports.reconciliation import build_report
from dealerdesk.reports.report_json import report_json
from dealerdesk.reports.statement import statement, verdict_text
from support.rounds import house_takes, move


def play(room, as_total, first_tray, second_tray):
    """Table 1 has a float of 5,000 and table 2 of 1,000. Each wins 500 of the guest's 3,100."""
    tables = [room.laptop("t1"), room.laptop("t2")]
    move(room.bank, "stake", 3100, BANK, guest="1")
    for table, opener in zip(tables, (5000, 1000), strict=True):
        move(room.bank, "opener", opener, table.table)
        house_takes(table, 500)
    move(tables[1], "cash-out", {} if as_total else 2100, guest="1", total=2100 if as_total else 0)
    for table, tray in zip(tables, (first_tray, second_tray), strict=True):
        move(table, "closer", tray)
    return room.carry(*tables)


def count_the_stock(books):
    for which in (Stocktaking.BEFORE, Stocktaking.AFTER):
        save_stock(books, which, {100: 1000})
    return build_report(books)


def titles(report):
    return {line.title: line.amount for line in statement(report)}


@pytest.mark.parametrize("as_total", [False, True])
def test_a_short_tray_is_the_first_suspect_and_a_tray_that_agrees_holds_none(room, as_total):
    report = play(room, as_total, 4500, 1500)
    short = "Table 1: the tray is 1,000 short of what its rounds say. Check its closing count."
    assert verdict_text(report) == "Final: short by 1,000"
    assert (titles(report)["Table 1"], short in titles(report)) == (-1000, True)
    (question,) = count_the_stock(room.bank).questions
    assert question.leads[0] == (short, (report.tables[0].closer.subject,))
    offered = [each.text for each in (*question.leads, *question.options)]
    assert [text for text in offered if "Table 2 · Opening" in text or "Table 2 · Closing" in text] == []


def test_variances_that_cancel_are_not_green_and_are_both_on_the_statement(room):
    play(room, True, 4500, 1500)
    (right_float,) = Ledger.of(room.bank).of_table("t2", "opener")
    void_movement(room.bank, right_float, "a guess")
    answer(room.bank, count_the_stock(room.bank).questions[0], 0)
    report = build_report(room.bank)
    assert verdict_text(report) == "Final: nothing is missing, but a tray is off"
    assert (titles(report)["Table 1"], titles(report)["Table 2"]) == (-1000, 1000)
    assert report_json(report)["verdict"] == "balanced"


@pytest.mark.parametrize("as_total", [False, True])
def test_a_cash_out_that_was_counted_in_the_tray_too_is_named_first(room, as_total):
    report = play(room, as_total, 5500, 1500 + 2100)
    cause = "Table 2: the tray is 2,100 over, just what was cashed out there. Was that counted in it?"
    assert likely_causes(room.bank, report.tables[1], report.chips)[0].text == cause
    assert report.questions[0].leads[0].text == cause
    assert not as_total or not any("Table 1" in lead.text for lead in report.questions[0].leads)
    assert count_the_stock(room.bank).questions[0].leads[0].text == cause


def test_an_honest_tracked_night_is_green_and_lists_no_tray(room):
    report = play(room, False, 5500, 1500)
    assert (report.verdict, "Trays that differ from their rounds" in titles(report)) == ("balanced", False)


@pytest.mark.parametrize("kind", ["fill", "credit"])
@pytest.mark.parametrize("dealer_enters_them", [True, False])
def test_a_movement_that_the_closed_table_lacks_is_asked_about_however_late(room, kind, dealer_enters_them):
    table = room.laptop("t1")
    room.bank.clock = table.clock = 0
    move(room.bank, "opener", 9000, "t1")
    for books in (room.bank, table) if dealer_enters_them else (room.bank,):
        move(books, kind, 2000, "t1")
    move(table, "closer", 1000)
    room.carry(table)
    room.bank.clock = 9 * 60_000
    again = Change(Movement(type=kind, counts={100: 20}), "again", "t1")
    asked = first_question(room.bank, as_if_written(room.bank, again))
    room.bank.write([again])
    listed = [each for each in build_report(room.bank).questions if each.entries == ("again",)]
    assert [each.key for each in listed] == ([asked.key] if dealer_enters_them else [])
    assert (asked and asked.kind) == ("not-entered-at-table" if dealer_enters_them else None)


@pytest.mark.parametrize("as_total", [False, True])
def test_two_equal_suspects_are_told_apart(books, as_total):
    move(books, "opener", 1500)
    for minute in (1, 10):
        books.clock = minute * 60_000
        move(books, "fill", {} if as_total else 2000, total=2000 if as_total else 0)
    move(books, "closer", 3500)
    (question,) = count_the_stock(books).questions
    assert len({lead.text for lead in question.leads if "Fill 2,000" in lead.text}) == 2


def test_the_podium_asks_whether_a_table_that_the_bank_closed_had_a_laptop(room):
    for kind in ("opener", "closer"):
        move(room.bank, kind, 1000, "t1")
    closed, still_open = hold_ups(build_report(room.bank), "")
    assert [each.text for each in closed.question.options] == ["It had no laptop"]
    answer(room.bank, closed.question, 0)
    assert hold_ups(build_report(room.bank), "") == [still_open]
