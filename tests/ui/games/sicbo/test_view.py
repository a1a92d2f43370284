"""What the banner and the pay panel say, without a window."""

from functools import partial

import pytest

from dealerdesk.ui.games.sicbo.screens import SicBoView
from support import felt


@pytest.fixture
def table(view_of):
    return partial(view_of, "sicbo", SicBoView)


@pytest.fixture
def dealer(table):
    return table()


def test_a_ladder_runs_from_the_minimum_to_the_maximum_and_has_no_room_for_even_money(dealer):
    dealer.press("225")
    stakes, columns = dealer.sheet.ladder
    assert (stakes[0], stakes[-1]) == (50, 1000)
    assert dict(columns) == {"Total 9": 6, "Combo 2-5": 5, "Double 2": 8}
    assert [line[:2] for line in dealer.sheet.lines] == [("Small · Single 2 · Single 5", "Match the stake")]
    assert dealer.sheet.limits == "Limits 50 to 1,000 a spot"


def test_a_total_of_10_says_that_the_sheet_is_misprinted(dealer):
    dealer.press("235")
    assert "10 is Small only" in dealer.banner.warning
    dealer.press("Enter 236")
    assert dealer.banner.warning == ""


def test_a_second_enter_does_nothing_and_the_next_die_starts_a_round(dealer):
    dealer.press("225 Enter Enter Enter 6")
    assert len(dealer.logged()) == 1
    assert felt.shown(dealer.table, "dice") == (6,)


def test_the_calculator_knows_the_limits(dealer):
    dealer.press("111 * 2000")
    assert "2,000 is above the maximum of 1,000" in dealer.banner.warning
    dealer.press("Esc * 20")
    assert "20 is below the minimum of 50" in dealer.banner.warning


def test_tracking_with_no_bet_entered_is_pointed_out(dealer):
    dealer.press("F4 123")
    assert "nobody bet" in dealer.banner.warning


def test_a_doubled_key_is_offered_with_all_the_keys_that_take_it_out(dealer):
    dealer.press("4425")
    title, keys = dealer.sheet.lines[0][:2]
    assert title == "Take out one 4: it was pressed twice"
    dealer.press(keys)
    assert [logged.play.dice for logged in dealer.logged()] == [(4, 2, 5)]
