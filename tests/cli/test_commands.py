import json
import random
import subprocess
import sys
import time

import pytest

from dealerdesk.event.laptops.data_folder import open_books
from dealerdesk.event.laptops.verifying import verify_books
from dealerdesk.event.rounds.log import oldest_first
from dealerdesk.ui.shell.launch import lock_folder
from support.command import COMMAND, ROOT, as_lines, json_lines, run
from support.lengths import length
from support.rounds import bet

ROLL = {
    "game": "sicbo",
    "dice": [2, 2, 5],
    "bets": [bet("small", 100, "041"), {"spot": "total-9", "stake": 50}],
}
SEATS = [
    {"seat": 1, "put_in": 400, "cards": "AsQd"},
    {"seat": 2, "put_in": 400, "cards": "AhKd"},
    {"seat": 3, "put_in": 100, "folded": True},
]
ONE_OF_EACH = [
    ROLL,
    {"game": "baccarat", "cards": ["2", "2", "3", "2", "K"], "bets": [bet("player", 50)]},
    {"game": "darts", "throws": ["T20", "out", "5"]},
    {"game": "holdem", "button": 2, "board": "Ac9h7d4c2h", "seats": SEATS},
]


def test_settle_stores_nothing_and_loads_neither_qt_nor_sql(folder):
    code = (
        "import sys, atexit; atexit.register(lambda: print(sorted({'PySide6', 'sqlalchemy'} & "
        "set(sys.modules)), file=sys.stderr)); import dealerdesk.__main__"
    )
    done = subprocess.run(
        [sys.executable, "-c", code, "--data", folder, "settle"],
        input=as_lines(ONE_OF_EACH),
        capture_output=True,
        text=True,
    )
    assert [(line["house"], line["warnings"]) for line in json_lines(done)] == [
        (-400, []),
        (-50, []),
        (-1000, []),
        (90, []),
    ]
    assert (done.stderr.strip(), folder.exists()) == ("[]", False)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("{", "not valid JSON"),
        ("[]", "Expected object"),
        ('{"game": "chess"}', "game is wrong"),
        ('{"game": "sicbo", "dice": [1, 2, 3], "bet": []}', "no key named bet"),
        ('{"game": "sicbo", "dice": [1, 2, 3], "bets": [{"spot": "small"}]}', "bets[0].stake is missing"),
        ('{"game": "sicbo", "dice": [1, 2, 3], "bets": [{"spot": "odd", "stake": 50}]}', "no spot named odd"),
        ("[" * 100_000, "not valid JSON"),
        (" " * 3_000_000 + "{}", "longer than 1 MiB"),
    ],
    ids=range(8),
)
def test_a_bad_line_gets_an_error_alone_and_later_lines_still_run(line, message):
    error, result = json_lines(run("settle", stdin=f"{line}\n{as_lines([ROLL])}", status=1))
    assert (list(error), result["house"]) == (["error"], -400)
    assert message in error["error"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_as_windows_saves_it(tmp_path, encoding):
    bets = '[{"spot": "Small ", "stake": 100.0, "guest": "张甲"}]'
    line = f'{{"game": "SicBo", "dice": [2, "2", 5], "bets": {bets}}}'
    (tmp_path / "rounds").write_text(f"\r\n{line}\r\n  \r\n{line}", encoding, newline="")
    assert [result["bets"] for result in json_lines(run("settle", tmp_path / "rounds"))] == [
        [bet("small", 100, "张甲") | {"net": 100}]
    ] * 2


def test_a_name_in_another_encoding_is_refused_rather_than_garbled(tmp_path):
    (tmp_path / "rounds").write_text('{"game": "darts", "total": 3, "guest": "张甲"}', "gbk")
    assert "UTF-8" in json_lines(run("settle", tmp_path / "rounds", status=1))[0]["error"]


def test_a_rules_file_and_a_mistake_in_it(tmp_path):
    rules = tmp_path / "rules.toml"
    rules.write_text('based_on = "korea"\nchips = [20, 50, 100]\n[sicbo.total_pays]\n9 = 6.5\n')
    assert json_lines(run("settle", "--rules", rules, stdin=as_lines([ROLL])))[0]["bets"][1]["net"] == 320
    rules.write_text("[baccarat]\ndecs = 8\n")
    assert "baccarat.decs" in run("settle", "--rules", rules, status=1).stderr


@pytest.mark.parametrize(
    "arguments", [["settle", "missing"], ["settle", "--rules", "vegas"], ["deal"], ["--lang", "fr"]]
)
def test_a_mistake_on_the_command_line_is_one_sentence(arguments):
    done = run(*arguments, status=1 if "vegas" in arguments else 2)
    assert (done.stdout, len(done.stderr.splitlines())) == ("", 1)


def test_record_then_history(folder):
    results = json_lines(
        run("--data", folder, "record", stdin=as_lines([*ONE_OF_EACH, {"game": "sicbo"}]), status=1)
    )
    history = json_lines(run("--data", folder, "history", "--json"))
    assert [(line["id"], line["house"], line["outcome"]) for line in history] == [
        (r["id"], r["house"], r["outcome"]) for r in results[:4]
    ]
    assert [
        line["house"] for line in json_lines(run("settle", stdin=as_lines(line["round"] for line in history)))
    ] == [-400, -50, -1000, 90]
    assert "博大小" in run("--data", folder, "--lang", "zh_CN", "history").stdout


def test_killing_record_at_random_moments_never_loses_a_confirmed_round(folder, tmp_path):
    (tmp_path / "rounds").write_text(as_lines([ROLL] * 20_000))
    chance, confirmed = random.Random(1), set()
    for kill in range(1, length(3, 8) + 1):
        process = subprocess.Popen(
            [*COMMAND, "--data", folder, "record", tmp_path / "rounds"], stdout=subprocess.PIPE
        )
        first = process.stdout.readline()
        time.sleep(chance.random() / 20)
        process.kill()
        confirmed |= {json.loads(line)["id"] for line in (first, *process.stdout) if line.endswith(b"\n")}
        process.wait()
        with open_books(folder) as books:
            logged = {version.subject for version in oldest_first(books)}
            assert verify_books(books) == []
        assert confirmed <= logged
        assert len(logged - confirmed) <= kill <= len(confirmed)


def test_a_second_launch_says_so_and_harms_nothing(qapp, books, folder):
    lock, before = lock_folder(folder), books.path.read_bytes()
    second = subprocess.Popen([*COMMAND, "--data", folder, "--lang", "en"], stderr=subprocess.PIPE, text=True)
    said = next(line for line in second.stderr if "DealerDesk" in line)
    second.kill()
    second.wait()
    assert ("already open" in said, books.path.read_bytes(), lock.isLocked()) == (True, before, True)


def test_an_unexpected_error_goes_to_the_log_file_and_a_plain_message(folder, monkeypatch):
    monkeypatch.setattr("dealerdesk.cli.log.oldest_first", lambda _books: 1 / 0)
    assert "dealerdesk.log" in run("--data", folder, "history", status=1).stderr
    assert "ZeroDivisionError" in (folder / "dealerdesk.log").read_text()


def test_an_error_in_the_window_is_logged_and_play_goes_on(folder):
    code = """
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from dealerdesk.games.darts.turns import Turns
from dealerdesk.ui.shell.window import Window
Turns.catch_up = lambda self: {}["planted"]
def play(window):
    window.bar.buttons["darts"].click()
    print(window.toast.model[0])
    window.tabs.show_game("sicbo")
    QTest.keyClicks(window.tabs.page, "123\\r")
    window.close()
Window.showMaximized = lambda self: (self.show(), QTimer.singleShot(0, lambda: play(self)))
import dealerdesk.__main__
"""
    done = subprocess.run(
        [sys.executable, "-c", code, "--data", folder, "--lang", "en"],
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert (done.returncode, "Traceback" in done.stderr) == (0, False)
    assert "Something unexpected went wrong" in done.stdout
    assert "KeyError: 'planted'" in (folder / "dealerdesk.log").read_text()
    assert (
        len(json_lines(run("--data", folder, "history", "--json")))
        == len(list(folder.glob("backups/*")))
        == 1
    )


def test_every_command_is_listed_and_documented():
    from dealerdesk.cli.main import COMMANDS

    listing, manual = run("--help").stdout, (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
    assert [name for name in COMMANDS if f"  {name} " not in listing or f"`{name}" not in manual] == []


def test_demo_writes_a_folder_for_each_laptop_and_refuses_a_used_one(tmp_path):
    night = tmp_path / "night"
    run("demo", night, "--tables", 3, "--guests", 5, "--rounds", 10)
    assert sorted(path.name for path in night.iterdir()) == ["bank", "table-01", "table-02", "table-03"]
    assert json.loads(run("--data", night / "table-01", "report", "--json").stdout)["rounds"] == 4
    assert "not empty" in run("demo", night, status=1).stderr


@pytest.mark.parametrize("command", ["demo", "hands"])
def test_an_empty_path_is_not_the_current_directory(folder, tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    assert "The path is empty" in run("--data", folder, command, "", status=2).stderr
