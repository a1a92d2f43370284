"""The guests' screen."""

from datetime import datetime

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QWidget

from dealerdesk.core.cards import parse_cards
from dealerdesk.event.books.screen_look import ScreenLook
from dealerdesk.games.holdem.commentary import CATEGORIES
from dealerdesk.games.holdem.ranking import strength
from dealerdesk.ui.forms.fields import Choice
from dealerdesk.ui.shell.guest_display import GuestDisplay
from dealerdesk.ui.stage.announcer import bank_scene
from dealerdesk.ui.stage.poster import Poster
from support import felt
from support.guests import add_guest
from support.rounds import house_takes, move


def guests_see(user):
    display = user.window.stage
    user.let_the_guests_screen_follow()
    display.grab()
    return display.view.widget


def test_the_guest_display_follows_the_tab_and_never_takes_the_keyboard(user):
    user.press("F11 225")
    display, view = user.window.stage, guests_see(user)
    assert view.banner.model.headline == "9 · Small"
    assert felt.spots(view.table)["total-9"].lit
    assert felt.details(view, "status")[0] == "Limits 50 to 1,000 a spot"
    assert display.windowFlags() & Qt.WindowType.WindowDoesNotAcceptFocus
    assert all(widget.focusPolicy() == Qt.FocusPolicy.NoFocus for widget in display.findChildren(QWidget))
    user.go("baccarat")
    user.press("4523 Enter C 72")
    assert [verdict.winner for verdict in felt.shown(guests_see(user).table, "roads")] == ["player"]
    assert "Last coup" in guests_see(user).banner.model.warning
    user.go("darts")
    user.press("T20 T20 T20 Enter Space")
    assert (felt.details(guests_see(user).table, "clock"), felt.shown(guests_see(user).table, "best")) == (
        (15, True),
        [("Round 3", 180)],
    )
    user.go("history")
    assert felt.shown(guests_see(user).table, "best")[0][1] == 180


def test_a_tap_on_the_guest_display_enters_nothing(user):
    user.go("darts")
    user.press("F11")
    board = guests_see(user).table.board
    display = user.window.stage
    assert display.childAt(board.mapTo(display, board.rect().center())) is None


def test_the_guest_display_hides_when_its_monitor_goes_and_returns_with_it(user, monkeypatch):
    screens = [QGuiApplication.primaryScreen()]
    monkeypatch.setattr(GuestDisplay, "other_screen", lambda self: next(iter(screens), None))
    user.press("F11")
    display = user.window.stage
    assert display.isFullScreen()
    gone = screens.pop()
    display._screens_changed()
    user.press("123 Enter")
    assert (display.isVisible(), len(user.logged())) == (False, 1)
    screens.append(gone)
    monkeypatch.setattr("dealerdesk.ui.shell.guest_display.SCREENS_SETTLE_MS", 0)
    display._screens_changed()
    user.qtbot.waitUntil(display.isVisible)
    assert guests_see(user).banner.model.headline == "6 · Small"


def scene(user):
    user.window.stage.refresh()
    poster = guests_see(user).poster
    return poster.scene if poster.isVisible() else None


def test_the_result_fills_the_screen_and_gives_way_and_only_a_rare_one_is_celebrated(user):
    user.press("F11")
    guests_see(user)
    user.press("225 Enter")
    assert (scene(user).headline, scene(user).celebrate) == ("9 · Small", False)
    user.wait(6)
    assert scene(user) is None
    user.press("444")
    assert (scene(user).detail, guests_see(user).poster.confetti.is_falling) == ("Triple 4 pays 150:1", True)
    user.press("Enter 1")
    assert (scene(user), guests_see(user).poster.confetti.is_falling) == (None, False)


def test_calling_for_bets_puts_the_last_winners_out_and_counts_down(user):
    user.press("F11 225 F5")
    view = guests_see(user)
    assert (view.banner.model.headline, view.banner.model.seconds, scene(user)) == (
        "Place your bets",
        20,
        None,
    )
    assert not felt.lit_spots(view.table)
    assert felt.spots(user.page.table)["small"].lit
    user.wait(20)
    user.window.stage.refresh()
    assert view.banner.model.headline == "No more bets"
    user.press("F5 F5")
    assert guests_see(user).banner.model.headline == "No more bets"
    user.press("666")
    assert (scene(user).headline[:2], len(user.logged())) == ("18", 2)


def test_each_game_names_who_is_playing_and_never_by_staff_number(user):
    add_guest(user.desk.books, "E10407", "Mira Holt", number="7")
    user.press("F11")
    user.go("baccarat")
    user.press("1233")
    assert guests_see(user).banner.model.headline == "Player draws"
    user.go("darts")
    user.press("G 7 Enter 6")
    view = guests_see(user)
    assert (view.banner.model.headline, felt.shown(view.table, "darts")) == ("Mira Holt is up", [])
    user.press("0 Enter 60 Enter 60 Enter")
    assert (scene(user).headline, scene(user).celebrate, felt.shown(view.table, "best")) == (
        "Mira Holt · 180",
        True,
        [("Mira Holt", 180)],
    )


def test_holdem_shows_the_winners_name_five_cards_and_pot_and_then_the_ranking(user):
    add_guest(user.desk.books, "E10407", "Mira Holt", number="7")
    user.press("F11")
    user.window.activateWindow()
    user.go("holdem")
    assert guests_see(user).interlude.widget.isVisible()
    user.press("N 1")
    user.press("%7 Enter AC9H7D4C2H ASQD KHKD P1200 Enter")
    shown = scene(user)
    assert (shown.headline, len(shown.pictures), shown.detail == "Pair (A)") == (
        "Mira Holt wins · 1,080",
        5,
        True,
    )
    user.press("…")
    user.press("Enter")
    assert (scene(user), guests_see(user).interlude.widget.isVisible()) == (None, True)


def test_the_example_cards_are_of_their_ranks():
    assert [strength(parse_cards(cards))[0] for _name, cards in CATEGORIES] == list(range(9))


def test_the_name_logo_and_second_language(user, pick, tmp_path):
    picture = QImage(3000, 1000, QImage.Format.Format_RGB32)
    picture.fill(0)
    picture.save(str(tmp_path / "logo.jpg"))
    user.press("F11")
    user.window.activateWindow()
    user.go("setup", "event")
    user.fill("Event name", "Gala")
    user.press("Tab")
    pick(tmp_path / "logo.jpg")
    user.click("Choose a logo")
    user.choose(user.find(Choice, "Second language"), "zh_CN")
    user.go("sicbo")
    guests_see(user)
    user.press("225")
    name, logo = user.window.stage.masthead.model
    assert (name, QImage.fromData(logo).height(), scene(user).second_headline) == ("Gala", 160, "9 · 小")


def test_the_bank_welcomes_then_shows_the_time_left_and_then_the_cash_outs(room):
    books = room.bank
    for badge in "12345":
        add_guest(books, badge, "Guest")
    books.put(ScreenLook(play_ends="00:30"), books.event)
    evening = datetime(2027, 1, 1, 21, 0, 10)
    assert bank_scene(books, evening).headline == "Welcome"
    table = room.laptop("t1")
    house_takes(table, 100)
    move(table, "cash-out", 500, guest="1")
    room.carry(table)
    assert bank_scene(books, evening).headline == "210 min left to play"
    assert bank_scene(books, datetime(2027, 1, 2, 0, 31)).detail == "1 of 5 cashed out"


def test_it_comes_back_after_a_crash_but_not_after_closing(launch, monkeypatch):
    monkeypatch.setattr(GuestDisplay, "other_screen", lambda self: QGuiApplication.primaryScreen())
    user = launch()
    user.press("F11")
    user.crash()
    user = launch()
    user.qtbot.waitUntil(user.window.stage.isVisible)
    user.quit()
    assert not launch().window.stage.isVisible()


def test_with_one_screen_it_says_how_to_extend_and_keeps_off_the_instruction(user):
    user.press("F11")
    box = user.window.stage.geometry()
    assert ("choose Extend" in user.notice, user.window.screen().availableGeometry().contains(box)) == (
        True,
        True,
    )
    for part in (user.page.banner, user.page.pay):
        assert not box.intersects(part.rect().translated(part.mapToGlobal(part.rect().topLeft())))


@pytest.mark.parametrize(
    ("leave", "tab"),
    [
        (lambda user: user.press("F11"), "results"),
        (lambda user: user.press("Esc"), "results"),
        (lambda user: user.tap(user.window.stage), "results"),
        (lambda user: user.press("F12"), "results"),
        (lambda user: user.desk.status.warn("The disk is full."), "results"),
        (lambda user: user.go("results", "questions"), "results"),
        (lambda user: user.go("sicbo"), "sicbo"),
    ],
    ids=["F11", "Esc", "tap", "menu", "warning", "section", "table"],
)
def test_with_one_screen_the_podium_fills_it_until_the_window_is_needed(user, leave, tab):
    user.go("results", "podium")
    user.press("F11")
    assert (user.window.stage.isVisible(), user.window.stage.isFullScreen()) == (True, True)
    leave(user)
    assert (user.window.stage.isVisible(), user.window.tabs.current.key) == (False, tab)


def test_once_a_celebration_is_over_nothing_of_the_guests_screen_keeps_ticking(user):
    user.press("F11")
    guests_see(user)
    user.press("444 Enter")
    assert guests_see(user).poster.confetti.is_falling
    user.wait(9)
    assert scene(user) is None

    timers = user.window.stage.findChildren(QTimer)
    assert [timer for timer in timers if timer.isActive() and not timer.isSingleShot()] == []


def test_a_round_that_is_voided_leaves_the_guests_screen(user):
    user.press("F11 225 Enter")
    assert guests_see(user).banner.model.headline == "9 · Small"
    user.go("history")
    user.click("Void the round")
    user.press("cocked Enter")
    assert isinstance(guests_see(user), Poster)
    user.go("sicbo")
    assert "Small" not in guests_see(user).banner.model.headline
