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
from dealerdesk.ui.shell import folder_link
from dealerdesk.ui.shell.window import Window
folder_link.LOOK_MS = folder_link.SOON_MS = 20
stick = pathlib.Path(os.environ["STICK"])
drives.drives = lambda: [stick]
keys = itertools.cycle("123\\r")
def start(window):
    window.show()
    start_event_folder(window.desk.books, stick)
    QTimer(window, interval=60, timeout=lambda: QTest.keyClicks(window.tabs.page, next(keys))).start()
    QTimer.singleShot(1000 * int(os.environ["SECONDS"]), window.close)
Window.showMaximized = start
import dealerdesk.__main__
"""


def test_it_does_not_crash(folder, tmp_path, monkeypatch):
    (tmp_path / "stick").mkdir()
    monkeypatch.setenv("STICK", str(tmp_path / "stick"))
    monkeypatch.setenv("SECONDS", str(length(8, 120)))
    assert subprocess.run([sys.executable, "-c", DEALER, "--data", folder]).returncode == 0
    assert any((tmp_path / "stick").rglob("*.records"))
    assert not (folder / "dealerdesk.log").exists()
