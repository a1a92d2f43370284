"""Saving, fixing, History and what happens when things go wrong."""

import shutil
import sqlite3
import sys

import pytest
from sqlalchemy import event

from dealerdesk.event.books.rule_books import set_rules
from dealerdesk.event.rounds.round import Round
from dealerdesk.games.registry import GAMES
from support import felt
from support.rounds import bet, house_takes, log, rules_of


def results(user):
    return [version.fact.play.dice for version in user.page.grid.rows]


def test_a_round_of_each_game_is_in_history_after_a_restart(user, launch):
    for game in GAMES:
        keys = GAMES[game].sample.keys
        user.go(game)
        user.press(keys + " Enter")
    user.quit()
    history = launch().go("history")
    column = [history.grid.model().index(row, 4).data() for row in range(len(GAMES))]
    assert all(column)
    assert column[-4:] == [
        "T20 + Fell out + 5 = 65",
        "Player wins 5 : 4 · Banker pair",
        "Seat 1 wins",
        "2-2-5 = 9 · Small",
    ]
    history.grid.selectRow(len(GAMES) - 4)
    assert "House −1,000" in history.detail.toPlainText()


@pytest.mark.parametrize("keys", ["F2 Back 6", "F2 226"])
def test_one_key_reopens_the_round_just_saved_with_no_reason(user, keys):
    user.press(f"225 Enter {keys}")
    assert "Round 1 was changed" in user.banner.warning
    user.press("Enter")
    (logged,) = user.logged()
    assert (logged.play.dice, logged.correction, logged.number) == ((2, 2, 6), "typed", 1)
    versions = user.desk.books.history(Round, user.page.controller.books.newest[0].subject)
    assert [version.fact.play.dice for version in versions] == [(2, 2, 5), (2, 2, 6)]


def test_backing_out_of_the_open_round_never_reaches_the_saved_one(user):
    user.press("225 Enter 1 Back Back Back 333 Enter")
    assert [logged.play.dice for logged in user.logged()] == [(2, 2, 5), (3, 3, 3)]


def test_a_fix_keeps_the_bets_and_the_round_that_it_interrupted(user):
    user.press("F4")
    user.click("Small")
    user.press("225 Enter 6 F2 71 666 Enter")
    assert felt.shown(user.page.table, "dice") == (6,)
    assert [logged.house for logged in user.logged()] == [50]
    user.press("F2 71 111 Esc")
    assert (felt.shown(user.page.table, "dice"), user.logged()[0].play.dice) == ((6,), (6, 6, 6))


def test_a_correction_uses_the_rules_that_the_round_was_played_under(user):
    log(user.desk.books, {"game": "sicbo", "dice": [1, 2, 3], "bets": [bet("small", 100)]})
    set_rules(user.desk.books, rules_of("korea"))
    user.press("F2 222 Enter")
    assert user.logged()[0].house == -100


def test_new_rules_apply_from_the_next_round(user):
    user.press("22")
    user.go("setup", "table")
    user.click("Korean rules")
    user.go("sicbo")
    user.press("2")
    assert "Small wins too" in user.banner.reason
    user.press("Enter 222")
    assert "both lose" in user.banner.reason


def test_language_preset_and_table_name_are_remembered(user, launch):
    user.go("darts")
    user.go("setup", "table")
    user.fill("Table name", "Lobby <b>1</b> & 2")
    user.press("Enter")
    user.click("Korean rules", "한국어")
    assert user.window.bar.buttons["history"].accessibleName() == "기록"
    user.quit()
    again = launch(language=None)
    assert (again.window.tabs.current.key, again.window.bar.model.text) == (
        "darts",
        "Lobby <b>1</b> & 2 · 한국 규칙",
    )


def test_history_filters(user):
    user.press("111 Enter 123 Enter N 1 72")
    user.go("darts")
    user.press("MMM Enter")
    history = user.go("history")
    assert len(history.grid.rows) == 4
    user.choose(history.game, "sicbo")
    assert results(user) == [(), (1, 2, 3), (1, 1, 1)]
    user.choose(history.state, "standing")
    user.fill(history.search, "triple")
    assert results(user) == [(1, 1, 1)]
    user.fill(history.search, "#2")
    assert results(user) == [(1, 2, 3)]


def test_history_loads_more_on_scrolling_and_searches_far_back(user):
    house_takes(user.desk.books, 5)
    for _round in range(130):
        house_takes(user.desk.books, 50)
    history = user.go("history")
    assert len(history.grid.rows) < 131
    user.qtbot.waitUntil(lambda: history.grid.scrollToBottom() or len(history.grid.rows) == 131)
    user.choose(history.state, "warned")
    user.qtbot.waitUntil(lambda: [version.fact.number for version in history.grid.rows] == [1])


def test_a_void_needs_a_reason_and_keeps_the_old_record(user):
    house_takes(user.desk.books, 100)
    history = user.go("history")
    user.click("Void the round", "Void the round")
    assert "Give a reason" in user.labels
    user.fill("Reason", "dice fell")
    user.press("Enter")
    (logged,) = user.logged()
    assert (logged.result, logged.house, logged.reason) == (None, None, "dice fell")
    assert "First entered · 2-2-5 = 9" in history.detail.toPlainText()


def test_typed_wrongly_reopens_any_round_on_its_tab(user):
    user.press("111 Enter 222 Enter")
    user.go("history")
    user.press("Down")
    user.click("Typed wrongly")
    user.fill("Reason", "misread")
    user.press("Enter 116 Enter")
    first, second = user.logged()
    assert (first.play.dice, first.reason, first.wrong_payments, second.play.dice) == (
        (1, 1, 6),
        "misread",
        (),
        (2, 2, 2),
    )


@pytest.mark.parametrize(("settled", "house"), [(False, -150), (True, -100)])
def test_paid_wrongly_keeps_paid_and_due(user, settled, house):
    from dealerdesk.ui.forms.fields import Choice

    house_takes(user.desk.books, -100)
    user.go("history")
    user.click("Paid wrongly")
    for field, text in (("Paid", "150"), ("Due", "100"), ("Reason", "miscounted")):
        user.fill(field, text)
    user.choose(user.find(Choice, "The difference"), settled)
    user.click("Save")
    (logged,) = user.logged()
    assert (logged.house, logged.result.house, logged.retyped) == (house, -100, False)
    assert (logged.wrong_payments[0].paid, logged.wrong_payments[0].due) == (150, 100)


def wait_for_draft(user, text):
    user.qtbot.waitUntil(lambda: any(text in path.read_text() for path in user.folder.glob("*.draft")))


def test_after_a_crash_the_open_round_comes_back(user, launch):
    user.press("F4")
    user.click("Big")
    user.press("56")
    wait_for_draft(user, '"face":6')
    user.crash()
    again = launch()
    again.press("Back 55 Enter")
    (logged,) = again.logged()
    assert (logged.play.dice, logged.house) == ((5, 5, 5), -50)


def test_a_crash_just_after_saving_does_not_bring_the_round_back(user, launch):
    user.press("12")
    wait_for_draft(user, '"face":2')
    user.crash_with_the_draft_behind("3")
    again = launch()
    again.press("456")
    assert [logged.play.dice for logged in again.logged()] == [(1, 2, 3), (4, 5, 6)]


def refuse_writes(books, pragma):
    """Makes SQLite itself fail as it does on a full or read-only disk. Returns a way to stop."""
    engine = books.journal.file._engine

    def restrict(connection, _record):
        connection.execute(pragma)

    event.listen(engine, "connect", restrict)
    engine.dispose()
    return lambda: event.remove(engine, "connect", restrict)


@pytest.mark.parametrize(
    ("pragma", "cause"), [("PRAGMA max_page_count=1", "disk is full"), ("PRAGMA query_only=ON", "read-only")]
)
def test_a_failed_save_is_loud_keeps_the_round_and_can_be_retried(user, pragma, cause):
    mend = refuse_writes(user.desk.books, pragma)
    saved = -1
    while "wrong" not in user.sounds and saved < 50:
        user.press("123 Enter")
        saved += 1
    assert (user.banner.headline, user.window.bar.model.alarm) == ("NOT SAVED", "NOT SAVED")
    assert cause in user.banner.reason
    assert (felt.shown(user.page.table, "dice"), len(user.logged())) == ((1, 2, 3), saved)
    assert not user.window.close()
    user.press("1")
    mend()
    user.press("Enter")
    assert (len(user.logged()), user.window.bar.model.alarm) == (saved + 1, "")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not move a folder that has an open file.")
def test_a_vanished_folder_fails_the_save_and_it_succeeds_when_the_folder_is_back(user, tmp_path):
    user.press("123 Enter")
    shutil.move(user.folder, tmp_path / "away")
    user.press("456 Enter")
    assert user.banner.headline == "NOT SAVED"
    user.press("Enter")
    assert not user.folder.exists()
    shutil.move(tmp_path / "away", user.folder)
    user.press("Enter")
    assert [logged.play.dice for logged in user.logged()] == [(1, 2, 3), (4, 5, 6)]


def test_saved_means_that_a_plain_copy_of_the_file_has_it(user, tmp_path):
    user.press("123 Enter")
    copy = shutil.copy(user.desk.books.path, tmp_path / "copy")
    assert sqlite3.connect(copy).execute("SELECT count(*) FROM record WHERE kind = 'round'").fetchone() == (
        1,
    )


def test_paper_rounds_are_marked_as_late_entries(user):
    user.click("Something is wrong", "Type in paper rounds")
    user.press("123 Enter")
    user.click("Something is wrong", "Stop late entries")
    user.press("456 Enter")
    assert [logged.late for logged in user.logged()] == [True, False]


def test_a_round_is_voided_by_numpad_alone(user):
    user.press("111 Enter 222 Enter")
    user.go("history")
    user.press("- + 14 - - - Enter", numpad=True)
    assert [logged.reason for logged in user.logged()] == ["Entered twice", ""]
    user.press("+ 13 150 / 100 / / / - - Enter", numpad=True)
    assert "void or practice round pays nothing" in user.labels
    user.press("+ - + 13 150 / 100 / / / - - Enter", numpad=True)
    assert (user.top, user.logged()[1].wrong_payments[0].paid, user.logged()[1].reason) == (
        user.window,
        150,
        "Miscounted",
    )


def test_a_save_that_seemed_to_fail_but_reached_the_disk_is_not_logged_twice(user, monkeypatch):
    journal = user.desk.books.journal
    append = journal.append

    def append_then_fail(*arguments):
        append(*arguments)
        raise OSError("the disk did not answer")

    monkeypatch.setattr(journal, "append", append_then_fail)
    user.press("123 Enter")
    monkeypatch.setattr(journal, "append", append)
    user.press("Enter")
    assert (len(user.logged()), user.window.bar.model.alarm) == (1, "")
    assert len(journal.of_kind("round")) == 1
