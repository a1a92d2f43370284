import pytest

from dealerdesk.event.rounds.round import Round, void_round
from dealerdesk.games.baccarat.mishaps import MISHAPS
from dealerdesk.ui.games.pay_sheet import rounded_from
from support.rounds import rules_of

PLAYER, BANKER, TIE = "4523", "2345", "3562"


@pytest.fixture
def table(launch):
    def at(rules=None):
        user = launch(rules=rules)
        user.go("baccarat")
        return user

    return at


def road(user):
    return "".join(verdict.winner[0] for verdict in user.page.table.roads.model)


def cards_left(user):
    return user.page.table.shoe.model[1]


def place(user, spot, stake, guest=""):
    order = ["player", "banker", "tie", "player-pair", "banker-pair"]
    user.press(f"G {guest} Enter V {order.index(spot) + 1} {stake} Enter")


def test_after_each_card_it_says_who_is_next_and_why(table):
    user, said = table(), []
    for key in "123362":
        said.append(user.banner.headline)
        user.press(key)
    assert said == [
        "Player's first card",
        "Player's second card",
        "Banker's first card",
        "Banker's second card",
        "Player draws",
        "Banker draws",
    ]
    assert user.banner.headline == "Player wins 9 : 8"
    user.press("Back")
    assert "Banker has 6 and draws against a third card worth 6." in user.banner.reason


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
    user = table()
    user.press(keys, numpad=True)
    assert user.banner.headline == headline
    assert reason in user.banner.reason
    assert len(user.logged()) == 1


def test_a_surplus_card_is_flagged_and_does_not_start_the_next_coup(table):
    user = table()
    user.press("4523 K")
    assert (user.banner.tone, user.sheet.surplus) == ("error", ("K",))
    user.press("Enter")
    assert [logged.play.cards for logged in user.logged()] == [tuple("4253")]


def test_a_table_that_deals_face_up_can_choose_dealing_order(table, launch):
    user = table()
    user.click("More", "Enter cards in dealing order")
    user.quit()
    again = launch()
    again.press("4 K 5 7")
    assert again.banner.headline == "Player wins 9 : 7"


def test_a_draw_a_win_and_an_error_do_not_look_alike(table):
    user = table()
    tones = []
    for keys in ("6K23", "2", "9"):
        user.press(keys)
        tones.append((user.banner.headline, user.banner.tone))
    assert tones == [("Banker draws", "ask"), ("Banker wins 7 : 6", "result"), ("Too many", "error")]


def test_7_against_6_says_how_to_read_the_sheet(table):
    user = table()
    user.press("6K7K")
    assert "7 beats 6" in user.banner.warning


def test_taps_with_no_name_are_bets_of_their_own(table):
    user = table("korea")
    user.press("F4")
    user.click("Chip of 50", "Banker", "Banker", "Banker")
    user.press(BANKER)
    assert user.logged()[0].house == -135


def test_ten_and_king_are_no_pair_but_two_kings_are(table):
    user = table()
    user.click("10", "K", "3", "4", "6")
    assert (user.sheet.lines[0].title, user.sheet.ladder) == ("Banker", None)
    user.press("Enter KK346")
    assert dict(user.sheet.ladder.columns) == {"Player pair": 11}


def test_commission_shows_the_exact_figure_beside_what_is_paid(table):
    user = table("korea")
    user.press("F4")
    place(user, "banker", 50)
    user.press(BANKER)
    (line,) = user.sheet.lines
    assert (line.amount, line.note) == (45, "pay 50, take 5 (47.5)")
    assert rounded_from(100, rules_of("korea").baccarat.banker_pays, rules_of("korea").chip_set) == ""


def test_a_tie_pays_8_and_returns_both_sides(table):
    user = table()
    user.press(TIE)
    assert dict(user.sheet.ladder.columns) == {"Tie": 8}
    assert [(line.title, line.note) for line in user.sheet.lines] == [("Player · Banker", "Stake back")]


def test_the_largest_bettor_on_each_side_is_named(table):
    user = table()
    user.press("F4")
    for spot, stake, guest in (
        ("player", 200, "7"),
        ("player", 150, "8"),
        ("player", 100, "8"),
        ("banker", 300, ""),
    ):
        place(user, spot, stake, guest)
    hands = user.page.table.hands
    assert (hands["player"].model.note, hands["banker"].model.note) == (
        "Turns the cards: 8",
        "Turns the cards: whoever bet 300",
    )


@pytest.mark.parametrize(
    ("bets", "code", "text"),
    [
        ([("player", 50, "7"), ("banker", 50, "7")], "both-sides", "both Player and Banker"),
        ([("tie", 50, "")], "tie-only", "only Tie"),
        ([("banker", 500, "")] * 5, "differential", "too far apart"),
    ],
)
def test_a_betting_check_warns_before_the_deal_and_a_dealt_coup_stands(table, bets, code, text):
    user = table("korea")
    user.press("F4")
    for each in bets:
        place(user, *each)
    assert text in user.banner.warning
    assert "before dealing" in user.banner.warning
    user.press(PLAYER + " Enter")
    assert "caution the guest" in user.banner.warning
    assert user.logged()[0].result.warnings == (code,)


def test_the_house_may_raise_the_tie_limit(table):
    user = table({"baccarat": {"tie_maximum": 800}})
    user.press("F4")
    place(user, "tie", 800)
    assert user.banner.warning == ""
    place(user, "tie", 805)
    assert "above the maximum" in user.banner.warning


@pytest.mark.parametrize(("key", "burnt"), [("7", 7), ("1", 1), ("0", 10), ("K", 10)])
def test_a_new_shoe_burns_as_many_as_the_turned_card(table, key, burnt):
    user = table()
    user.press("N " + key)
    assert user.banner.headline == f"Cards to burn: {burnt}"
    user.press(PLAYER)
    assert cards_left(user) == f"Cards left: {3 * 52 - 1 - burnt - 4}"


def test_the_burn_can_be_skipped_and_a_new_shoe_clears_the_roads(table):
    user = table("korea")
    user.press(PLAYER + " Enter N Esc")
    assert road(user) == "p"
    user.press("N Enter")
    assert (road(user), cards_left(user)) == ("", "Cards left: 416")


def test_up_to_three_practice_coups_use_cards_and_leave_no_mark(table):
    user = table()
    user.press("N Enter" + f" E {PLAYER} Enter" * 3 + " E")
    assert "allowed in a shoe: 3" in user.banner.reason
    assert (road(user), cards_left(user)) == ("", "Cards left: 144")
    assert [(logged.practice, logged.stands, logged.house) for logged in user.logged()] == [
        (True, False, None)
    ] * 3
    user.press(f"N Enter {PLAYER} Enter E")
    assert "before a shoe's first bet" in user.banner.reason


def test_a_practice_coup_takes_no_bets(table):
    user = table()
    user.press("F4 E")
    user.click("Tie")
    assert "takes no bets" in user.banner.reason
    assert user.logged() == []


@pytest.mark.parametrize(
    ("keys", "notice", "when"),
    [("45 C", "finish it, then shuffle", "during"), ("C 72 45", "play this one, then shuffle", "before")],
)
def test_the_cut_card_makes_this_the_last_coup(table, keys, notice, when):
    user = table()
    user.press(f"N Enter {BANKER} Enter {keys}")
    assert notice in user.banner.warning
    user.press("23 Enter")
    assert "shoe is over" in user.banner.warning
    assert (road(user), user.logged()[-1].play.cut) == ("bp", when)
    user.press(TIE + " Enter")
    assert (road(user), cards_left(user), user.banner.warning) == ("t", "Cards left: 152", "")


def test_a_rank_entered_more_often_than_the_shoe_holds(table):
    user = table({"baccarat": {"decks": 1}})
    user.press("N Enter 4444 Enter")
    assert user.banner.warning == ""
    user.press("4")
    assert user.banner.warning == "4 has come 5 times, but the shoe holds 4."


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


@pytest.mark.parametrize(("code", "ruling"), RULINGS.items())
def test_each_mishap_gets_its_ruling_and_is_logged(table, code, ruling):
    user = table()
    user.press(f"N Enter F4 {BANKER} Enter")
    user.click("Player")
    user.press("45 X")
    user.click(MISHAPS[code].what)
    assert ruling in user.banner.reason
    void = ruling in ("void", "start a new shoe")
    user.press("" if void else "23 Enter")
    logged = user.logged()[1]
    assert logged.play.mishaps == (code,)
    assert (logged.house, logged.reason, road(user)) == (
        (None, MISHAPS[code].what, "b") if void else (-50, "", "bp")
    )
    assert ("shoe is over" in user.banner.warning) == (code == "joker")


def test_the_roads_follow_voids_and_corrections_and_survive_a_restart(table, launch):
    user = table()
    user.press(f"N 5 {PLAYER} Enter {BANKER} Enter {TIE} Enter 2322K Enter")
    assert user.page.table.shoe.model[0] == "Player 2 · Banker 1 · Tie 1 · Player pair 0 · Banker pair 1"
    user.press(f"F2 {BANKER} Enter")
    assert road(user) == "pbtb"
    books = user.desk.books
    void_round(books, books.get(Round, user.page.controller.books.newest[0].subject), "misdeal")
    user.quit()
    again = launch()
    assert (road(again), cards_left(again)) == ("btb", f"Cards left: {156 - 6 - 16}")


def test_just_the_winner_in_two_keys_and_a_pair_in_one_more(table):
    user = table()
    user.press("N Enter P Enter B U Enter I Y U Enter")
    assert road(user) == "pbt"
    assert [(v.player_pair, v.banker_pair) for v in user.page.table.roads.model] == [
        (False, False),
        (False, True),
        (True, True),
    ]
    assert cards_left(user) == "Cards left: about 141"


@pytest.mark.parametrize(("answer", "won"), [("S", 50), ("O", 100)])
def test_a_banker_win_on_6_is_asked_for_when_the_payout_depends_on_it(table, answer, won):
    user = table("korea-no-commission")
    user.press("F4")
    place(user, "banker", 100)
    user.press("B")
    assert user.banner.headline == "Did Banker win on 6?"
    user.press("Enter")
    assert user.logged() == []
    user.press(answer + " Enter")
    assert user.logged()[0].house == -won


@pytest.mark.parametrize(("answer", "house"), [("Y", -550), ("O", 50)])
def test_pairs_are_asked_for_when_someone_bet_on_one(table, answer, house):
    user = table()
    user.press("F4")
    user.click("Player pair")
    user.press("P")
    assert user.banner.headline == "Was there a pair?"
    user.press(answer + " Enter")
    assert user.logged()[0].house == house


def test_every_banker_decision_is_called_on_screen(table):
    user = table()
    draws_against = {3: "012345679", 4: "234567", 5: "4567", 6: "67", 7: ""}
    for total in range(8):
        for third in "0123456789":
            user.press(f"K2Q{total}{third}")
            assert (user.banner.headline == "Banker draws") == (third in draws_against.get(total, third))
            user.press("K Enter" if user.banner.tone == "ask" else "Enter")
        user.press(f"K6Q{total}")
        assert (user.banner.headline == "Banker draws") == (total <= 5)
        user.press("K Enter" if user.banner.tone == "ask" else "Enter")


def test_the_big_road_is_painted_with_its_dragon_tails(table):
    user = table()
    user.press("B Enter " * 9 + "P Enter " + "B Enter " * 5)
    roads = user.page.table.roads
    before = roads.grab().toImage()
    user.press("B Enter")
    after = roads.grab().toImage()
    left, height = (roads.width() - 4) / 3.3 + 4, (roads.height() - 4) * 2 / 3
    spots = [
        (x, y)
        for x in range(int(left), roads.width())
        for y in range(int(height))
        if before.pixel(x, y) != after.pixel(x, y)
    ]
    column, row = (
        (sum(axis) / len(spots) - start) // (height / 6) + 1
        for axis, start in zip(zip(*spots, strict=True), (left, 0), strict=True)
    )
    assert (column, row) == (4, 5)


def test_the_limits_are_50_to_500(table):
    user = table()
    user.press("F4")
    low, high = "Banker pair: 45 is below the minimum of 50.", "Banker pair: 505 is above the maximum of 500."
    for stake, warning in ((45, low), (50, ""), (500, ""), (505, high)):
        place(user, "banker-pair", stake)
        assert user.banner.warning == warning
        user.press("Back")


def test_a_shoe_started_by_mistake_is_taken_back(table, launch):
    user = table()
    user.press(f"N 5 {PLAYER} Enter N 4")
    assert road(user) == ""
    user.click("More", "Take the new shoe back")
    assert (road(user), cards_left(user)) == ("p", "Cards left: 146")
    user.quit()
    again = launch()
    again.press("N 4 9 Back Back")
    assert (road(again), cards_left(again)) == ("", "Cards left: 151")


def test_a_fix_that_changes_nothing_leaves_one_mark_on_the_roads(user):
    user.go("baccarat")
    user.press("P Enter F2 Enter")
    assert len(user.page.table.roads.model) == 1


def test_a_ten_typed_as_1_and_0_is_pointed_out_at_the_result(table):
    user = table()
    user.press("1097K")
    assert "its key is just 0" in user.banner.warning


def test_a_mark_after_the_coup_has_closed_is_named_in_the_question(table):
    user = table()
    user.press("P Enter Y")
    assert (user.opened.title, user.opened.hint) == ("Which round is it for?", "Player pair")
    user.press("71")
    assert user.logged()[0].play.player_pair
