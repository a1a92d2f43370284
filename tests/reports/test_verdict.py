"""When the books are final, and what the statement then says."""

import json
from pathlib import Path

import pytest

from dealerdesk.event.books.books import Change
from dealerdesk.event.books.tables import OTHER_GAME, Table, save_table
from dealerdesk.event.chips.entering import enter_movement, issue_stakes, reopen_table
from dealerdesk.event.chips.movements import Movement, MovementType
from dealerdesk.event.chips.stock import Stocktaking, save_stock
from dealerdesk.event.demo.night import export_each, simulate_night
from dealerdesk.event.guests.door import Arrival
from dealerdesk.event.guests.roster import Guest
from dealerdesk.event.laptops.data_folder import open_books
from dealerdesk.event.laptops.exchange import merge_files
from dealerdesk.event.laptops.table_setup import remove_table
from dealerdesk.event.questions.question import answer
from dealerdesk.reports.reconciliation import build_report
from dealerdesk.reports.statement import progress_text, statement, verdict_text
from support.command import run
from support.counted_night import BANK
from support.rounds import house_takes, move

NIGHTS = Path(__file__).parent / "nights"
"""Small events in format 0001, each but `clean` with one human mistake."""
CASES = [json.loads(line) for line in (NIGHTS / "expect.jsonl").read_text("utf-8").splitlines()]


def holds(expected, found):
    if isinstance(expected, dict):
        return all(holds(value, found[key]) for key, value in expected.items())
    if isinstance(expected, list):
        return len(expected) == len(found) and all(map(holds, expected, found))
    return expected == found


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_a_sample_night_gives_its_expected_report(folder, case):
    run("--data", folder, "merge", NIGHTS / case["file"])
    report = json.loads(run("--data", folder, "report", "--json").stdout)
    assert holds(case["expect"], report), report


def kinds(report):
    return [question.kind for question in report.questions]


def choose(books, text):
    (question,) = build_report(books).questions
    answer(books, question, next(index for index, each in enumerate(question.options) if text in each.text))
    return build_report(books)


def figures(report):
    return {line.title: line.amount for line in statement(report)}


@pytest.fixture
def closed_at_the_bank(room):
    """Table 2 is a blackjack table with no laptop."""
    save_table(room.bank, "t2", Table(name="Blackjack", game=OTHER_GAME, no_laptop=True))
    for table in ("t1", "t2"):
        for kind in ("opener", "closer"):
            move(room.bank, kind, 1000, table)
    return room


def test_a_table_closed_at_the_bank_waits_for_its_laptop(closed_at_the_bank):
    room = closed_at_the_bank
    table = room.laptop("t1")
    assert kinds(build_report(room.bank)) == ["laptop-not-collected"]
    move(table, "closer", 1000)
    assert room.carry(table).verdict == "balanced"


def test_a_laptop_that_was_said_not_to_exist_or_to_be_lost_is_asked_for_when_it_speaks(closed_at_the_bank):
    room = closed_at_the_bank
    table = room.laptop("t1")
    assert choose(room.bank, "had no laptop").verdict == "balanced"
    for _round in range(2):
        house_takes(table, 100)
        assert kinds(room.carry(table)) == ["laptop-not-collected"]
        assert choose(room.bank, "is lost").verdict == "variance"


@pytest.mark.parametrize(
    ("option", "rounds", "verdict"),
    [("reopen", 2, "waiting"), ("before the count", 2, "variance"), ("void", 1, "balanced")],
)
def test_rounds_after_a_closing_count(books, option, rounds, verdict):
    move(books, "opener", 1000)
    move(books, "stake", 100, BANK)
    house_takes(books, 100)
    move(books, "closer", 1100)
    house_takes(books, 100)
    report = choose(books, option)
    assert (report.rounds, report.verdict, report.questions) == (rounds, verdict, [])


def test_a_later_closing_count_does_not_hide_rounds_after_an_earlier_one(books):
    move(books, "opener", 1000)
    move(books, "closer", 1000)
    house_takes(books, 100)
    move(books, "closer", 1000)
    assert kinds(build_report(books)) == ["rounds-after-closing"]
    assert choose(books, "the later one stands").provisional == []


def test_a_table_that_one_side_reopened(room):
    table = room.laptop("t1")
    remove_table(room.bank, "t2", None)
    for kind in ("opener", "closer"):
        move(table, kind, 1000)
    move(room.bank, "closer", 1000, "t1")
    reopen_table(room.bank, "t1")
    assert kinds(room.carry(table)) == ["void-on-one-side"]
    assert choose(room.bank, "Reopen").provisional == ["Not closed: Table 1."]


def test_a_table_that_was_never_used_or_had_no_float(room):
    table = room.laptop("t1")
    move(room.bank, "stake", 500, BANK)
    move(table, "closer", 500)
    report = room.carry(table)
    assert kinds(report) == ["no-opening-float", "table-not-used"]
    for question in report.questions:
        answer(room.bank, question, 0)
    assert build_report(room.bank).verdict == "balanced"


def test_more_back_than_ever_left_is_asked_by_colour(books):
    move(books, "opener", {500: 2, 100: 10})
    move(books, "closer", {500: 3, 100: 4})
    (question,) = build_report(books).questions
    assert "1 of the 500s too many" in question.text
    assert verdict_text(choose(books, "cannot be found")) == "Final: short by 100"


def test_a_value_typed_for_a_count_is_offered_its_meaning(books):
    move(books, "stake", 2000, BANK, guest="1")
    move(books, "cash-out", {500: 1000, 100: 300}, guest="1")
    assert choose(books, "is 1,300").standings.guests[0].score == 1300


@pytest.fixture
def short_night(books):
    """Four bags of 1,000.

    Guest 4 never came, 3 left with his, 2 kept one chip, and 1 was counted one short.
    """
    books.write(Change(Guest(), badge) for badge in "1234")
    books.write(Change(Arrival(), badge) for badge in "123")
    save_stock(books, Stocktaking.OWNED, {100: 100})
    issue_stakes(books, BANK, {100: 10})
    for kind in ("opener", "closer"):
        move(books, kind, 2000)
    for badge in "12":
        move(books, "cash-out", 900, guest=badge)
    return books


@pytest.mark.parametrize(
    ("after", "short"), [(89, "1,100"), (79, "2,100")], ids=["the bag counted in", "the bag left out"]
)
def test_the_statement_takes_a_shortage_apart(short_night, after, short):
    save_stock(short_night, Stocktaking.AFTER, {100: after})
    assert kinds(build_report(short_night)) == ["miscount"]
    report = choose(short_night, "cannot be found")
    assert verdict_text(report) == f"Final: short by {short}"
    assert {title: amount for title, amount in figures(report).items() if amount is not None} == {
        "Left the bank": 6000,
        "Starting stakes": 4000,
        "Opening floats": 2000,
        "Came back to the bank": 3800,
        "Cash-outs": 1800,
        "Closing counts": 2000,
        "Not back": 2200,
        "Starting stakes never claimed: 1": 1000,
        "Guests who came and never cashed out: 1": 1000,
        "A miscount that the bank's count reveals": 100,
        "Not explained, such as chips taken home": 100,
        "Chips in stock": 10_000,
        "The bank's count after": after * 100,
    }
    assert (report.balance.missing, progress_text(report)) == ({100: 100 - after}, "2 of 3 cashed out")


def test_a_miscount_that_hides_a_loss_is_not_balanced(books):
    save_stock(books, Stocktaking.BEFORE, {100: 50})
    save_stock(books, Stocktaking.AFTER, {100: 49})
    for kind in ("opener", "closer"):
        move(books, kind, 2000)
    assert verdict_text(choose(books, "cannot be found")) == "Final: short by 100"


def test_the_typical_demonstration_is_a_little_short_and_says_why(tmp_path):
    with open_books(tmp_path / "all") as books:
        merge_files(books, export_each(simulate_night(tmp_path / "night", tables=4, rounds=100, seed=3)))
        report = build_report(books)
    lines = figures(report)
    assert (report.verdict, report.balance.miscount) == ("short", {})
    assert (lines["Starting stakes never claimed: 10"], len(report.attendance.not_cashed_out)) == (20_000, 2)
    assert {table.fully_tracked for table in report.tables} == {True, False}


def test_a_wrong_entry_that_is_never_found_is_neither_balanced_nor_short(books):
    for which in (Stocktaking.BEFORE, Stocktaking.AFTER):
        save_stock(books, which, {100: 50})
    move(books, "opener", 2000)
    move(books, "closer", 1900)
    assert choose(books, "cannot be found").verdict == "miscounted"


@pytest.mark.parametrize(("dealers_confirm", "asked"), [(True, ["same-movement"]), (False, [])])
def test_a_fill_that_the_bank_put_down_to_the_wrong_table(room, dealers_confirm, asked):
    first, second = room.laptop("t1"), room.laptop("t2")
    move(first, "fill", 2000)
    move(room.bank, "fill", 2000, "t2")
    if dealers_confirm:
        move(second, "opener", 5000)
    assert kinds(room.carry(first, second)) == asked


def test_a_bank_that_counted_before_is_waited_for_until_it_counts_after(books):
    move(books, "opener", 500)
    move(books, "closer", 500)
    save_stock(books, Stocktaking.BEFORE, {100: 1000})
    assert build_report(books).verdict == "waiting"
    save_stock(books, Stocktaking.AFTER, {100: 1000})
    assert build_report(books).verdict == "balanced"


def test_a_fill_that_the_bank_entered_twice_and_the_dealer_once_is_named_so(room):
    table = room.laptop("t1")
    for kind in ("opener", "fill"):
        move(table, kind, 2000)
    move(table, "closer", 4000)
    for _twice in range(2):
        move(room.bank, "fill", 2000, "t1")
    question = room.carry(table).questions[0]
    assert "the bank has 2 entries of this amount, and the dealer only 1" in question.text
    answer(
        room.bank, question, [each.text for each in question.options].index("It was entered twice: void it")
    )
    assert build_report(room.bank).unreturned == 0


def test_a_miscount_that_no_one_entry_explains_still_has_leads(books):
    for which in (Stocktaking.BEFORE, Stocktaking.AFTER):
        save_stock(books, which, {100: 100})
    for kind, total in (("opener", 2000), ("fill", 1000), ("closer", 2300)):
        enter_movement(books, books.table, Movement(type=MovementType(kind), counts={}, total=total))
    (question,) = build_report(books).questions
    assert [lead.text for lead in question.leads] == [
        "Count the bank's chips again, above all if any have come in or gone out since.",
        "Check the floats, fills and returns that only one side entered: 2",
        "Recount the trays that nothing else confirms: 1",
    ]


def test_a_count_before_that_left_out_the_float_is_a_lead(books):
    for which, count in ((Stocktaking.OWNED, 100), (Stocktaking.BEFORE, 80), (Stocktaking.AFTER, 100)):
        save_stock(books, which, {100: count})
    for kind in ("opener", "closer"):
        move(books, kind, 2000)
    leads = [lead.text for question in build_report(books).questions for lead in question.leads]
    assert "The count before is 2,000 less than your stock. Did it leave out floats or stakes?" in leads
