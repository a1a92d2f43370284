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


def test_a_total_below_the_put_ins_is_refused(quick):
    quick.press(f"{SIDE_POT} m500 Enter 1500 Enter Enter p3000 Enter")
    assert quick.banner.reason == "The pot of 3,000 is less than the 3,500 that the seats put in."


@pytest.mark.parametrize(
    ("keys", "second"),
    [
        ("w1 p700 Enter … w6 p300 Enter", 6),
        ("w1 p700 … w6 p300 …", 6),
        ("w1 Enter p700 Enter Enter w6 Enter p300 Enter", 6),
        ("w1 p700 Enter w6 p300 Enter Enter", 6),
        ("w1 p700 Enter w1 p300 Enter Enter", 1),
    ],
)
def test_two_winners_with_their_pots_are_two_hands(quick, keys, second):
    quick.press(keys)
    assert hands(quick) == [((1,), 700), ((second,), 300)]


@pytest.mark.parametrize("keys", ["w1 p70 Enter p700 Enter", "w1 p70 Enter Enter F2 p700 Enter", "p700 w1"])
def test_a_pot_typed_again_replaces_the_first(quick, keys):
    quick.press(keys)
    assert hands(quick) == [((1,), 700)]


def test_a_tip_just_after_enter_is_that_hands(quick):
    quick.press("w1 p700 Enter Enter i50 Enter")
    assert [logged.house for logged in quick.logged()] == [50]


def test_the_board_after_a_showdown_is_the_next_hands(quick):
    quick.press(f"{DRY} kskh qsqh … ac9h7d4c2h asqd ahkd")
    assert [len(logged.play.seats) for logged in quick.logged()] == [2, 2]


def test_half_a_showdown_turns_red_before_the_next_board_is_dealt(quick):
    quick.press(f"{DRY} kskh … …")
    assert quick.banner.headline == "Not finished"


def test_a_tap_on_the_saved_button_enters_the_amount_being_typed(quick):
    quick.press("w1 p700")
    quick.tap(quick.page.save_key)
    assert hands(quick) == [((1,), 700)]


@pytest.mark.parametrize("cards", ["", "Enter * * *"], ids=["flop", "turn"])
@pytest.mark.parametrize("bet", [200, 125, 250, 500, 900])
def test_a_bet_typed_while_cards_are_due_is_made(full, cards, bet):
    full.press(f"* * * * {cards} {bet} Enter *")
    assert seats(full, "bet") == {2: f"{bet}", 3: f"{bet}"}
    assert full.page.table.board.model.cards == ()


def test_checks_typed_while_cards_are_due_turn_the_bar_red(full):
    full.press("* * * * * *")
    assert full.banner.tone == "error"


@pytest.mark.parametrize(
    "bet", ["250", "200", "150", "400", "1100", "1200", "2150", "240", "- 300", "/ 300", "/"]
)
@pytest.mark.parametrize("closing", ["", "Enter"])
def test_betting_keys_before_the_deal_change_no_seat(full, closing, bet):
    full.press(f"* / / {closing} {bet} Enter")
    assert full.banner.tone == "error"
    full.press("Esc * / /")
    table = full.logged()[1].play.seating
    assert (table.button, {each.seat: each.stack for each in table.dealt_in()}) == (
        2,
        {1: 1000, 2: 950, 3: 1050},
    )


def test_clearing_a_hand_keeps_the_newcomers_and_rebuys_before_it(full):
    full.press("* / / Enter 6 22 500 Enter * *")
    full.click("More", "Clear this round", "Clear this round")
    assert seats(full, "amount") == {1: "1,000", 2: "1,450", 3: "1,050"}
    assert set(seats(full, "in_hand")) == {1, 2, 3, 6}


def test_a_fix_after_the_next_deal_is_carried_forward(full, launch):
    full.press("* - * / w1 Enter * F2 Back w2")
    assert "Seat 1 hands 2,100 to seat 2." in full.banner.warning
    full.press("Enter")
    assert "After this hand" in full.banner.warning
    # Heads-up now, and seat 3 folds its small blind.
    full.press("/ Enter")
    full.quit()
    again = launch()
    assert seats(again, "amount") == {1: "50", 2: "2,100", 3: "850"}
    again.press("* / / Enter")
    assert sum(each.stack for each in again.page.dealing.round.entry.hand.seating.players) == 3000
    assert again.banner.warning == ""


def test_the_big_blind_moves_on_when_the_button_busts_three_handed(full):
    full.press("* - * / w2 Enter")
    assert full.banner.headline == "Seat 2 wins"
    full.press("*")
    assert seats(full, "bet") == {3: "50", 2: "100"}


def test_the_big_blind_moves_on_when_a_newcomer_sits_behind_it(launch):
    user = launch()
    user.go("holdem")
    user.press("F4 1357 * / / / Enter 2 *")
    assert seats(user, "bet") == {5: "50", 7: "100"}


def test_a_pot_pushed_to_the_wrong_seat_leaves_the_tray_alone(quick):
    quick.press("w1 p700 Enter")
    quick.go("history")
    quick.click("Paid wrongly")
    for field, text in (("Paid", "630"), ("Due", "0"), ("Reason", "wrong seat")):
        quick.fill(field, text)
    quick.click("Save")
    (logged,) = quick.logged()
    assert (logged.house, len(logged.wrong_payments)) == (70, 1)


def test_changing_mode_in_mid_hand_takes_the_fee_once(quick):
    quick.press("F4 12 * * F4 w1 p200 Enter F4 F4 / Esc …")
    assert [logged.house for logged in quick.logged()] == [20]
    quick.press("F4 as F4")
    assert quick.banner.reason == "Finish this hand or clear it first."


def test_a_fix_in_the_other_mode_returns_to_the_hand_that_it_interrupted(quick):
    quick.press("w1 Enter F4 12 * F2 Back w2 Enter")
    assert (quick.banner.headline, hands(quick)) == ("Seat 1 to act", [((2,), None)])


@pytest.mark.parametrize(
    ("keys", "warning"),
    [
        ("F4 123 * 150 Enter / /", "less than the least"),
        ("F4 123 * m2 /", "out of turn"),
        (f"{DRY} kskh qsqh w2", "do not agree"),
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
    full.press(f"* - * * {DRY} kskh qsqh m3")
    assert full.banner.tone != "error"
    full.press("Back m2")
    assert full.banner.headline == "Cards speak"


@pytest.mark.parametrize("all_in", ["Enter", "…", "p700 Enter"])
def test_guests_are_told_no_winner_until_all_hands_are_in(quick, all_in):
    quick.press(f"F11 {DRY} kskh qsqh")
    display = quick.window.stage.display
    view = display.view.widget
    display.refresh()
    assert view.banner.model.headline == "Showdown"
    assert not any(box.model.won for box in view.table.seats.values())
    quick.press(f"asah {all_in}")
    display.refresh()
    assert view.banner.model.headline == "Seat 3 wins"


def test_guests_can_tell_a_hand_being_fixed_from_a_live_one(full):
    full.press("F11 * / / Enter * F2 Back")
    display = full.window.stage.display
    display.refresh()
    assert display.view.widget.banner.model.headline == "One moment"


def test_one_board_card_is_changed_in_three_inputs(quick):
    quick.press(f"{DRY} kskh qsqh")
    tap_card(quick, quick.page.table.board, 1)
    quick.press("qd")
    (logged,) = quick.logged()
    assert (logged.play.board, quick.banner.headline) == ("2cQd9hJs3s", "Seat 2 wins")


def test_a_card_is_changed_while_a_seat_is_to_act(full):
    full.press("* * * * 2c7d9h 200 Enter")
    tap_card(full, full.page.table.board, 2)
    full.click("A♠")
    assert (full.page.view.shown.play.board, full.banner.headline) == ("2c7dAs", "Seat 3 to act")


def test_a_tapped_bet_is_changed_and_its_calls_follow(full):
    full.press("* 300 Enter *")
    full.tap_line("Seat 1")
    full.press("400 Enter")
    assert seats(full, "bet") == {1: "400", 2: "400", 3: "100"}


@pytest.mark.parametrize("then", ["/", "1050 Enter"])
def test_a_bet_before_the_deal_is_noticed_even_without_its_enter(full, then):
    full.press(f"* / / Enter 250 … {then}")
    assert full.banner.tone == "error"
    full.press("*")
    assert seats(full, "amount") == {1: "900", 2: "950", 3: "1,000"}
    assert set(seats(full, "in_hand")) == {1, 2, 3}


def test_a_pot_that_took_a_while_to_count_is_still_the_winners(quick):
    quick.press("w1 … p800 Enter Enter w2 … … … p300 Enter")
    assert hands(quick) == [((1,), 800), ((2,), None), ((), 300)]


def test_a_board_after_a_named_winner_is_the_next_hands(quick):
    quick.press(f"w4 {DRY} asah qsqh")
    assert [logged.result.outcome["winners"] for logged in quick.logged()] == [[4], [1]]


def test_a_hand_shown_after_the_pause_does_not_become_a_round_of_its_own(quick):
    quick.press(f"{DRY} qsqh kskh … asah p1000 Enter")
    assert (quick.banner.tone, len(quick.logged())) == ("error", 1)


@pytest.mark.parametrize("key", "fcar")
def test_a_betting_letter_before_the_deal_turns_the_bar_red(full, key):
    full.press(key)
    assert full.banner.reason == "No hand has been dealt."


def test_after_finish_from_here_the_cards_go_to_the_seats_still_in(full):
    full.press(f"* / * z {DRY} qsqh asah")
    assert full.banner.headline == "Seat 3 wins"


def test_after_a_crash_cards_go_back_to_the_seats_that_they_were_dealt_to(launch, qtbot):
    user = launch(rules="korea")
    user.go("holdem")
    user.press(f"F4 25 /1000 Enter * / Enter F4 {DRY} asah")
    tap_card(user, user.page.table.seats[2], 0)
    user.press("as")
    qtbot.wait(100)
    user.crash()
    restored = launch().page.view.shown.play
    assert [(seat.seat, seat.cards) for seat in restored.seats] == [(2, "AsAh")]


def test_cards_after_the_pot_begin_the_next_hand_although_enter_was_forgotten(quick):
    quick.press("9s9d5cjh3s 8h8d acjd P 750 Enter")
    quick.press("qsqh6d6c2h kskc ad5d Enter")
    assert [(len(each.play.seats), each.result.outcome["winners"]) for each in quick.logged()] == [
        (2, [2]),
        (2, [1]),
    ]


def test_a_winner_and_a_pot_after_a_paid_showdown_are_one_hand_too_many(quick):
    quick.press(f"{DRY} kskh qsqh P 700 Enter W 5 P 300 Enter")
    assert quick.banner.headline == "Too many"
    quick.press("Enter")
    assert hands(quick) == [((), 700), ((5,), 300)]


def test_a_hand_turned_up_after_the_pot_is_added_at_its_seat_or_else_turns_red(quick):
    quick.press(f"{DRY} kskh qsqh P 700 Enter G 3 asah Enter")
    assert [each.result.outcome["winners"] for each in quick.logged()] == [[3]]
    quick.press(f"{DRY} kskh qsqh P 700 Enter asah …")
    assert (quick.banner.headline, quick.banner.tone) == ("Not finished", "error")


@pytest.mark.parametrize("ending", ["Enter", "…"])
def test_a_pot_that_a_brushed_backspace_took_is_named_and_stays_red(quick, ending):
    quick.press(f"W 3 P 500 Enter Back {ending}")
    assert (quick.banner.tone, quick.banner.warning) == ("error", "Taken back: Pot 500")


def test_a_hand_that_was_changed_and_then_left_unfinished_says_how_it_now_stands(quick):
    quick.press(f"{DRY} kskh qsqh asah 5d Enter")
    assert quick.banner.tone == "error"
    assert "Round 1 stands as: Seat 3" in quick.banner.warning


@pytest.mark.parametrize(
    ("keys", "handovers"),
    [
        ("w1 Enter F2 p500 Enter", []),
        ("w1 p500 Enter Enter F2 p700 Enter", []),
        # The pot of 500, less its fee of a tenth.
        ("w1 Enter F2 w1 w2 p500 Enter", ["Seat 1 hands 450 to seat 2."]),
    ],
)
def test_a_fix_moves_chips_only_if_it_changes_the_winner(quick, keys, handovers):
    quick.press(keys)
    assert [line.title for line in quick.sheet.lines if line.tone == "lit"] == handovers


def test_a_suit_too_many_names_the_card_that_a_doubled_rank_made(quick):
    quick.press("33h")
    assert "The last card went in as 3♣" in quick.banner.reason


@pytest.mark.parametrize("replaced", [False, True])
def test_cards_stay_at_their_seat_when_the_last_hand_is_voided_under_them(launch, replaced):
    user = launch(rules="korea")
    user.go("holdem")
    user.press(f"F4 57 /1000 Enter * / Enter F4 w2 Enter {DRY} asah")
    if replaced:
        tap_card(user, user.page.table.seats[2], 0)
        user.press("as")
    void_round(user.desk.books, user.page.controller.dealing.recent[-1], "misdeal")
    user.settle()
    assert [(seat.seat, seat.cards) for seat in user.page.view.shown.play.seats] == [(2, "AsAh")]
    assert not (user.folder / "dealerdesk.log").exists()
