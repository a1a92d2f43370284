import pytest

from dealerdesk.games.blackjack.mishaps import MISHAPS
from dealerdesk.games.table.state import Closed
from dealerdesk.ui.theme import scale_of


@pytest.fixture
def table(launch):
    def at(language="en", **rules):
        user = launch(language=language, rules={"blackjack": rules} if rules else None)
        user.go("blackjack")
        return user

    return at


def lines(user):
    return [(line.title, line.note if line.amount is None else line.amount) for line in user.sheet.lines]


def dealt(user):
    return ["".join(each.play.ranks) for each in user.logged()]


def nets(user):
    return [each.result.nets for each in user.logged()]


def choose(user, *texts):
    for text in texts:
        user.press(next(line for line in user.opened.lines if text in line.label).keys[0])


def test_after_each_card_it_says_draw_or_stand_with_the_total(table):
    user, said = table(), []
    for key in "15-2":
        said.append(user.banner.headline)
        user.press(key, numpad=True)
    assert said == ["Your up card", "Your hole card", "Draw on soft 16", "Draw on hard 16"]
    assert user.banner[:2] == ("Stand on hard 18", "Pay 19 and over, push 18, take the rest.")
    assert lines(user) == [
        ("19 and over", "Match the stake"),
        ("18", "Stake back"),
        ("All the rest", "Take the stake"),
    ]
    assert dealt(user) == ["A5K2"]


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
    user = table()
    user.press(keys)
    assert user.banner[:2] == (headline, reason)
    assert [name for name, _odds in (user.sheet.ladder.columns if user.sheet.ladder else ())] == ladder


def test_the_dealer_may_have_to_draw_on_soft_17(table):
    user = table(hits_soft_17=True)
    user.press("16")
    assert (user.banner.headline, user.logged()) == ("Draw on soft 17", [])


def test_another_stake_on_blackjack(table):
    user = table()
    user.press("K8 = 75")
    assert lines(user) == [("Blackjack", 110)]
    assert "112.5" in user.sheet.lines[0].note


def test_all_bust_keeps_an_unfinished_hand_out_of_the_next(table):
    user = table()
    user.press("K4 Enter")
    assert (user.banner.tone, "press B" in user.banner.reason) == ("error", True)
    user.click("All bust")
    user.press("… 98 Enter + 07", numpad=True)
    assert dealt(user) == ["K4", "98", ""]
    assert [each.play.all_bust for each in user.logged()] == [True, False, True]


def test_a_ten_typed_as_two_keys_is_pointed_out(table):
    user = table()
    user.press("510")
    assert "its key is just 0" in user.banner.warning
    user.press("H 10")
    assert "its key is just 0" in user.banner.reason


def test_a_tap_on_a_card_replaces_it(table):
    user = table()
    user.press("K63")
    box = user.page.table.dealer
    user.tap(box, (box.cells(box.area())[1].center() * scale_of(box)).toPoint())
    user.press("5")
    assert (user.banner.headline, dealt(user)) == ("Stand on hard 18", ["K53"])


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
    user = table(surrender=True)
    user.press(f"H {keys}")
    assert (user.sheet.title, user.sheet.footer) == (total, "The dealer has not played yet.")
    assert [title for title, note in lines(user) if note == "✓ Allowed"] == allowed
    assert (user.now.round.is_empty, user.logged()) == (True, [])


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
    user = table(surrender=True)
    user.press(f"18 H … {keys} …")
    assert user.sheet.lines[0].title == "Against Round 1 (Dealer has 19): A 8"
    user.press("Enter")
    assert (user.banner.headline, user.opened) == (headline, None)
    assert detail in user.banner.reason and "Round 1 (Dealer has 19): A 8" in user.banner.reason
    user.press("K7")
    assert (user.banner.headline, nets(user)) == ("Stand on hard 17", [(), ()])


@pytest.mark.parametrize("dealer", ["K4", "K4B"])
def test_there_is_no_verdict_against_a_hand_that_the_dealer_has_not_finished(table, dealer):
    user = table()
    user.press(f"K9 Enter {dealer} H K8 Enter 100 Enter")
    assert user.banner.headline == "If it wins, pay 100"


def test_a_double_has_no_verdict_before_its_card(table):
    user = table()
    user.press("K8 H 88D")
    assert lines(user) == [("Enter the guest's cards.", "")]
    user.press("3")
    assert ("The hand wins", "") in lines(user)


def test_the_guests_follow_the_draw_and_see_which_hands_win(table):
    user = table()
    user.press("F11 K6")
    display = user.window.stage.display
    display.refresh()
    assert display.view.widget.banner.model.headline == "Draw on hard 16"
    user.press("2")
    display.refresh()
    assert display.view.widget.poster.scene.detail == "Winning hands: 19 and over"


def test_the_numpad_alone_checks_a_doubled_hand(table):
    user = table()
    user.press("07 + 06 650 + 1 Enter 50 Enter", numpad=True)
    assert user.banner.headline == "Pay 100"


def test_taps_alone_check_a_hand(table):
    user = table()
    user.click("K", "7", "Check a hand", "9", "Q", "To the stake", "OK")
    assert user.banner.headline == "Pay 50"


@pytest.mark.parametrize(
    ("keys", "cause"),
    [("K9K2", "has bust"), ("K6S", "no surrender"), ("K Enter", "two cards"), ("K9I", "only against an ace")],
)
def test_an_impossible_key_shows_in_red_with_its_cause_and_loses_nothing(table, keys, cause):
    user = table()
    user.press(f"K7 H {keys}")
    assert (user.banner.tone, cause in user.sheet.lines[0].title) == ("error", True)
    user.press("Back")
    assert (user.banner.tone, user.page.table.guest.model.ranks[0]) == ("ask", "K")


def test_his_own_cards_typed_into_the_panel_are_logged_by_one_key(table):
    user = table()
    user.press("H K62")
    assert user.logged() == []
    user.press("F9")
    assert (dealt(user), user.opened) == (["K62"], None)


def test_checking_a_hand_leaves_red_on_the_screen(table):
    user = table()
    user.press("K8 5 Enter H H K9 Enter Enter")
    assert (user.banner.tone, user.banner.headline) == ("error", "Check this round")


def test_the_panel_outlasts_a_restart_and_the_guests_never_see_it(table, launch):
    user = table()
    user.press("F4 V 88P")
    user.quit()
    user = launch()
    user.press("F11")
    display = user.window.stage.display
    display.refresh()
    assert not display.view.widget.table.guest.isVisibleTo(display)
    user.press("3 Enter 100 Enter K7")
    assert nets(user) == [(100,)]


def test_tracked_hands_are_logged_and_paid_one_by_one(table):
    user = table()
    user.press("F4 G 41 Enter V 173DI Enter 100 Enter Enter G Enter V K9 Enter Enter V K59 Enter 75 Enter")
    assert (user.sheet.footer, user.logged()) == ("375 on the table", [])
    user.press("18")
    assert lines(user) == [
        ("Guest 41 · A 7 3 · Doubled", 200),
        ("Guest 41 · A 7 3 · Doubled · Insurance", "Take 50"),
        ("K 9", "Stake back"),
        ("K 5 9", "Take 75"),
    ]
    (logged,) = user.logged()
    assert (logged.house, logged.play.guests()) == (-75, ["41", None, None])
    assert (
        "41 · A 7 3 · Soft 21 · Doubled · Insured · Stake 100 · Insurance 50 · +150"
        in user.go("history").detail.toPlainText()
    )


def test_a_hand_after_the_result_is_for_the_next_round_unless_it_was_missed(table):
    user = table()
    user.press("F4 K7")
    assert "nobody bet" in user.banner.warning
    user.press("F6")
    choose(user, "A hand was missed")
    assert user.banner.headline == "A hand of round 1"
    user.press("K9 … Enter 100 Enter V")
    assert user.banner.headline == "A hand of round 2"
    user.press("K8 Enter Enter KK")
    assert nets(user) == [(100,), (-50,)]


def test_a_logged_hand_is_typed_again_or_removed(table):
    user = table()
    user.press("F4 G 7 Enter V K9 Enter Enter G Enter V K8 Enter Enter K8 Enter")
    user.tap_line("Guest 7 · K 9")
    choose(user, "Type it again")
    user.press("K7 Enter 200 Enter Enter")
    assert (nets(user), user.logged()[0].play.guests()) == ([(-200, 0)], ["7", None])
    user.press("F6")
    choose(user, "Change or remove a hand", "K 7", "Remove")
    assert nets(user) == [(0,)]


def test_typing_the_dealers_cards_again_keeps_the_hands(table):
    user = table()
    user.press("F4 V K8 Enter Enter K7 Enter F2 K9 Enter")
    assert (dealt(user), nets(user)) == (["K9"], [(-50,)])


def test_all_bust_is_refused_while_a_logged_hand_is_live_and_never_assumed(table):
    user = table()
    user.press("F4 V K59 Enter Enter K4")
    assert user.logged() == []
    user.press("V K8 Enter Enter B")
    assert (user.banner.reason, user.logged()) == ("The dealer must play on against K 8.", [])
    user.press("Back B")
    assert nets(user) == [(-50,)]


@pytest.mark.parametrize(
    ("code", "before"), [(code, "K7 5" if code == "drew-on-17" else "K6") for code in MISHAPS]
)
def test_each_mishap_gives_its_ruling_and_stays_in_the_log(table, code, before):
    user = table()
    user.press(f"{before} F6")
    choose(user, "A mishap in the deal", MISHAPS[code].what)
    assert MISHAPS[code].ruling in user.banner.reason
    is_void = code in ("stood-and-cleared", "order-unclear", "joker")
    user.press("" if is_void or code == "drew-on-17" else "A")
    (logged,) = user.logged()
    assert logged.play.mishaps == (code,)
    assert (logged.result and logged.result.outcome["dealer_total"]) == (None if is_void else 17)


def test_the_cut_card_ends_the_shoe_and_leaves_baccarats_alone(table):
    user = table()
    user.go("baccarat")
    user.press("N 5")
    cards_left = user.page.table.shoe.model[1]
    user.go("blackjack")
    user.press("N K7 Enter K C")
    assert "Last round" in user.banner.warning
    user.press("8 Enter")
    assert (type(user.now.phase), "shoe is over" in user.banner.warning) == (Closed, True)
    assert user.page.table.shoe.model[1] == "Rounds from this shoe: 2"
    user.press("N")
    assert user.page.table.shoe.model[1] == "Rounds from this shoe: 0"
    user.click("More", "Take the new shoe back")
    assert user.page.table.shoe.model[1] == "Rounds from this shoe: 2"
    assert user.go("baccarat").table.shoe.model[1] == cards_left == "Cards left: 150"


@pytest.mark.parametrize("language", ["en", "zh_CN", "ko"])
def test_no_text_is_cut(table, language, cut_texts):
    user = table(language, surrender=True)
    for keys in (
        "F4 V 173DI",
        "Enter 100",
        "Enter Enter",
        "2211111111",
        "Back Back Back F2 F1",
        "Esc X",
        "Esc H 88",
    ):
        user.press(keys)
        user.window.grab()
    assert cut_texts() == []
