import csv

import pytest
from PySide6.QtCore import QPoint, QPointF

from dealerdesk.games.table.events import Sound
from dealerdesk.ui.theme import scale_of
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
    assert oche.page.table.score.model.darts == ("25", "Miss", "3")
    assert oche.banner.headline == "28 · No win"


def test_the_treble_key_makes_the_whole_sector_a_target_for_a_finger(oche):
    oche.click("Treble ring")
    throw(oche, 0, 60)
    assert oche.now.play.throws == ("T20",)


@pytest.mark.parametrize(
    ("keys", "throws"),
    [
        ("60 Enter 20 Enter 5", ("T20", "20", "5")),
        ("*20 Enter /16 Enter 7", ("T20", "D16", "7")),
        ("1 Enter 2 Enter 5", ("1", "2", "5")),
        ("25 Enter 50 Enter 0", ("25", "50", "miss")),
        ("12 *1 Enter 3", ("12", "T1", "3")),
        ("/25 *20 /2", ("50", "T20", "D2")),
        ("19 Enter 18 . 7 Enter 57", ("19", "17", "T19")),
    ],
)
def test_darts_by_numpad_alone(oche, keys, throws):
    oche.press(keys + " Enter", numpad=True)
    assert [logged.play.throws for logged in oche.logged()] == [throws]


def test_a_fourth_dart_is_surplus(oche):
    oche.press("7 Enter 8 Enter 9 Enter 3 Enter")
    assert (oche.banner.headline, oche.sheet.surplus) == ("Too many", ("3",))
    assert [logged.play.throws for logged in oche.logged()] == [("7", "8", "9")]


def test_every_score_that_one_dart_can_make_is_taken_and_no_other(oche):
    possible = {0, 25, 50} | {sector * ring for sector in range(1, 21) for ring in (1, 2, 3)}
    for score in range(100):
        oche.press(f"{score} Enter")
        assert (oche.banner.tone != "error") == (score in possible)
        assert oche.page.table.score.model.total == (score if score in possible else 0)
        oche.press("Back" if score in possible else "Esc")


def test_a_tap_outside_the_board_is_a_miss(oche):
    oche.tap(oche.page.table.board, QPoint(2, 2))
    assert oche.now.play.throws == ("miss",)


def test_the_clock_stops_at_the_third_dart(oche):
    oche.press("Space M M")
    assert oche.page.table.clock.model == (15, True)
    oche.press("M")
    assert oche.page.table.clock.model == (15, False)


def test_a_badge_is_one_guest_however_many_noughts_it_has(oche):
    oche.press("G 7 Enter MMM G 007 Enter MMM")
    assert "7 may not throw 3 turns running" in oche.banner.warning
    oche.press("G 07 Enter")
    assert "7 must sit out" in oche.banner.headline


def test_same_guest_again_is_one_key_and_keeps_the_two_turn_rule(oche):
    oche.press("G 7 Enter MMM S MMM S")
    assert "7 must sit out" in oche.banner.headline
    assert [logged.play.guest for logged in oche.logged()] == ["7", "7"]


@pytest.mark.parametrize(
    ("total", "house"), [(29, 50), (30, -250), (60, -1000), (90, -2000), (149, -4000), (180, -5000)]
)
def test_the_total_can_be_typed(oche, total, house):
    oche.press(f"- {total} Enter Enter")
    assert oche.logged()[0].house == house


def test_a_total_that_three_darts_cannot_make(oche):
    oche.press("- 179 Enter")
    assert "cannot total 179" in oche.banner.reason
    oche.press("Back 7 Enter Enter")
    assert oche.logged()[0].result.outcome == {"total": 177}


def test_the_clock_sounds_and_prompts_but_never_voids_a_dart(launch):
    user = launch(rules={"darts": {"seconds": 1}})
    user.go("darts")
    user.press("Space")
    assert user.page.table.clock.model == (1, True)
    user.wait(1)
    assert user.page.table.clock.model == (0, True)
    assert user.sounds == [Sound.WRONG]
    assert "Mark each dart" in user.banner.warning
    user.press("T20 T20 T20 Enter")
    assert user.page.table.score.model.total == 180
    user.press("L 3 Enter")
    assert user.logged()[0].play.throws == ("T20", "T20", "late")
    assert user.page.table.clock.model == (1, False)


def test_the_clock_is_15_seconds(oche):
    oche.click("Clock")
    assert oche.page.table.clock.model == (15, True)


@pytest.mark.parametrize(("key", "reason"), [("1", "over-line"), ("2", "feet-up"), ("3", "run-up")])
def test_a_foul_scores_nothing_and_keeps_its_reason(oche, key, reason):
    oche.press(f"T20 F {key} O Enter")
    (logged,) = oche.logged()
    assert (logged.result.outcome["total"], logged.play.throws, logged.play.reasons) == (
        60,
        ("T20", "foul", "out"),
        (reason,),
    )


@pytest.mark.parametrize(("key", "reason"), [("1", "helped"), ("2", "entered-area")])
def test_a_forfeit_scores_nothing_and_keeps_its_reason(oche, key, reason):
    oche.press(f"T20 T20 X {key} Enter")
    (logged,) = oche.logged()
    assert (logged.result.outcome["total"], logged.house, logged.play.reasons) == (0, 50, (reason,))


def test_the_distances_and_rules_are_one_key_away(oche):
    oche.press("R")
    text = " ".join(oche.page.overlay.model.body.lines)
    assert all(fact in text for fact in ("1.50", "1.73", "2.37", "15 seconds", "behind the line"))


def test_the_best_scores_name_each_guest_once_and_follow_corrections(oche):
    add_guest(oche.desk.books, "7", "Mina")
    oche.press("G 7 Enter - 100 Enter Enter G 7 Enter - 140 Enter Enter - 120 Enter Enter - 177 Enter Enter")
    assert oche.page.table.best.model == (("Round 4", 177), ("7 Mina", 140), ("Round 3", 120))
    oche.press("F2 - 17 Enter Enter")
    assert oche.page.table.best.model == (("7 Mina", 140), ("Round 3", 120), ("Round 4", 17))


def test_a_foul_can_be_called_after_all_three_darts_are_in(oche):
    oche.press("20 Enter 19 F 3 F 1 1 Enter")
    (logged,) = oche.logged()
    assert (logged.play.throws, logged.play.reasons) == (("foul", "19", "foul"), ("over-line", "run-up"))


def test_a_turn_is_exported_with_its_stake(oche, tmp_path):
    oche.press("MMM")
    run("--data", oche.folder, "report", "--csv", tmp_path / "rounds.csv")
    (turn,) = csv.DictReader((tmp_path / "rounds.csv").read_text(encoding="utf-8-sig").splitlines())
    assert (turn["Bets"], turn["Staked"]) == ("1", "50")


def test_enter_does_not_take_what_is_left_of_a_number_with_a_digit_too_many(oche):
    oche.press("7 Enter 7 Enter 118 Enter")
    assert (oche.banner.tone, oche.logged()) == ("error", [])


def test_the_next_guest_cannot_take_over_a_turn_whose_last_dart_was_forgotten(user):
    user.go("darts")
    user.press("G 5 Enter 20 Enter 19 Enter G 6 Enter 60 Enter")
    assert (user.banner.tone, user.logged()) == ("error", [])
    user.press("Esc 0 Enter")
    assert [(each.play.guest, each.result.outcome["total"]) for each in user.logged()] == [("5", 39)]
