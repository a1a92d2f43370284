import pytest

from dealerdesk.event.chips.entering import issue_stakes
from dealerdesk.event.chips.stock import ShortageNote
from dealerdesk.event.guests.door import Arrival
from support.counted_night import BANK
from support.guests import add_guest
from support.rounds import house_takes, move


def test_every_figure_opens_the_records_behind_it(user):
    books = user.desk.books
    move(books, "opener", 5000)
    move(books, "fill", 1000)
    house_takes(books, 5)
    house_takes(books, 300)
    move(books, "closer", {100: 60, 5: 1})
    section = user.go("results", "tables")
    assert section.grid.model().index(0, 5).data() == "−300"
    assert section.chart.model.curves[0][-1][1] == 305
    user.tap_row(section.figures, "Fills")
    assert [entry.fact.amount for entry in user.page.ledger.grid.rows] == [1000]
    user.tap_row(user.go("results", "tables").figures, "Warnings")
    assert [version.fact.house for version in user.page.grid.rows] == [5]
    user.tap_row(user.go("results", "tables").causes, "Round 2")
    assert [version.fact.house for version in user.page.grid.rows] == [300]
    user.go("results", "tables")
    user.click_and_wait("Reopen the table", "Reopen the table")
    assert section.status.text() == "Not final yet · Not closed: Table 1."


@pytest.mark.parametrize(
    ("button", "suffix"), [("Save PDF", ".pdf"), ("Save workbook", ".xlsx"), ("Save CSV", ".csv")]
)
def test_saving_the_report(user, pick, tmp_path, button, suffix):
    house_takes(user.desk.books, 50)
    user.go("results")
    pick(tmp_path / "night")
    user.click_and_wait(button)
    assert (tmp_path / f"night{suffix}").stat().st_size > 100
    assert "Saved" in user.notice


def test_a_figure_of_the_statement_opens_just_its_own_entries(user):
    books = user.desk.books
    for place, amount in ((BANK, 300), (BANK, 400), (None, 500)):
        move(books, "top-up", amount, place, guest="1")
    section = user.go("results")
    assert section.verdict.text() == "… Not final yet"
    user.tap_row(section.lines, "Top-ups")
    assert sorted(entry.fact.amount for entry in user.page.ledger.grid.rows) == [300, 400]
    user.click("Show all entries")
    assert len(user.page.ledger.grid.rows) == 3


def test_a_table_with_results_only_shows_no_variance_and_no_chart(user):
    move(user.desk.books, "opener", 1000)
    user.press("123 Enter")
    move(user.desk.books, "closer", 1000)
    section = user.go("results", "tables")
    model = section.grid.model()
    assert (model.columnCount(), section.chart.isVisible()) == (4, False)
    assert [title for title, *_rest in section.figures.rows] == [
        "Opening float",
        "Closing count",
        "The table's win",
        "Rounds",
    ]


def test_a_question_is_answered_by_a_button_once_and_the_answer_can_be_changed(user):
    books = user.desk.books
    for badge in "12":
        for amount in (500, 700):
            move(books, "cash-out", amount, guest=badge)
    user.go("results")
    user.click_and_wait("Answer the questions")
    user.click_and_wait("Both count")
    user.click_and_wait("Both count")
    user.press("Enter")
    assert sorted(guest.score for guest in user.page.report.standings.guests) == [500, 1200]
    user.wait(1)
    user.click_and_wait("Change the answer")
    assert [guest.score for guest in user.page.report.standings.guests] == [500, 500]
    assert len(user.page.report.questions) == 2


def test_the_note_and_the_unclaimed_stakes(user):
    books = user.desk.books
    for badge in "12":
        add_guest(books, badge, "Guest")
    issue_stakes(books, BANK, {100: 10})
    books.put(Arrival(), "1")
    section = user.go("results")
    user.click("Write a note")
    user.fill("Write a note", "<b>Souvenirs")
    user.click_and_wait("Save")
    user.click("Return the unclaimed stakes")
    user.fill("Bags", "1")
    user.click_and_wait("Return the unclaimed stakes")
    assert section.report.unreturned == 1000
    assert section.lines.rows[-1].title == "Note: <b>Souvenirs"


def test_a_long_remark_keeps_its_height_however_often_the_statement_changes(user):
    books = user.desk.books
    move(books, "opener", 5000)
    move(books, "closer", 4000)
    grid = user.go("results", "statement").lines
    tallest = []
    for word in ("lost ", "gone ", "away "):
        books.put(ShortageNote(text=word * 36), books.event)
        user.wait_for_work()
        tallest.append(max(map(grid.rowHeight, range(len(grid.rows)))))
    assert len(set(tallest)) == 1 and tallest[0] > grid.rowHeight(0)
