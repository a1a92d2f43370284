"""Entering, Saved, Surplus and Closed, shown at Sic Bo. The contract tests hold every game to them."""

import sys
from itertools import product

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QApplication

from dealerdesk.reports.reconciliation import build_report
from dealerdesk.ui.theme import scale_of
from support import felt


def rolls(user):
    return ["".join(map(str, logged.play.dice)) for logged in user.logged()]


def tap_piece(user, row, index):
    user.tap(row, (row.targets[index][0].center() * scale_of(row)).toPoint())


def test_an_amendment_is_no_correction_and_only_its_last_form_counts(user):
    user.press("126 Back 5 Back 4")
    (logged,) = user.logged()
    assert (logged.play.dice, logged.correction, logged.retyped) == ((1, 2, 4), None, False)
    assert build_report(user.desk.books).rounds == 1


def test_no_payout_shows_while_a_saved_round_is_being_changed(user):
    user.press("126 Back")
    assert (user.sheet.title, user.now.result) == ("Limits", None)


def test_each_input_starts_the_eight_seconds_again(user):
    user.press("126")
    for keys in ("Back", "5", "Back", "4"):
        user.wait(7)
        user.press(keys)
    user.wait(8)
    user.press("Back 333")
    assert rolls(user) == ["124", "333"]


@pytest.mark.parametrize(
    ("then", "logged"),
    [
        ("Back Back", ["124"]),
        ("Enter", ["124"]),
        ("5 Enter", ["124", "665"]),
        ("5 333 Enter", ["124", "665", "333"]),
        ("Back Back Back 3", ["123"]),
    ],
)
def test_surplus_hides_the_payout_and_never_times_out(user, then, logged):
    user.press("124 66 … …")
    assert (user.banner.tone, user.sheet.surplus, user.sheet.ladder) == ("error", ("6", "6"), None)
    user.press(then)
    assert (rolls(user), user.sheet.surplus, user.sheet.ladder is None) == (logged, (), False)


def test_surplus_outlives_a_restart(user, launch):
    user.press("124 665")
    user.quit()
    again = launch()
    assert again.sheet.surplus == ("6", "6", "5")
    again.press("Enter")
    assert rolls(again) == ["124", "665"]


def test_leaving_the_tab_closes_a_saved_round(user):
    user.press("124")
    user.go("history")
    user.go("sicbo")
    user.press("665")
    assert rolls(user) == ["124", "665"]


def test_a_bet_after_a_result_is_the_next_rounds(user):
    user.press("F4")
    user.click("Small")
    user.press("124")
    user.click("Big")
    user.press("665")
    assert [[bet.spot for bet in logged.play.bets] for logged in user.logged()] == [["small"], ["big"]]
    assert [logged.house for logged in user.logged()] == [-50, -50]


def test_a_tapped_die_is_replaced_or_removed_alone(user):
    user.press("124")
    tap_piece(user, felt.part(user.page.table, "dice"), 0)
    user.press("6")
    assert rolls(user) == ["624"]
    tap_piece(user, felt.part(user.page.table, "dice"), 1)
    user.press("Back 5")
    assert rolls(user) == ["645"]


def test_a_tapped_card_is_replaced_alone(user):
    user.go("baccarat")
    user.press("45K7")
    tap_piece(user, felt.parts(user.page.table, "hand")[0], 1)
    user.press("4")
    assert (user.banner.headline, len(user.logged())) == ("Player wins 8 : 7", 1)


def test_a_tapped_dart_is_replaced_alone(user):
    user.go("darts")
    user.press("20 Enter 5 Enter 1 Enter")
    tap_piece(user, felt.part(user.page.table, "darts"), 1)
    user.press("60 Enter")
    assert [logged.play.throws for logged in user.logged()] == [("20", "T20", "1")]


@pytest.mark.parametrize(("stake", "house"), [("200", -150), ("0", 50)])
def test_a_tapped_bet_is_changed_or_removed_alone(user, stake, house):
    user.press("F4")
    user.click("Small", "Big")
    user.press("124")
    user.tap_line("Small")
    user.press(f"{stake} Enter")
    assert [logged.house for logged in user.logged()] == [house]


def test_escape_takes_back_a_correction_that_was_already_saved(user):
    user.press("124 Enter F2 665")
    assert rolls(user) == ["665"]
    user.press("Esc")
    (logged,) = user.logged()
    assert (logged.play.dice, logged.correction) == ((1, 2, 4), None)


def test_an_earlier_round_is_shown_with_its_winning_spots_and_odds(user):
    user.press("225 Enter 666 Enter")
    user.click("Something is wrong", "Show an earlier round", "Round 1 (2-2-5 = 9 · Small)")
    assert felt.spots(user.page.table)["total-9"].lit
    assert dict(user.sheet.ladder.columns)["Total 9"] == 6
    user.press("Enter")
    assert (user.banner.headline.split()[0], rolls(user)) == ("18", ["225", "666"])


def send(user, kind, key, scan_code=0, text="", at=0):
    event = QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier, scan_code, 0, 0, text)
    event.setTimestamp(at)
    QApplication.sendEvent(user.page, event)


def test_a_held_key_counts_once_although_x_does_not_mark_its_repeats(user):
    send(user, QEvent.Type.KeyPress, Qt.Key.Key_3, at=1000)
    for at in (1500, 1533):
        send(user, QEvent.Type.KeyRelease, Qt.Key.Key_3, at=at)
        send(user, QEvent.Type.KeyPress, Qt.Key.Key_3, at=at)
    assert felt.shown(user.page.table, "dice") == (3,)
    send(user, QEvent.Type.KeyRelease, Qt.Key.Key_3, at=1550)
    send(user, QEvent.Type.KeyPress, Qt.Key.Key_3, at=1600)
    assert felt.shown(user.page.table, "dice") == (3, 3)


@pytest.mark.skipif(sys.platform != "linux", reason="These are X's scan codes.")
def test_keys_count_by_their_place_on_azerty_and_cyrillic_layouts(user):
    user.go("baccarat")
    for text, scan_code in (("-", 15), ("é", 11), ("Л", 45), ("è", 16)):
        send(user, QEvent.Type.KeyPress, ord(text.upper()), scan_code, text)
    assert user.logged()[0].play.hands() == (("6", "2"), ("K", "7"))


def test_no_roll_chooses_a_line_of_a_menu_that_was_opened_by_accident(user):
    user.press("124 Enter +")
    for first, second in product("123456", repeat=2):
        user.press(f"{first} {second} 3 Enter")
        assert (user.banner.tone, user.opened.title) == ("error", "More")


def test_a_roll_typed_on_the_history_tab_is_not_lost_in_silence(user):
    user.go("history")
    user.press("456")
    assert "Nothing was entered" in user.notice


def test_a_doubled_die_is_still_red_after_the_enter_that_drops_the_extra(user):
    user.press("2246 Enter")
    assert (user.banner.headline, "F2 fixes it" in user.banner.reason) == ("Check this round", True)
    user.press("F2 246 Enter")
    assert rolls(user) == ["246"]


def test_a_number_whose_digits_came_far_apart_is_pointed_out_in_amber(user):
    user.go("roulette")
    user.press("1 … 4 Enter")
    assert (user.banner.warning.startswith("1 and 4 were typed far apart"), user.banner.tone) == (
        True,
        "result",
    )


def test_the_stake_typed_into_a_waiting_calculator_is_no_roll_unless_the_dealer_says_so(user):
    user.press("661 * … 125 Enter")
    assert (user.sheet.title, rolls(user)) == ("Pay on 125", ["661"])
    user.click("Log 1 2 5 as a round")
    assert rolls(user) == ["661", "125"]


@pytest.mark.parametrize("opened", ["+", "F6", "N", "F2"])
def test_what_is_open_hides_the_payout_for_as_long_as_it_takes(user, opened):
    user.press(f"225 {opened} … …")
    assert (user.sheet.ladder, user.banner.tone) == (None, "fix")
    user.press("Esc")
    assert (user.sheet.ladder is None, user.banner.tone, rolls(user)) == (False, "result", ["225"])


def test_something_is_wrong_names_the_round_and_puts_it_right_by_touch(user):
    user.press("236 …")
    user.click("Something is wrong")
    assert user.page.overlay.text.hint == "Round 1 (2-3-6 = 11 · Big)"
    user.click("No roll: cocked dice", "Round 1 (2-3-6 = 11 · Big)")
    assert (user.banner.headline, [each.result for each in user.logged()]) == ("No roll", [None])


def test_a_tap_on_a_closed_rounds_die_names_the_round_before_it_changes(user):
    user.press("234 Enter")
    tap_piece(user, felt.part(user.page.table, "dice"), 0)
    assert (user.banner.headline, "round 1" in user.banner.warning, user.sheet.ladder) == (
        "Replace it",
        True,
        None,
    )
    user.press("6")
    assert (rolls(user), "It had been: 2-3-4" in user.banner.warning) == (["634"], True)


def test_a_doubled_key_is_named_and_one_tap_takes_it_out(user):
    user.press("3352")
    user.tap_line("Take out one 3: it was pressed twice")
    assert rolls(user) == ["352"]


@pytest.mark.parametrize(("game", "begun"), [("baccarat", "4"), ("darts", "20 Enter"), ("holdem", "as")])
def test_a_slow_squeeze_or_walk_to_the_board_is_never_red(user, game, begun):
    user.go(game)
    user.press(f"{begun} … … … …")
    assert (user.banner.tone, user.banner.warning) == ("ask", "")


def test_a_footnote_gives_way_to_a_warning(user):
    user.press("236 Back 5")
    assert ("was changed" in user.banner.warning, "misprint" in user.banner.warning) == (True, False)


def test_a_notice_covers_no_key(user):
    user.press("F11")
    toast = user.window.toast
    keys = [key for key in user.page.findChildren(QAbstractButton) if key.isVisible()]
    assert toast.isVisible()
    corners = ((key, key.mapTo(user.window, key.rect().center())) for key in keys)
    assert [key.accessibleName() for key, centre in corners if toast.geometry().contains(centre)] == []


@pytest.mark.parametrize(
    ("keys", "is_warned"),
    [
        ("225", False),
        ("225 Enter 6", False),
        ("334 … F2 335 Enter", False),
        ("2256", True),
        ("225 Back", True),
    ],
)
def test_leaving_a_round_that_is_in_doubt_says_so(user, keys, is_warned):
    user.press(keys)
    user.go("history")
    assert ("Sic Bo: a saved round may be wrong" in user.notice) == is_warned
