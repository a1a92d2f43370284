"""Opening and scrolling History, whatever is stored."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QApplication

from benchmarks.driving import window_on
from benchmarks.measure import Row, best_of
from benchmarks.nights import HUGE, USUAL, stored
from dealerdesk.ui.shell.window import Window


def _reopen(window: Window) -> None:
    for tab in (window.tabs.every[0], window.tabs.history):
        window.tabs.turn_to(tab)
        QApplication.processEvents()


def _scroll(window: Window) -> None:
    bar = window.tabs.history.widget(window.desk).grid.verticalScrollBar()
    for _step in range(10):
        bar.setValue(bar.value() + bar.pageStep())
        QApplication.processEvents()


def run() -> Iterator[Row]:
    with window_on(stored(USUAL)) as usual, window_on(stored(HUGE)) as huge:
        some, many = best_of(20, partial(_reopen, usual), partial(_reopen, huge))
        yield Row("Opening History, 200,000 rounds", many, "with 1,600", some, 1.2)
        some, many = best_of(6, partial(_scroll, usual), partial(_scroll, huge))
        yield Row("Scrolling it a page", many / 10, "with 1,600", some / 10, 1.2)
