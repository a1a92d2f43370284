"""The import's preview and its questions."""

import pytest
import xlsxwriter
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from dealerdesk.event.guests.headers import RosterField
from dealerdesk.event.guests.roster import roster
from support.guests import add_guest

REPLIES = "Your name,Guest name,RSVP\nAnn Lee,Bo Lee,Yes\nCy Orr,,No\nDi Fox,,Maybe\n"


@pytest.fixture
def preview_of(user, pick, tmp_path):
    def open_preview(source, encoding="utf-8"):
        if isinstance(source, str):
            (tmp_path / "guests.csv").write_text(source, encoding)
            source = tmp_path / "guests.csv"
        user.go("setup", "guests")
        pick(source)
        user.click_and_wait("Import a file")
        return user.top

    return open_preview


def outcomes(preview):
    return {row.name: row.outcome for row in preview.grid.rows}


def answer(user, text):
    user.tap(next(each for each in user.top.answers if each.isVisible() and text in each.text()))
    user.wait_for_work()


def names(user):
    return [guest.name for guest in roster(user.desk.books).values()]


def test_the_preview_says_what_will_happen_and_import_waits_for_each_question(user, preview_of, tmp_path):
    add_guest(user.desk.books, "041", "Mira Holt", "Red")
    rows = [("Badge", "Name", "RSVP"), ("041", "Mira Voss", "yes"), ("7", "Ann", "Yes")]
    rows += [("8", "Bob", "no"), ("7", "Cy", "yes")]
    with xlsxwriter.Workbook(tmp_path / "guests.xlsx") as book:
        for title, cells in (("Tonight", rows), ("Last year", [rows[0], ("9", "Gone", "yes")])):
            sheet = book.add_worksheet(title)
            for index, row in enumerate(cells):
                sheet.write_row(index, 0, row)
    preview = preview_of(tmp_path / "guests.xlsx")
    assert ("Several sheets" in user.labels, outcomes(preview)["Gone"]) == (True, "New")
    for text in (
        "Tonight",
        "Only those with yes under “RSVP”",
        "Go on without the rows that cannot be read (1)",
    ):
        user.press("Enter")
        assert (user.find(QAbstractButton, "Import").isEnabled(), names(user)) == (False, ["Mira Holt"])
        user.click_and_wait(text)
    assert outcomes(preview) == {
        "Cy": "Left out. Badge 7 is already given in row 3.",
        "Mira Voss": "Name: Mira Holt → Mira Voss",
        "Bob": "Left out. Their answer: no",
        "Ann": "New",
    }
    user.click_and_wait("Import")
    assert names(user) == ["Ann", "Mira Voss"]


def test_she_picks_the_sample_that_reads_rightly_and_can_change_it(user, preview_of):
    preview = preview_of("Name\n" + "".join(f"Peter Moss {n}\n" for n in "abcdefghij") + "王明\n", "gbk")
    answer(user, "王明")
    assert "王明" in outcomes(preview)
    user.choose(preview.settings.encoding, "cp1252")
    user.wait_for_work()
    assert "ÍõÃ÷" in outcomes(preview)


def test_an_answer_can_be_undone_and_the_ticks_changed(user, preview_of):
    preview = preview_of(REPLIES)
    answer(user, "Guest name")
    user.click_and_wait("Undo my last choice")
    answer(user, "Your name")
    answer(user, "Add them")
    assert [box.isChecked() for box in preview.settings.filter_values[:3]] == [True, False, True]
    QTest.keyClick(preview.settings.filter_values[2], Qt.Key.Key_Space)
    user.wait_for_work()
    user.click_and_wait("Import")
    assert names(user) == ["Ann Lee", "Bo Lee"]


def test_a_double_click_or_a_second_enter_answers_one_question(user, preview_of):
    preview = preview_of(REPLIES)
    preview.answers[0].setFocus()
    for _twice in range(2):
        user.press("Enter")
        user.wait_for_work()
    assert "plus-ones" in preview.question.text()
    QTest.mouseDClick(preview.answers[0], Qt.MouseButton.LeftButton)
    user.wait_for_work()
    assert "plus-ones" in preview.question.text()


def test_a_column_chosen_by_hand_gives_up_its_other_use(user, preview_of):
    preview = preview_of("Name,Team\nRed,Ann\nBlue,Bob\n")
    assert min(choice.width() for choice in preview.settings.uses.values()) > 100
    user.choose(preview.settings.uses[RosterField.NAME], (1,))
    user.wait_for_work()
    assert [(row.name, row.team) for row in preview.grid.rows] == [("Ann", ""), ("Bob", "")]


@pytest.mark.parametrize(
    ("choice", "outcome", "left"),
    [
        ("Take them off", "Not coming: taken off the roster", ["Ann Lee"]),
        ("Keep them", "Left out. Their answer: No · Stays on the roster", ["Ann Lee", "Erin Fox"]),
    ],
)
def test_a_guest_who_declines_later_is_asked_about(user, preview_of, choice, outcome, left):
    add_guest(user.desk.books, "001", "Ann Lee")
    add_guest(user.desk.books, "003", "Erin Fox")
    preview = preview_of("Name,Team,RSVP\nAnn Lee,IT,Yes\nErin Fox,,Yes\nErin Fox,,No\n")
    answer(user, "Only those with")
    answer(user, "the last of these")
    assert "not coming by this list (1): 003 Erin Fox" in user.labels
    answer(user, choice)
    assert [row.outcome for row in preview.grid.rows if row.where in ("2", "4")] == ["Team: IT", outcome]
    user.click_and_wait("Import")
    assert (names(user), user.page.grid.rows) == (left, list(roster(user.desk.books)))


def test_the_quantity_and_the_replies_can_be_chosen_by_hand(user, preview_of):
    preview = preview_of("Name,Table,Notes\nAnn,2,Yes\nBob,3,No\n")
    for choice, column in (
        (preview.settings.uses[RosterField.QUANTITY], (1,)),
        (preview.settings.filter_column, 2),
    ):
        user.choose(choice, column)
        user.wait_for_work()
    user.click_and_wait("Import")
    assert names(user) == ["Ann", "Ann +1"]
