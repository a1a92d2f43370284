"""Loads what the pages need in idle moments after launch, so that neither launch nor a page waits."""

import gc
import pkgutil
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QScrollArea

from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.shell.window import Window
from dealerdesk_db.errors import JournalError

# Lower layers first: each import then brings in little besides itself, and a key waits for only that.
PACKAGES = ("event", "reports", "planning", "printing", "ui.forms", "ui.games", "ui.pages")
READERS = ("guests.directory:Directory", "guests.door:Door", "chips.ledger:Ledger")
"""These decode many records the first time that they are asked for, and only new ones afterwards."""
FIRST_DELAY_MS = 500
GAP_MS = 5


def _steps(desk: Desk) -> Iterator[object]:
    for name in PACKAGES:
        package = import_module(f"dealerdesk.{name}")
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            yield import_module(module.name)
    # PySide loads the rest of its widget classes the first time that Qt hands it a widget of Qt's own making.
    yield QScrollArea().viewport()
    for name in READERS:
        # The page that needs the records reports a failure.
        with suppress(JournalError):
            yield pkgutil.resolve_name(f"dealerdesk.event.{name}").of(desk.books)


class Preloader(QTimer):
    """Takes one small step at each tick, and stops when there are none left."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._steps = _steps(window.desk)
        self.timeout.connect(self._take_step)
        self.start(FIRST_DELAY_MS)

    def _take_step(self) -> None:
        self.setInterval(GAP_MS)
        if next(self._steps, None) is None:
            self.stop()
            # Modules are never garbage, and the collector would go through them all between two keys.
            gc.freeze()
