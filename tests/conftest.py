import os

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

# The offscreen platform does not look for Windows' own fonts.
if "WINDIR" in os.environ:
    os.environ.setdefault("QT_QPA_FONTDIR", os.environ["WINDIR"] + "/Fonts")

import gc
import logging
import shutil
import sys
import time

import pytest
from hypothesis import HealthCheck, settings

from dealerdesk.core.i18n import set_language
from dealerdesk.event.laptops.data_folder import open_books
from support.lengths import LONG_RUNS

MEMORY_DISK = "/dev/shm"
ROOM_NEEDED = 2**30

# Many containers turn bytecode off, and every command that a test runs would then compile the source again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    max_examples=100,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_configure():
    """Keep short runs' files in memory where there is room, since every commit waits for the disk."""
    is_there = sys.platform == "linux" and os.access(MEMORY_DISK, os.W_OK)
    if is_there and not LONG_RUNS and shutil.disk_usage(MEMORY_DISK).free > ROOM_NEEDED:
        os.environ.setdefault("PYTEST_DEBUG_TEMPROOT", MEMORY_DISK)


def pytest_collection_finish():
    """Spare the garbage collector the modules and the collected tests, which last for the whole run."""
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)


@pytest.fixture(autouse=True, scope="module")
def survivors_frozen():
    """Collect a file's garbage once, and spare the collector what outlives it, such as closed windows."""
    yield
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def english():
    set_language("en")


@pytest.fixture(autouse=True)
def moving_clock(monkeypatch):
    """Entries are ordered by their millisecond, and a test, unlike a person, can make two in the same one."""
    real, last = time.time_ns, 0

    def time_ns():
        nonlocal last
        last = max(real(), last + 1_000_000)
        return last

    monkeypatch.setattr(time, "time_ns", time_ns)


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def books(folder):
    with open_books(folder) as opened:
        yield opened


@pytest.fixture
def sticks(monkeypatch):
    """The drives that are plugged in, for every window of a test."""
    plugged = []
    monkeypatch.setattr("dealerdesk.ui.desk.drives.drives", plugged.copy)
    return plugged


@pytest.fixture
def launch(qtbot, folder, sticks, request):
    """Opens the real window, and returns a `User` at it. Call it again for a restart or a second laptop."""
    from support.user import User

    users = []
    every_frame = LONG_RUNS or "cut_texts" in request.fixturenames

    def open_window(at=folder, language="en", rules=None):
        users.append(User(qtbot, at, language, rules, every_frame=every_frame))
        return users[-1]

    yield open_window
    for user in users:
        user.quit()


@pytest.fixture
def user(launch):
    return launch()


@pytest.fixture
def room(tmp_path):
    from support.laptops import Room

    laptops = Room(tmp_path)
    yield laptops
    laptops.close()


@pytest.fixture
def pick(monkeypatch):
    """Answers the next file dialog."""

    from PySide6.QtWidgets import QFileDialog

    def answer(*paths):
        names = list(map(str, paths))
        # A dialog that comes back is cancelled.
        once = iter(names)
        monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_a: (next(once, ""), ""))
        monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_a: (names[0], ""))
        monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_a: (names, ""))
        monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_a: names[0])

    return answer


@pytest.fixture
def cut_texts(caplog):
    """Call it for the painted texts that were too long even at the smallest size."""
    from PySide6.QtGui import QPixmapCache

    from dealerdesk.ui.painted import canvas

    canvas._fitted.cache_clear()
    QPixmapCache.clear()
    caplog.set_level(logging.DEBUG, canvas.__name__)
    return lambda: [record.args[0] for record in caplog.records if record.name == canvas.__name__]


@pytest.fixture
def party(user):
    user.go("cash-out")
    user.click("Just the winners")
    return user
