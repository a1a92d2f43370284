"""A party on one laptop, with totals from vouchers."""

import pytest
from PySide6.QtWidgets import QAbstractButton

from dealerdesk.event.books.details import Shape
from dealerdesk.event.books.roles import is_confined, make_bank, shape_night
from dealerdesk.event.books.tables import current_table_names
from dealerdesk.event.chips.movements import all_movements
from dealerdesk.event.laptops.table_setup import add_table
from dealerdesk.event.prizes.prize_list import prize_list
from dealerdesk.event.prizes.raffle import all_draws
from dealerdesk.reports.prize_giving import hold_ups, raffle_tickets
from dealerdesk.reports.reconciliation import build_report
from dealerdesk.reports.sheets import guests_sheet
from dealerdesk.ui.pages.guest_field import NAME_AND_NUMBER
from support.guests import add_guest
from support.pdf import pdf_pages
from support.rounds import move


@pytest.fixture
def party(user):
    user.go("cash-out")
    user.click("Just the winners")
    return user


def ranking(user):
    return [(row[0], row[2], row[6]) for row in guests_sheet(build_report(user.desk.books)).rows]


def step(user):
    user.wait(5)
    user.press("Enter")
    user.wait_for_work()


def on_stage(user):
    return [(each.place, [name for name, _team in each.names]) for each in user.page.preview.scene.steps]


def test_the_first_cash_out_takes_six_actions_and_the_podium_two(user):
    user.click("Cash-out", "Just the winners")
    user.press("alice Enter 150 Enter")
    assert ranking(user) == [(1, "Alice", 150)]
    user.press("Bob Enter 400 Enter")
    user.click_and_wait("Show the winners  →")
    user.press("Enter")
    assert on_stage(user) == [(1, []), (2, [])]
    assert ("Bob" in user.labels, user.page.stacks.isVisible(), "Not final" in user.labels) == (False,) * 3
    step(user)
    step(user)
    assert on_stage(user) == [(1, ["Bob"]), (2, ["Alice"])]
    assert not user.window.bar.buttons["chips"].isVisible()
    assert current_table_names(user.desk.books) == {}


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


def test_a_wild_first_total_holds_the_podium_once_the_others_show_it_up(party):
    party.press("Al Enter 15000 Enter Bo Enter 2000 Enter Cy Enter 2500 Enter Di Enter 1000 Enter")
    (waiting,) = hold_ups(build_report(party.desk.books), "")
    assert waiting.text.startswith("Al · Cash-out 15,000")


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


@pytest.mark.parametrize("way", ["Draw lots", "Put Bo first", "They share"])
def test_a_tie_for_a_prize_is_settled_on_the_record(party, way, pick, tmp_path):
    party.press("Al Enter 900 Enter Bo Enter 900 Enter Cy Enter 500 Enter")
    party.go("results", "prizes")
    party.press("Cup Enter")
    party.go("results", "podium")
    step(party)
    step(party)
    party.click_and_wait(way)
    step(party)
    ((place, winners),) = on_stage(party)
    assert (place, winners) == (1, [name for place, name, _score in ranking(party) if place == 1])
    assert (
        winners
        in {"Draw lots": (["Al"], ["Bo"]), "Put Bo first": (["Bo"],), "They share": (["Al", "Bo"],)}[way]
    )
    pick(tmp_path / "winners")
    party.click_and_wait("Save the winners' sheet")
    (text,) = pdf_pages(tmp_path / "winners.pdf")
    assert ("Al and Bo tied" in text, "Cy" in text) == (True, False)


def test_a_prize_added_from_the_raffle_is_drawn_even_among_small_totals_and_not_named_early(party):
    party.press("Al Enter 150 Enter")
    page = party.go("results", "raffle")
    party.press("Enter Hamper Enter")
    party.wait_for_work()
    assert [each.contest for each in prize_list(party.desk.books).values()] == ["raffle"]
    step(party)
    step(party)
    assert (len(all_draws(party.desk.books)), page.draws.model().index(0, 1).data()) == (1, "…")


def test_either_answer_can_be_changed_with_nothing_lost(party):
    party.press("Al Enter 150 Enter")
    page = party.go("setup", "checklist")

    def steps():
        party.wait_for_work()
        return [chore for chore, button in page.buttons.items() if button.isVisible()]

    assert steps() == ["event", "guests", "prizes", "print", "cash_outs", "winners", "backups"]
    party.click("Account for every chip")
    assert ({"tables", "statement"} <= set(steps()), "laptops" in steps()) == (True, False)
    party.click("Several laptops")
    assert ("laptops" in steps(), build_report(party.desk.books).verdict) == (True, "waiting")
    party.click("Just the winners")
    assert (ranking(party), build_report(party.desk.books).provisional) == ([(1, "Al", 150)], [])


def test_one_laptop_is_the_bank_and_deals_each_game_at_its_own_table(user):
    books = user.desk.books
    shape_night(books, Shape(one_laptop=True))
    for title in ("Sic Bo", "baccarat", "Wheel"):
        add_table(books, title)
    for table in current_table_names(books):
        move(books, "opener", 5000, table)
    for game, keys in (("sicbo", "123 Enter"), ("baccarat", "4523 Enter"), ("sicbo", "456 Enter")):
        user.go("history")
        user.go(game)
        user.press(keys)
    report = build_report(books)
    assert [(table.name, table.tally.rounds) for table in report.tables] == [
        ("Baccarat 1", 1),
        ("Sic Bo 1", 2),
        ("Wheel 1", 0),
    ]
    assert hold_ups(report, books.table) == []
    for table in current_table_names(books):
        move(books, "closer", {}, table, total=5000)
    assert build_report(books).verdict == "balanced"


def test_a_bank_among_several_laptops_is_asked_before_it_deals(user):
    books = user.desk.books
    shape_night(books, Shape())
    add_table(books, "Sic Bo")
    user.go("setup")
    user.go("sicbo")
    assert user.window.tabs.current.key == "setup"
    user.click("Sic Bo 1")
    user.press("123 Enter")
    assert [(table.name, table.tally.rounds) for table in build_report(books).tables] == [("Sic Bo 1", 1)]


def test_a_tables_laptop_cashes_out_a_new_name_answers_for_it_and_can_be_made_the_bank(launch, room):
    shape_night(room.bank, Shape(winners_only=True))
    make_bank(room.bank)
    table = room.laptop("t1")
    room.carry(room.bank, to=table)
    user = launch(table.path.parent)
    user.go("cash-out")
    user.press("Al Enter 41 Enter")
    user.click("Yes, it is right")
    assert (ranking(user), build_report(user.desk.books).questions) == ([(1, "Al", 41)], [])
    user.press("Al Enter 50 Enter")
    user.click("This is another guest of the same name", "Tell the namesakes apart")
    user.press("Space Po Enter")
    assert (ranking(user), user.top) == ([(1, "Al Po", 50), (2, "Al", 41)], user.window)
    user.go("results")
    assert (user.window.tabs.current.key, user.notice.startswith("Only the bank")) == ("cash-out", True)
    assert user.go("setup", "guests") is user.go("setup", "table")
    user.click("Make this laptop the bank", "Make this laptop the bank")
    assert not is_confined(user.desk.books)


def test_a_notice_covers_no_page_and_stays_behind_when_she_moves_on(party):
    party.press("Al Enter Enter")
    toast = party.window.toast
    button = party.page._for_an_entry[0]
    assert party.notice.startswith("Enter the total")
    assert toast.y() >= button.mapTo(party.window, button.rect().bottomLeft()).y()
    party.settle()
    party.go("setup")
    assert party.notice == ""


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


def test_a_listed_guest_who_never_came_has_no_ticket(party):
    for badge, name in (("1", "Al Po"), ("2", "Bo Li")):
        add_guest(party.desk.books, badge, name)
    party.press("al Enter 100 Enter")
    assert raffle_tickets(build_report(party.desk.books)) == {"1": 1}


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
    party.press("Enter Ines Enter 28 Esc")
    assert (party.page, page.guest.text(), page.amount.total.text()) == (page, "", "")
    party.press("Hugo Space Fox Space 3,300 Enter")
    party.click("Hugo Fox, with a total of 3,300")
    assert (ranking(party), page.guest.text()) == ([(1, "Hugo Fox", 3300)], "")


def test_the_tick_after_adding_to_a_cash_out_gives_the_new_total(party):
    party.press("Al Enter 5000 Enter Al Enter 1500 Enter")
    party.click("Add to it · 6,500 in all")
    assert party.page.amount.state.text() == "✓ Al · 1,500 · 6,500 in all"


def test_the_podium_shows_the_top_totals_with_no_names_and_nothing_that_is_not_in_use(party):
    party.press("Al Enter 7500 Enter Gita Enter 9500 Enter")
    party.go("results", "prizes")
    party.press("Cup Enter")
    assert ("Top-ups" in party.labels, "Teams by" in party.labels) == (False, False)
    page = party.go("results", "podium")
    assert ("9,500 · 7,500" in party.labels, "Gita" in party.labels) == (True, False)
    step(party)
    step(party)
    assert ("9,500 · 7,500" in party.labels, page.next.text()) == (False, "Every place has been revealed")


def test_the_stacks_to_check_are_what_was_cashed_out(party):
    party.press("7 Enter 3600 Enter")
    move(party.desk.books, "top-up", 500, guest="7")
    page = party.go("results", "podium")
    assert "look right? 3,600" in party.labels
    model = page.stacks.model()
    assert [model.index(0, column).data() for column in (1, 2)] == ["3,600", "3,100"]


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
    party.quit()
    again = launch()
    assert "The cash-out for Omar was cut short" in again.labels
    again.click("Go back")
    again.press("Enter 5100 Enter")
    assert ranking(again) == [(1, "Omar", 5100)]
    again.quit()
    assert "cut short" not in launch().labels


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
