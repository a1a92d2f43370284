"""Finding a guest on every page, the scanner, and the door."""

import pytest
from PySide6.QtWidgets import QAbstractButton

from dealerdesk.event.books.details import save_details
from dealerdesk.event.chips.arriving import check_guest_in
from dealerdesk.event.chips.entering import issue_stakes
from dealerdesk.event.chips.movements import all_movements
from dealerdesk.event.chips.stock import shortage_note
from dealerdesk.event.guests.directory import Directory
from dealerdesk.event.guests.door import arrivals
from dealerdesk.event.guests.roster import roster
from dealerdesk.games.registry import GAMES
from dealerdesk.reports.reconciliation import build_report
from support.counted_night import BANK
from support.guests import add_guest


@pytest.fixture
def books(user):
    books = user.desk.books
    save_details(books, starting_stake=2000)
    add_guest(books, "E10407", "Inés Marín", "Red", number="123")
    add_guest(books, "041", "Mira Holt", "Red")
    add_guest(books, "042", "Owen Holt", "Blue")
    return books


def entries(books):
    return [
        (each.fact.type, each.fact.guest, each.fact.amount)
        for each in all_movements(books)
        if not each.fact.void
    ]


def test_a_near_match_is_offered_and_enter_makes_no_walk_in(user, books):
    form = user.go("cash-out")
    user.press("10407")
    assert form.hint.text() == "Perhaps: 123 Inés Marín"
    user.press("Enter Enter")
    assert (entries(books), len(roster(books))) == ([], 3)
    user.press("Enter")
    user.click("123 Inés Marín · Red · E10407")
    user.press("1 *")
    assert (entries(books), form.amount.state.text()) == (
        [("cash-out", "E10407", 5000)],
        "✓ 123 Inés Marín · 5,000",
    )


def test_a_walk_in_is_added_on_purpose_and_by_name(user, books):
    user.go("cash-out")
    user.press("70 Enter")
    user.click("Add a walk-in")
    user.press("Enter")
    assert "Give the guest's name" in user.labels
    user.fill("Name", "holt")
    assert "Already on the roster: 041 Mira Holt, 042 Owen Holt" in user.labels
    user.press("Enter 1 *")
    assert entries(books) == [("cash-out", Directory.of(books).find("70"), 5000)]


def test_a_scan_names_the_guest_and_never_saves_a_count(user, books):
    form = user.go("cash-out")
    user.press("%123 Enter %041 Enter Enter Enter Enter Enter Enter Enter 4 %042 Enter")
    assert (entries(books), form.guest.text(), form.amount.sum.text()) == ([], "041", "20")
    assert "The count for 041 Mira Holt is not saved" in user.labels
    user.press("Enter 3 *")
    assert entries(books) == []
    user.press("Esc *")
    assert entries(books) == [("cash-out", "041", 20)]


@pytest.mark.parametrize("game", GAMES)
def test_a_scan_on_a_games_tab_enters_no_result(user, books, game):
    user.go(game)
    user.press("%123 Enter …")
    assert user.logged() == []


def test_a_scan_or_part_of_a_name_names_a_thrower_and_a_bettor(user, books):
    user.go("darts")
    user.press(
        "%123 Enter 20 Enter 20 Enter 20 Enter Enter G MIR Enter 1 Enter 1 Enter 1 Enter Enter G HOLT"
        " Enter 72"
    )
    user.press("2 Enter 2 Enter 2 Enter Enter")
    user.go("sicbo")
    user.press("F4 G %041 Enter")
    user.click("Small")
    assert user.sheet.lines[0].title == "Guest 041 Mira Holt on Small"
    assert [each.play.guest for each in user.logged()] == ["E10407", "041", "042"]


def test_a_scan_does_not_answer_a_dialog_and_a_per_cent_sign_can_still_be_typed(user, books):
    user.go("results")
    user.click("Write a note")
    user.press("5%lost %041 Enter")
    assert shortage_note(books) == ""
    user.press("Enter")
    assert shortage_note(books) == "5%lost"


def test_the_door_gives_a_stake_once_and_can_take_it_back(user, books):
    door = user.go("setup", "door")
    user.press("%041 Enter Enter %041 Enter")
    assert door.what.text() == "⚠ Just checked in. Hand over 2,000 only once."
    user.press("marin Enter")
    assert (door.name.text(), door.what.text()) == ("123 Inés Marín · Red", "✓ Hand over 2,000")
    user.press("41 Enter")
    assert "Already checked in" in door.what.text()
    assert (entries(books), door.count.text()) == (
        [("stake", "041", 2000), ("stake", "E10407", 2000)],
        "2 of 3 have come",
    )
    user.click("Undo the check-in", "Undo the check-in")
    assert (entries(books), arrivals(books)) == ([("stake", "E10407", 2000)], {"E10407"})


@pytest.mark.parametrize("taken", [0, 1])
def test_bags_that_nobody_claimed_go_back_only_by_a_count(user, books, taken):
    bags = issue_stakes(books, BANK, {100: 15})
    door = user.go("setup", "door")
    user.press("42 Enter")
    assert door.what.text() == "✓ Hand over 1,500"
    user.click("Return the unclaimed stakes")
    user.press("Enter")
    assert len(entries(books)) == bags
    user.press(f"{bags - 1 - taken} Enter")
    if taken:
        user.click("Yes: their chips are still out")
    assert sorted(entries(books)) == [("stake", "", 1500)] * taken + [("stake", "042", 1500)]


def test_two_records_are_joined_from_the_list(user, books):
    section = user.go("setup", "guests")
    user.fill(section.search, "mira")
    user.click("Listed twice")
    user.press("owen Enter")
    assert (list(roster(books)), Directory.of(books).find("42")) == (["041", "E10407"], "041")


def test_the_next_name_after_an_undo_is_checked_in_and_undoes_nobody(user, books):
    user.go("setup", "door")
    user.press("41 Enter 123 Enter")
    user.click("Undo the check-in", "Undo the check-in")
    user.press("owen Space holt Enter")
    assert arrivals(books) == {"041", "042"}


def test_a_cash_out_by_a_guest_who_was_never_checked_in_is_a_question(user, books):
    check_guest_in(books, "041", {100: 20})
    user.go("cash-out")
    user.press("42 Enter 1 *")
    assert [each.kind for each in build_report(books).questions] == ["not-checked-in"]


def test_a_guest_who_took_a_bagged_stake_without_checking_in_is_asked_about_only_in_the_list(user, books):
    issue_stakes(books, BANK, {100: 20})
    check_guest_in(books, "041", {100: 20})
    user.go("cash-out")
    user.press("42 Enter 1 *")
    assert (user.top, all_movements(books)[-1].fact.type) == (user.window, "cash-out")
    assert "not-checked-in" in [each.kind for each in build_report(books).questions]


def test_a_doubled_enter_after_a_cash_out_leaves_the_next_number_a_number(user, books):
    user.go("cash-out")
    user.press("41 Enter 1 * Enter 42 Enter 2 *")
    assert entries(books) == [("cash-out", "041", 5000), ("cash-out", "042", 10_000)]


def test_a_guest_is_changed_and_removed_from_the_list(user, books):
    section = user.go("setup", "guests")
    user.fill(section.search, "owen")
    user.click("Change")
    user.fill("Team", "red")
    user.press("Enter")
    assert roster(books)["042"].team == "Red"
    user.click("Remove", "Remove")
    assert (list(roster(books)), user.find(QAbstractButton, "Change").isEnabled()) == (
        ["041", "E10407"],
        False,
    )


def test_a_scan_over_an_unsaved_top_up_stops_the_typing(user, books):
    user.go("chips")
    user.click("Top-up")
    user.press("%041 Enter Enter Enter 2 %042 Enter 3 Enter 1 *")
    assert (entries(books), "The count for 041 Mira Holt is not saved" in user.labels) == ([], True)
    user.press("Esc *")
    assert entries(books) == [("top-up", "041", 1000)]
