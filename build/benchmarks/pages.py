"""Opening every page and section on a night ten times the usual, each in a program just launched."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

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
QUIET_TURNS = 5
"""A page has filled itself in once so many turns of the event loop have passed with no job running."""


class Address(NamedTuple):
    """A page: its tab's place in the menu, and its section's key if the tab has sections."""

    title: str
    tab: int
    section: str = ""


def _longest_pause(window: Window) -> float:
    """Let the page fill itself in, and return the longest that the window was busy at one time."""
    pauses = []
    quiet = 0
    while quiet < QUIET_TURNS:
        time.sleep(0.002)
        pauses.append(seconds(QApplication.processEvents) + seconds(QApplication.sendPostedEvents))
        quiet = 0 if any(job.running for job in window.findChildren(Job)) else quiet + 1
    return max(pauses)


def _wait_for(window: Window, turn: Callable[[], object]) -> float:
    """Return the time until the page is painted or, if it is longer, the longest pause as it fills in."""
    # The first turn of the event loop lays the page out, and the second paints it.
    painted = seconds(turn) + seconds(QApplication.sendPostedEvents) + seconds(QApplication.sendPostedEvents)
    return max(painted, _longest_pause(window))


def _addresses(folder: Path) -> list[Address]:
    found = []
    with window_on(folder) as window:
        for index, tab in enumerate(window.tabs.every):
            found.append(Address(tab.title, index))
            page = tab.widget(window.desk)
            if isinstance(page, SectionedPage):
                others = (each for each in page.sections.values() if each is not page.current)
                found += (Address(f"{tab.title}, {each.title}", index, each.key) for each in others)
    return found


def _open_twice(folder: Path, address: Address) -> tuple[float, float]:
    """Launch the window, and time the page's first opening and its second."""
    with window_on(folder) as window:
        preloader = Preloader(window)
        while preloader.isActive():
            preloader.timeout.emit()
        tabs = window.tabs
        tab = tabs.every[address.tab]
        leave: Callable[[], object] = partial(tabs.turn_to, tabs.every[0 if address.tab else 1])
        turn: Callable[[], object] = partial(tabs.turn_to, tab)
        leave()
        # This throws away the tab that the window opened with.
        tabs.rebuild()
        if address.section and isinstance(page := turn(), SectionedPage):
            leave = partial(page.turn_to, page.current)
            turn = partial(page.turn_to, page.sections[address.section])
        _longest_pause(window)
        first = _wait_for(window, turn)
        _wait_for(window, leave)
        return first, _wait_for(window, turn)


def run() -> Iterator[Row]:
    night = scratch_folder()
    command("demo", night, "--tables", 40, "--guests", GUESTS, "--rounds", 10 * USUAL)
    bank, *tables = sorted(night.iterdir())
    command("--data", bank, "merge", *export_each(tables))
    addresses = _addresses(bank)
    # A process for each page, so that none gains from what another has read or drawn.
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as launches:
        firsts, repeats = zip(*launches.map(partial(_open_twice, bank), addresses), strict=True)
    for when, timings in (("for the first time", firsts), ("again", repeats)):
        slowest = addresses[timings.index(max(timings))].title
        yield Row(f"Opening a page {when}: the median", median(timings), "the limit", LIMIT, 1)
        yield Row(f"Opening a page {when}: the slowest ({slowest})", max(timings), "the limit", LIMIT, 1)
