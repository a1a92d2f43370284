"""The seating, the blinds, the fee and the rulings, on the bare table."""

import pytest

from dealerdesk.games.holdem.table_controls import bets_to_change
from dealerdesk.games.table.events import Tap
from support.holdem import DRY
from support.table import Table

THREE_SEATS = "F4 123 /1000 Enter"


def bets(table):
    return {seat: bet for seat, bet in table.now.betting.bets.items() if bet}


@pytest.mark.parametrize(
    ("keys", "posted"),
    [
        ("e 2 4 5 Enter b2 w4 Enter e 7 Enter F4 D", {5: 50, 7: 100}),
        (f"{THREE_SEATS} D - * / w2 Enter D", {3: 50, 2: 100}),
        ("F4 1357 D / / / Enter 2 D", {5: 50, 7: 100}),
        ("F4 123 l D l", {2: 100, 3: 200}),
        ("F4 123 l D l / / D", {3: 200, 1: 400}),
    ],
    ids=["after a hand with no betting", "the button busts", "a newcomer", "doubled", "doubled again"],
)
def test_who_posts_which_blind(keys, posted):
    assert bets(Table("holdem").press(keys)) == posted


def test_finish_from_here_is_taken_back_with_one_key():
    assert bets(Table("holdem").press(f"{THREE_SEATS} D 300 Enter z Back *")) == {1: 300, 2: 300, 3: 100}


def test_after_finish_from_here_the_cards_go_to_the_seats_still_in():
    assert Table("holdem").press(f"{THREE_SEATS} D / * z {DRY} qsqh asah").summaries() == ["Seat 3 wins"]


def test_a_mistyped_board_is_entered_again_without_losing_the_betting():
    table = Table("holdem", "korea").press(f"F4 12 /500 Enter D - * ks7d9hjs3s b {DRY} kskh qsqh")
    assert table.summaries() == ["Seat 2 wins 1,000"]


@pytest.mark.parametrize("flop", ["2c7d9h", "Enter"])
def test_a_bet_from_before_the_flop_is_changed_and_its_calls_follow(flop):
    table = Table("holdem").press(f"{THREE_SEATS} D 300 Enter * * {flop} 200 Enter *")
    table.dealing.send(Tap(min(bets_to_change(table.now).items())[1].event))
    assert table.press("400 Enter").now.betting.put_in == {1: 400, 2: 600, 3: 600}


def test_a_bet_of_a_closed_hand_is_changed_from_the_menu():
    table = Table("holdem", "korea").press(f"{THREE_SEATS} D 300 Enter * / Enter 200 Enter / Enter F6")
    table.choose("Change a bet").choose("Raise to 300").press("400 Enter")
    assert table.logged()[0].result.nets == (-400, 500, -100)


@pytest.mark.parametrize(
    ("rules", "keys", "cause"),
    [
        *(({}, f"{THREE_SEATS} {key}", "No hand has been dealt. Press D first.") for key in "fcar"),
        ({"small_blind": 12}, "F4 12 D", "Blinds and ante in Setup: 12"),
    ],
)
def test_what_cannot_be_dealt_is_refused_with_the_cause(rules, keys, cause):
    table = Table("holdem", {"holdem": rules}).press(keys)
    assert (table.is_red, table.alert.text.startswith(cause)) == (True, True)


def test_a_raise_too_large_to_store_is_refused():
    table = Table("holdem").press("F4 12 D 900000000 Enter")
    table.dealing.send(Tap(table.now.layout().pad[-1].event))
    assert table.alert.text == "The most that can be entered is 1,000,000,000."


@pytest.mark.parametrize(
    ("keys", "handovers"),
    [
        ("w1 Enter F2 p500 Enter", []),
        ("w1 p500 Enter Enter F2 p700 Enter Enter", []),
        # The pot of 500, less its fee of a tenth.
        ("w1 Enter F2 w2 p500 Enter", ["Seat 1 hands 450 to seat 2."]),
    ],
)
def test_a_fix_moves_chips_only_if_it_changes_the_winner(keys, handovers):
    assert Table("holdem").press(keys).now.handovers == handovers


@pytest.mark.parametrize(
    ("rules", "keys", "fee"),
    [
        ({"fee_cap": 200}, "m1 500 Enter m2 1500 Enter m3 1500 Enter w2 w2", 200),
        ({"fee_chip": 25}, "w1 p1240 Enter", 100),
        ({"fee_chip": 50, "fee_cap": 120}, "w1 p5000 Enter", 100),
        ({"fee_needs_flop": True}, "w1 p700 Enter", 70),
        ({"fee_needs_flop": True}, "w1 u", 0),
        ({"fee_needs_flop": True}, "F4 123 D * / /", 0),
        ({"fee_needs_flop": True}, "F4 12 D * * Enter /", 20),
    ],
)
def test_fee_settings_for_a_party(rules, keys, fee):
    assert [logged.result.house for logged in Table("holdem", {"holdem": rules}).press(keys).logged()] == [
        fee
    ]


@pytest.mark.parametrize(
    ("code", "ruling"),
    [("1", "top card"), ("2", "shuffle the flop"), ("4", "set it aside"), ("5", "board stands")],
)
@pytest.mark.parametrize(("begin", "end"), [("", "w1"), ("F4 12 D", "/")], ids=["quick", "full"])
def test_a_mishap_gets_its_ruling_and_is_logged(begin, end, code, ruling):
    table = Table("holdem").press(f"{begin} o{code}")
    assert ruling in table.alert.text
    assert len(table.press(end).logged()[0].play.mishaps) == 1
