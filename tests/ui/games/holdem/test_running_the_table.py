"""What lets one dealer keep up with a table."""

import pytest

from support.holdem import payments, positions, seats


@pytest.fixture
def dealer(user):
    user.go("holdem")
    return user


def lines(user):
    return [line[:2] for line in user.sheet.lines]


def test_the_winner_and_the_pot_take_eight_keys_at_most(dealer):
    dealer.press("w 3 p 1 2 5 0 Enter")
    assert [(logged.play.winners, logged.house) for logged in dealer.logged()] == [((3,), 125)]
    assert [line.pushed for line in dealer.sheet.lines] == [False, True]


def test_side_pots_are_built_before_any_card(dealer):
    dealer.press("m1 500 Enter m2 1500 Enter m3 1500 Enter")
    assert dealer.banner.reason == "Main 1,500: take 500 from each. Side 2,000."
    assert lines(dealer)[:3] == [
        ("Main pot", "Who won? · Seats 1, 2, 3"),
        ("Take 500 from each", ""),
        ("Side pot 1", "Who won? · Seats 2, 3"),
    ]
    dealer.tap_line("Seat 1")
    dealer.press("600 Enter")
    assert payments(dealer) == [("Main pot", 1800), ("Side pot 1", 1800)]


def test_a_full_hand_says_how_to_build_them_when_the_all_in_is_called(dealer):
    dealer.press("F4 123 /5000 Enter 171 500 Enter D - 1500 Enter *")
    assert dealer.banner.warning == "Main 1,500: take 500 from each. Side 2,000."


def test_seats_names_and_the_button_last_and_the_screen_says_who_posts(dealer, launch):
    dealer.press("e 2 4 5 9 Enter n4 041 Enter b2")
    assert positions(dealer) == [2, 4, 5, 9]
    dealer.press("w4 p700 Enter Enter")
    assert positions(dealer) == [4, 5, 9, 2]
    dealer.quit()
    again = launch()
    assert (positions(again), seats(again, "guest"), seats(again, "button")) == (
        [4, 5, 9, 2],
        {4: "041"},
        {4: True},
    )
    again.press("2c7d9hjs3s kskh asah")
    assert again.banner.headline == "Best so far: Seat 4"
    assert [[seat.guest for seat in logged.play.seats] for logged in again.logged()] == [
        ["041"],
        [None, "041"],
    ]


@pytest.mark.parametrize(("begin", "end"), [("as", "w1"), ("F4 D", "/ /")], ids=["quick", "full"])
def test_players_join_and_leave_after_this_hand(dealer, begin, end):
    dealer.press(f"e 1 2 3 Enter b1 {begin} e 2 6 Enter")
    assert "Seat 6 joins after this hand." in dealer.banner.warning
    dealer.press(f"{end} Enter")
    assert [player.seat for player in dealer.logged()[0].play.seating.players] == [1, 2, 3]
    assert [player.seat for player in dealer.now.round.entry.hand.seating.players] == [1, 3, 6]


def test_finish_from_here_takes_the_pot_and_the_winner_and_forgets_the_stacks(dealer):
    dealer.press("F4 1234 /1000 Enter 473 D 300 Enter z w2 p1500 Enter")
    assert payments(dealer) == [("Fee", 150), ("Seat 2", 1350)]
    dealer.press("D")
    assert (seats(dealer, "amount"), seats(dealer, "bet")) == ({4: "1,000"}, {3: "50", 1: "100"})
    assert [logged.house for logged in dealer.logged()] == [150]


def test_a_misdeal_lists_each_seats_refund(dealer):
    dealer.press("F4 123 D 300 Enter o6 1")
    assert dict(payments(dealer)) == {"Seat 1": 300, "Seat 2": 50, "Seat 3": 100}
