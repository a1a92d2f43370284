"""Kills the real window at random moments while it deals."""

import subprocess
import sys
import time
from random import Random

from dealerdesk.event.laptops.data_folder import open_books
from dealerdesk.event.laptops.verifying import verify_books
from dealerdesk.event.rounds.log import oldest_first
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
        print(window.tabs.page.controller.shown.saved.subject, flush=True)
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
    for kill in range(1, length(5, 200) + 1):
        command = [sys.executable, "-c", DEALER, "--data", folder, "--lang", "en"]
        window = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        # Most kills come in play, and some during the launch.
        first = window.stdout.readline() if kill % 5 else ""
        assert first or kill % 5 == 0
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
