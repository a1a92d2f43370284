from fractions import Fraction

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QTextLayout
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dealerdesk.ui import theme
from dealerdesk.ui.games.pay_panel import unbroken_names
from support import felt


def lit(user):
    return felt.lit_spots(user.page.table)


def test_the_first_launch_takes_three_keys_for_a_round_with_no_dialog(user):
    user.press("225")
    assert user.banner.headline == "9 · Small"
    assert lit(user) == {"small", "total-9", "single-2", "single-5", "combo-2-5", "double-2"}
    assert [logged.play.dice for logged in user.logged()] == [(2, 2, 5)]
    assert "Saved" in user.page.save_key.accessibleName()
    assert user.top is user.window


def test_a_die_of_7_is_refused_and_the_round_stays(user):
    user.press("27")
    assert (user.banner.tone, felt.shown(user.page.table, "dice")) == ("error", (2,))
    assert "not 7" in user.banner.reason
    user.press("Enter")
    assert "three dice" in user.banner.reason


def test_by_mouse(user):
    user.click("4", "4", "3", "Undo", "4")
    assert user.logged()[0].play.dice == (4, 4, 4)
    assert "Big wins too" in user.banner.reason


def test_by_numpad_with_numlock_off(user):
    for key in (
        Qt.Key.Key_End,
        Qt.Key.Key_Left,
        Qt.Key.Key_Delete,
        Qt.Key.Key_Clear,
        Qt.Key.Key_Right,
        Qt.Key.Key_Enter,
    ):
        QTest.keyClick(user.page, key, Qt.KeyboardModifier.KeypadModifier)
    assert user.logged()[0].play.dice == (1, 5, 6)


def test_full_width_digits_count_and_a_held_key_does_not(user):
    for repeated in (False, True, True):
        QApplication.sendEvent(
            user.page, QKeyEvent(QEvent.Type.KeyPress, 0xFF13, Qt.KeyboardModifier.NoModifier, "３", repeated)
        )
    assert felt.shown(user.page.table, "dice") == (3,)


def test_the_calculator_for_any_other_stake(user):
    user.press("225 * 75", numpad=True)
    assert [(line.title, line.amount) for line in user.sheet.lines][1:] == [
        ("Combo 2-5", 375),
        ("Total 9", 450),
        ("Double 2", 600),
    ]
    user.press("2 Enter")
    assert "multiple of 5" in user.banner.reason
    user.press("Esc Enter 111")
    assert user.sheet.ladder.columns[-1] == ("Triple 1", Fraction(150))


def test_tracking_bets_by_tap_then_repeating_them_with_one_key(user, launch):
    user.click("Track all bets", "Chip of 100", "Small", "Small")
    user.press("G 041 Enter")
    user.click("Chip of 50", "Total 9", "Big")
    user.press("225")
    assert [(line.title, line.amount or line.note) for line in user.sheet.lines] == [
        ("Sweep the losing bets", "50"),
        ("Small, 2 bets, each", 100),
        ("Guest 041 on Total 9", 300),
    ]
    user.press("Enter R R 666 Enter")
    first, second = user.logged()
    assert (first.house, second.house) == (-450, 300)
    assert first.play.bets == second.play.bets
    user.quit()
    assert launch().now.tracking


def test_a_bet_by_numpad_alone_and_a_limit_that_warns_but_never_blocks(user):
    user.press("+ 01 - 01 1500 Enter", numpad=True)
    assert "above the maximum" in user.banner.warning
    user.press("123 Enter", numpad=True)
    (logged,) = user.logged()
    assert (logged.house, logged.result.warnings) == (-1500, ("above-maximum",))


def test_a_result_only_round_is_not_tracked_and_a_tap_says_how_to_bet(user):
    user.click("Small")
    assert "Track all bets" in user.banner.warning
    user.press("123 Enter")
    assert user.logged()[0].house is None


def test_no_roll_returns_the_stakes_and_leaves_no_mark_on_the_strip(user):
    user.press("F4")
    user.click("Big")
    user.press("123 Enter R 6 N 1")
    assert user.banner.headline == "No roll"
    played, cocked = user.logged()
    assert (played.house, cocked.house, cocked.result, len(cocked.play.bets)) == (50, None, None, 1)
    assert "cocked" in cocked.reason
    user.press("456 Enter")
    assert [roll.dice for roll in felt.shown(user.page.table, "rolls")] == [(4, 5, 6), (1, 2, 3)]


def test_a_long_list_of_payments_has_pages(user):
    user.press("F4")
    for spot in list(felt.spot_buttons(user.page.table).values())[:24]:
        user.tap(spot)
    assert len(user.sheet.lines) == 24
    first = user.page.pay.grab().toImage()
    user.press("Down")
    assert user.page.pay.grab().toImage() != first
    user.tap(user.page.pay, QPoint(200, 15))
    assert user.page.pay.grab().toImage() == first


@pytest.mark.parametrize(("language", "name"), [("en", "Combo 2-4"), ("zh_CN", "组合 2-4")])
def test_a_ladders_heading_wraps_only_between_names(qapp, language, name):
    heading = unbroken_names(f"{name} · {name}")
    layout = QTextLayout(heading, theme.base_font(language))
    layout.beginLayout()
    starts = []
    while (line := layout.createLine()).isValid():
        line.setLineWidth(1)
        starts.append(line.textStart())
    layout.endLayout()
    assert starts == [0, heading.index(", ") + 2]


def test_a_tap_on_a_recent_round_shows_it_again(user):
    user.press("123 Enter 456 Enter")
    strip = felt.part(user.page, "recent")
    user.tap(strip, QPoint(strip.width() * 3 // 8, strip.height() // 2))
    assert (user.banner.tone, felt.shown(user.page.table, "dice")) == ("review", (1, 2, 3))
