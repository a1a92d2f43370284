"""What lets one dealer keep up with a table."""

import pytest

from support.holdem import payments, positions, seats


def at_table(launch, **rules):
    user = launch(rules={"holdem": rules})
    user.go("holdem")
    return user


@pytest.fixture
def dealer(launch):
    return at_table(launch)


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


def test_the_two_modes_share_the_table(dealer):
    dealer.press("e 2 4 5 Enter b2 w4 Enter e 7 Enter F4 D")
    assert seats(dealer, "bet") == {5: "50", 7: "100"}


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


def test_finish_from_here_is_taken_back_with_one_key(dealer):
    dealer.press("F4 123 /1000 Enter D 300 Enter z Back *")
    assert seats(dealer, "bet") == {1: "300", 2: "300", 3: "100"}


@pytest.mark.parametrize(
    ("code", "ruling"),
    [("1", "top card"), ("2", "shuffle the flop"), ("4", "set it aside"), ("5", "board stands")],
)
@pytest.mark.parametrize(("begin", "end"), [("", "w1"), ("F4 12 D", "/")], ids=["quick", "full"])
def test_a_mishap_gets_its_ruling_and_is_logged(dealer, begin, end, code, ruling):
    dealer.press(f"{begin} o{code}")
    assert ruling in dealer.banner.reason
    dealer.press(end)
    assert len(dealer.logged()[0].play.mishaps) == 1


def test_a_misdeal_lists_each_seats_refund(dealer):
    dealer.press("F4 123 D 300 Enter o6 1")
    assert dict(payments(dealer)) == {"Seat 1": 300, "Seat 2": 50, "Seat 3": 100}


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
def test_fee_settings_for_a_party(launch, rules, keys, fee):
    dealer = at_table(launch, **rules)
    dealer.press(keys)
    assert [logged.house for logged in dealer.logged()] == [fee]


def test_one_key_doubles_the_blinds_from_the_next_hand(dealer):
    dealer.press("F4 123 l D l")
    assert seats(dealer, "bet") == {2: "100", 3: "200"}
    dealer.press("/ / D")
    assert seats(dealer, "bet") == {3: "200", 1: "400"}
