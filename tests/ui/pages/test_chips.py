import pytest
from PySide6.QtWidgets import QApplication, QLineEdit

from dealerdesk.event.books.details import hash_pin, save_details
from dealerdesk.event.chips.movements import all_movements
from dealerdesk.event.chips.stock import Stocktaking, save_stock
from dealerdesk.reports.reconciliation import build_report
from dealerdesk.ui.forms.fields import Choice
from support.guests import add_guest
from support.rounds import move


def amounts(user):
    return [
        (entry.fact.type, entry.fact.guest, entry.fact.amount)
        for entry in all_movements(user.desk.books)
        if not entry.fact.void
    ]


def test_a_table_counts_its_own_tray_without_the_pin_but_the_bank_needs_it(user):
    save_details(user.desk.books, pin=hash_pin("2468"))
    form = user.go("chips").form
    user.press("2 *")
    user.click("Top-up")
    user.choose(form.place, "")
    user.press("7 Enter 1 *")
    assert amounts(user) == [("opener", "", 10_000)]
    user.press("2468 Enter")
    assert amounts(user)[1:] == [("top-up", "7", 5000)]


def test_a_cash_out_is_badge_counts_and_enter_with_a_live_total(user):
    add_guest(user.desk.books, "007", "<b>Guest</b>")
    save_details(user.desk.books, name="Gala")
    user.go("chips")
    user.press("+ 09 7", numpad=True)
    form = user.page
    assert form.hint.text() == "007 <b>Guest</b>"
    user.press("Enter Enter 29 . Enter Enter 3", numpad=True)
    assert form.amount.sum.text() == "2,300"
    user.press("Enter Enter Enter 1 Enter *", numpad=True)
    assert amounts(user) == [("cash-out", "007", 2305)]
    assert (user.top, user.window.focusWidget(), form.guest.text()) == (user.window, form.guest, "")


@pytest.mark.parametrize(
    ("answer", "score"),
    [("Replace 5,000 · 1,000 in all", 1000), ("Add to it · 6,000 in all", 6000), ("Go back", 5000)],
)
def test_a_second_cash_out_asks_whether_it_replaces_or_adds(user, answer, score):
    save_details(user.desk.books, name="Gala")
    user.go("chips")
    user.click("Cash-out")
    user.press("7 Enter 1 * 7 Enter Enter 1 *")
    user.click(answer)
    report = build_report(user.desk.books)
    assert (report.standings.guests[0].score, report.questions) == (score, [])


def test_an_empty_or_mistyped_count_is_refused(user):
    user.go("chips")
    user.click("Closing count")
    user.press("*")
    assert "how many chips" in user.notice
    user.press("1x *")
    assert ("1x is not a whole number" in user.notice, amounts(user)) == (True, [])


def test_an_entry_whose_chips_never_moved_is_voided_from_its_correction(user):
    user.go("chips")
    user.press("1 *")
    user.click("Correct", "Void the entry")
    assert (amounts(user), user.top) == ([], user.window)


def test_an_entry_is_corrected_or_voided_with_a_reason(user):
    page = user.go("chips")
    user.press("1 *")
    user.click("Correct")
    user.fill("Chip of 5000", "2")
    user.fill("Reason", "typo")
    user.click("Save")
    assert amounts(user) == [("opener", "", 10_000)]
    assert page.form.amount.state.text() == ""
    assert "Opening float 5,000" in page.ledger.detail.text()
    user.click("Void the entry")
    user.press("duplicate Enter")
    assert amounts(user) == []


def test_pasting_a_roster_and_then_issuing_stakes(user):
    save_details(user.desk.books, starting_stake=1000)
    QApplication.clipboard().setText("Team\tName\nRed\tGuest A\nBlue\t=1+1\n")
    section = user.go("setup", "guests")
    user.click_and_wait("Paste from a spreadsheet")
    user.click_and_wait("Import")
    user.fill(section.search, "blue")
    assert (section.grid.rows, section.grid.model().index(0, 1).data()) == (["002"], "=1+1")
    user.click("Bag the starting stakes beforehand", "Give to every guest", "Save")
    assert sorted(amounts(user)) == [("stake", "001", 1000), ("stake", "002", 1000)]


def test_a_cash_out_and_a_void_by_mouse_alone(user):
    form = user.go("cash-out")
    user.click("Just the winners", "4", "1", "Enter", "3", "9", "←", "0", "0", "0", "Save  ⏎")
    assert (amounts(user), form.guest.text()) == ([("cash-out", "41", 3000)], "")
    user.click("Void the entry")
    user.choose(user.find(Choice, "Reason"), "Entered twice")
    user.click("Void the entry")
    assert (amounts(user), all_movements(user.desk.books)[0].fact.reason) == ([], "Entered twice")


@pytest.mark.parametrize(
    ("choice", "kind", "is_typed"), [("Clear them", "closer", False), ("Go back", "fill", True)]
)
def test_unsaved_figures_do_not_become_another_kind_unasked(user, choice, kind, is_typed):
    form = user.go("chips").form
    user.click("Fill")
    user.press("2")
    user.click("Closing count", choice)
    assert (form.type, form.types.value, form.amount.is_typed) == (kind, kind, is_typed)


def test_a_count_is_moved_to_another_kind_on_request_and_the_numpad_reaches_the_slip(user):
    user.go("chips")
    user.press(f"2 + {len(user.window.tabs.every) + 2}", numpad=True)
    user.click("They were meant for Fill")
    user.press("- 77 *", numpad=True)
    assert [(e.fact.type, e.fact.amount, e.fact.slip) for e in all_movements(user.desk.books)] == [
        ("fill", 10_000, "77")
    ]


def test_a_corrected_badge_is_looked_up_on_the_roster(user):
    for badge in ("001", "002"):
        add_guest(user.desk.books, badge, "Guest")
    move(user.desk.books, "cash-out", 500, guest="002")
    user.go("chips")
    user.click("Correct")
    user.fill("Reason", "typo")
    user.fill("Guest", "9")
    user.click("Save")
    assert "9: Not on the roster" in user.labels
    user.fill("Guest", "1")
    user.click("Save")
    assert amounts(user) == [("cash-out", "001", 500)]


def test_a_count_that_is_clicked_is_replaced_by_what_is_typed(user):
    move(user.desk.books, "cash-out", {500: 1, 100: 18}, guest="1")
    user.go("chips")
    user.click("Correct")
    user.tap(user.find(QLineEdit, "Chip of 100"))
    user.press("16 *")
    assert amounts(user) == [("cash-out", "1", 2100)]


@pytest.mark.parametrize("kind", ["Cash-out", "Top-up"])
def test_the_next_guests_number_typed_without_looking_is_never_saved_as_chips(user, kind):
    save_stock(user.desk.books, Stocktaking.OWNED, {500: 900, 100: 900, 25: 900})
    save_details(user.desk.books, name="Gala")
    user.go("chips")
    user.click(kind)
    user.press("7 Enter 2 Enter 3 Enter 42 Enter Enter", numpad=True)
    assert (amounts(user), "Not saved yet: press *" in user.labels) == ([], True)
    user.press("4 Enter 1 * 43 Enter 2 *", numpad=True)
    assert (amounts(user), "the next guest's number" in user.labels) == ([], True)
    assert set(user.sounds) == {"wrong"}
    user.press("+", numpad=True)
    user.window.activateWindow()
    user.press("Enter - 042 *", numpad=True)
    assert (amounts(user), user.notice) == ([], "042 looks like a guest's number, not a count of chips.")
    user.press("- Enter 0 Enter *", numpad=True)
    assert amounts(user) == [(kind.lower(), "7", 1300)]
