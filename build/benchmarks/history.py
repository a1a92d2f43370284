"""Opening and scrolling History, whatever is stored."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QApplication

from benchmarks.driving import window_on
from benchmarks.measure import Row, best_of
from benchmarks.nights import HUGE, USUAL, stored
from dealerdesk.event.books.roles import make_bank
from dealerdesk.event.laptops.data_folder import open_books
from dealerdesk.ui.shell.window import Window

PAGES = 10


def _at_the_bank(rounds: int) -> Path:
    """A table's laptop would list only its own rounds, which may not fill a page."""
    folder = stored(rounds)
    with open_books(folder) as books:
        make_bank(books)
    return folder


def _reopen(window: Window) -> None:
    for tab in (window.tabs.every[0], window.tabs.history):
        window.tabs.turn_to(tab)
        QApplication.processEvents()


def _scroll(window: Window) -> None:
    bar = window.tabs.history.widget(window.desk).grid.verticalScrollBar()
    for _page in range(PAGES):
        before = bar.value()
        bar.setValue(before + bar.pageStep())
        assert bar.value() > before, "The list has run out, so there is no scrolling to time."
        # Painting, reading further rounds and lengthening the scroll bar each take a turn of the loop.
        for _turn in range(3):
            QApplication.processEvents()


def run() -> Iterator[Row]:
    with window_on(stored(USUAL)) as usual, window_on(stored(HUGE)) as huge:
        some, many = best_of(20, partial(_reopen, usual), partial(_reopen, huge))
        yield Row("Opening History at a table, 200,000 rounds", many, "with 1,600", some, 1.2)
    with window_on(_at_the_bank(USUAL)) as usual, window_on(_at_the_bank(HUGE)) as huge:
        some, many = best_of(20, partial(_reopen, usual), partial(_reopen, huge))
        yield Row("Opening History at the bank, 200,000 rounds", many, "with 1,600", some, 1.2)
        some, many = best_of(6, partial(_scroll, usual), partial(_scroll, huge))
        yield Row("Scrolling it a page", many / PAGES, "with 1,600", some / PAGES, 1.2)
