"""What the banner and the pay panel say, without a window."""

from functools import partial

import pytest

from dealerdesk.games.blackjack.mishaps import MISHAPS
from dealerdesk.ui.games.blackjack.screens import BlackjackView
from support import felt


@pytest.fixture
def table(view_of):
    return partial(view_of, "blackjack", BlackjackView)


def lines(dealer):
    return [(line.title, line.note if line.amount is None else line.amount) for line in dealer.sheet.lines]


def dealt(dealer):
    return ["".join(each.play.ranks) for each in dealer.logged()]


def nets(dealer):
    return [each.result.nets for each in dealer.logged()]


def choose(dealer, *texts):
    for text in texts:
        dealer.press(next(line for line in dealer.opened.lines if text in line.label).keys[0])


@pytest.mark.parametrize(
    ("keys", "headline", "reason", "ladder"),
    [
        ("16", "Stand on soft 17", "Pay 18 and over, push 17, take the rest.", ["Blackjack"]),
        ("KQ", "Stand on hard 20", "Pay 21, push 20, take the rest.", ["Blackjack"]),
        ("777", "Stand on hard 21", "Pay only blackjack, push 21, take the rest.", ["Blackjack"]),
        ("K66", "Dealer busts with 22", "Pay every hand that has not bust.", ["Blackjack"]),
        ("1K", "Dealer has blackjack", "Pay insurance, push blackjack, take the rest.", ["Insurance"]),
        ("K1", "Dealer has blackjack", "Push blackjack, take the rest.", []),
    ],
)
def test_it_says_whom_to_pay_with_a_ladder_for_what_wins(table, keys, headline, reason, ladder):
    dealer = table()
    dealer.press(keys)
    assert dealer.banner[:2] == (headline, reason)
    assert [name for name, _odds in (dealer.sheet.ladder.columns if dealer.sheet.ladder else ())] == ladder


def test_the_dealer_may_have_to_draw_on_soft_17(table):
    dealer = table({"blackjack": {"hits_soft_17": True}})
    dealer.press("16")
    assert (dealer.banner.headline, dealer.logged()) == ("Draw on soft 17", [])


def test_another_stake_on_blackjack(table):
    dealer = table()
    dealer.press("K8 = 75")
    assert lines(dealer) == [("Blackjack", 110)]
    assert "112.5" in dealer.sheet.lines[0].note


def test_a_ten_typed_as_two_keys_is_pointed_out(table):
    dealer = table()
    dealer.press("510")
    assert "its key is just 0" in dealer.banner.warning
    dealer.press("H 10")
    assert "its key is just 0" in dealer.banner.reason


@pytest.mark.parametrize(
    ("keys", "total", "allowed"),
    [
        ("88", "Hard 16", ["Take a card", "Double the stake", "Split the pair", "Surrender"]),
        ("K0P", "Hard 20", ["Take a card", "Double the stake", "Split the pair"]),
        ("124", "Soft 17", ["Take a card"]),
        ("15P", "Soft 16", []),
        ("1KP", "Soft 21", []),
        ("1K", "Blackjack", []),
        ("K9K", "Bust 29", []),
    ],
)
def test_a_checked_hand_shows_its_total_and_what_the_rules_allow(table, keys, total, allowed):
    dealer = table({"blackjack": {"surrender": True}})
    dealer.press(f"H {keys}")
    assert (dealer.sheet.title, dealer.sheet.footer) == (total, "The dealer has not played yet.")
    assert [title for title, note in lines(dealer) if note == "✓ Allowed"] == allowed
    assert (dealer.now.round.is_empty, dealer.logged()) == (True, [])


@pytest.mark.parametrize(
    ("keys", "headline", "detail"),
    [
        ("173D Enter 100", "Pay 200", "Doubled"),
        ("1K Enter 75", "Pay 110", "Blackjack wins"),
        ("K9 Enter", "Stake back", "Push"),
        ("K8I Enter 100 Enter", "Take 100", "Insurance: Take 50"),
        ("K6S Enter 75", "Take 40", "Surrender"),
    ],
)
def test_a_checked_hand_is_paid_beside_the_round_that_it_is_judged_against(table, keys, headline, detail):
    dealer = table({"blackjack": {"surrender": True}})
    dealer.press(f"18 H … {keys} …")
    assert dealer.sheet.lines[0].title == "Against Round 1 (Dealer has 19): A 8"
    dealer.press("Enter")
    assert (dealer.banner.headline, dealer.opened) == (headline, None)
    assert detail in dealer.banner.reason and "Round 1 (Dealer has 19): A 8" in dealer.banner.reason
    dealer.press("K7")
    assert (dealer.banner.headline, nets(dealer)) == ("Stand on hard 17", [(), ()])


@pytest.mark.parametrize("cards", ["K4", "K4B"])
def test_there_is_no_verdict_against_a_hand_that_the_dealer_has_not_finished(table, cards):
    dealer = table()
    dealer.press(f"K9 Enter {cards} H K8 Enter 100 Enter")
    assert dealer.banner.headline == "If it wins, pay 100"


def test_a_double_has_no_verdict_before_its_card(table):
    dealer = table()
    dealer.press("K8 H 88D")
    assert lines(dealer) == [("Enter the guest's cards.", "")]
    dealer.press("3")
    assert ("The hand wins", "") in lines(dealer)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [("K9K2", "has bust"), ("K6S", "no surrender"), ("K Enter", "two cards"), ("K9I", "only against an ace")],
)
def test_an_impossible_key_shows_in_red_with_its_cause_and_loses_nothing(table, keys, cause):
    dealer = table()
    dealer.press(f"K7 H {keys}")
    assert (dealer.banner.tone, cause in dealer.sheet.lines[0].title) == ("error", True)
    dealer.press("Back")
    assert (dealer.banner.tone, felt.hands(dealer.table)[1].ranks[0]) == ("ask", "K")


def test_his_own_cards_typed_into_the_panel_are_logged_by_one_key(table):
    dealer = table()
    dealer.press("H K62")
    assert dealer.logged() == []
    dealer.press("F9")
    assert (dealt(dealer), dealer.opened) == (["K62"], None)


def test_checking_a_hand_leaves_red_on_the_screen(table):
    dealer = table()
    dealer.press("K8 5 Enter H H K9 Enter Enter")
    assert (dealer.banner.tone, dealer.banner.headline) == ("error", "Check this round")


def test_a_hand_after_the_result_is_for_the_next_round_unless_it_was_missed(table):
    dealer = table()
    dealer.press("F4 K7")
    assert "nobody bet" in dealer.banner.warning
    dealer.press("F6")
    choose(dealer, "A hand was missed")
    assert dealer.banner.headline == "A hand of round 1"
    dealer.press("K9 … Enter 100 Enter V")
    assert dealer.banner.headline == "A hand of round 2"
    dealer.press("K8 Enter Enter KK")
    assert nets(dealer) == [(100,), (-50,)]


def test_typing_the_dealers_cards_again_keeps_the_hands(table):
    dealer = table()
    dealer.press("F4 V K8 Enter Enter K7 Enter F2 K9 Enter")
    assert (dealt(dealer), nets(dealer)) == (["K9"], [(-50,)])


def test_all_bust_is_refused_while_a_logged_hand_is_live_and_never_assumed(table):
    dealer = table()
    dealer.press("F4 V K59 Enter Enter K4")
    assert dealer.logged() == []
    dealer.press("V K8 Enter Enter B")
    assert (dealer.banner.reason, dealer.logged()) == ("The dealer must play on against K 8.", [])
    dealer.press("Back B")
    assert nets(dealer) == [(-50,)]


@pytest.mark.parametrize(
    ("code", "before"), [(code, "K7 5" if code == "drew-on-17" else "K6") for code in MISHAPS]
)
def test_each_mishap_gives_its_ruling_and_stays_in_the_log(table, code, before):
    dealer = table()
    dealer.press(f"{before} F6")
    choose(dealer, "A mishap in the deal", MISHAPS[code].what)
    assert MISHAPS[code].ruling in dealer.banner.reason
    is_void = code in ("stood-and-cleared", "order-unclear", "joker")
    dealer.press("" if is_void or code == "drew-on-17" else "A")
    (logged,) = dealer.logged()
    assert logged.play.mishaps == (code,)
    assert (logged.result and logged.result.outcome["dealer_total"]) == (None if is_void else 17)
