"""What the banner and the pay panel say, without a window."""

from functools import partial

import pytest
from PySide6.QtCore import QPointF

from dealerdesk.games.darts.rules import THIRD_TURN, WARNINGS
from dealerdesk.ui.games.darts.screens import DartsView
from dealerdesk.ui.theme import scale_of
from support import felt


@pytest.fixture
def table(view_of):
    return partial(view_of, "darts", DartsView)


@pytest.fixture
def dealer(table):
    return table()


def throw(dealer, right_mm, up_mm):
    board = dealer.table.board
    dealer.tap(board, (board.point_of(QPointF(right_mm, -up_mm)) * scale_of(board)).toPoint())


@pytest.mark.parametrize(
    ("keys", "throws"),
    [
        ("60 Enter 20 Enter 5", ("T20", "20", "5")),
        ("*20 Enter /16 Enter 7", ("T20", "D16", "7")),
        ("1 Enter 2 Enter 5", ("1", "2", "5")),
        ("25 Enter 50 Enter 0", ("25", "50", "miss")),
        ("12 *1 Enter 3", ("12", "T1", "3")),
        ("/25 *20 /2", ("50", "T20", "D2")),
        ("19 Enter 18 Back 7 Enter 57", ("19", "17", "T19")),
    ],
)
def test_darts_by_the_numpads_keys_alone(dealer, keys, throws):
    dealer.press(keys + " Enter")
    assert [logged.play.throws for logged in dealer.logged()] == [throws]


def test_every_score_that_one_dart_can_make_is_taken_and_no_other(dealer):
    possible = {0, 25, 50} | {sector * ring for sector in range(1, 21) for ring in (1, 2, 3)}
    for score in range(100):
        dealer.press(f"{score} Enter")
        assert (dealer.banner.tone != "error") == (score in possible)
        assert felt.details(dealer.table, "total")[1] == (score if score in possible else 0)
        dealer.press("Back" if score in possible else "Esc")


def test_a_badge_is_one_guest_however_many_noughts_it_has(dealer):
    dealer.press("G 7 Enter MMM G 007 Enter MMM")
    assert "7 may not throw 3 turns running" in dealer.banner.warning
    dealer.press("G 07 Enter")
    assert "7 must sit out" in dealer.banner.headline


def test_same_guest_again_is_one_key_and_keeps_the_two_turn_rule(dealer):
    dealer.press("G 7 Enter MMM S MMM S")
    assert "7 must sit out" in dealer.banner.headline
    assert [logged.play.guest for logged in dealer.logged()] == ["7", "7"]


@pytest.mark.parametrize(
    ("total", "house"), [(29, 50), (30, -250), (60, -1000), (90, -2000), (149, -4000), (180, -5000)]
)
def test_the_total_can_be_typed(dealer, total, house):
    dealer.press(f"- {total} Enter Enter")
    assert dealer.logged()[0].house == house


def test_a_total_that_three_darts_cannot_make(dealer):
    dealer.press("- 179 Enter")
    assert "cannot total 179" in dealer.banner.reason
    dealer.press("Back 7 Enter Enter")
    assert dealer.logged()[0].result.outcome == {"total": 177}


@pytest.mark.parametrize(("key", "reason"), [("1", "over-line"), ("2", "feet-up"), ("3", "run-up")])
def test_a_foul_scores_nothing_and_keeps_its_reason(dealer, key, reason):
    dealer.press(f"T20 F {key} O Enter")
    (logged,) = dealer.logged()
    assert (logged.result.outcome["total"], logged.play.throws, logged.play.reasons) == (
        60,
        ("T20", "foul", "out"),
        (reason,),
    )


@pytest.mark.parametrize(("key", "reason"), [("1", "helped"), ("2", "entered-area")])
def test_a_forfeit_scores_nothing_and_keeps_its_reason(dealer, key, reason):
    dealer.press(f"T20 T20 X {key} Enter")
    (logged,) = dealer.logged()
    assert (logged.result.outcome["total"], logged.house, logged.play.reasons) == (0, 50, (reason,))


def test_a_foul_can_be_called_after_all_three_darts_are_in(dealer):
    dealer.press("20 Enter 19 F 3 F 1 1 Enter")
    (logged,) = dealer.logged()
    assert (logged.play.throws, logged.play.reasons) == (("foul", "19", "foul"), ("over-line", "run-up"))


def test_enter_does_not_take_what_is_left_of_a_number_with_a_digit_too_many(dealer):
    dealer.press("7 Enter 7 Enter 118 Enter")
    assert (dealer.banner.tone, dealer.logged()) == ("error", [])


def test_the_next_guest_cannot_take_over_a_turn_whose_last_dart_was_forgotten(dealer):
    dealer.press("G 5 Enter 20 Enter 19 Enter G 6 Enter 60 Enter")
    assert (dealer.banner.tone, dealer.logged()) == ("error", [])
    dealer.press("Esc 0 Enter")
    assert [(each.play.guest, each.result.outcome["total"]) for each in dealer.logged()] == [("5", 39)]


def test_no_odds_are_lit_until_the_turn_is_saved(dealer):
    dealer.press("18 Enter T10 Enter")
    assert {line.tone for line in dealer.sheet.lines} == {"plain"}
    dealer.press("17 …")
    assert (dealer.sheet.title, dealer.sheet.lines[0][:2]) == ("Do not pay yet", ("17 is not saved", "Enter"))
    assert not felt.details(dealer.table, "total")[2]
    dealer.press("Enter")
    assert [line[:2] for line in dealer.sheet.lines if line.tone == "lit"] == [("60–89", "20:1")]


def test_a_void_turn_gives_the_stake_back(dealer):
    dealer.press("MMM F6").choose("Void the round").choose("Void the round")
    assert dealer.banner[:2] == ("Void", "Give the stake back.")


def test_a_third_turn_running_is_pointed_out_while_it_is_thrown(dealer):
    dealer.press("G 7 Enter MMM S MMM S M")
    assert dealer.banner.warning == WARNINGS[THIRD_TURN]
