"""A party on one laptop, with totals from vouchers."""

import pytest

from dealerdesk.event.books.details import Shape
from dealerdesk.event.books.roles import is_confined, make_bank, shape_night
from dealerdesk.event.books.tables import current_table_names
from dealerdesk.event.laptops.table_setup import add_table
from dealerdesk.event.prizes.prize_list import prize_list
from dealerdesk.event.prizes.raffle import all_draws
from dealerdesk.reports.prize_giving import hold_ups, raffle_tickets
from dealerdesk.reports.reconciliation import build_report
from support.guests import add_guest
from support.party import ranking, step
from support.pdf import pdf_pages
from support.rounds import move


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


def test_a_wild_first_total_holds_the_podium_once_the_others_show_it_up(party):
    party.press("Al Enter 15000 Enter Bo Enter 2000 Enter Cy Enter 2500 Enter Di Enter 1000 Enter")
    (waiting,) = hold_ups(build_report(party.desk.books), "")
    assert waiting.text.startswith("Al · Cash-out 15,000")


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
    party.click("Save  ⏎")
    toast = party.window.toast
    button = party.page._for_an_entry[0]
    assert party.notice.startswith("Enter the total")
    assert toast.y() >= button.mapTo(party.window, button.rect().bottomLeft()).y()
    party.settle()
    party.go("setup")
    assert party.notice == ""


def test_a_listed_guest_who_never_came_has_no_ticket(party):
    for badge, name in (("1", "Al Po"), ("2", "Bo Li")):
        add_guest(party.desk.books, badge, name)
    party.press("al Enter 100 Enter")
    assert raffle_tickets(build_report(party.desk.books)) == {"1": 1}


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
