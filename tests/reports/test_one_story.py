"""Every screen and paper gives the same figures, whether chips were entered by colour, as totals or both."""

import re
from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace
from openpyxl import load_workbook
from PySide6.QtWidgets import QPushButton

from dealerdesk.event.books.books import Change
from dealerdesk.event.books.details import save_details
from dealerdesk.event.books.tables import BANK, Table
from dealerdesk.event.chips.entering import correct_movement
from dealerdesk.event.chips.movements import Movement
from dealerdesk.event.chips.stock import Stock
from dealerdesk.event.guests.door import Arrival
from dealerdesk.event.guests.editing import add_walk_in
from dealerdesk.event.prizes.ceremony import Reveal
from dealerdesk.event.questions.question import answer, shared_answers
from dealerdesk.printing.report_pdf import write_report_pdf, write_winners_pdf
from dealerdesk.printing.workbook import write_workbook
from dealerdesk.reports import sheets
from dealerdesk.reports.at_entry import as_if_written, first_question
from dealerdesk.reports.prize_giving import hold_ups
from dealerdesk.reports.reconciliation import build_report
from dealerdesk.reports.report_json import report_json
from dealerdesk.reports.statement import statement, verdict_text
from support.counted_night import OUT, STOCK, CountedNight
from support.guests import add_guest
from support.pdf import pdf_pages
from support.rounds import move


def worth(counts):
    return sum(value * count for value, count in counts.items())


def dismiss_all(books):
    """Each question gets the answer that changes nothing. Returns their texts."""
    asked = []
    while questions := build_report(books).questions:
        asked.append(questions[0].text)
        answer(books, questions[0], len(questions[0].options) - 1)
    return asked


def papers(books, folder):
    report = build_report(books)
    write_report_pdf(folder / "statement.pdf", report, books)
    write_winners_pdf(folder / "winners.pdf", report, books)
    return (" ".join(pdf_pages(folder / name)) for name in ("statement.pdf", "winners.pdf"))


@pytest.mark.parametrize(("seed", "share_of_totals"), [(0, 0), (1, 1), (2, 0.5), (3, 0), (3, 0.5)])
def test_no_screen_or_paper_contradicts_another_or_the_chips(user, tmp_path, seed, share_of_totals):
    night = CountedNight(seed, guests=14, tables=2)
    random = Random(seed)
    books = user.desk.books
    night.set_up(books)
    books.write(Change(Arrival(), badge) for badge in night.came)
    scores = Counter()
    for entry in night.entries:
        fact = entry.movement()
        if entry.kind == "cash-out" and seed > 1 and fact.counts.get(100, 0) >= 5:
            # The bank changed five 100s up for her, and made no entry.
            fact = replace(fact, counts=dict(Counter(fact.counts) + Counter({500: 1}) - Counter({100: 5})))
        if random.random() < share_of_totals:
            fact = replace(fact, counts={}, total=worth(fact.counts))
        if entry.kind != "stake" or entry.guest in night.came:
            books.put(fact, entry.id, entry.place)
        if entry.kind in ("cash-out", "top-up"):
            scores[entry.guest] += worth(entry.counts) * (-1 if entry.kind in OUT else 1)
    books.put(Stock(counts=dict(night.bank)), "after")
    dismiss_all(books)
    short = worth(STOCK) - worth(night.bank)
    verdict = f"Final: short by {short:,}" if short else "Final: the night balances"
    report = build_report(books)
    best = max(scores[each.guest] for each in night.entries if each.kind == "cash-out")

    signed, winners = papers(books, tmp_path)
    page = user.go("results", "statement")
    for text in (signed, user.labels):
        assert verdict in text
        assert set(re.findall(r"Missing chips: ([\d,]+)", text)) <= ({f"{short:,}"} if short else set())
    lines = {line.title: line.amount for line in page.lines.rows}
    assert lines["Left the bank"] - lines["Came back to the bank"] == lines["Not back"] == short
    assert all(f"{title} {amount:,}" in signed for title, amount in lines.items() if amount)
    write_workbook(tmp_path / "night.xlsx", report, books)
    workbook = load_workbook(tmp_path / "night.xlsx")
    assert workbook["Summary"]["A2"].value == verdict
    *colours, total = (row[-1] for row in list(workbook["Chips by colour"].values)[1:])
    assert sum(colours) == total == short
    figures = report_json(report)
    assert (figures["unreturned"], worth(figures["missing_chips"]), figures["guests"][0]["score"]) == (
        short,
        short,
        best,
    )
    assert list(workbook["Guests"].values)[1][6] == user.go("results", "standings").guests.rows[0][-2] == best
    assert (user.go("results", "podium").stacks.rows[0].score, f" 1 {best:,} " in winners) == (
        f"{best:,}",
        True,
    )


@pytest.fixture
def floor(books):
    """One table with no laptop, and three guests with 2,000 each. No 1,000 has left the bank."""
    save_details(books, starting_stake=2000)
    books.put(Table(name="Wheel", game="other", no_laptop=True), "t")
    move(books, "opener", {500: 20, 100: 100}, "t")
    for badge in "123":
        move(books, "stake", 2000, BANK, guest=badge)
    return books


def test_a_count_on_the_wrong_line_is_asked_about_at_once_and_holds_the_podium(floor):
    slip = Movement(type="cash-out", counts={1000: 12}, guest="1")
    asked = first_question(floor, as_if_written(floor, Change(slip, "new", BANK)))
    assert "12 of the 1,000s too many" in asked.text
    floor.put(slip, "new", BANK)
    assert [each.key for each in hold_ups(build_report(floor), "")] == [asked.key]


def test_chips_changed_up_are_not_missing_and_the_answer_is_on_paper(floor, qapp, tmp_path):
    for badge in "123":
        move(floor, "cash-out", {1000: 2}, BANK, guest=badge)
    move(floor, "closer", {500: 20, 100: 100}, "t")
    (question,) = build_report(floor).questions
    answer(floor, question, 0)
    signed, _winners = papers(floor, tmp_path)
    assert ("the night balances" in signed, "Missing chips" in signed) == (True, False)
    assert "No: chips were changed for other colours" in signed


def test_a_surplus_is_not_chips_taken_home(floor):
    move(floor, "cash-out", {}, BANK, guest="1", total=6500)
    move(floor, "closer", {}, "t", total=20_000)
    assert [text.split(".")[0] for text in dismiss_all(floor)] == ["500 more has come back than ever left"]
    report = build_report(floor)
    assert verdict_text(report) == "Final: over by 500"
    assert ("More came back than left, not explained", -500) in [line[1:3] for line in statement(report)]


def test_a_total_confirms_a_count_of_the_same_value_and_queries_any_other(room):
    table = room.laptop("t1")
    move(room.bank, "fill", {500: 4}, "t1")
    move(table, "fill", {}, total=2000)
    move(room.bank, "opener", {500: 10}, "t1")
    move(table, "opener", {}, total=5500)
    (question,) = room.carry(table).questions
    assert "5,500" in question.text and "5,000" in question.text
    answer(room.bank, question, [each.text for each in question.options].index("The bank's: 5,000"))
    report = build_report(room.bank)
    assert (report.unreturned, report.questions) == (7000, [])


def test_both_papers_say_why_the_prizes_differ_from_the_books(qapp, books, tmp_path):
    move(books, "cash-out", 900, guest=add_guest(books, "1", "Ann"))
    books.put(reveal := Reveal(contest="place", place=1, winners=("1",)), reveal.subject)
    move(books, "cash-out", 1200, guest=add_guest(books, "2", "Bob"))
    answer(books, build_report(books).questions[0], 0)
    for text in papers(books, tmp_path):
        assert "announced as 1 Ann, but the books now say 2 Bob. The prizes stay as they were given" in text


def test_papers_give_the_number_on_the_badge(books):
    walk_in = add_walk_in(books, "Ivy", number="70")
    for badge in (add_guest(books, "E10407", "Ann", number="001"), walk_in):
        move(books, "cash-out", 900, guest=badge)
    add_guest(books, "E10408", "Bob", number="002")
    report = build_report(books)
    assert [row[1] for row in sheets.guests_sheet(report).rows] == ["70", "001"]
    others = (sheets.not_cashed_out_sheet, sheets.movements_sheet, sheets.guests_sheet)
    assert not re.search(f"E1040|{walk_in}", str([list(sheet(report).rows) for sheet in others]))


def test_many_questions_of_one_kind_take_one_answer(user):
    books = user.desk.books
    books.put(Arrival(), "9")
    for badge in "1234":
        move(books, "cash-out", 900, BANK, guest=badge)
    questions = build_report(books).questions
    assert (len(questions), shared_answers(questions)) == (4, ["Yes: they came"])
    page = user.go("results", "questions")
    user.tap(next(each for each in page.findChildren(QPushButton) if each.text() == "Yes: they came"))
    report = build_report(books)
    assert (report.questions, len(report.dismissed)) == ([], 4)


def test_a_surplus_points_first_to_the_entry_that_was_changed(floor):
    entries = [move(floor, "cash-out", {}, BANK, guest=str(badge), total=1000) for badge in range(1, 7)]
    move(floor, "closer", {}, "t", total=20_000)
    correct_movement(floor, entries[-1], BANK, replace(entries[-1].fact, total=1500), "Recounted")
    (question,) = [each for each in build_report(floor).questions if each.kind == "more-back-than-out"]
    assert question.leads[0].entries == (entries[-1].subject,)


@pytest.mark.parametrize(("kind", "guest"), [("top-up", "5"), ("stake", "5"), ("fill", ""), ("credit", "")])
def test_what_a_table_enters_after_closing_keeps_the_books_open(room, kind, guest):
    table = room.laptop("t1")
    table.clock = 1
    move(table, "closer", 2000)
    table.clock = 2
    move(table, kind, 1000, guest=guest)
    assert "entry-after-closing" in [each.kind for each in room.carry(table).questions]


def test_a_table_may_confirm_the_banks_fill_after_closing(room):
    table = room.laptop("t1")
    move(room.bank, "fill", 1000, "t1")
    table.clock = 1
    move(table, "closer", 2000)
    table.clock = 2
    move(table, "fill", 1000)
    assert "entry-after-closing" not in [each.kind for each in room.carry(table).questions]
