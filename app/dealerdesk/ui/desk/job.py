"""Work on Qt's thread pool, so that the window keeps painting."""

import threading
from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, QRunnable, Qt, QThreadPool, Signal

from dealerdesk.core.progress import Cancelled, Progress
from dealerdesk.ui.commands import Callback

T = TypeVar("T")

MOST_THREADS = 8
"""More than the cores, so that a job that waits for the network holds up no other."""
SMALLEST_STEP = 0.005


class _Signals(QObject):
    """Has no parent, so it outlives an owner that is deleted while the work goes on."""

    progressed = Signal(float)
    ended = Signal(object)


class _Task(QRunnable, Generic[T]):
    def __init__(
        self,
        work: Callable[[Progress], T],
        done: Callable[[T], object],
        failed: Callable[[Exception], object],
    ) -> None:
        super().__init__()
        self.signals = _Signals()
        self.stop = threading.Event()
        self._work = work
        self._done = done
        self._failed = failed
        self._share = 0.0

    def _progress(self, share: float) -> None:
        if self.stop.is_set():
            raise Cancelled
        if abs(share - self._share) >= SMALLEST_STEP:
            self._share = share
            self.signals.progressed.emit(share)

    def run(self) -> None:
        ending: Callback
        try:
            ending = partial(self._done, self._work(self._progress))
        except Exception as error:
            ending = partial(self._failed, error)
        self.signals.ended.emit(ending)


class Job(QObject):
    """Runs `work` on a thread.

    Its owner is called back on the window's thread, unless it has gone by then.
    """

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
        self._abandoned = False
        task = _Task(work, done, failed)
        self._signals = task.signals
        self._stop = stop = task.stop
        self.destroyed.connect(lambda: stop.set())
        task.signals.progressed.connect(self.progressed, Qt.ConnectionType.QueuedConnection)
        task.signals.ended.connect(self._end, Qt.ConnectionType.QueuedConnection)
        pool = QThreadPool.globalInstance()
        pool.setMaxThreadCount(MOST_THREADS)
        pool.start(task)

    def cancel(self) -> None:
        self._stop.set()

    def abandon(self) -> None:
        """Cancels it, and its owner hears no more of it."""
        self.cancel()
        self._abandoned = True

    def _end(self, ending: Callback) -> None:
        self.running = False
        self.deleteLater()
        if not self._abandoned:
            ending()


def stop_jobs(owner: QObject, patience_ms: int = 3000) -> bool:
    """Cancels every job beneath the owner. Returns whether all the threads then ended in time."""
    for job in owner.findChildren(Job):
        job.cancel()
    return QThreadPool.globalInstance().waitForDone(patience_ms)
