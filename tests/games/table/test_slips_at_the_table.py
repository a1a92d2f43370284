"""Slips that the table points out or asks about. … is the pause."""

import pytest

from dealerdesk.games.table.events import Scan
from support.table import Table


@pytest.mark.parametrize(
    ("game", "keys", "ranks"), [("baccarat", "1 0 8 K 9", "TK89"), ("blackjack", "1 0 7", "T7")]
)
def test_a_ten_that_was_typed_as_two_keys_is_offered_when_a_card_is_left_over(game, keys, ranks):
    table = Table(game).press(keys + " +").choose("a ten was typed as 1 and 0")
    (logged,) = table.logged()
    assert "".join(logged.play.cards if game == "baccarat" else logged.play.dealer) == ranks


def test_a_spin_that_was_typed_into_the_calculator_is_logged_by_one_key():
    assert Table("roulette").press("17 Enter = … 25 Enter F9").summaries() == ["17 · Black", "25 · Red"]


@pytest.mark.parametrize("keys", ["136 * 175 … 245", "136 *"])
def test_the_calculator_shows_no_payout_without_a_stake_that_could_be_meant(keys):
    assert Table("sicbo").press(keys).now.payout is None


def test_a_guest_whose_digits_came_far_apart_is_pointed_out():
    assert Table("darts").press("G 5 … 7 Enter").alert.text.startswith("5 and 7 were typed far apart")


def test_f2_on_an_earlier_round_asks_which_and_adds_no_round():
    table = Table("sicbo").press("124 Enter 125 Enter F6 74 2 F2 345")
    assert (len(table.logged()), table.is_red) == (2, True)
    table.press("Back Back Back").choose("Round 1").press("345")
    assert table.summaries() == ["3-4-5 = 12 · Big", "1-2-5 = 8 · Small"]


def test_the_order_of_the_cards_changes_only_after_a_question():
    table = Table("baccarat").press("+").choose("dealing order")
    assert (table.opened.title, table.now.dealing_order) == ("Change the order of the cards?", False)


def test_a_winner_who_was_typed_again_can_still_be_made_a_correction_after_the_amount():
    table = Table("holdem").press("W 8 W 7 P 1000 Enter +").choose("It won round 1")
    assert [each.play.summary(each.result) for each in table.logged() if each.result] == ["Seat 7 wins 900"]


def test_a_hand_that_follows_a_paid_one_asks_nothing_once_it_has_its_amount():
    assert Table("holdem").press("W 8 P 500 Enter W 7 P 1000 Enter").alert is None


@pytest.mark.parametrize(
    ("first", "summary"), [("W 6 P 1100 Enter", "Seat 6 wins 990"), ("W 6", "Seat 6 wins")]
)
def test_a_whole_hand_after_a_brushed_f2_can_be_made_the_next_hand(first, summary):
    table = Table("holdem").press(f"{first} Enter F2 W 7 P 450 Enter +").choose("is the next round")
    assert table.summaries() == [summary, "Seat 7 wins 405"]


def with_scans(keys):
    table = Table("darts")
    for word in keys.split():
        if word.startswith("%"):
            table.dealing.send(Scan(word[1:]))
        else:
            table.press(word)
    return table


@pytest.mark.parametrize(
    ("keys", "guests"),
    [
        ("M %21 MM", ["21"]),
        ("M %21 MM …", ["21"]),
        ("%17 %18 MMM", ["18"]),
        ("%17 %18", []),
        ("%17 %18 MM Back MM", ["18"]),
        ("%17 %18 MMM Back B", ["18"]),
        ("MMM … %20", ["20"]),
        ("%20 MMM … %21 %22 MMM …", ["20", "22"]),
        ("%20 MMM %21 %22", ["20"]),
    ],
)
def test_a_badge_that_may_be_the_throwers_is_asked_about_until_the_turn_is_paid(keys, guests):
    table = with_scans(keys)
    assert ("If this turn is theirs" in table.alert.text, table.is_red) == (True, False)
    table.press("+").choose("This turn is theirs")
    assert ([each.play.guest for each in table.logged()], table.now.state.queue) == (guests, ())
    assert not (table.alert and table.alert.answers)


@pytest.mark.parametrize("keys", ["%1 MMM %2 … MMM … %3 MMM", "%1 M %2 %3 MM … MMM … MMM"])
def test_badges_in_their_order_ask_nothing(keys):
    table = with_scans(keys)
    assert ([each.play.guest for each in table.logged()], table.alert) == (["1", "2", "3"], None)


@pytest.mark.parametrize(("game", "cards"), [("baccarat", "2345"), ("blackjack", "9")])
def test_cards_after_a_brushed_plus_never_choose_a_line(game, cards):
    for code in range(100):
        table = Table(game).press(f"+ {code // 10} {code % 10} {cards}")
        assert (table.opened.title, table.is_red, table.logged()) == ("More", True, [])


def test_a_side_pot_after_the_main_pot_is_no_correction():
    assert Table("holdem").press("W 1 P 900 Enter V P 400 Enter W 2").alert is None
    assert Table("holdem").press("W 1 P 900 Enter V W 2 P 400 Enter").alert is None


def test_a_hand_after_a_round_that_had_none_says_whose_round_it_is_until_it_is_paid():
    table = Table("blackjack").press("F4 K7 V K9 Enter 100 Enter KK")
    assert (len(table.logged()), "If round 1 missed it" in table.alert.text) == (2, True)


def test_a_second_tap_on_the_winners_seat_asks_what_it_is_for():
    table = Table("holdem")
    for _tap in range(2):
        table.dealing.send(table.now.tapped(2, None))
    assert table.choose("It wins the next hand").summaries() == ["Seat 2 wins"] * 2


def test_a_whole_round_too_many_is_not_blamed_on_a_doubled_key():
    assert Table("sicbo").press("446 125").alert.answers == ()


def test_keys_that_would_change_a_closed_round_are_not_offered_as_the_next():
    assert Table("sicbo").press("124 Enter + F2 665 F9").summaries() == ["1-2-4 = 7 · Small"]


def test_extra_pieces_that_stop_fitting_when_tracking_changes_can_still_be_dropped():
    table = Table("baccarat", "korea-no-commission").press("F4 P B 5 F4")
    assert table.alert.headline == "Too many"
    assert table.press("Enter").summaries() == ["Player wins"]


def test_a_dart_whose_digits_came_far_apart_is_still_pointed_out_beside_the_payout():
    table = Table("darts").press("1 … 5 Enter 20 Enter 3 Enter …")
    assert (table.alert.text.startswith("1 and 5 were typed far apart"), table.is_red) == (True, False)
    assert table.press("7 Enter").alert is None


def test_f2_in_the_middle_of_a_round_asks_which_and_changes_neither():
    table = Table("sicbo").press("456 Enter 21 F2 235")
    assert (table.summaries(), table.is_red) == (["4-5-6 = 15 · Big"], True)
    table.press("Back Back Back").choose("The round being entered").choose("Clear this round").press("235")
    assert table.summaries() == ["4-5-6 = 15 · Big", "2-3-5 = 10 · Small"]


def test_an_enter_after_a_lines_number_does_nothing_in_the_next_menu():
    table = Table("roulette").press("17 Enter … N 71 Enter")
    assert (table.opened.title, table.is_red) == ("Which round is it for?", False)


def test_a_badge_in_the_middle_of_a_turn_is_pointed_out_beside_the_payout():
    table = with_scans("%201 20 Enter 5 Enter … %202 20 Enter …")
    assert (table.alert.text.startswith("202 was scanned in the middle"), table.is_red) == (True, False)
    assert table.press("20 Enter").alert is None


def test_two_offers_to_take_out_the_same_rank_say_what_each_leaves():
    table = Table("baccarat").press("33433 +")
    assert [line.label.rpartition(" · ")[2] for line in table.opened.lines[:2]] == ["3 4 3 3", "3 3 4 3"]


def test_f9_is_not_offered_for_keys_that_hold_a_refused_number():
    assert Table("roulette").press("F6 99 Enter 14 Enter F9").summaries() == []


def test_two_spins_in_one_number_join_a_question_that_is_open():
    table = Table("roulette").press("36 Enter 5 Enter 723 Enter +").choose("7, and then 23")
    table.press("+").choose("Each was a spin of its own")
    assert [each.play.number for each in table.logged()] == ["36", "5", "7", "23"]


@pytest.mark.parametrize(
    ("game", "keys", "note"),
    [
        ("roulette", "20 Back Enter", "20 became 2"),
        ("darts", "20 Enter 20 Back Enter 20 Enter", "20 became 2"),
        ("holdem", "W 3 P 1500 Back Enter", "1500 became 150"),
        ("baccarat", "23 Back 6 K 9", "Taken back: 3"),
        ("sicbo", "2 Back 345", "Taken back: 2"),
    ],
)
def test_a_brushed_backspace_is_still_pointed_out_beside_the_payout(game, keys, note):
    table = Table(game).press(keys)
    assert (table.now.payout is not None, note in table.alert.text, table.is_red) == (True, True, False)


def test_a_digit_that_was_typed_again_is_not_pointed_out():
    assert Table("roulette").press("21 Back 0 Enter").alert is None


def test_a_hand_with_the_same_pot_as_one_that_was_not_ended_is_pointed_out():
    table = Table("holdem").press("W 3 P 800 Enter W 4 P 800 Enter")
    assert table.alert.text.startswith("Round 1 had the same pot")
    assert Table("holdem").press("W 3 P 800 Enter W 4 P 900 Enter").alert is None


@pytest.mark.parametrize(("pot", "amounts"), [("Main pot ·", [600, 400]), ("Side pot 1 ·", [900, 600])])
def test_an_amount_that_corrects_a_hand_with_a_side_pot_is_offered_to_each_pot(pot, amounts):
    table = Table("holdem").press("W 1 P 900 Enter V W 6 P 400 Enter P 600 Enter +").choose(pot)
    assert [pile.amount for pile in table.logged()[0].play.piles] == amounts


def test_a_badge_that_has_a_turn_already_is_told_so():
    table = with_scans("%7 %8 %7")
    assert (table.alert.text.startswith("7 has a turn already"), table.now.state.queue) == (True, ("8",))


def test_a_guest_who_loses_a_turn_to_an_answer_is_named():
    table = with_scans("MMM %14 … %15 MMM … %16 MMM +").choose("This turn is theirs")
    assert "15 now has no turn" in table.alert.text


@pytest.mark.parametrize(("before", "after"), [("", "BBB"), ("BBB", "")])
def test_a_guest_who_throws_although_stopped_can_be_given_the_turn_until_it_is_paid(before, after):
    table = with_scans(f"%13 MMM Enter %13 MMM Enter %13 {before} +").choose("Let them throw").press(after)
    assert [(each.play.guest, each.play.override) for each in table.logged()][1:] == [
        ("13", False),
        ("13", True),
    ]
