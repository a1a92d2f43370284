"""What the banner and the pay panel say, without a window."""

from functools import partial

import pytest

from dealerdesk.games.baccarat.mishaps import MISHAPS
from dealerdesk.ui.games.baccarat.screens import BaccaratView
from dealerdesk.ui.games.pay_sheet import rounded_from
from support import felt
from support.rounds import rules_of

PLAYER, BANKER, TIE = "4523", "2345", "3562"


RULINGS = {
    "blackjack-shuffle": "Play on",
    "over-burnt": "Play on",
    "slid-out": "live",
    "extra-card": "burn it",
    "wrong-hand": "Move it",
    "late-bet": "Hand the stake back",
    "face-up": "live",
    "together": "Separate them",
    "together-unknown": "void",
    "order-unclear": "void",
    "discarded": "void",
    "joker": "start a new shoe",
}


@pytest.fixture
def table(view_of):
    return partial(view_of, "baccarat", BaccaratView)


def road(dealer):
    return "".join(verdict.winner[0] for verdict in felt.shown(dealer.table, "roads"))


def cards_left(dealer):
    return felt.details(dealer.table, "status")[1]


def place(dealer, spot, stake, guest=""):
    order = ["player", "banker", "tie", "player-pair", "banker-pair"]
    dealer.press(f"G {guest} Enter V {order.index(spot) + 1} {stake} Enter")


@pytest.mark.parametrize(
    ("keys", "headline", "reason"),
    [
        ("4523", "Player wins 9 : 5", "Natural 9"),
        ("2322-", "Player wins 5 : 4", "Banker has 4 and stands against a third card worth 0. · Banker pair"),
        ("0-346", "Banker wins 7 : 6", "stands"),
        ("0607", "Banker wins 7 : 6", "Both stand"),
        ("/6*6", "Tie 6 : 6", "Both stand"),
        ("-7-55", "Player wins 7 : 0", "Banker drew 5"),
    ],
)
def test_a_coup_is_one_numpad_key_a_card(table, keys, headline, reason):
    dealer = table()
    dealer.press(keys)
    assert dealer.banner.headline == headline
    assert reason in dealer.banner.reason
    assert len(dealer.logged()) == 1


def test_a_surplus_card_is_flagged_and_does_not_start_the_next_coup(table):
    dealer = table()
    dealer.press("4523 K")
    assert (dealer.banner.tone, dealer.sheet.surplus) == ("error", ("K",))
    dealer.press("Enter")
    assert [logged.play.cards for logged in dealer.logged()] == [tuple("4253")]


def test_a_draw_a_win_and_an_error_do_not_look_alike(table):
    dealer = table()
    tones = []
    for keys in ("6K23", "2", "9"):
        dealer.press(keys)
        tones.append((dealer.banner.headline, dealer.banner.tone))
    assert tones == [("Banker draws", "ask"), ("Banker wins 7 : 6", "result"), ("Too many", "error")]


def test_7_against_6_says_how_to_read_the_sheet(table):
    dealer = table()
    dealer.press("6K7K")
    assert "7 beats 6" in dealer.banner.warning


def test_commission_shows_the_exact_figure_beside_what_is_paid(table):
    dealer = table("korea")
    dealer.press("F4")
    place(dealer, "banker", 50)
    dealer.press(BANKER)
    (line,) = dealer.sheet.lines
    assert (line.amount, line.note) == (45, "pay 50, take 5 (47.5)")
    assert rounded_from(100, rules_of("korea").baccarat.banker_pays, rules_of("korea").chip_set) == ""


def test_the_largest_bettor_on_each_side_is_named(table):
    dealer = table()
    dealer.press("F4")
    for spot, stake, guest in (
        ("player", 200, "7"),
        ("player", 150, "8"),
        ("player", 100, "8"),
        ("banker", 300, ""),
    ):
        place(dealer, spot, stake, guest)
    notes = {hand.title: hand.note for hand in felt.hands(dealer.table)}
    assert notes == {"Player": "Turns the cards: 8", "Banker": "Turns the cards: whoever bet 300"}


@pytest.mark.parametrize(
    ("bets", "code", "text"),
    [
        ([("player", 50, "7"), ("banker", 50, "7")], "both-sides", "both Player and Banker"),
        ([("tie", 50, "")], "tie-only", "only Tie"),
        ([("banker", 500, "")] * 5, "differential", "too far apart"),
    ],
)
def test_a_betting_check_warns_before_the_deal_and_a_dealt_coup_stands(table, bets, code, text):
    dealer = table("korea")
    dealer.press("F4")
    for each in bets:
        place(dealer, *each)
    assert text in dealer.banner.warning
    assert "before dealing" in dealer.banner.warning
    dealer.press(PLAYER + " Enter")
    assert "caution the guest" in dealer.banner.warning
    assert dealer.logged()[0].result.warnings == (code,)


def test_the_house_may_raise_the_tie_limit(table):
    dealer = table({"baccarat": {"tie_maximum": 800}})
    dealer.press("F4")
    place(dealer, "tie", 800)
    assert dealer.banner.warning == ""
    place(dealer, "tie", 805)
    assert "above the maximum" in dealer.banner.warning


@pytest.mark.parametrize(("key", "burnt"), [("7", 7), ("1", 1), ("0", 10), ("K", 10)])
def test_a_new_shoe_burns_as_many_as_the_turned_card(table, key, burnt):
    dealer = table()
    dealer.press("N " + key)
    assert dealer.banner.headline == f"Cards to burn: {burnt}"
    dealer.press(PLAYER)
    assert cards_left(dealer) == f"Cards left: {3 * 52 - 1 - burnt - 4}"


def test_the_burn_can_be_skipped_and_a_new_shoe_clears_the_roads(table):
    dealer = table("korea")
    dealer.press(PLAYER + " Enter N Esc")
    assert road(dealer) == "p"
    dealer.press("N Enter")
    assert (road(dealer), cards_left(dealer)) == ("", "Cards left: 416")


def test_up_to_three_practice_coups_use_cards_and_leave_no_mark(table):
    dealer = table()
    dealer.press("N Enter" + f" E {PLAYER} Enter" * 3 + " E")
    assert "allowed in a shoe: 3" in dealer.banner.reason
    assert (road(dealer), cards_left(dealer)) == ("", "Cards left: 144")
    assert [(logged.practice, logged.stands, logged.house) for logged in dealer.logged()] == [
        (True, False, None)
    ] * 3
    dealer.press(f"N Enter {PLAYER} Enter E")
    assert "before a shoe's first bet" in dealer.banner.reason


def test_a_practice_coup_takes_no_bets(table):
    dealer = table()
    dealer.press("F4 E V 3 Enter")
    assert "takes no bets" in dealer.banner.reason
    assert dealer.logged() == []


@pytest.mark.parametrize(
    ("keys", "notice", "when"),
    [("45 C", "finish it, then shuffle", "during"), ("C 72 45", "play this one, then shuffle", "before")],
)
def test_the_cut_card_makes_this_the_last_coup(table, keys, notice, when):
    dealer = table()
    dealer.press(f"N Enter {BANKER} Enter {keys}")
    assert notice in dealer.banner.warning
    dealer.press("23 Enter")
    assert "shoe is over" in dealer.banner.warning
    assert (road(dealer), dealer.logged()[-1].play.cut) == ("bp", when)
    dealer.press(TIE + " Enter")
    assert (road(dealer), cards_left(dealer), dealer.banner.warning) == ("t", "Cards left: 152", "")


def test_a_rank_entered_more_often_than_the_shoe_holds(table):
    dealer = table({"baccarat": {"decks": 1}})
    dealer.press("N Enter 4444 Enter")
    assert dealer.banner.warning == ""
    dealer.press("4")
    assert dealer.banner.warning == "4 has come 5 times, but the shoe holds 4."


@pytest.mark.parametrize(("code", "ruling"), RULINGS.items())
def test_each_mishap_gets_its_ruling_and_is_logged(table, code, ruling):
    dealer = table()
    dealer.press(f"N Enter F4 {BANKER} Enter")
    dealer.press("V 1 Enter 45 X")
    dealer.choose(MISHAPS[code].what)
    assert ruling in dealer.banner.reason
    void = ruling in ("void", "start a new shoe")
    dealer.press("" if void else "23 Enter")
    logged = dealer.logged()[1]
    assert logged.play.mishaps == (code,)
    assert (logged.house, logged.reason, road(dealer)) == (
        (None, MISHAPS[code].what, "b") if void else (-50, "", "bp")
    )
    assert ("shoe is over" in dealer.banner.warning) == (code == "joker")


def test_just_the_winner_in_two_keys_and_a_pair_in_one_more(table):
    dealer = table()
    dealer.press("N Enter P Enter B U Enter I Y U Enter")
    assert road(dealer) == "pbt"
    assert [(v.player_pair, v.banker_pair) for v in felt.shown(dealer.table, "roads")] == [
        (False, False),
        (False, True),
        (True, True),
    ]
    assert cards_left(dealer) == "Cards left: about 141"


@pytest.mark.parametrize(("answer", "won"), [("S", 50), ("O", 100)])
def test_a_banker_win_on_6_is_asked_for_when_the_payout_depends_on_it(table, answer, won):
    dealer = table("korea-no-commission")
    dealer.press("F4")
    place(dealer, "banker", 100)
    dealer.press("B")
    assert dealer.banner.headline == "Did Banker win on 6?"
    dealer.press("Enter")
    assert dealer.logged() == []
    dealer.press(answer + " Enter")
    assert dealer.logged()[0].house == -won


@pytest.mark.parametrize(("answer", "house"), [("Y", -550), ("O", 50)])
def test_pairs_are_asked_for_when_someone_bet_on_one(table, answer, house):
    dealer = table()
    dealer.press("F4 V 4 Enter P")
    assert dealer.banner.headline == "Was there a pair?"
    dealer.press(answer + " Enter")
    assert dealer.logged()[0].house == house


def test_every_banker_decision_is_called_on_screen(table):
    dealer = table()
    draws_against = {3: "012345679", 4: "234567", 5: "4567", 6: "67", 7: ""}
    for total in range(8):
        for third in "0123456789":
            dealer.press(f"K2Q{total}{third}")
            assert (dealer.banner.headline == "Banker draws") == (third in draws_against.get(total, third))
            dealer.press("K Enter" if dealer.banner.tone == "ask" else "Enter")
        dealer.press(f"K6Q{total}")
        assert (dealer.banner.headline == "Banker draws") == (total <= 5)
        dealer.press("K Enter" if dealer.banner.tone == "ask" else "Enter")


def test_the_limits_are_50_to_500(table):
    dealer = table()
    dealer.press("F4")
    low, high = "Banker pair: 45 is below the minimum of 50.", "Banker pair: 505 is above the maximum of 500."
    for stake, warning in ((45, low), (50, ""), (500, ""), (505, high)):
        place(dealer, "banker-pair", stake)
        assert dealer.banner.warning == warning
        dealer.press("Back")


def test_a_ten_typed_as_1_and_0_is_pointed_out_at_the_result(table):
    dealer = table()
    dealer.press("1097K")
    assert "its key is just 0" in dealer.banner.warning


def test_a_mark_after_the_coup_has_closed_is_named_in_the_question(table):
    dealer = table()
    dealer.press("P Enter Y")
    assert (dealer.opened.title, dealer.opened.hint) == ("Which round is it for?", "Player pair")
    dealer.press("71")
    assert dealer.logged()[0].play.player_pair


def test_a_practice_coup_and_a_coup_past_the_end_of_the_shoe_say_what_they_are(table):
    dealer = table()
    dealer.press("N Enter E 4")
    assert dealer.banner.warning == "Practice coup: no chips move."
    dealer.press("523 Enter 45 C 23 Enter 4")
    assert dealer.banner.warning == "This coup starts a new shoe, with no burn."
