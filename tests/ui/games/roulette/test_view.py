"""What the banner and the pay panel say, without a window."""

from functools import partial

import pytest

from dealerdesk.ui.games.roulette.screens import RouletteView
from support import felt


@pytest.fixture
def table(view_of):
    return partial(view_of, "roulette", RouletteView)


@pytest.fixture
def dealer(table):
    return table()


def lines(dealer):
    return [(line.title, line.note) for line in dealer.sheet.lines]


@pytest.mark.parametrize(
    ("number", "keys", "headline", "reason"),
    [
        (17, "* 2 3 1 4 2 Enter", "Pay 174 chips = 4,350", "2 × 35 + 3 × 17 + 1 × 11 + 4 × 8 + 2 × 5"),
        (17, "* 4 /2 0 /6 0 Enter", "Pay 472 chips = 11,800", "4 × 35 + 12 × 17 + 16 × 8"),
        (17, "* 1 Enter 9 Back 0 Enter 0 Enter 0 Enter 1 Enter", "Pay 40 chips = 1,000", "1 × 35 + 1 × 5"),
        (17, "* → 2 0 0 1 0 Enter", "Pay 78 chips = 3,900", "2 × 35 + 1 × 8"),
        (0, "* 1 1 1 1 Enter", "Pay 71 chips = 1,775", "1 × 35 + 1 × 17 + 1 × 11 + 1 × 8"),
        (17, "- 30 Enter Enter Enter 125 Enter Enter Enter", "Pay 2,050", "30 × 35 + 125 × 8"),
    ],
)
def test_one_guests_stacked_win(dealer, number, keys, headline, reason):
    dealer.press(f"{number} Enter {keys} …")
    assert (dealer.banner.headline, dealer.banner.reason.split(" = ")[0]) == (headline, reason)
    assert (f"{dealer.sheet.lines[-1].amount:,}", dealer.banner.warning) == (headline.split()[-1], "")
    dealer.press("5 Enter")
    assert [each.play.number for each in dealer.logged()] == [str(number), "5"]


def test_a_zero_says_what_becomes_of_the_outside_bets(table):
    dealer = table({"roulette": {"half_back_on_zero": True}})
    dealer.press("0 Enter")
    assert lines(dealer)[:2] == [("Even chances", "Half back"), ("Sweep the dozens and columns", "")]
    assert not felt.lit_spots(dealer.table)
    dealer.press("Enter F4 V 4 75 Enter 0 Enter")
    assert dealer.sheet.lines[-1][:3] == ("Red", "Half back", 35)


def test_settled_bets_are_not_listed_as_being_on_the_table(dealer):
    dealer.press("F4 V 4 Enter 17 Enter … V")
    assert dealer.sheet.title == "Odds"


def test_a_spin_that_is_voided_after_its_number_says_no_spin(dealer):
    dealer.press("17 Enter F6").choose("Void the round").choose("Void the round")
    assert dealer.banner[:2] == ("No spin", "The bets stay for the next spin.")
