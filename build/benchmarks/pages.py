"""Opening every page and section, until its first paint, on a night ten times the usual."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from statistics import median

from PySide6.QtWidgets import QApplication

from benchmarks.driving import window_on
from benchmarks.measure import Row, seconds
from benchmarks.nights import USUAL, command, scratch_folder
from dealerdesk.event.demo.night import export_each
from dealerdesk.ui.desk.job import Job
from dealerdesk.ui.pages.sectioned_page import SectionedPage
from dealerdesk.ui.shell.preload import Preloader
from dealerdesk.ui.shell.window import Window

LIMIT = 0.05
GUESTS = 1500


def _wait_while(busy: Callable[[], bool]) -> None:
    while busy():
        time.sleep(0.002)
        QApplication.processEvents()


def _until_painted(window: Window, turn: Callable[[], object]) -> float:
    # The first turn of the event loop lays the page out, and the second paints it.
    taken = seconds(turn) + seconds(QApplication.sendPostedEvents) + seconds(QApplication.sendPostedEvents)
    _wait_while(lambda: any(job.running for job in window.findChildren(Job)))
    return taken


def _open_each(window: Window) -> dict[str, float]:
    timings = {}
    for tab in reversed(window.tabs.every):
        timings[tab.title] = _until_painted(window, partial(window.tabs.turn_to, tab))
        page = window.tabs.page
        if isinstance(page, SectionedPage):
            for section in reversed(page.sections.values()):
                timings[f"{tab.title}, {section.title}"] = _until_painted(
                    window, partial(page.turn_to, section)
                )
    return timings


def run() -> Iterator[Row]:
    night = scratch_folder()
    command("demo", night, "--tables", 40, "--guests", GUESTS, "--rounds", 10 * USUAL)
    bank, *tables = sorted(night.iterdir())
    command("--data", bank, "merge", *export_each(tables))
    with window_on(bank) as window:
        _wait_while(Preloader(window).isActive)
        for when in ("for the first time", "again"):
            timings = _open_each(window)
            slowest = max(timings, key=timings.__getitem__)
            yield Row(f"Opening a page {when}: the median", median(timings.values()), "the limit", LIMIT, 1)
            yield Row(
                f"Opening a page {when}: the slowest ({slowest})", timings[slowest], "the limit", LIMIT, 1
            )
