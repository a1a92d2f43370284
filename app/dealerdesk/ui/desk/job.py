"""Work on a thread, so that the window keeps painting."""

import threading
import time
from collections.abc import Callable
from functools import cache, partial
from queue import SimpleQueue
from typing import TypeVar

import shiboken6
from PySide6.QtCore import QObject, Qt, Signal

from dealerdesk.core.progress import Cancelled, Progress
from dealerdesk.ui.commands import Callback

T = TypeVar("T")

PROGRESS_SECONDS = 0.05
"""The least time between two reports of progress."""


class _Courier(QObject):
    """Runs calls on the window's thread. It is the only Qt object that a worker touches.

    PySide crashes if a worker lets go of one, such as a `QRunnable`, while the window deletes another.
    """

    _posted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._calls: SimpleQueue[Callback] = SimpleQueue()
        self.working: set[Job] = set()
        self._posted.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def post(self, call: Callback) -> None:
        self._calls.put(call)
        self._posted.emit()

    def _deliver(self) -> None:
        self._calls.get_nowait()()


_courier = cache(_Courier)


class Job(QObject):
    """Runs `work` on a thread, and calls its owner back on the window's, unless it has gone by then."""

    progressed = Signal(float)

    def __init__(
        self,
        owner: QObject,
        work: Callable[[Progress], T],
        done: Callable[[T], object],
        failed: Callable[[Exception], object],
    ) -> None:
        super().__init__(owner)
        self.running = True
        """Whether its owner has still to hear how it ended."""
        self._reported_at = time.monotonic()
        self._stop = stop = threading.Event()
        self.destroyed.connect(lambda: stop.set())
        self._courier = _courier()

        def run() -> None:
            ending: Callback
            try:
                ending = partial(done, work(self._progress))
            except Exception as error:
                ending = partial(failed, error)
            self._courier.post(partial(self._end, ending))

        self._run = run
        self.worker = threading.Thread(target=run, daemon=True)
        self._courier.working.add(self)
        self.worker.start()

    def _progress(self, share: float) -> None:
        if self._stop.is_set():
            raise Cancelled
        if time.monotonic() - self._reported_at >= PROGRESS_SECONDS:
            self._reported_at = time.monotonic()
            self._courier.post(partial(self._show_progress, share))

    def _show_progress(self, share: float) -> None:
        if shiboken6.isValid(self) and self.running:
            self.progressed.emit(share)

    def cancel(self) -> None:
        self._stop.set()

    def abandon(self) -> None:
        """Cancel the job, and tell its owner no more of it."""
        self.cancel()
        self.running = False

    def _end(self, ending: Callback) -> None:
        # The worker has nothing left to do but let go of what it held, and must not be the last to.
        self.worker.join()
        self._courier.working.discard(self)
        del self._run
        if shiboken6.isValid(self):
            self.deleteLater()
            if self.running:
                self.running = False
                ending()


def stop_jobs(owner: QObject, patience_ms: int = 3000) -> bool:
    """Cancel every job beneath the owner, and return whether all the threads then ended in time."""
    for job in owner.findChildren(Job):
        job.cancel()
    deadline = time.monotonic() + patience_ms / 1000
    workers = [job.worker for job in _courier().working]
    for worker in workers:
        worker.join(max(deadline - time.monotonic(), 0))
    return not any(worker.is_alive() for worker in workers)
