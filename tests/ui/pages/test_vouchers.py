"""Cash-outs that are typed from vouchers, by name and total, and the slips made in typing them."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from dealerdesk.event.books.details import Shape
from dealerdesk.event.books.roles import make_bank, shape_night
from dealerdesk.event.chips.movements import all_movements
from dealerdesk.reports.prize_giving import raffle_tickets
from dealerdesk.reports.reconciliation import build_report
from dealerdesk.ui.pages.guest_field import NAME_AND_NUMBER
from support.party import ranking, step
from support.rounds import move


def test_with_no_roster_a_new_name_is_a_guest_and_only_the_whole_name_is_the_same_one(party):
    party.press("Joanna Enter 900 Enter Anna Enter 800 Enter cara Enter 700 Enter CARA Enter 750 Enter")
    party.click("Replace 700 · 750 in all")
    party.press("Jo Enter")
    party.click("New guest: Jo")
    party.press("600 Enter anna Enter 500 Enter")
    party.click("This is another guest of the same name", "Tell the namesakes apart")
    party.press("Space Voss Enter")
    assert [row[1:] for row in ranking(party)] == [
        ("Joanna", 900),
        ("Anna", 800),
        ("Cara", 750),
        ("Jo", 600),
        ("Anna Voss", 500),
    ]
    assert build_report(party.desk.books).questions == []


def test_the_next_voucher_after_a_namesake_is_a_cash_out_and_renames_nobody(party):
    party.press("Al Enter 900 Enter Al Enter 800 Enter")
    party.click("This is another guest of the same name")
    party.press("Tom Enter 700 Enter")
    assert ranking(party) == [(1, "Al", 900), (2, "Al 2", 800), (3, "Tom", 700)]


@pytest.mark.parametrize(
    ("amount", "answer", "total"),
    [(800, "Already entered: change nothing · 800 in all", 800), (50, "Add to it · 850 in all", 850)],
)
def test_a_shared_name_is_offered_to_each_guest_who_has_it(party, amount, answer, total):
    party.press("Al Enter 900 Enter Al Enter 800 Enter")
    party.click("This is another guest of the same name")
    party.press(f"Al Enter {amount} Enter")
    party.click("It is for Al 2, who has 800", answer)
    assert ranking(party) == [(1, "Al", 900), (2, "Al 2", total)]


def test_a_voucher_that_is_entered_again_leaves_the_guests_others_alone(party):
    party.press("Al Enter 4000 Enter Al Enter 4500 Enter")
    party.click("Add to it · 8,500 in all")
    party.press("Al Enter 4500 Enter")
    assert "already cashed out 4,000 + 4,500" in party.labels
    assert [button.text() for button in party.top.findChildren(QAbstractButton)][:3] == [
        "Already entered: change nothing · 8,500 in all",
        "Replace 4,000 + 4,500 · 4,500 in all",
        "Add to it · 13,000 in all",
    ]
    party.click("Already entered: change nothing · 8,500 in all")
    assert (ranking(party), party.top) == ([(1, "Al", 8500)], party.window)
    assert party.page.amount.state.text() == "Al · 4,500 · Void · 8,500 in all"


def test_a_mistyped_name_leaves_nobody_behind(party):
    party.press("Dve Enter - Crara Enter 700 Enter")
    party.click("Correct")
    party.fill("Guest", "Cara")
    party.click("Save")
    report = build_report(party.desk.books)
    assert (ranking(party), report.attendance.not_cashed_out, len(raffle_tickets(report))) == (
        [(1, "Cara", 700)],
        [],
        1,
    )


def test_a_number_is_one_guest_with_or_without_its_zeros(party):
    party.press("007 Enter 700 Enter 7 Enter 100 Enter")
    party.click("Add to it · 800 in all")
    assert ranking(party) == [(1, "Guest 007", 800)]


@pytest.mark.parametrize(("total", "doubt"), [(15000, "far more"), (10, "far less"), (41, "cannot make")])
def test_a_total_far_from_the_others_is_queried_and_a_second_enter_saves_nothing(party, total, doubt):
    party.press(f"Al Enter 1500 Enter Bo Enter 2000 Enter Cy Enter 2500 Enter Di Enter {total} Enter")
    assert doubt in party.labels
    party.press("Enter 1000 Enter")
    assert ranking(party)[-1] == (4, "Di", 1000)


def test_a_total_typed_among_the_colours_is_caught_and_no_figure_crosses_over(party):
    party.press("Al Enter 400 F4")
    assert (party.page.amount.total.text(), party.page.amount.counts.is_blank) == ("", True)
    party.press("150 *")
    party.click("I typed a total: 150")
    party.press("Bo Enter Enter 2 *")
    assert [(each.fact.total, each.fact.counts) for each in all_movements(party.desk.books)] == [
        (150, {}),
        (0, {1000: 2}),
    ]


@pytest.mark.parametrize("slip", ["22000 Enter", "22000 Enter Enter", "22o0 Enter"])
def test_typing_on_without_looking_gives_nobody_the_next_guests_total(party, slip):
    party.press("Al Enter 1500 Enter Bo Enter 2000 Enter Cy Enter 2500 Enter")
    party.press(f"Di Enter {slip} Mia Space Po Enter 800 Enter Ed Enter 900 Enter")
    assert [name for _place, name, _score in ranking(party)] == ["Cy", "Bo", "Al"]


@pytest.mark.parametrize("way", [["Show the winners  →"], ["Results"], ["History", "Results"]])
def test_a_last_total_with_no_enter_holds_up_the_winners(party, way):
    party.press("Al Enter 1500 Enter Bo Enter 2000")
    party.click(*way)
    assert (party.window.tabs.current.key, party.notice[:29]) == ("cash-out", "The count for Bo is not saved")
    party.press("Enter")
    party.click_and_wait("Results")
    assert (party.window.tabs.current.key, ranking(party)[0]) == ("results", (1, "Bo", 2000))


def test_a_count_looks_unsaved_and_names_its_key_until_it_is_saved(party):
    amount = party.page.amount
    party.press("Al Enter 150 Enter")
    assert (amount.state.text(), amount.save.text()) == ("✓ Al · 150", "Save  ⏎")
    party.press("Bo Enter F4 Enter 1 Enter Enter 7 Enter")
    assert (amount.state.text(), amount.save.text()) == ("⚠ Not saved yet: press *", "Save  *")
    party.press("*")
    assert amount.state.text() == "✓ Bo · 1,700"


def test_a_total_typed_after_the_name_is_asked_about_and_esc_clears_both_fields(party):
    page = party.page
    party.press("Hugo Space 3300 Enter")
    assert "Is the number in Hugo 3300 part of the name?" in party.labels
    party.press("Enter Esc Ines Enter 28 Esc")
    assert (party.page, page.guest.text(), page.amount.total.text()) == (page, "", "")
    party.press("Hugo Space Fox Space 3,300 Enter")
    party.click("Hugo Fox, with a total of 3,300")
    assert (ranking(party), page.guest.text()) == ([(1, "Hugo Fox", 3300)], "")


def test_the_tick_after_adding_to_a_cash_out_gives_the_new_total(party):
    party.press("Al Enter 5000 Enter Al Enter 1500 Enter")
    party.click("Add to it · 6,500 in all")
    assert party.page.amount.state.text() == "✓ Al · 1,500 · 6,500 in all"


@pytest.mark.parametrize(("typed", "is_asked"), [("한지우1500", True), ("Hugo3300", True), ("A12", False)])
def test_a_number_run_on_to_a_name_is_told_from_a_badge(typed, is_asked):
    assert bool(NAME_AND_NUMBER.match(typed)) == is_asked


def test_a_name_that_is_one_letter_out_is_asked_about(party):
    party.press("Lucy Space Gray Enter 2500 Enter Al Enter 4000 Enter Lucy Space Grey Enter")
    party.click("Lucy Gray")
    party.press("2000 Enter")
    party.click("Add to it · 4,500 in all")
    assert ranking(party) == [(1, "Lucy Gray", 4500), (2, "Al", 4000)]


def test_a_cash_out_that_a_dead_battery_cut_short_is_named_at_the_next_start(party, launch):
    party.press("Omar Enter 5100")
    party.crash()
    launch().crash()
    again = launch()
    assert again.notice.startswith("Omar · Cash-out was cut short")
    again.click("Results")
    assert again.notice.startswith("The count for Omar is not saved")
    again.press("5100 Enter")
    assert ranking(again) == [(1, "Omar", 5100)]
    again.crash()
    assert launch().notice == ""


def test_a_cash_out_after_a_place_was_revealed_points_to_the_results(party):
    party.press("Al Enter 1500 Enter")
    party.click_and_wait("Show the winners  →")
    step(party)
    step(party)
    party.go("cash-out")
    party.press("Bo Enter 2000 Enter")
    assert party.notice.startswith("Prizes have been given")


def test_a_cash_out_at_a_table_that_has_closed_sends_for_the_stick_again(launch, room):
    shape_night(room.bank, Shape())
    make_bank(room.bank)
    table = room.laptop("t1")
    room.carry(room.bank, to=table)
    for kind in ("opener", "closer"):
        move(table, kind, 2000)
    dealer = launch(table.path.parent)
    dealer.go("cash-out")
    dealer.press("Bo Enter 500 Enter")
    assert dealer.notice == "This table has closed. Take the stick to the bank again."


def test_a_cash_out_that_was_taken_elsewhere_is_listed_with_its_place(launch, room):
    make_bank(room.bank)
    table = room.laptop("t1")
    move(room.bank, "cash-out", 700, "", guest="7")
    room.carry(room.bank, to=table)
    move(table, "cash-out", 500, guest="8")
    dealer = launch(table.path.parent)
    dealer.go("cash-out")
    model = dealer.page.entries.model()
    assert {model.index(row, 1).data() for row in range(2)} == {"8", "7 · Bank"}


def test_a_total_between_two_names_is_asked_about_and_saves_nothing(party):
    party.press("Sue Space Tan Space 8000 Tom Space Uhl Enter 600 Enter")
    assert ("Is the number in" in party.labels, ranking(party)) == (True, [])


def test_the_first_name_in_latin_letters_among_korean_ones_is_asked_about(party):
    party.page.guest.setText("이서연")
    party.press("Enter 8400 Enter dltjdus Enter")
    assert "check the keyboard's language" in party.labels
    party.click("Go back")
    party.press("Esc Tom Enter")
    party.click("New guest: Tom")
    party.press("1000 Enter Bo Enter 900 Enter")
    assert [name for _place, name, _score in ranking(party)] == ["이서연", "Tom", "Bo"]


def test_a_name_that_is_pasted_into_a_question_gives_nobody_its_total(party):
    party.press("Al Enter 1500 Enter Bo Enter 2000 Enter Cy Enter 2500 Enter Di Enter 22000 Enter")
    QTest.keyClick(party.top.focusWidget(), Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    party.press("Enter 3300 Enter")
    assert [name for _place, name, _score in ranking(party)] == ["Cy", "Bo", "Al"]


@pytest.mark.parametrize("keys", ["Omar Enter 5100 Enter", "Enter 5100 Enter"])
def test_a_voucher_that_was_cut_short_is_entered_again_with_or_without_its_name(party, launch, keys):
    party.press("Omar Enter 5100")
    party.crash()
    again = launch()
    again.press(keys)
    assert ranking(again) == [(1, "Omar", 5100)]


@pytest.mark.parametrize(
    ("keys", "kept"),
    [
        ("Paul9900 Enter Enter Bo Enter 3600 Enter", "Paul9900"),
        ("Shar Enter Enter 3000 Enter Bo Enter", "Shar3000"),
    ],
)
def test_a_name_whose_question_a_second_enter_dismissed_is_not_typed_over(party, keys, kept):
    party.press(f"Sharon Enter 5200 Enter {keys}")
    assert (kept in party.page.guest.text(), ranking(party)) == (True, [(1, "Sharon", 5200)])
    assert "What you type is not being entered" in party.labels
