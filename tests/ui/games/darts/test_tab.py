import pytest
from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QApplication

from dealerdesk.event.guests.roster import add_guest
from dealerdesk.ui.theme import scale_of


@pytest.fixture
def oche(user):
    user.go("darts")
    return user


def throw(user, right_mm, up_mm):
    board = user.page.table.board
    user.tap(board, (board.point_of(QPointF(right_mm, -up_mm)) * scale_of(board)).toPoint())


def test_three_taps_and_enter(oche):
    throw(oche, 0, 103)
    assert oche.banner.reason == "60 so far."
    throw(oche, 166, 0)
    throw(oche, 0, 0)
    assert oche.banner.headline == "122 · Pay 4,000"
    assert [line.title for line in oche.sheet.lines if line.tone == "lit"] == ["120–149"]
    oche.press("Enter")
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
    assert oche.page.view.shown.play.throws == ("T20",)


@pytest.mark.parametrize(
    ("keys", "throws"),
    [
        ("*20 /16 7", ("T20", "D16", "7")),
        ("1 Enter 2 Enter 5", ("1", "2", "5")),
        ("25 50 0", ("25", "50", "miss")),
        ("12 *1 Enter 3", ("12", "T1", "3")),
        ("/25 *25 0 /2", ("50", "T20", "D2")),
        ("2 3 *5", ("2", "3", "T5")),
        ("19 18 . 7 + 05", ("19", "17", "out")),
    ],
)
def test_darts_by_numpad_alone(oche, keys, throws):
    oche.press(keys + " Enter", numpad=True)
    assert [logged.play.throws for logged in oche.logged()] == [throws]


def test_a_fourth_dart_is_refused(oche):
    oche.press("7 8 9 3")
    assert "only three darts" in oche.banner.reason
    assert oche.page.view.shown.play.throws == ("7", "8", "9")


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


def test_the_clock_sounds_and_prompts_but_never_voids_a_dart(launch, monkeypatch):
    beeps = []
    monkeypatch.setattr(QApplication, "beep", lambda: beeps.append(1))
    user = launch(rules={"darts": {"seconds": 1}})
    user.go("darts")
    user.press("Space")
    assert user.page.table.clock.model == (1, True)
    user.qtbot.waitUntil(lambda: user.page.table.clock.model == (0, True))
    assert beeps == [1]
    assert "Mark each dart" in user.banner.warning
    user.press("T20 T20 T20")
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
    text = " ".join(oche.page.overlay.question.lines)
    assert all(fact in text for fact in ("1.50", "1.73", "2.37", "15 seconds", "behind the line"))


def test_a_third_turn_running_is_stopped_and_an_override_is_logged(oche):
    oche.press("G 7 Enter 999 Enter " * 2 + "G 7 Enter")
    assert "7 must sit out" in oche.page.overlay.question.title
    oche.press("9")
    assert oche.page.dealing.round.is_empty
    oche.press("2 999 Enter")
    assert [logged.result.warnings for logged in oche.logged()] == [(), (), ("third-turn",)]
    oche.press("G 7 Enter 1 8 Enter 999 Enter G 7 Enter")
    assert oche.page.overlay.question is None
    assert [logged.play.guest for logged in oche.logged()] == ["7", "7", "7", "8"]


def test_the_best_scores_name_each_guest_once_and_follow_corrections(oche):
    add_guest(oche.desk.books, "7", "Mina")
    oche.press("G 7 Enter - 100 Enter Enter G 7 Enter - 140 Enter Enter - 120 Enter Enter - 177 Enter Enter")
    assert oche.page.table.best.model == (("Round 4", 177), ("7 Mina", 140), ("Round 3", 120))
    oche.press("F2 - 17 Enter Enter")
    assert oche.page.table.best.model == (("7 Mina", 140), ("Round 3", 120), ("Round 4", 17))


def test_a_foul_can_be_called_after_all_three_darts_are_in(oche):
    oche.press("20 19 F 3 F 1 1 Enter")
    (logged,) = oche.logged()
    assert (logged.play.throws, logged.play.reasons) == (("foul", "19", "foul"), ("over-line", "run-up"))


def test_a_tap_beside_a_menu_closes_it_before_its_choices_go_stale(oche):
    oche.press("7 8 9 L")
    oche.tap(oche.page.tools.keys[0])
    oche.press("3")
    assert (oche.page.overlay.question, oche.page.view.shown.play.throws) == (None, ("7", "8", "3"))
