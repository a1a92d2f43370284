"""Slips at the Hold'em table, none of which may misplace a pot or a stack."""

import pytest

from dealerdesk.event.rounds.round import void_round
from support.holdem import DRY, payments, seats, tap_card

SIDE_POT = "2h7d9cjsks asah kdqd 9h8h"


@pytest.fixture
def quick(user):
    user.go("holdem")
    return user


@pytest.fixture
def full(launch):
    user = launch(rules="korea")
    user.go("holdem")
    user.press("F4 123 /1000 Enter")
    return user


def hands(user):
    return [(logged.play.winners, logged.play.pot) for logged in user.logged()]


@pytest.mark.parametrize(
    "amounts", ["m500 Enter 1500 Enter Enter p3650 Enter", "p3650 Enter m500 Enter 1500 Enter Enter"]
)
def test_the_total_beyond_the_put_ins_is_dead_money_in_the_main_pot(quick, amounts):
    quick.press(f"{SIDE_POT} {amounts}")
    assert payments(quick) == [("Fee", 365), ("Seat 1", 1485), ("Seat 2", 1800)]
    assert [logged.house for logged in quick.logged()] == [365]


def test_a_tap_on_the_saved_button_enters_the_amount_being_typed(quick):
    quick.press("w1 p700")
    quick.tap(quick.page.save_key)
    assert hands(quick) == [((1,), 700)]


def test_clearing_a_hand_keeps_the_newcomers_and_rebuys_before_it(full):
    full.press("D / / Enter 6 275 500 Enter D *")
    full.click("Something is wrong", "Clear this round", "Clear this round")
    assert seats(full, "amount") == {1: "1,000", 2: "1,450", 3: "1,050"}
    assert set(seats(full, "in_hand")) == {1, 2, 3, 6}


def test_a_fix_after_the_next_deal_is_carried_forward(full, launch):
    full.press("D - * / w1 Enter D F2 71 Back w2")
    assert "Seat 1 hands 2,100 to seat 2." in full.banner.warning
    full.press("Enter")
    assert "After this hand" in full.banner.warning
    # Heads-up now, and seat 3 folds its small blind.
    full.press("/ Enter")
    full.quit()
    again = launch()
    assert seats(again, "amount") == {1: "50", 2: "2,100", 3: "850"}
    again.press("D / / Enter")
    assert sum(each.stack for each in again.now.round.entry.hand.seating.players) == 3000
    assert again.banner.warning == ""


def test_a_pot_pushed_to_the_wrong_seat_leaves_the_tray_alone(quick):
    quick.press("w1 p700 Enter")
    quick.go("history")
    quick.click("Paid wrongly")
    for field, text in (("Paid", "630"), ("Due", "0"), ("Reason", "wrong seat")):
        quick.fill(field, text)
    quick.click("Save")
    (logged,) = quick.logged()
    assert (logged.house, len(logged.wrong_payments)) == (70, 1)


@pytest.mark.parametrize(
    ("keys", "warning"),
    [
        ("F4 123 D 150 Enter / /", "less than the minimum"),
        ("F4 123 D x2 /", "out of turn"),
        (f"w2 h 71 {DRY} qsqh kskh + 72", "do not agree"),
        (f"{DRY} kskh qsqh f1", "Cards speak"),
    ],
)
def test_history_lists_what_was_irregular(quick, keys, warning):
    quick.press(keys)
    history = quick.go("history")
    quick.choose(history.state, "warned")
    assert len(history.grid.rows) == 1
    assert warning in history.detail.toPlainText()


def test_mucking_a_hand_that_was_shown_to_win_turns_the_bar_red(full):
    full.press(f"D - * * {DRY} kskh qsqh x3")
    assert full.banner.tone != "error"
    full.press("Back x2")
    assert full.banner.headline == "Cards speak"


@pytest.mark.parametrize("all_in", ["Enter", "p700 Enter"])
def test_guests_are_told_no_winner_until_all_hands_are_in(quick, all_in):
    quick.press(f"F11 {DRY} kskh qsqh")
    display = quick.window.stage
    view = display.view.widget
    display.refresh()
    assert view.banner.model.headline == "Showdown"
    assert not any(box.model.won for box in view.table.seats.values())
    quick.press(f"asah {all_in}")
    display.refresh()
    assert view.banner.model.headline.startswith("Seat 3 wins")


def test_guests_can_tell_a_hand_being_fixed_from_a_live_one(full):
    full.press("F11 D / / Enter D F2 71 Back")
    display = full.window.stage
    display.refresh()
    assert display.view.widget.banner.model.headline == "One moment"


def test_one_board_card_is_changed_in_three_inputs(quick):
    quick.press(f"{DRY} kskh qsqh")
    tap_card(quick, quick.page.table.board, 1)
    quick.press("qd")
    (logged,) = quick.logged()
    assert (logged.play.board, quick.banner.headline) == ("2cQd9hJs3s", "Best so far: Seat 2")


def test_a_card_is_changed_while_a_seat_is_to_act(full):
    full.press("D * * * 2c7d9h 200 Enter")
    tap_card(full, full.page.table.board, 2)
    full.click("A♠")
    assert (full.now.play.board, full.banner.headline) == ("2c7dAs", "Seat 3 to act")


def test_a_tapped_bet_is_changed_and_its_calls_follow(full):
    full.press("D 300 Enter *")
    full.tap_line("Seat 1")
    full.press("400 Enter")
    assert seats(full, "bet") == {1: "400", 2: "400", 3: "100"}


def test_after_a_crash_cards_go_back_to_the_seats_that_they_were_dealt_to(launch):
    user = launch(rules="korea")
    user.go("holdem")
    user.press(f"F4 25 /1000 Enter D / Enter F4 {DRY} asah")
    tap_card(user, user.page.table.seats[2], 0)
    user.press("as")
    user.page.controller.save_draft()
    user.crash()
    restored = launch().now.play
    assert [(seat.seat, seat.cards) for seat in restored.seats] == [(2, "AsAh")]


@pytest.mark.parametrize("replaced", [False, True])
def test_cards_stay_at_their_seat_when_the_last_hand_is_voided_under_them(launch, replaced):
    user = launch(rules="korea")
    user.go("holdem")
    user.press(f"F4 57 /1000 Enter D / Enter F4 w2 Enter {DRY} asah")
    if replaced:
        tap_card(user, user.page.table.seats[2], 0)
        user.press("as")
    void_round(user.desk.books, user.page.controller.books.newest[-1], "misdeal")
    user.settle()
    assert [(seat.seat, seat.cards) for seat in user.now.play.seats] == [(2, "AsAh")]
    assert not (user.folder / "dealerdesk.log").exists()
