"""Work on a thread, so that the window keeps painting."""

import threading
from collections.abc import Callable
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer

from dealerdesk.core.progress import Cancelled, Progress

T = TypeVar("T")

POLL_MS = 10


class Job(QObject):
    """Runs `work` on a thread.

    Its owner is called back on the window's thread, unless it has gone by then.
    """

    def __init__(
        self,
        owner: QObject,
        work: Callable[[Progress], T],
        done: Callable[[T], object],
        failed: Callable[[Exception], object],
    ) -> None:
        super().__init__(owner)
        self.share = 0.0
        self._stop = stop = threading.Event()
        self._ending: list[tuple[Callable[[Any], object], object]] = []
        self.destroyed.connect(lambda: stop.set())

        def run() -> None:
            try:
                self._ending.append((done, work(self._progress)))
            except Exception as error:
                self._ending.append((failed, error))

        self._thread = threading.Thread(target=run, daemon=True)
        self._thread.start()
        self.timer = QTimer(self, interval=POLL_MS)
        self.timer.timeout.connect(self._poll)
        self.timer.start()

    def _progress(self, share: float) -> None:
        if self._stop.is_set():
            raise Cancelled
        self.share = share

    def cancel(self) -> None:
        self._stop.set()

    def _poll(self) -> None:
        if self._ending:
            self.timer.stop()
            self.deleteLater()
            callback, value = self._ending.pop()
            callback(value)
