"""Where Windows, and old or foreign Pythons, differ from the machine that the program is written on."""

import os
import sqlite3
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

from dealerdesk.cli.main import main
from dealerdesk.core import files
from dealerdesk.event.books.failures import failure_text
from dealerdesk.event.laptops.data_folder import open_books
from dealerdesk.event.laptops.exchange import export_books
from dealerdesk.ui.forms.files import file_to_save
from dealerdesk.ui.forms.grid import Column, Grid
from dealerdesk_db.errors import OldSqlite
from environment import link_by_relative_paths
from support.rounds import house_takes


@pytest.fixture
def held(monkeypatch):
    """Refuses the next so many replacements, as Windows does while another program has the file open."""
    refusals = []
    replace = Path.replace

    def refusing(source, target):
        if refusals:
            raise refusals.pop()
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", refusing)
    monkeypatch.setattr(files, "PAUSES", [0] * len(files.PAUSES))
    return lambda times: refusals.extend([PermissionError(13, "Access is denied")] * times)


def test_a_commit_ends_by_emptying_the_journal_and_one_file_holds_everything(user, folder, tmp_path):
    user.press("1 2 4")
    assert (folder / "event-001.sqlite3-journal").read_bytes() == b""
    (tmp_path / "event-001.sqlite3").write_bytes((folder / "event-001.sqlite3").read_bytes())
    with open_books(tmp_path) as copy:
        assert len(copy.journal.subjects("round")) == 1


def test_a_file_that_antivirus_holds_for_a_moment_is_replaced(held, tmp_path):
    held(5)
    with files.replacing(tmp_path / "report.xlsx") as scratch:
        scratch.write_text("new")
    assert (tmp_path / "report.xlsx").read_text() == "new"


def test_a_report_that_is_open_in_excel_says_so_and_stays(held, tmp_path):
    report = tmp_path / "report.xlsx"
    report.write_text("old")
    held(100)
    with pytest.raises(PermissionError) as refused, files.replacing(report) as scratch:
        scratch.write_text("new")
    assert "report.xlsx is open in another program, such as Excel" in failure_text(refused.value)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_settings_that_cannot_be_saved_are_reported(held, user, qtbot):
    held(100)
    with qtbot.waitSignal(user.desk.status.noticed) as told:
        user.desk.preferences.set_switch("anything", True)
    assert told.args[0].startswith("The settings were not saved.")


def test_a_draft_is_tried_again_without_another_key(held, launch, qtbot, folder):
    user = launch()
    held(5)
    user.press("1 2")
    qtbot.waitUntil(lambda: any(folder.glob("*.draft")))
    user.crash()
    again = launch()
    again.press("4")
    assert again.logged()[0].result.outcome["total"] == 7


def test_a_draft_that_can_never_be_saved_is_reported(held, user, qtbot):
    held(100)
    with qtbot.waitSignal(user.desk.status.noticed) as told:
        user.press("1 2")
    assert "would not survive a crash" in told.args[0]


def test_a_name_typed_without_its_suffix_replaces_nothing_unasked(user, monkeypatch, tmp_path):
    (tmp_path / "night.pdf").touch()
    answers = [str(tmp_path / "night"), ""]
    offered = []

    def dialog(_parent, _title, name, _pattern):
        offered.append(Path(name).name)
        return answers.pop(0), ""

    monkeypatch.setattr(QFileDialog, "getSaveFileName", dialog)
    assert file_to_save(user.window, "Save", "report.pdf") is None
    assert offered == ["report.pdf", "night.pdf"]


def test_a_list_scrolls_with_a_finger(qtbot):
    grid = Grid(Column("Number", str))
    qtbot.addWidget(grid)
    grid.show_rows(range(200))
    grid.resize(300, 300)
    grid.show()
    screen = QTest.createTouchDevice()
    QTest.touchEvent(grid.viewport(), screen).press(0, QPoint(100, 240), grid.viewport()).commit()
    for height in range(220, 20, -20):
        qtbot.wait(10)
        QTest.touchEvent(grid.viewport(), screen).move(0, QPoint(100, height), grid.viewport()).commit()
    QTest.touchEvent(grid.viewport(), screen).release(0, QPoint(100, 40), grid.viewport()).commit()
    qtbot.waitUntil(lambda: grid.rowAt(0) > 2)


def test_an_old_sqlite_is_named_and_no_file_is_made(monkeypatch, folder):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 36, 0))
    with pytest.raises(OldSqlite) as refused:
        open_books(folder)
    assert "needs 3.37 or later" in failure_text(refused.value)
    assert not any(folder.glob("*.sqlite3"))


def test_merge_takes_a_star_and_leaves_brackets_and_dollars_alone(books, tmp_path, monkeypatch, capsys):
    house_takes(books, 50)
    for name in ("a[1]$$", "a1$", "b"):
        export_books(books, tmp_path / f"{name}.dealerdesk")
    names = [str(tmp_path / "a[1]$$.dealerdesk"), str(tmp_path / "b*")]
    monkeypatch.setattr(sys, "argv", ["dealerdesk", "--data", str(tmp_path / "bank"), "merge", *names])
    with pytest.raises(SystemExit, match="0"):
        main()
    merged = [Path(line.partition(".dealerdesk")[0]).name for line in capsys.readouterr().out.splitlines()]
    assert merged == ["a[1]$$", "b"]


def test_a_checkout_under_a_chinese_name_is_found_in_any_locale(tmp_path):
    checkout = tmp_path / "张伟"
    packages = checkout / ".venv" / "Lib" / "site-packages"
    packages.mkdir(parents=True)
    (checkout / "app").mkdir()
    (checkout / "app" / "ours.py").touch()
    (packages / "_dealerdesk.pth").write_text(str(checkout / "app"), encoding="utf-8")
    link_by_relative_paths(checkout / ".venv")
    code = "import site, sys; site.addsitedir(sys.argv[1]); import ours"
    ascii_locale = {**os.environ, "LC_ALL": "C"}
    assert subprocess.run([sys.executable, "-c", code, packages], env=ascii_locale).returncode == 0
