import pytest

from dealerdesk.games.table.state import Closed
from dealerdesk.ui.theme import scale_of
from support import felt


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


def test_all_bust_keeps_an_unfinished_hand_out_of_the_next(table):
    user = table()
    user.press("K4 Enter")
    assert (user.banner.tone, "press B" in user.banner.reason) == ("error", True)
    user.click("All bust")
    user.press("… 98 Enter + 07 Enter", numpad=True)
    assert dealt(user) == ["K4", "98", ""]
    assert [each.play.all_bust for each in user.logged()] == [True, False, True]


def test_a_tap_on_a_card_replaces_it(table):
    user = table()
    user.press("K63")
    box = felt.part(user.page.table, "hand")
    user.tap(box, (box.targets[1][0].center() * scale_of(box)).toPoint())
    user.press("5")
    assert (user.banner.headline, dealt(user)) == ("Stand on hard 18", ["K53"])


def test_the_guests_follow_the_draw_and_see_which_hands_win(table):
    user = table()
    user.press("F11 K6")
    display = user.window.stage
    display.refresh()
    assert display.view.widget.banner.model.headline == "Draw on hard 16"
    user.press("2")
    display.refresh()
    assert display.view.widget.poster.scene.detail == "Winning hands: 19 and over"


def test_the_numpad_alone_checks_a_doubled_hand(table):
    user = table()
    user.press("07 + 06 Enter 650 + 1 Enter 50 Enter", numpad=True)
    assert user.banner.headline == "Pay 100"


def test_taps_alone_check_a_hand(table):
    user = table()
    user.click("K", "7", "Check a hand", "9", "Q", "To the stake", "OK")
    assert user.banner.headline == "Pay 50"


def test_the_panel_outlasts_a_restart_and_the_guests_never_see_it(table, launch):
    user = table()
    user.press("F4 V 88P")
    user.quit()
    user = launch()
    user.press("F11")
    display = user.window.stage
    display.refresh()
    assert [hand.title for hand in felt.hands(display.view.widget.table)] == ["Dealer"]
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


def test_the_cut_card_ends_the_shoe_and_leaves_baccarats_alone(table):
    user = table()
    user.go("baccarat")
    user.press("N 5")
    cards_left = felt.details(user.page.table, "status")[1]
    user.go("blackjack")
    user.press("N K7 Enter K C")
    assert "Last round" in user.banner.warning
    user.press("8 Enter")
    assert (type(user.now.phase), "shoe is over" in user.banner.warning) == (Closed, True)
    assert felt.details(user.page.table, "status")[1] == "Rounds from this shoe: 2"
    user.press("N")
    assert felt.details(user.page.table, "status")[1] == "Rounds from this shoe: 0"
    user.click("More", "Take the new shoe back")
    assert felt.details(user.page.table, "status")[1] == "Rounds from this shoe: 2"
    assert felt.details(user.go("baccarat").table, "status")[1] == cards_left == "Cards left: 150"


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
