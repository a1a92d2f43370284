"""The real window deals while its workers run back to back, as they would over a whole night."""

import subprocess
import sys

from support.lengths import length

DEALER = """
import itertools, os, pathlib
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from dealerdesk.event.laptops.event_folder import start_event_folder
from dealerdesk.ui.desk import drives
from dealerdesk.ui.shell import background, folder_link
from dealerdesk.ui.shell.window import Window
folder_link.LOOK_MS = folder_link.SOON_MS = 20
background.LONGEST_REST = 0
stick = pathlib.Path(os.environ["STICK"])
drives.drives = lambda: [stick]
keys = itertools.cycle("123\\r")
pressed = itertools.count()
def press(window):
    if next(pressed) < int(os.environ["KEYS"]):
        QTest.keyClicks(window.tabs.page, next(keys))
    elif window.desk.status.folder.state == "Stick up to date":
        window.close()
def start(window):
    window.show()
    start_event_folder(window.desk.books, stick)
    QTimer(window, interval=60, timeout=lambda: press(window)).start()
Window.showMaximized = start
import dealerdesk.__main__
"""


def test_it_does_not_crash(folder, tmp_path, monkeypatch):
    (tmp_path / "stick").mkdir()
    monkeypatch.setenv("STICK", str(tmp_path / "stick"))
    monkeypatch.setenv("KEYS", str(length(32, 2_000)))
    command = [sys.executable, "-c", DEALER, "--data", folder, "--lang", "en"]
    assert subprocess.run(command, timeout=600).returncode == 0
    assert any((tmp_path / "stick").rglob("*.records"))
    assert [log.read_text(encoding="utf-8") for log in folder.glob("dealerdesk.log")] == []
