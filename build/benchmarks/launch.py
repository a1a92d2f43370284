"""Launch until the first key is taken, and memory then and over a long night."""

import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random

from benchmarks.driving import ENTER, pause, press, round_keys, window_on
from benchmarks.measure import Row, resident_mb
from benchmarks.nights import HUGE, stored
from dealerdesk.games.registry import GAMES

TIMES = 9
# Run once the event loop has started: a key, its repaint, and a report of the memory in use.
_FIRST_KEY = """
import os
from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication
def first_key():
    window = next(w for w in QApplication.topLevelWidgets() if w.isVisible())
    key = QKeyEvent(QEvent.KeyPress, Qt.Key_1, Qt.NoModifier)
    QApplication.sendEvent(window.focusWidget() or window, key)
    QApplication.processEvents()
    print(open("/proc/self/statm").read().split()[1], flush=True)
    os._exit(0)
run = QApplication.exec
QApplication.exec = lambda *_: (QTimer.singleShot(0, first_key), run())
"""
_BARE = f"""{_FIRST_KEY}
from PySide6.QtWidgets import QLabel
application, label = QApplication([]), QLabel("Sic Bo")
label.resize(1366, 768)
label.show()
application.exec()
"""
# Whatever is imported after PySide takes longer, so the program's own imports run first, as at a real launch.
_OURS = f"""
import gc, dealerdesk.cli.main
gc.disable()
import dealerdesk.ui.shell.launch
{_FIRST_KEY}
from PySide6.QtWidgets import QWidget
QWidget.showMaximized = lambda window: (window.resize(1366, 768), window.show())
import dealerdesk.__main__
"""


def _launch(program: str, folder: Path | None = None) -> tuple[float, float]:
    for draft in folder.glob("*.draft") if folder else ():
        draft.unlink()
    start = time.perf_counter()
    command = [sys.executable, "-c", program, "--data", str(folder)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        assert process.stdout
        pages = int(process.stdout.readline())
        return time.perf_counter() - start, pages * 4096 / 1e6


def _memory_over(rounds: int) -> list[float]:
    """A reading after each hundredth of the rounds."""
    random = Random()
    readings = []
    with window_on(stored(0)) as window:
        for batch in range(100):
            game = list(GAMES)[batch % len(GAMES)]
            window.tabs.show_game(game)
            for _round in range(rounds // 100):
                for key in round_keys(game, random) + ENTER:
                    press(window, key)
                pause(window)
            readings.append(resident_mb())
    return readings


def run() -> Iterator[Row]:
    empty = stored(0)
    huge = stored(HUGE)
    runs = [(_launch(_BARE), _launch(_OURS, empty), _launch(_OURS, huge)) for _time in range(TIMES)]
    bare, ours, full = (min(each) for each in zip(*runs, strict=True))
    yield Row("Launch until the first key is taken", ours[0], "a bare PySide6 window", bare[0], 3.3)
    yield Row("Launch with 200,000 rounds stored", full[0], "with none", ours[0], 1.2)
    yield Row("Memory at launch", ours[1], "a bare PySide6 window", bare[1], 2.5, "MB")
    readings = _memory_over(10_000)
    yield Row(
        "Memory after 10,000 rounds in the window", readings[-1], "after 2,000", readings[19], None, "MB"
    )
    yield Row(
        "Memory after 10,000 rounds in the window", readings[-1], "after 5,000", readings[49], 1.05, "MB"
    )
