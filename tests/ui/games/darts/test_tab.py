import csv

import pytest
from PySide6.QtCore import QPoint, QPointF

from dealerdesk.games.table.events import Sound
from dealerdesk.ui.theme import scale_of
from support import felt
from support.command import run
from support.guests import add_guest


@pytest.fixture
def oche(user):
    user.go("darts")
    return user


def throw(user, right_mm, up_mm):
    board = user.page.table.board
    user.tap(board, (board.point_of(QPointF(right_mm, -up_mm)) * scale_of(board)).toPoint())


def test_three_taps(oche):
    throw(oche, 0, 103)
    assert oche.banner.reason == "60 so far."
    throw(oche, 166, 0)
    throw(oche, 0, 0)
    assert oche.banner.headline == "122 · Pay 4,000"
    assert [line.title for line in oche.sheet.lines if line.tone == "lit"] == ["120–149"]
    (logged,) = oche.logged()
    assert (logged.play.throws, logged.house) == (("T20", "D6", "50"), -4000)


def test_the_outer_bull_is_25_and_outside_the_doubles_is_a_miss(oche):
    throw(oche, 11, 0)
    throw(oche, 0, 185)
    throw(oche, 0, -140)
    assert felt.shown(oche.page.table, "darts") == ["25", "Miss", "3"]
    assert oche.banner.headline == "28 · No win"


def test_the_treble_key_makes_the_whole_sector_a_target_for_a_finger(oche):
    oche.click("Treble ring")
    throw(oche, 0, 60)
    assert oche.now.play.throws == ("T20",)


def test_a_fourth_dart_is_surplus(oche):
    oche.press("7 Enter 8 Enter 9 Enter 3 Enter")
    assert (oche.banner.headline, oche.sheet.surplus) == ("Too many", ("3",))
    assert [logged.play.throws for logged in oche.logged()] == [("7", "8", "9")]


def test_a_tap_outside_the_board_is_a_miss(oche):
    oche.tap(oche.page.table.board, QPoint(2, 2))
    assert oche.now.play.throws == ("miss",)


def test_the_clock_stops_at_the_third_dart(oche):
    oche.press("Space M M")
    assert felt.details(oche.page.table, "clock") == (15, True)
    oche.press("M")
    assert felt.details(oche.page.table, "clock") == (15, False)


def test_the_clock_sounds_and_prompts_but_never_voids_a_dart(launch):
    user = launch(rules={"darts": {"seconds": 1}})
    user.go("darts")
    user.press("Space")
    assert felt.details(user.page.table, "clock") == (1, True)
    user.wait(1)
    assert felt.details(user.page.table, "clock") == (0, True)
    assert user.sounds == [Sound.WRONG]
    assert "Mark each dart" in user.banner.warning
    user.press("T20 T20 T20 Enter")
    assert felt.details(user.page.table, "total")[1] == 180
    user.press("L 3 Enter")
    assert user.logged()[0].play.throws == ("T20", "T20", "late")
    assert felt.details(user.page.table, "clock") == (1, False)


def test_the_clock_is_15_seconds(oche):
    oche.click("Clock")
    assert felt.details(oche.page.table, "clock") == (15, True)


def test_the_distances_and_rules_are_one_key_away(oche):
    oche.press("R")
    text = " ".join(oche.page.overlay.text.body.lines)
    assert all(fact in text for fact in ("1.50", "1.73", "2.37", "15 seconds", "behind the line"))


def test_the_best_scores_name_each_guest_once_and_follow_corrections(oche):
    add_guest(oche.desk.books, "7", "Mina")
    oche.press("G 7 Enter - 100 Enter Enter G 7 Enter - 140 Enter Enter - 120 Enter Enter - 177 Enter Enter")
    assert felt.shown(oche.page.table, "best") == [("Round 4", 177), ("7 Mina", 140), ("Round 3", 120)]
    oche.press("F2 - 17 Enter Enter")
    assert felt.shown(oche.page.table, "best") == [("7 Mina", 140), ("Round 3", 120), ("Round 4", 17)]


def test_a_turn_is_exported_with_its_stake(oche, tmp_path):
    oche.press("MMM")
    run("--data", oche.folder, "report", "--csv", tmp_path / "rounds.csv")
    (turn,) = csv.DictReader((tmp_path / "rounds.csv").read_text(encoding="utf-8-sig").splitlines())
    assert (turn["Bets"], turn["Staked"]) == ("1", "50")
