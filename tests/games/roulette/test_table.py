"""The roulette table's keys, with no window."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dealerdesk.games.roulette.play import Spin
from dealerdesk.games.table.draft import decode_draft
from support.table import Table, keys_of

TWO_ZEROS = {"roulette": {"double_zero": True}}


@pytest.fixture
def table():
    return Table("roulette")


def test_a_second_number_within_the_pause_is_a_question_that_enter_does_not_answer(table):
    table.press("17 Enter 20 Enter")
    assert (table.is_red, table.now.payout, table.effects[-2]) == (True, None, "wrong")
    table.press("Enter Enter … +")
    assert [line.label for line in table.opened.lines[:3]] == [
        "17 · Black is right",
        "20 · Black is right",
        "Each was a spin of its own",
    ]
    assert table.summaries() == ["17 · Black"]


@pytest.mark.parametrize(
    ("answer", "numbers"),
    [
        ("+ 71", [17]),
        ("+ 72", [20]),
        ("+ 73", [17, 20]),
        ("Esc", [17]),
        ("Back Enter", [17]),
        ("+ 72 Back + 71", [17]),
        ("… 5 Enter + 74", [17, 20, 5]),
        ("+ 72 F2 8 Enter", [8]),
    ],
)
def test_its_answers(table, answer, numbers):
    table.press(f"17 Enter 20 Enter {answer}")
    assert [int(each.play.number) for each in table.logged()] == numbers
    assert table.now.payout and not table.is_red


def test_after_the_pause_or_enter_it_is_the_next_spin(table):
    assert len(table.press("17 Enter … 17 Enter Enter 0 Enter").logged()) == 3


def test_00_is_a_number_only_on_a_wheel_that_has_it(table):
    assert (table.press("00 Enter").is_red, table.logged()) == (True, [])
    assert Table("roulette", TWO_ZEROS).press("00 Enter Enter 0 Enter").summaries() == [
        "00 · Green",
        "0 · Green",
    ]


@pytest.mark.parametrize("rules", [{}, TWO_ZEROS])
def test_every_spot_can_be_reached_by_keys(rules):
    table = Table("roulette", rules).press("F4")
    for spot in table.now.spots:
        kind, *numbers = spot.split("-")
        table.press("V")
        if kind in ("straight", "split", "street", "corner", "line", "five"):
            table.press(f"1 {(numbers or ['00'])[-1]} Enter")
        (line,) = (line for line in table.opened.lines if line.label == Spin.spot_name(spot))
        assert len(table.opened.lines) <= 14
        table.press(f"{line.keys[0]} Enter")
    assert tuple(bet.spot for bet in table.now.round.bets) == table.now.spots


@pytest.mark.parametrize("keys", ["N 71", "17 Enter N 72", "17 Enter … N 71 71"])
def test_no_spin_is_void_and_its_bets_stay_for_the_next(table, keys):
    table.press(f"F4 V 1 5 Enter 1 25 Enter {keys} 5 Enter")
    assert table.summaries() == ["void", "5 · Red"]
    assert table.logged()[-1].result.nets == (875,)


def test_something_is_wrong_offers_no_spin_for_a_closed_round(table):
    assert table.press("17 Enter … F6").choose("under four turns").choose("Round 1").summaries() == ["void"]


def test_no_spin_does_not_add_its_bets_to_a_round_that_has_its_own(table):
    table.press("F4 V 4 Enter 17 Enter Enter V 4 Enter F2 N 71 Enter 1 Enter")
    assert (table.summaries(), table.logged()[-1].result.nets) == (["void", "1 · Red"], (50,))


@pytest.mark.parametrize(
    "keys", ["* 17 Enter", "* 12 3010 Enter", "* 23 Enter", "- 17 Enter", "- " + "25 Enter " * 6, "* 2 … 0 …"]
)
def test_a_count_is_never_a_spin_and_a_wrong_number_of_keys_gives_no_figure(table, keys):
    table.press(f"20 Enter … {keys}")
    assert (table.summaries(), table.now.counted().is_finished) == (["20 · Black"], False)


def test_a_spin_that_was_typed_into_the_count_is_logged_by_one_key(table):
    assert table.press("20 Enter … * 17 Enter F9").summaries() == ["20 · Black", "17 · Black"]


def test_a_refused_number_is_dropped_and_may_have_been_two_spins(table):
    assert table.press("5 … 23 Enter").is_red
    assert table.press("+").choose("5, and then 23").summaries() == ["5 · Red", "23 · Red"]
    assert table.press("… 99 Enter 9 Enter").summaries()[2:] == ["9 · Red"]
    assert not table.is_red


def test_digits_that_came_far_apart_are_pointed_out_and_can_be_made_two_spins(table):
    assert table.press("1 … 4 Enter").summaries() == ["14 · Red"]
    assert (table.alert.text.startswith("1 and 4 were typed far apart"), table.is_red) == (True, False)
    assert table.press("… F6").choose("1, and then 4").summaries() == ["1 · Red", "4 · Black"]


@pytest.mark.parametrize("keys", ["14 Enter", "14 … Enter", "1 … Back 14 Enter"])
def test_a_number_typed_in_one_go_earns_no_reminder(table, keys):
    assert (table.press(keys).summaries(), table.alert) == (["14 · Red"], None)


def test_the_next_guest_may_begin_without_enter_and_the_chips_value_is_kept(table):
    table.press("17 Enter * → 1 0 0 0 0 * 2 0 0 0 0 Enter")
    assert table.now.counted() == (50, (2, 0, 0, 0, 0), True)
    assert table.press("… 5 Enter *").now.counted().chip == 50


def test_hot_and_cold_count_only_the_spins_that_stand(table):
    for number in [*range(2, 37), 7, 7, 9]:
        table.press(f"{number} Enter Enter")
    table.press("9 Enter N 71")
    hot, cold = table.now.between_rounds.hot_and_cold(table.now.rules.wheel, 3)
    assert (hot, set(cold)) == ((("7", 3), ("9", 2)), {("0", 0), ("1", 0), ("2", 1)})


WORDS = [
    *"*-/0123N+V",
    *(
        "17 Enter",
        "0 Enter",
        "* 10201",
        "Enter",
        "Back",
        "Esc",
        "F2",
        "F4",
        "F6",
        "F9",
        "71",
        "72",
        "73",
        "…",
    ),
]


@settings(max_examples=150)
@given(st.lists(st.sampled_from(WORDS), min_size=10, max_size=40))
def test_any_keys_leave_a_state_that_a_restart_keeps_and_a_payout_that_is_logged(words):
    table = Table("roulette")
    for key in keys_of(" ".join(words)):
        now = table.press(key).now
        assert decode_draft(table.dealing.draft(), table.books.terms).state == now.state
        assert now.payout is None or now.payout == now.logged.result
        assert now.counted() is None or len(now.counted().counts) <= len(now.kinds)
