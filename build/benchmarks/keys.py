"""From a key to its finished repaint, on every tab, with the guest display open."""

from collections.abc import Iterator
from random import Random
from statistics import median, quantiles

from PySide6.QtWidgets import QApplication

from benchmarks.driving import ENTER, pause, press, round_keys, window_on
from benchmarks.measure import Row, seconds
from benchmarks.nights import HUGE, stored
from dealerdesk.games.registry import GAMES, game_title
from dealerdesk.ui.shell.window import Window
from dealerdesk.ui.stage.confetti import Confetti

HALF_FRAME = 1 / 120
KEYS = 1500


def _play_round(window: Window, game: str, random: Random, timings: list[float]) -> list[float]:
    """Times every key, and returns the times of those that committed."""
    journal = window.desk.books.journal
    commits = []
    for key in round_keys(game, random) + ENTER:
        records = journal.announced
        timings.append(press(window, key))
        if journal.announced != records:
            commits.append(timings[-1])
        pause(window)
    return commits


def _against_half_a_frame(what: str, timings: list[float]) -> Row:
    return Row(f"{what}, 99th percentile", quantiles(timings, n=100)[-1], "half a 60 Hz frame", HALF_FRAME, 1)


def _in_a_huge_window() -> Iterator[Row]:
    random = Random()
    with window_on(stored(0)) as window:
        window.resize(3840, 2160)
        for game in GAMES:
            window.tabs.show_game(game)
            pause(window)
            timings: list[float] = []
            while len(timings) < KEYS:
                _play_round(window, game, random, timings)
            what = f"{game_title(game)}: key to repaint at 3840×2160"
            yield _against_half_a_frame(what, timings)
            yield Row(f"{what}, median", median(timings), "half a 60 Hz frame", HALF_FRAME)


def _open_guest_display(window: Window) -> None:
    window.stage.toggle()
    assert window.stage.display
    window.stage.display.resize(1920, 1080)
    QApplication.processEvents()


def _during_a_celebration(window: Window) -> Row:
    """A key may come at any moment, and then waits for the frame that is being drawn."""
    window.tabs.show_game("sicbo")
    for key in "666" + ENTER:
        press(window, key)
    pause(window)
    display = window.stage.display
    assert display
    (confetti,) = display.findChildren(Confetti)
    timings = []
    for _key in range(KEYS // 3):
        if not confetti.is_falling:
            confetti.start()
        frame = seconds(confetti.step) + seconds(QApplication.processEvents)
        timings.append(frame + press(window, ENTER))
    return _against_half_a_frame("A frame of confetti and then a key", timings)


def run() -> Iterator[Row]:
    random = Random()
    all_empty: list[float] = []
    all_full: list[float] = []
    with window_on(stored(0)) as empty, window_on(stored(HUGE)) as full:
        for window in (empty, full):
            _open_guest_display(window)
        for game in GAMES:
            timings: list[float] = []
            commits: list[float] = []
            for window in (empty, full):
                window.tabs.show_game(game)
                pause(window)
            while len(timings) < KEYS:
                commits += _play_round(empty, game, random, timings)
                _play_round(full, game, random, all_full)
            all_empty += timings
            yield _against_half_a_frame(f"{game_title(game)}: key to repaint", timings)
            yield _against_half_a_frame(f"{game_title(game)}: last input to payout, with the commit", commits)
        yield _during_a_celebration(empty)
    yield Row("Median key with 200,000 rounds stored", median(all_full), "with none", median(all_empty), 1.2)
    yield from _in_a_huge_window()
