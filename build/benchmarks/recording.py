"""Saving a round, beside a bare commit that is just as durable."""

import sqlite3
from collections.abc import Iterator
from functools import partial
from itertools import cycle, islice
from random import Random
from statistics import median

from benchmarks.driving import ENTER, pause, press, round_keys, window_on
from benchmarks.measure import Row, seconds
from benchmarks.nights import HUGE, command, scratch_folder, stored
from dealerdesk.core.schema import encode
from dealerdesk.games.registry import GAMES
from dealerdesk.games.sicbo.entry import Die
from dealerdesk.ui.games.tab import GameTab
from dealerdesk.ui.shell.window import Window

ROUNDS = 400


class _BareFile:
    def __init__(self) -> None:
        self._connection = sqlite3.connect(scratch_folder() / "bare", isolation_level=None)
        self._connection.executescript(
            "PRAGMA journal_mode=TRUNCATE; PRAGMA synchronous=FULL; CREATE TABLE round (id INTEGER "
            "PRIMARY KEY, body TEXT)"
        )

    def commit(self, body: str = "x" * 300) -> None:
        self._connection.execute("INSERT INTO round (body) VALUES (?)", (body,))


def _type_two_dice(window: Window, random: Random) -> None:
    for key in ENTER + round_keys("sicbo", random)[:2]:
        press(window, key)
    pause(window)


def _save(window: Window) -> float:
    tab = window.tabs.page
    assert isinstance(tab, GameTab)
    controller = tab.controller
    took: list[float] = []
    controller.run(lambda: took.append(seconds(partial(controller.dealing.send, Die(6)))))
    return took[0]


def run() -> Iterator[Row]:
    random = Random()
    bare = _BareFile()
    timings: list[tuple[float, float, float, float]] = []
    with window_on(stored(0)) as empty, window_on(stored(HUGE)) as full:
        for _round in range(ROUNDS):
            for window in (empty, full):
                _type_two_dice(window, random)
            saves = _save(empty), _save(full)
            _type_two_dice(empty, random)
            timings.append((seconds(bare.commit), *saves, press(empty, "6")))
    commit, ours, with_many, to_repaint = map(median, zip(*timings, strict=True))
    yield Row("Recording a round from the window", ours, "a bare sqlite3 commit", commit, 2)
    yield Row("The same with 200,000 rounds stored", with_many, "with none", ours, 1.2)
    yield Row("The last die, until the payout is painted", to_repaint, "a bare sqlite3 commit", commit)

    lines = [encode(GAMES[game].random_play(random, ["1", "2", "3"])) for game in islice(cycle(GAMES), 4000)]
    piped = seconds(lambda: command("--data", stored(0), "record", stdin=b"\n".join(lines)))
    yield Row(
        "`record`, 4,000 rounds",
        piped,
        "4,000 bare commits",
        sum(seconds(partial(bare.commit, line.decode())) for line in lines),
        2,
    )
