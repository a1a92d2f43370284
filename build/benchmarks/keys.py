"""From a key to its finished repaint, on every tab, with the guests' screen open and the caller on."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import median, quantiles
from typing import NamedTuple

from PySide6.QtWidgets import QApplication

from benchmarks.driving import ENTER, ESCAPE, pause, press, round_keys, window_on
from benchmarks.measure import Row, seconds
from benchmarks.nights import HUGE, stored
from dealerdesk.games.registry import GAMES, game_title
from dealerdesk.ui.shell.sound import Players
from dealerdesk.ui.shell.window import Window
from dealerdesk.ui.stage.confetti import Confetti

FRAME = 1 / 60
SIZES = ((1366, 768), (3840, 2160))
ROUNDS = 300
"""For each game at each size. Every round has at least one key of each kind."""


class Timings(NamedTuple):
    """The seconds that each key took, by whether it committed a round."""

    plain: list[float]
    saving: list[float]


def _play(window: Window, game: str, random: Random, rounds: int) -> Timings:
    journal = window.desk.books.journal
    timings = Timings([], [])
    window.tabs.show_game(game)
    pause(window)
    for _round in range(rounds):
        for key in round_keys(game, random) + ENTER:
            records = journal.announced
            took = press(window, key)
            (timings.plain if journal.announced == records else timings.saving).append(took)
            pause(window)
    assert len(timings.saving) >= rounds, "A round was not saved."
    return timings


def _use_the_menu(window: Window) -> Iterator[float]:
    """Times the keys that open More over the last payout, type a digit into it and close it."""
    for key in ("+7" + ESCAPE) * (ROUNDS // 10):
        yield press(window, key)
        pause(window)


def _percentile_99(timings: list[float]) -> float:
    return quantiles(timings, n=100, method="inclusive")[-1]


@contextmanager
def _table_on(folder: Path) -> Iterator[Window]:
    """Opens a window with its guests' screen and the caller, whose voice is Qt's silent mock."""
    with window_on(folder) as window:
        window.stage.toggle()
        window.stage.resize(1920, 1080)
        players = Players(window, window.desk)
        players.start()
        players.voice.run("voice", "mock", "en")
        QApplication.processEvents()
        yield window
        assert players.voice.is_running, "The caller stopped."
        players.stop()


def every_game(width: int, height: int) -> Iterator[Row]:
    random = Random()
    in_menu: list[float] = []
    with _table_on(stored(0)) as window:
        window.resize(width, height)
        for game in GAMES:
            plain, saving = map(_percentile_99, _play(window, game, random, ROUNDS))
            where = f"{game_title(game)} at {width}×{height}, 99th percentile"
            yield Row(f"A key that saves nothing: {where}", plain, "half a 60 Hz frame", FRAME / 2, 1)
            yield Row(f"The last input, with its commit: {where}", saving, "a frame", FRAME, 1)
            in_menu += _use_the_menu(window)
    what = f"Opening, typing in and closing a menu at {width}×{height}, 99th percentile"
    yield Row(what, _percentile_99(in_menu), "half a 60 Hz frame", FRAME / 2, 1)


def _during_a_celebration(window: Window) -> Row:
    """Times a key that has to wait for the frame of confetti that is being drawn."""
    window.tabs.show_game("sicbo")
    for key in "666" + ENTER:
        press(window, key)
    pause(window)
    display = window.stage
    (confetti,) = display.findChildren(Confetti)
    timings = []
    for _key in range(ROUNDS):
        if not confetti.is_falling:
            confetti.start()
        frame = seconds(confetti.step) + seconds(QApplication.processEvents)
        timings.append(frame + press(window, ENTER))
    what = "A frame of confetti and then a key, 99th percentile"
    return Row(what, _percentile_99(timings), "half a 60 Hz frame", FRAME / 2, 1)


def run() -> Iterator[Row]:
    for size in SIZES:
        yield from every_game(*size)
    random = Random()
    with_none: list[float] = []
    with_many: list[float] = []
    with _table_on(stored(0)) as empty, _table_on(stored(HUGE)) as full:
        for game in GAMES:
            for window, timings in ((empty, with_none), (full, with_many)):
                plain, saving = _play(window, game, random, ROUNDS // 5)
                timings += plain + saving
        yield _during_a_celebration(empty)
    yield Row("Median key with 200,000 rounds stored", median(with_many), "with none", median(with_none), 1.2)
