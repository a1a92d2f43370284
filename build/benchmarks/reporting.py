"""The report and its files, and how long the window stalls while they are made."""

import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QApplication

from benchmarks.driving import window_on
from benchmarks.measure import Row, best_of, seconds
from benchmarks.nights import HUGE, LONG, SIZES, data_file, exports, scratch_folder, stored
from dealerdesk.core.schema import decoder
from dealerdesk.event.laptops.data_folder import open_books
from dealerdesk.event.laptops.exchange import export_books
from dealerdesk.event.laptops.kinds import KINDS
from dealerdesk.reports.reconciliation import build_report
from dealerdesk.reports.report_json import report_json
from dealerdesk.ui.desk.job import Job
from dealerdesk.ui.pages.setup.files import open_files
from dealerdesk.ui.shell.window import Window

NOTICEABLE = 0.1
"""A stall of a tenth of a second is where a window starts to feel stuck."""


def _read_and_decode(path: Path) -> None:
    decoders = {kind: decoder(fact).decode for kind, fact in KINDS.items()}
    with closing(sqlite3.connect(path)) as connection:
        for row in connection.execute("SELECT kind, body, * FROM record"):
            decoders[row[0]](row[1])


def _report(folder: Path) -> None:
    with open_books(folder) as books:
        report_json(build_report(books))


def _longest_stall(window: Window, start: Callable[[], object]) -> float:
    stalls = [seconds(start)]
    while any(job.running for job in window.findChildren(Job)):
        stalls.append(seconds(partial(time.sleep, 0.002)) + seconds(QApplication.processEvents))
    return max(stalls)


def _stalls() -> Iterator[Row]:
    with window_on(stored(0)) as window:
        setup = window.tabs.turn_to(window.tabs.setup)
        section = setup.turn_to(setup.sections["laptops"])
        QApplication.processEvents()
        export = partial(export_books, window.desk.books, scratch_folder() / "all.dealerdesk")
        for name, start in (
            ("merging and adding up", partial(open_files, section, exports(HUGE))),
            ("exporting", partial(section.run_with_progress, "", export, lambda _count: None)),
        ):
            yield Row(
                f"The window's longest stall while {name} 200,000 rounds",
                _longest_stall(window, start),
                "a noticeable one",
                NOTICEABLE,
                1,
            )


def run() -> Iterator[Row]:
    each = {}
    for rounds in SIZES:
        folder = stored(rounds)
        ours, bare = best_of(3, partial(_report, folder), partial(_read_and_decode, data_file(folder)))
        each[rounds] = ours / rounds
        yield Row(f"The report, {rounds:,} rounds", ours, "reading and decoding the rows", bare, 3)
    yield Row("The report, a round, at 200,000", each[HUGE], "at 20,000", each[LONG], 1.2)
    yield from _stalls()
