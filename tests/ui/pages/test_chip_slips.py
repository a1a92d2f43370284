"""What the Chips tab asks at the moment of entry, and how it leads a dealer."""

from statistics import mean

import pytest

from dealerdesk.event.books.books import Change
from dealerdesk.event.books.details import save_details
from dealerdesk.event.books.roles import make_bank
from dealerdesk.event.books.tables import at_bank, current_table_names
from dealerdesk.event.chips.movements import all_movements
from dealerdesk.event.chips.sides import counted
from dealerdesk.event.chips.stock import Stocktaking, save_stock, stocks
from dealerdesk.event.guests.door import Arrival
from dealerdesk.event.laptops.event_folder import start_event_folder
from dealerdesk.games.registry import GAMES
from dealerdesk.reports.reconciliation import build_report
from support.counted_night import STOCK, CountedNight
from support.guests import add_guest
from support.rounds import move


def standing(user):
    return [(each.fact.type, each.fact.amount) for each in counted(all_movements(user.desk.books))]


@pytest.mark.parametrize(("choice", "amount"), [("The dealer's: 6,500", 6500), ("Mine: 7,000", 7000)])
def test_a_second_count_that_differs_is_asked_about_at_once(launch, room, choice, amount):
    table = room.laptop("t1")
    move(table, "closer", {500: 13})
    room.carry(table)
    user = launch(room.bank.path.parent)
    user.go("chips")
    user.click("Closing count")
    user.press("Enter Enter 14 *")
    assert "The dealer counted 13 of the 500s and you counted 14. Which is right?" in user.labels
    user.click(choice)
    assert (user.top, standing(user)) == (user.window, [("closer", amount)])


def test_values_typed_for_counts_are_not_saved_by_a_second_enter_and_are_offered_their_meaning(user):
    save_details(user.desk.books, starting_stake=2000)
    user.go("chips")
    user.click("Cash-out")
    user.press("7 Enter Enter Enter 1000 Enter 300 *")
    assert "530,000: That is 265 times the starting stake" in user.labels
    user.press("Enter")
    assert (user.top, standing(user)) == (user.window, [])
    user.press("*")
    user.click("I typed values: the total is 1,300")
    assert standing(user) == [("cash-out", 1300)]


@pytest.mark.parametrize("stock", [{}, STOCK])
def test_dice_typed_on_the_wrong_tab_are_no_opening_float(user, stock):
    save_stock(user.desk.books, Stocktaking.OWNED, stock)
    user.go("chips")
    user.press("136 *")
    user.click("It was a result, typed on the wrong tab")
    user.press("136 Enter")
    assert (standing(user), len(user.logged())) == ([], 1)


def test_a_count_beyond_the_stock_is_asked_once(user):
    save_stock(user.desk.books, Stocktaking.OWNED, {500: 30, 100: 200})
    form = user.go("chips").form
    assert list(form.amount.counts.fields) == [500, 100]
    user.press("31 Enter 5 Enter")
    assert "That is 31 of the 500s, but only 30 are in play" in user.labels
    user.click("Yes, it is right")
    assert (standing(user), build_report(user.desk.books).questions) == ([("opener", 16_000)], [])


def test_a_fill_that_was_just_entered_is_queried(user):
    user.go("chips")
    user.click("Fill")
    user.press("1 * 1 * Enter")
    assert standing(user) == [("fill", 5000)]
    user.press("*")
    user.click("Yes: both count")
    assert standing(user) == [("fill", 5000)] * 2


def test_void_acts_on_what_was_just_entered(user):
    user.go("chips")
    user.click("Fill")
    user.press("1 * 2 *")
    user.click("Void the entry")
    user.press("typo Enter")
    assert standing(user) == [("fill", 5000)]


@pytest.mark.parametrize("game", GAMES)
def test_the_tab_asks_for_the_opening_float_and_comes_back(user, game):
    tab = user.go(game)
    user.click("Enter the opening float")
    user.press("2 *")
    assert (user.page, standing(user)) == (tab, [("opener", 10_000)])
    assert tab.save_key.accessibleName() != "Enter the opening float"


def test_the_float_does_not_block_play_and_closing_walks_through_it_all(launch, room, sticks, tmp_path):
    table = room.laptop("t1")
    user = launch(table.path.parent)
    user.press("Enter 123 Enter F8")
    closing = user.page.closing
    assert (len(user.logged()), user.page.form.type) == (1, "opener")
    user.press("2 * 7 Enter Enter 1 *")
    reminder = "Keep the 1,000 that guests cashed out here in its own bag"
    assert reminder in user.labels
    user.click("Nobody is waiting: count the tray  →")
    assert reminder in user.labels
    user.press("1 Enter 4 *")
    assert standing(user) == [("opener", 10_000), ("cash-out", 1000), ("closer", 9000)]
    assert closing.instruction.text().startswith("Put the stick in")
    sticks.append(start_event_folder(room.bank, tmp_path).parent)
    user.sync()
    assert closing.instruction.text().startswith("The table is closed")
    user.go("sicbo")
    assert user.sheet.alert == "This table has been closed"


def test_the_banks_count_is_confirmed_with_one_tap(launch, room):
    table = room.laptop("t1")
    move(room.bank, "closer", 1200, "t1")
    room.carry(room.bank, to=table)
    user = launch(table.path.parent)
    user.go("chips")
    user.click("Closing count", "Confirm the bank's 1,200")
    assert build_report(user.desk.books).tables[0].is_confirmed


def test_an_organiser_who_tried_a_round_does_not_stay_at_table_1(user):
    user.press("123 Enter")
    user.go("setup", "tables")
    user.click("Sic Bo +", "A trial: void them")
    books = user.desk.books
    assert (at_bank(books), build_report(books).rounds, len(current_table_names(books))) == (True, 0, 1)


def test_the_bank_sees_how_many_have_cashed_out(launch, room):
    for badge in "123":
        add_guest(room.bank, badge, "Guest")
    room.bank.write(Change(Arrival(), badge) for badge in "12")
    user = launch(room.bank.path.parent)
    page = user.go("cash-out")
    user.press("1 Enter 1 *")
    assert page.progress.text() == "1 of 2 cashed out"


def keys_for(cash_out):
    piles = [str(cash_out.counts.get(value, "")) for value in STOCK]
    while not piles[-1]:
        piles.pop()
    return " Enter ".join([cash_out.guest, *piles]) + " *"


def test_a_cash_out_of_five_colours_averages_14_keys_at_most(user):
    night = CountedNight(4, guests=60)
    night.set_up(user.desk.books)
    user.go("chips")
    user.click("Cash-out")
    cash_outs = [each for each in night.entries if each.kind == "cash-out"]
    keys = [keys_for(entry) for entry in cash_outs]
    user.press(" ".join(keys[:5]))
    saved = [each.fact.counts for each in all_movements(user.desk.books)]
    assert saved == [each.counts for each in cash_outs[:5]]
    assert mean(len(each.replace(" Enter ", "⏎").replace(" ", "")) for each in keys) <= 14


def test_a_figure_that_is_typed_again_replaces_the_one_in_the_first_box(user):
    save_stock(user.desk.books, Stocktaking.OWNED, {5000: 50})
    user.go("chips")
    user.click("Stock")
    user.press("60 *")
    assert stocks(user.desk.books).owned == {5000: 60}


def test_an_earlier_cash_out_under_the_wrong_badge_is_kept_and_stays_a_question(user):
    save_details(user.desk.books, name="Gala")
    user.go("cash-out")
    user.press("7 Enter 1 * 7 Enter Enter 1 *")
    user.click("The earlier one is under the wrong guest: I will correct it")
    assert (len(standing(user)), user.top) == (2, user.window)
    assert [each.kind for each in build_report(user.desk.books).questions] == ["cash-out-twice"]


def test_one_pile_typed_as_its_value(user):
    save_details(user.desk.books, name="Gala")
    user.go("cash-out")
    user.press("7 Enter Enter 1 Enter Enter 200 *")
    user.click("The 200 was a value: the total is 1,200")
    assert standing(user) == [("cash-out", 1200)]


def test_the_bank_starts_on_the_checklist(launch, room):
    make_bank(room.bank)
    assert launch(room.bank.path.parent).window.tabs.current.key == "setup"


def test_what_is_typed_after_choosing_a_table_goes_to_the_count(launch, room):
    user = launch(room.bank.path.parent)
    form = user.go("chips").form
    user.click("Closing count")
    user.press("F4 9000 Enter")
    assert form.place.currentText() == "Which table?"
    user.press("500 Enter")
    assert "Choose the table" in user.notice
    form.amount.clear()
    form.place.setFocus()
    user.press("- -", numpad=True)
    assert (form.amount.state.text(), form.place.itemText(0)) == ("", "Table 1 · closed")
    user.press("13200 Enter")
    closed = [(each.place, each.fact.amount) for each in all_movements(user.desk.books)]
    assert closed == [("t1", 9000), ("t2", 13_200)]


def test_the_same_keys_count_the_same_colours_after_a_table_is_picked(launch, room):
    user = launch(room.bank.path.parent)
    form = user.go("chips").form
    user.press("Enter 3 *")
    form.place.setFocus()
    user.choose(form.place, "t2")
    user.press("Enter 3 *")
    assert standing(user) == [("opener", 3000), ("opener", 3000)]


@pytest.mark.parametrize(("choice", "top_ups"), [("No: void it", 0), ("Yes, they moved before the count", 1)])
def test_a_top_up_at_a_closed_table_is_asked_about(launch, room, choice, top_ups):
    table = room.laptop("t1")
    move(table, "closer", 1200)
    user = launch(table.path.parent)
    user.go("chips")
    user.click("Top-up")
    user.press("5 Enter Enter 1 *")
    assert "Top-up 1,000 was entered after Table 1 had closed" in user.labels
    user.click(choice)
    assert standing(user).count(("top-up", 1000)) == top_ups


def test_a_float_that_is_entered_again_is_not_put_down_to_somebody_else(launch, room):
    move(room.bank, "opener", {}, "t1", total=20_000)
    user = launch(room.bank.path.parent)
    form = user.go("chips").form
    user.press("F4 15000 Enter")
    assert "The first entry has 20,000 and you counted 15,000." in user.labels
    user.click("Mine: 15,000")
    assert (standing(user), form.amount.state.text()[-20:]) == ([("opener", 15_000)], "15,000 · counts once")


def test_a_table_cannot_press_correct_on_the_banks_entry(launch, room):
    make_bank(room.bank)
    table = room.laptop("t1")
    move(room.bank, "opener", 1200, "t1")
    room.carry(room.bank, to=table)
    user = launch(table.path.parent)
    correct, _void = user.go("chips").ledger.actions_on_entry
    assert not correct.isEnabled()
    user.click("Fill")
    user.press("1 *")
    assert correct.isEnabled()


UNSAVED_TOP_UP = "The figures under Top-up are not saved"


def test_a_top_up_that_is_not_saved_is_named_at_the_game_and_holds_up_the_closing(user):
    user.go("chips")
    user.click("Top-up")
    user.press("7 Enter 1 Enter")
    user.go("sicbo")
    assert user.notice.startswith(UNSAVED_TOP_UP)
    for key in ("F7", "F8"):
        user.go("sicbo")
        user.press(key)
        assert (user.page.form.type, user.notice.startswith(UNSAVED_TOP_UP)) == ("top-up", True)
    user.click("Results")
    assert (user.window.tabs.current.key, user.notice.startswith(UNSAVED_TOP_UP)) == ("chips", True)
    user.press("*")
    assert [(each.fact.type, each.fact.guest) for each in all_movements(user.desk.books)] == [("top-up", "7")]


@pytest.mark.parametrize(("way", "saved"), [("Save", 1), ("Clear them", 0)])
def test_esc_asks_what_becomes_of_typed_figures(user, way, saved):
    user.go("chips")
    user.click("Top-up")
    user.press("7 Enter 1 Enter Esc")
    user.click(way)
    assert (len(all_movements(user.desk.books)), user.page.form.amount.is_typed) == (saved, False)


def test_a_top_up_that_a_dead_battery_cut_short_is_named_until_it_is_saved(user, launch):
    user.go("chips")
    user.click("Top-up")
    user.press("7 Enter 1")
    user.crash()
    launch().crash()
    again = launch()
    assert again.notice.startswith("7 · Top-up was cut short")
    again.click("Results")
    assert again.notice.startswith(UNSAVED_TOP_UP)
    again.press("7 Enter 1 *")
    assert [each.fact.guest for each in all_movements(again.desk.books)] == ["7"]
    again.crash()
    assert launch().notice == ""


def test_a_starting_stake_that_is_not_the_usual_one_is_asked_about(user):
    move(user.desk.books, "stake", 2000, guest="1")
    user.go("chips")
    user.click("Starting stake")
    user.press("7 Enter Enter 2 *")
    assert "The usual starting stake is 2,000." in user.labels
    user.click("Yes, it is right")
    assert [each.fact.guest for each in all_movements(user.desk.books)] == ["1", "7"]


def test_a_closed_table_is_not_sent_off_while_an_entry_is_unsaved(user):
    move(user.desk.books, "opener", 20_000)
    user.go("chips")
    user.click("Closing count")
    user.press("F4 18500 Enter")
    user.desk.status.update(folder=user.desk.status.folder._replace(up_to_date=True))
    assert "The table is closed." in user.labels
    user.click("Top-up")
    user.press("7 Enter 1000")
    assert ("The table is closed." in user.labels, "An entry is not saved" in user.labels) == (False, True)
