"""What a dealer does about his tray and his relief, from the tab."""

import pytest

from dealerdesk.event.chips.movements import all_movements
from dealerdesk.event.chips.stock import Stocktaking, save_stock
from dealerdesk.ui import theme
from support.rounds import move


def test_a_payout_is_made_up_without_a_colour_that_has_run_out_until_a_fill(user):
    user.click("More", "The tray and the dealer", "A colour has run out", "No more 100 chips")
    user.press("225")
    assert 100 not in user.page.pay.model.chips.at_hand
    assert user.sheet.alert == "Run out: 100"
    move(user.desk.books, "fill", 1000)
    user.settle()
    assert (100 in user.page.pay.model.chips.at_hand, user.sheet.alert) == (True, "")


def test_a_call_for_a_fill_shows_on_both_screens_and_reaches_the_bank(launch, room, folder):
    room.laptop("t1", folder).close()
    user = launch()
    user.press("F11")
    user.click("More", "The tray and the dealer", "Ask for a fill")
    display = user.window.stage
    display.refresh()
    assert user.sheet.alert == display.view.widget.banner.model.warning == "This table needs a fill"
    room.carry(user.desk.books)
    user.quit()
    bank = launch(room.bank.path.parent)
    bank.go("chips")
    assert "Table 1 asks for a fill" in bank.labels


def test_the_dealer_changes_in_one_step_and_the_count_is_optional(user):
    user.press("124 F3 Mina Enter 665")
    assert [logged.dealer for logged in user.logged()] == ["", "Mina"]
    assert all_movements(user.desk.books) == []


def test_a_count_at_the_change_is_the_trays(user):
    user.press("F3 Mina")
    user.top.counts.setFocus()
    user.fill(user.top.counts.fields[100], "12")
    user.click("Save")
    (entry,) = all_movements(user.desk.books)
    assert (entry.fact.type, entry.fact.amount, user.desk.books.dealer) == ("count", 1200, "Mina")


def test_a_doubtful_count_at_the_change_is_asked_about_in_the_forms_style(user):
    save_stock(user.desk.books, Stocktaking.OWNED, {100: 5})
    user.press("F3 Mina Tab 99 Enter")
    assert ("only 5 are in play" in user.labels, theme.GOLD in user.top.styleSheet()) == (True, True)


@pytest.mark.parametrize(("game", "keys"), [("sicbo", "225"), ("baccarat", "45K7"), ("darts", "20")])
def test_no_dealer_is_named_by_a_result(user, game, keys):
    user.go(game)
    user.press(f"F3 {keys} Enter")
    assert ("is not a name" in user.labels, user.desk.books.dealer) == (True, "")
    user.press("Esc")
    assert (user.top, user.window.tabs.current.key) == (user.window, game)


@pytest.mark.parametrize("form", ["F3", "F7", "F8"])
def test_escape_leaves_a_form_for_the_game(user, form):
    user.go("darts")
    user.press(f"{form} Esc MMM")
    assert len(user.logged()) == 1


def test_only_the_colours_in_stock_can_be_bet(user):
    save_stock(user.desk.books, Stocktaking.OWNED, {100: 50, 500: 50})
    user.press("F4")
    chips = [user.now.chip]
    for _step in range(2):
        user.press("Right")
        chips.append(user.now.chip)
    assert chips == [100, 500, 100]
