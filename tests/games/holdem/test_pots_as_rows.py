"""Hold'em on the bare table. … is any length of time. The fee is a tenth unless the rules are Korean."""

import pytest

from dealerdesk.games.holdem.play import Hand, Seat
from dealerdesk.games.holdem.pot_controls import ask_about_pot
from dealerdesk.games.table.events import Tap
from dealerdesk.games.table.open_round import OpenRound
from dealerdesk.games.table.state import Fixing
from support.holdem import DRY
from support.rounds import rules_of, terms_of
from support.table import Table

PUT_INS = "M 2 500 Enter M 5 2000 Enter M 8 2000 Enter"
NEXT_SHOWDOWN = "ac8h6d4c5h adtd tcjd"


def hands(keys, rules="nanjing"):
    return Table("holdem", rules).press(keys).summaries()


@pytest.mark.parametrize(
    "keys",
    [f"{PUT_INS} W 8 W 2", f"{PUT_INS} W 2 … W 8", f"W 8 {PUT_INS} W 2", f"P 4500 Enter {PUT_INS} W 2 W 8"],
)
def test_each_winner_takes_the_last_pot_that_his_seat_can_win(keys):
    assert hands(keys) == ["Main pot: Seat 2 wins 1,350 · Side pot 1: Seat 8 wins 2,700"]


@pytest.mark.parametrize(
    ("keys", "logged"),
    [
        (
            "W 6 P 150 Enter W 7 P 150 Enter W 8 P 250 Enter",
            ["Seat 6 wins 135", "Seat 7 wins 135", "Seat 8 wins 225"],
        ),
        ("P 1200 Enter … W 6", ["Seat 6 wins 1,080"]),
        ("P 1200 W 6 P 300 W 6", ["Seat 6 wins 1,080", "Seat 6 wins 270"]),
        ("W 3 … P 700 Enter", ["Seat 3 wins 630"]),
        ("W 3 Enter … P 700 Enter W 5", ["Seat 3 wins", "Seat 5 wins 630"]),
        ("W 3 Enter … P 700 Enter + 72", ["Seat 3 wins 630"]),
        ("W 3 P 70 Enter P 700 Enter + 72", ["Seat 3 wins 630"]),
        ("P 700 Enter + 72", ["Pot 700"]),
        ("W 3 W 3", ["Seat 3 wins"] * 2),
        ("W 3 Back W 4", ["Seat 4 wins"]),
        ("W 1 0", ["Seat 10 wins"]),
        ("W 2 S 1 0 P 1000 Enter", ["Seats 2, 10 split 900"]),
        (
            f"{PUT_INS} W 8 W 8 {PUT_INS} W 5 S 8 W 2",
            [
                "Main pot: Seat 8 wins 1,350 · Side pot 1: Seat 8 wins 2,700",
                "Main pot: Seat 2 wins 1,350 · Side pot 1: Seats 5, 8 split 2,700",
            ],
        ),
        (
            "V W 8 P 3000 Enter W 2 P 1500 Enter",
            ["Main pot: Seat 2 wins 1,350 · Side pot 1: Seat 8 wins 2,700"],
        ),
        ("W 3 P 500 Enter Enter F2 W 8 P 700 Enter", ["Seat 8 wins 630"]),
        ("W 3 P 500 Enter Enter F2 W 8 Enter", ["Seat 8 wins 450"]),
        ("W 3 P 500 Enter Enter F2 P 700 Enter Enter", ["Seat 3 wins 630"]),
        ("W 3 Enter F2 P 700 Enter", ["Seat 3 wins 630"]),
        ("W 3 P 500 Enter Back W 5 P 300 Enter Enter", ["Seat 3 wins 450", "Seat 5 wins 270"]),
        (f"{DRY} qsqh kskh … asah", ["Seat 3 wins"]),
        (f"{DRY} qsqh kskh P 700 Enter … asah", ["Seat 3 wins 630"]),
        (f"{DRY} qsqh kskh Enter {NEXT_SHOWDOWN}", ["Seat 2 wins", "Seat 1 wins"]),
        (f"W 4 P 500 Enter {NEXT_SHOWDOWN} P 900 Enter", ["Seat 4 wins 450", "Seat 1 wins 810"]),
        (f"W 4 P 500 Enter {NEXT_SHOWDOWN} + 72", ["Seat 4 wins 450", "Seat 1 wins"]),
    ],
)
def test_these_keys_give_these_hands(keys, logged):
    assert hands(keys) == logged


def test_a_main_and_a_side_pot_with_different_winners_take_seventeen_keys():
    keys = "W 2 P 1 5 0 0 Enter V W 8 P 3 0 0 0 Enter"
    (logged,) = Table("holdem").press(keys).logged()
    assert (len(keys.split()), logged.result.house, logged.result.tracked) == (17, 450, True)


def test_a_second_amount_shows_no_fee_until_it_has_a_winner():
    table = Table("holdem").press("W 3 P 70 Enter P 700 Enter")
    assert (table.alert.headline, table.now.payout, table.is_red) == ("New hand: who won 700?", None, False)
    assert (table.press("Enter").is_red, table.summaries()) == (True, ["Seat 3 wins 65"])


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        (f"{PUT_INS} W 2 W 2", "seat 2 cannot win it"),
        (f"{PUT_INS} W 5 W 8", "seat 8 lost it"),
        (f"{PUT_INS} P 4000 Enter", "less than the 4,500"),
        ("P 700 Enter P 800 Enter", "Every pot has its amount"),
        ("M 1 0500 Enter", "not an amount"),
    ],
)
def test_what_no_hand_could_hold_is_refused(keys, cause):
    table = Table("holdem").press(keys)
    assert cause in (table.opened.problem if table.opened else table.alert.text)
    assert (table.is_red, table.logged()) == (True, [])


def test_a_refused_card_clears_its_rank_and_stays_red_until_its_slot_is_filled():
    table = Table("holdem").press("2c7d9hjsks kh ks")
    assert [table.press(key).is_red for key in ("…", "q", "d")] == [True, True, False]
    assert table.now.play.seats[0].cards == "KhQd"


@pytest.mark.parametrize(
    ("answer", "pots"),
    # With the folded 1,500 counted: 4 × 500, and 1,000 + 2 × 1,500. With none: 3 × 500 + 1,500, and 3,000.
    [("71 4 Enter", [2000, 4000]), ("72", [3000, 3000])],
)
def test_dead_money_above_the_smallest_put_in_is_asked_about(answer, pots):
    table = Table("holdem").press(f"{PUT_INS} P 6000 Enter W 8 W 2")
    assert (table.alert.headline, table.logged()) == ("Whose was the other 1,500?", [])
    (logged,) = table.press(f"+ {answer}").logged()
    assert [pot["amount"] for pot in logged.result.outcome["pots"]] == pots


def test_dead_money_up_to_the_smallest_put_in_goes_to_the_main_pot_unasked():
    assert hands(f"{PUT_INS} P 4650 Enter W 8 W 2") == [
        "Main pot: Seat 2 wins 1,485 · Side pot 1: Seat 8 wins 2,700"
    ]


@pytest.mark.parametrize("opening", ["H 71", "Enter H + 71", "Enter F6 78"])
def test_the_cards_settle_a_disputed_pot_without_a_second_hand(opening):
    table = Table("holdem").press(f"W 3 P 700 Enter {opening} {DRY} qsqh G 5 kskh")
    assert "do not agree" in table.alert.text
    assert table.press("+ 71").summaries() == ["Seat 5 wins 630"]


@pytest.mark.parametrize("ended", ["", "Enter"])
@pytest.mark.parametrize("misdeal", ["O 6 1", "F6 76 6 1"])
def test_a_misdeal_never_voids_a_hand_that_has_its_result(ended, misdeal):
    assert hands(f"W 2 P 330 Enter {ended} … {misdeal}") == ["Seat 2 wins 300", "void"]


@pytest.mark.parametrize(
    ("answer", "logged"),
    [
        ("wins the next hand", ["Seat 3 wins 630", "Seat 4 wins"]),
        ("won this one", ["Seat 4 wins 630"]),
        ("shares", ["Seats 3, 4 split 630"]),
    ],
)
def test_a_tap_on_a_seat_before_the_hand_is_ended_asks_what_it_is_for(answer, logged):
    table = Table("holdem").press("W 3 P 700 Enter")
    table.dealing.send(Tap(table.now.tapped(4, None)))
    assert table.summaries() == ["Seat 3 wins 630"]
    assert table.choose(answer).summaries() == logged


def test_a_hand_that_is_shown_after_the_pot_joins_by_a_tap():
    table = Table("holdem").press(f"{DRY} qsqh kskh P 700 Enter …")
    table.dealing.send(Tap(table.now.tapped(7, None)))
    assert table.choose("shows its cards").press("asah").summaries() == ["Seat 7 wins 630"]


def test_a_dispute_that_the_cards_overturn_hides_the_payout_until_it_is_answered():
    table = Table("holdem").press(f"W 3 P 700 Enter H 71 {DRY} qsqh G 5 kskh Enter")
    assert (table.now.payout, table.is_red) == (None, True)
    assert table.press("+ 72").summaries() == ["Seat 3 wins 630"]
    assert table.now.is_over


@pytest.mark.parametrize(
    ("keys", "logged"),
    [
        ("71", ["Seats 1, 3 split 900"]),
        ("72 S 4 P 3000 Enter", ["Seat 3 wins 900", "Seats 1, 4 split 2,700"]),
    ],
)
def test_a_split_after_the_amount_asks_which_hand(keys, logged):
    assert hands(f"W 3 P 1000 Enter … S 1 {keys}") == logged


def test_a_second_winner_says_that_it_is_a_new_hand_and_can_correct_the_last():
    table = Table("holdem").press("W 4 P 2500 Enter W 5")
    assert ("new hand" in table.alert.text, table.is_red) == (True, False)
    assert table.press("+ 72").summaries() == ["Seat 5 wins 2,250", "void"]


def test_a_tip_is_named_beside_the_winnings():
    assert hands("W 1 P 3000 Enter I 100 Enter") == ["Seat 1 wins 3,000 · less a tip of 100"]


def test_an_amount_below_the_put_ins_of_a_decided_hand_is_the_next_hands():
    assert hands(f"{PUT_INS} W 8 W 2 P 3500 Enter W 4")[1:] == ["Seat 4 wins 3,150"]


def test_put_ins_after_piles_that_were_typed_are_the_next_hands():
    table = Table("holdem").press(f"W 2 P 900 Enter V W 5 P 600 Enter {PUT_INS} W 8 W 2")
    assert (len(table.logged()), table.is_red) == (2, False)


def test_cards_typed_after_a_named_winner_ask_which_hand_and_say_who_they_favour():
    table = Table("holdem").press(f"W 3 P 700 Enter {DRY} qsqh kskh")
    assert (table.alert.headline, "Seat 4 wins" in table.alert.text) == ("Which hand?", True)
    assert (table.is_red, len(table.books.saves)) == (False, 2)
    assert table.press("+ 71 + 71").summaries() == ["Seat 4 wins 630"]


@pytest.mark.parametrize("paid", ["", "P 700 Enter"])
@pytest.mark.parametrize(
    "following", [NEXT_SHOWDOWN, "ac8hks4c5h ad2c tcjd"], ids=["new cards", "some twice"]
)
def test_a_next_board_typed_into_an_unended_showdown_is_noticed(paid, following):
    table = Table("holdem").press(f"{DRY} qsqh kskh {paid} {following} Enter")
    assert (table.is_red, table.now.payout, type(table.now.phase)) == (True, None, Fixing)
    table.press("+").choose("began with A♣").press(NEXT_SHOWDOWN)
    assert [len(each.play.seats) for each in table.logged()] == [2, 2]


def test_five_hands_are_one_showdown_once_the_dealer_says_so():
    table = Table("holdem").press(f"{DRY} qsqh kskh 4s4h 5s5h asah")
    assert (table.is_red, table.press("+ 71").summaries()) == (False, ["Seat 5 wins"])


def test_a_tip_after_the_hand_has_closed_is_a_choice_that_says_what_to_give_back():
    table = Table("holdem").press("W 3 P 700 Enter Enter I 50 Enter")
    assert table.opened.lines[0].label == "Round 1 (Seat 3 wins 630) · give back its fee of 70"
    assert [table.logged()[0].result.house, table.press("71").logged()[0].result.house] == [70, 50]


@pytest.mark.parametrize("closing", ["", "Enter"])
def test_a_row_and_then_a_seat_corrects_that_pot_alone(closing):
    table = Table("holdem").press(f"{PUT_INS} W 8 W 2 {closing}")
    table.dealing.send(ask_about_pot(1))
    assert table.press("5").summaries() == ["Main pot: Seat 2 wins 1,350 · Side pot 1: Seat 5 wins 2,700"]


def stacks(table):
    return {each.seat: each.stack for each in table.now.next_seating.players}


@pytest.fixture
def betting():
    return Table("holdem", "korea").press("F4 123 / 1000 Enter")


@pytest.mark.parametrize(
    "forgotten", ["* *", "* /", "* 300 Enter", "/ /", "C", "F", "250 Enter", "1200 Enter", "- *"]
)
@pytest.mark.parametrize("closing", ["", "Enter"])
def test_betting_before_the_deal_turns_red_and_changes_no_seat(betting, closing, forgotten):
    betting.press(f"D / / {closing} {forgotten}")
    assert betting.is_red
    assert (stacks(betting.press("Esc")), len(betting.logged())) == ({1: 1000, 2: 950, 3: 1050}, 1)


def test_the_star_key_deals_once_it_is_confirmed(betting):
    assert (betting.press("*").now.entry.betting, betting.press("Enter").now.entry.betting.turn) == (None, 1)


@pytest.mark.parametrize("bet", ["200 Enter", "125 Enter", "1100 Enter", "* *"])
def test_betting_while_cards_are_due_turns_red(betting, bet):
    assert betting.press(f"D * * * {bet}").is_red


def test_betting_ends_in_the_same_rows(betting):
    betting.press("1 71 300 Enter D - - * W 3 W 1")
    assert betting.summaries() == ["Main pot: Seat 1 wins 900 · Side pot 1: Seat 3 wins 1,400"]


@pytest.mark.parametrize("hand", ["W 2 P 500 Enter", "D 300 Enter Z W 2 P 900 Enter", "F4 W 2 F4"])
def test_after_a_hand_whose_bets_were_not_entered_its_stacks_are_unknown(betting, hand):
    assert stacks(betting.press(f"4 4 73 {hand}")) == {1: None, 2: None, 3: None, 4: None}


def test_a_player_who_sat_that_hand_out_keeps_his_stack(betting):
    assert stacks(betting.press("3 73 W 2")) == {1: None, 2: None, 3: 1000}


def test_nobody_posts_the_small_blind_twice_when_the_big_blind_leaves():
    table = Table("holdem", "korea").press("F4 12345 D / / / / 3 74 D")
    assert (table.now.entry.betting.bets, table.now.entry.betting.turn) == ({4: 100, 5: 0, 1: 0, 2: 0}, 5)
    assert table.press("/ / / D").now.entry.betting.bets == {4: 50, 5: 100, 1: 0, 2: 0}


def test_m_and_x_mean_one_thing_throughout(betting):
    assert betting.press("D X 3").now.entry.betting.standing == [2, 1]
    assert "comes from the betting" in betting.press("M 1 500 Enter").opened.problem
    assert hands(f"{DRY} qsqh kskh asah X 3") == ["Seat 2 wins"]


def test_after_enter_the_cards_open_for_the_next_hand_with_no_question_in_the_way():
    table = Table("holdem").press("W 3 P 700 Enter Enter … H")
    assert (table.opened, table.alert.headline, table.is_red) == (None, "", False)
    assert table.press(f"{NEXT_SHOWDOWN} Enter").summaries() == ["Seat 3 wins 630", "Seat 1 wins"]


@pytest.mark.parametrize(
    ("keys", "leaders"),
    [
        (f"{DRY} kskh qsqh", (1,)),
        (f"{DRY} kskh qsqh asah", (3,)),
        (f"P 700 Enter {DRY} kskh qsqh", (1,)),
        (f"{DRY} kskh qsqh P 700 Enter asah", (3,)),
        (f"{DRY} kskh qsqh Enter", ()),
        (f"{DRY} kskh qsqh P 700 Enter", ()),
        (f"M 1 50 Enter M 2 50 Enter {DRY} kskh qsqh", ()),
    ],
)
def test_a_hand_is_only_the_best_so_far_while_another_may_be_shown(keys, leaders):
    now = Table("holdem").press(keys).now
    assert (now.leaders, now.result is not None) == (leaders, True)


def test_a_showdown_that_took_in_the_next_board_is_logged_as_it_stood_before_that_card():
    table = Table("holdem").press(f"{DRY} qsqh kskh P 700 Enter")
    (before,) = table.logged()
    table.press(f"{NEXT_SHOWDOWN} +").choose("began with A♣")
    assert [each.play for each in table.logged()] == [before.play]


def test_a_stored_hand_that_names_its_runners_up_is_reopened_with_them():
    seats = tuple(Seat(seat=seat, put_in=put_in) for seat, put_in in {2: 500, 5: 2000, 8: 2000}.items())
    hand = Hand(seats=seats, winners=(2,), runners_up=((8,),))
    assert OpenRound.reopened(terms_of("holdem", rules_of("nanjing")), hand).play == hand


@pytest.mark.parametrize(
    ("side", "again", "piles"),
    [
        ("W 5 P 500 Enter", "P 1600 Enter Enter", [((2,), 1600), ((5,), 500)]),
        ("W 5 P 500 Enter", "W 2 P 1600 Enter Enter", [((2,), 1600), ((5,), 500)]),
        ("W 5 P 500 Enter", "W 3 P 1600 Enter V W 6 P 400 Enter", [((3,), 1600), ((6,), 400)]),
        ("W 5 P 500 Enter", "W 3 V W 6 Enter", [((3,), 1500), ((6,), 500)]),
        ("W 5", "W 3 Enter", [((3,), 1500), ((5,), None)]),
    ],
)
def test_a_hand_with_a_side_pot_is_typed_again_from_its_main_pot(side, again, piles):
    (logged,) = Table("holdem").press(f"W 2 P 1500 Enter V {side} Enter F2 {again}").logged()
    assert [(pile.winners, pile.amount) for pile in logged.play.piles] == piles
