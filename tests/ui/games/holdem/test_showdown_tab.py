import pytest
from PySide6.QtWidgets import QAbstractButton

from dealerdesk.core.cards import CARDS
from dealerdesk.ui.games.holdem.picker import CardPicker
from support.holdem import DRY, payments

ACES_AND_KICKERS = "ac9h7d4c2h asqd ahkd"


@pytest.fixture
def dealer(user):
    user.go("holdem")
    return user


@pytest.fixture
def korean_dealer(launch):
    user = launch(rules="korea")
    user.go("holdem")
    return user


def test_cards_alone_say_who_wins_with_which_five_and_why(dealer):
    dealer.press(ACES_AND_KICKERS)
    assert dealer.banner[:2] == ("Best so far: Seat 1", "Pair (A) on both sides: suit ♠ beats ♥.")
    assert dealer.page.table.board.model.status.endswith("A♠ A♣ Q♦ 9♥ 7♦")
    assert (dealer.banner.tone != "result", dealer.sheet.title) == (True, "Showdown")
    dealer.press("Enter Enter")
    assert dealer.banner[:3] == ("Seat 1 wins", "Pair (A) on both sides: suit ♠ beats ♥.", "result")
    (logged,) = dealer.logged()
    assert (logged.result.outcome["winners"], logged.house) == ([1], None)


def test_under_standard_ranking_the_kicker_decides(korean_dealer):
    korean_dealer.press(ACES_AND_KICKERS)
    assert korean_dealer.banner[:2] == ("Best so far: Seat 2", "Pair (A) on both sides: kicker K beats Q.")


def test_a_showdown_with_a_side_pot_by_numpad_alone(dealer):
    dealer.press("23 74 92 /1 31  11 12  -1 -2  *1 *2", numpad=True)
    dealer.press("+03 100 Enter 400 Enter Enter  +10 5 4 50 Enter", numpad=True)
    assert payments(dealer) == [("Fee", 95), ("Seat 1", 315), ("Seat 2", 540)]
    dealer.press("Enter", numpad=True)
    assert dealer.logged()[0].result.nets == (215, 140, -400, -50)


def test_a_showdown_by_taps_alone(dealer):
    dealer.click("Compare hands", "2♣", "7♦", "9♥", "J♠", "3♠", "Seat 4", "K♠", "K♥", "Seat 9", "A♠", "A♥")
    dealer.click("Amount", "9", "0", "0", "OK", "Tip", "5", "0", "OK")
    assert payments(dealer) == [("Tip", 50), ("Seat 9", 850)]
    assert dealer.logged()[0].house == 50


def test_an_emptied_tip_brings_the_fee_back(dealer):
    dealer.press("w3 p1000 Enter i0 Enter")
    assert payments(dealer) == [("Seat 3", 1000)]
    dealer.press("i Enter")
    assert payments(dealer) == [("Fee", 100), ("Seat 3", 900)]


def test_the_pot_total_alone_shows_the_fee_and_the_splits(dealer):
    dealer.press("p1265 Enter + 72")
    assert [amount for _title, amount in payments(dealer)] == [125, 1140, 570, 380]
    dealer.press("Enter")
    assert dealer.logged()[0].house == 125


def test_an_odd_chip_asks_for_the_button_and_goes_to_its_left(korean_dealer):
    korean_dealer.press("w1 s2 p125 Enter")
    assert "set the button" in korean_dealer.banner.warning
    korean_dealer.press("b1")
    assert payments(korean_dealer) == [("Seat 2", 65), ("Seat 1", 60)]
    assert "Seat 1 hands 5 to seat 2" in korean_dealer.banner.warning


def test_a_side_pot_asks_for_a_second_named_winner(korean_dealer):
    korean_dealer.press("m1 100 Enter m2 400 Enter m3 400 Enter w1")
    assert korean_dealer.banner.headline == "Side pot 1: who won it?"
    korean_dealer.press("w3")
    assert payments(korean_dealer) == [("Seat 1", 300), ("Seat 3", 600)]


def test_a_named_winner_outranks_the_cards_with_a_warning(dealer):
    dealer.press(ACES_AND_KICKERS)
    dealer.tap_line("Main pot")
    dealer.click("Seat 2")
    assert dealer.banner.reason.startswith("By these cards: Seat 1 wins. The cards do not agree")
    assert dealer.logged()[0].result.outcome["winners"] == [2]
    dealer.click("Answer", "The cards decide")
    assert (dealer.banner.headline, dealer.banner.warning) == ("Best so far: Seat 1", "")


def test_a_used_card_cannot_be_tapped_or_typed_again(dealer):
    dealer.press("as")
    assert not dealer.page.findChild(CardPicker).keys[CARDS["As"]].isEnabled()
    dealer.click("A♠")
    dealer.press("as")
    assert dealer.banner.reason == "The A♠ is in this hand twice."
    assert dealer.page.table.board.model.refused
    dealer.press("ah")
    assert dealer.now.entry.hand.board == "AsAh"


def test_a_seat_that_is_typed_over_frees_its_own_cards(dealer):
    dealer.press(f"{ACES_AND_KICKERS} g1")
    dealer.click("Q♦", "Q♠")
    assert dealer.banner.headline == "Best so far: Seat 2"


def test_a_surplus_card_is_flagged(dealer):
    dealer.press(f"{DRY} f3 f4 f5 f6 f7 f8 f9 f0 asah kskh qd")
    assert dealer.banner.tone == "error"
    assert [seat.cards for seat in dealer.now.entry.hand.seats[:2]] == ["AsAh", "KsKh"]


def test_a_seat_entered_by_mistake_is_taken_out(dealer):
    dealer.press(f"{DRY} kskh qsqh asah x3")
    assert dealer.banner.headline == "Best so far: Seat 1"


def test_a_saved_hand_is_fixed_with_one_key_and_counts_once(dealer):
    dealer.press(f"{DRY} kskh qsqh n1 041 Enter m 400 Enter Enter Enter")
    dealer.press("F2 g2 asah Enter")
    (logged,) = dealer.logged()
    assert (logged.retyped, logged.result.nets, logged.play.seats[0].guest) == (True, (-400, 320), "041")


def test_guests_see_hole_cards_only_once_they_are_shown_down(dealer):
    dealer.press("F11")

    def seen():
        dealer.window.stage.refresh()
        seats = dealer.window.stage.view.widget.table.seats
        return {number for number, box in seats.items() if box.model.cards}

    for key in "g1asahg2kskhg3qsqhf3g-" + DRY[:-1]:
        dealer.press(key)
        assert seen() == set()
    dealer.press(DRY[-1])
    assert seen() == {1, 2}
    dealer.press("f2")
    assert (dealer.banner.headline, seen()) == ("Best so far: Seat 1", set())


def test_the_tab_starts_with_who_won_and_a_hand_with_a_side_pot_takes_only_taps(dealer):
    assert (dealer.banner.headline, dealer.page.findChild(CardPicker)) == ("Who won?", None)
    dealer.click("Seat 2", "Amount", "5", "0", "0", "OK", "Side pot", "Seat 8", "Split", "Seat 5")
    dealer.click("Amount", "1", "0", "0", "0", "OK")
    assert payments(dealer) == [("Fee", 150), ("Seat 2", 450), ("Seat 5", 450), ("Seat 8", 450)]
    assert len(dealer.logged()) == 1


def test_history_and_the_guests_screen_give_each_pots_winner_and_amount(dealer):
    dealer.press("F11 M 2 500 Enter M 5 2000 Enter M 8 2000 Enter W 8 W 2")
    display = dealer.window.stage
    display.refresh()
    assert display.view.widget.poster.scene[:2] == ("Seat 2 wins 1,350", "Side pot 1: Seat 8 wins 2,700")
    assert "Seat 2 wins 1,350 · Side pot 1: Seat 8 wins 2,700" in dealer.go("history").detail.toPlainText()


def test_a_double_tap_on_deal_puts_nobody_all_in(dealer):
    dealer.press("F4 123 / 1000 Enter")
    deal = dealer.find(QAbstractButton, "Deal a hand")
    for _tap in range(2):
        dealer.tap(deal)
    assert (dealer.now.play.log.actions, dealer.banner.headline) == ((), "Seat 1 to act")


def test_the_guests_see_what_the_winner_takes_after_a_tip(dealer):
    dealer.press("F11 W 2 P 1500 Enter V W 8 P 3000 Enter I 100 Enter")
    display = dealer.window.stage
    display.refresh()
    assert payments(dealer) == [("Tip", 100), ("Seat 2", 1500), ("Seat 8", 2900)]
    assert display.view.widget.poster.scene[:2] == (
        "Seat 2 wins 1,500",
        "Side pot 1: Seat 8 wins 2,900 · after a tip of 100",
    )
    assert dealer.page.table.board.model.status.splitlines()[1:] == [
        "Seat 8 wins 2,900",
        "after a tip of 100",
    ]


def test_a_tip_from_a_split_pot_is_no_odd_chip(dealer):
    dealer.press("W 2 S 5 P 1000 Enter I 50 Enter")
    assert (payments(dealer), dealer.banner.warning) == ([("Tip", 50), ("Seat 2", 450), ("Seat 5", 500)], "")


def test_a_misdeal_before_any_bet_lists_nothing_to_give_back(dealer):
    dealer.press("O 6 1")
    assert (dealer.banner.headline, dealer.sheet.title) == ("Void", "Hands, best first")
