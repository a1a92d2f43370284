"""Imports the pages' modules in idle moments after launch, so that neither launch nor a page waits."""

import gc
import pkgutil
from collections.abc import Iterator
from importlib import import_module

from PySide6.QtCore import QObject, QTimer

# Lower layers first: each import then brings in little besides itself, and a key waits for only that.
PACKAGES = ("event", "reports", "planning", "printing", "ui.forms", "ui.games", "ui.pages")
FIRST_DELAY_MS = 500
GAP_MS = 5


def _modules() -> Iterator[str]:
    for name in PACKAGES:
        package = import_module(f"dealerdesk.{name}")
        yield from (module.name for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."))


class Preloader(QTimer):
    """Stops when there is nothing left to import."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._modules = _modules()
        self.timeout.connect(self._import_next)
        self.start(FIRST_DELAY_MS)

    def _import_next(self) -> None:
        self.setInterval(GAP_MS)
        if name := next(self._modules, None):
            import_module(name)
        else:
            self.stop()
            # Modules are never garbage, and the collector would go through them all between two keys.
            gc.freeze()
