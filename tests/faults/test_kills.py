"""Kills the real window at random moments while it deals."""

import subprocess
import sys
import time
from random import Random

import pytest

from dealerdesk.event.laptops.data_folder import open_books
from dealerdesk.event.laptops.verifying import verify_books
from dealerdesk.event.rounds.log import oldest_first
from dealerdesk.event.rounds.text import summary
from support.lengths import length

# Deals without a pause, and prints each round's id once the screen says that it is saved.
DEALER = """
import itertools
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from dealerdesk.ui.shell.window import Window
keys = itertools.cycle("123\\r456\\r")
def press(window):
    QTest.keyClicks(window.tabs.page, next(keys))
    if "Saved" in window.tabs.page.save_key.accessibleName():
        print(window.tabs.page.now.subject, flush=True)
    window.tabs.page.controller.save_draft()
def start(window):
    window.show()
    window.snapshots.timer.start(100)
    QTimer(window, interval=0, timeout=lambda: press(window)).start()
Window.showMaximized = start
import dealerdesk.__main__
"""


def test_no_confirmed_round_is_lost_and_the_window_always_starts_again(folder):
    random, confirmed = Random(9), set()
    for kill in range(1, length(3, 200) + 1):
        command = [sys.executable, "-c", DEALER, "--data", folder, "--lang", "en"]
        window = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        # Most kills come in play, and some during the launch.
        in_launch = kill % 5 == 2
        first = "" if in_launch else window.stdout.readline()
        assert first or in_launch
        time.sleep(random.random() * (0.3 if first else 0.8))
        window.kill()
        confirmed |= {line.strip() for line in (first, *window.stdout) if line.endswith("\n")}
        assert "Traceback" not in window.stderr.read()
        window.wait()
        with open_books(folder) as books:
            logged = [version.subject for version in oldest_first(books)]
            assert verify_books(books) == []
        assert confirmed <= set(logged)
        assert len(logged) - len(confirmed) <= kill
    assert not (folder / "dealerdesk.log").exists()


@pytest.mark.parametrize(
    ("game", "keys", "rounds"),
    [
        ("sicbo", "1 2 4 … 6 6 5", ["1-2-4 = 7 · Small", "6-6-5 = 17 · Big"]),
        ("sicbo", "1 2 4 6 6 5 Enter", ["1-2-4 = 7 · Small", "6-6-5 = 17 · Big"]),
        ("sicbo", "1 2 4 * 350 Enter … 6 6 5 Enter", ["1-2-4 = 7 · Small", "6-6-5 = 17 · Big"]),
        ("sicbo", "1 2 6 Enter . 5 5 6 Enter", ["1-2-6 = 9 · Small", "5-5-6 = 16 · Big"]),
        ("sicbo", "1 2 6 Back 5", ["1-2-5 = 8 · Small"]),
        ("baccarat", "4 5 K 7", ["Player wins 9 : 7"]),
        ("baccarat", "B … P", ["Banker wins", "Player wins"]),
        ("baccarat", "4 K T 8", ["Banker wins 8 : 4"]),
        ("baccarat", "T 9 K 8", ["Player wins 9 : 8"]),
        ("sicbo", "6 6 1 * … 1 2 5 Enter", ["6-6-1 = 13 · Big"]),
        ("sicbo", "3 3 4 Back … 5", ["3-3-5 = 11 · Big"]),
        ("sicbo", "3 3 4 Enter F2 … 3 3 5", ["3-3-5 = 11 · Big"]),
        ("sicbo", "2 3 6 … N 1", ["2-3-6 = 11 · Big"]),
        ("sicbo", "F3 2 2 5 Enter Esc 1 2 4", ["1-2-4 = 7 · Small"]),
        ("baccarat", "8 K 5 2 … X 7", ["Player wins 8 : 7"]),
        ("baccarat", "T … 5 K 9", ["Banker wins 9 : 5"]),
        ("darts", "60 Enter 60 Enter 20 Enter … X 1", [(None, 140)]),
        ("darts", "60 Enter 60 Enter 20 Enter … L 71 3", [(None, 120)]),
        ("darts", "* … 20 M M", [(None, 60)]),
        ("darts", "- … 45 Enter", [(None, 45)]),
        ("darts", "G 7 Enter MMM S MMM S 20 Enter 20 Enter 20 Enter", [("7", 0), ("7", 0), ("7", 60)]),
        ("holdem", "W 3 Enter … P 700 Enter W 5", ["Seat 3 wins", "Seat 5 wins 630"]),
        ("darts", "- 125 Enter … - 28 Enter", [(None, 125), (None, 28)]),
        ("darts", "G 7 Enter - 99 Enter G 8 Enter - 28 Enter", [("7", 99), ("8", 28)]),
        ("darts", "60 Enter 20 Enter 5 Enter", [(None, 85)]),
    ],
)
def test_what_was_typed_is_in_the_log_after_a_crash_at_the_last_key(user, game, keys, rounds):
    user.window.tabs.show_game(game)
    user.press(keys)
    user.crash()
    logged = user.logged()
    if game == "darts":
        assert [(each.play.guest, each.result.outcome["total"]) for each in logged] == rounds
    else:
        assert [summary(each) for each in logged] == rounds
