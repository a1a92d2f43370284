"""Long work on a thread, so that the window keeps painting."""

import threading
from collections.abc import Callable
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QDialog, QProgressBar

from dealerdesk.core.i18n import _
from dealerdesk.core.progress import Cancelled, Progress
from dealerdesk.event.error_log import report_failure
from dealerdesk.ui.office.page import Page
from dealerdesk.ui.office.widgets import STRETCH, column, label, push_button, row

T = TypeVar("T")

POLL_MS = 10
QUICK_MS = 200
"""Work that ends sooner than this shows no progress dialog."""


class Job(QObject):
    """Runs `work` on a thread. Its owner is called back on the window's thread, unless it has gone by then."""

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


def run_with_progress(
    page: Page, title: str, work: Callable[[Progress], T], done: Callable[[T], object]
) -> None:
    """If the work is slow, a dialog shows its progress and offers to cancel it."""
    dialog = QDialog(page)
    dialog.setWindowTitle("DealerDesk")
    dialog.setWindowModality(Qt.WindowModality.WindowModal)
    bar = QProgressBar(maximum=1000, textVisible=False)
    cancel = push_button(_("Cancel"), dialog.reject)
    dialog.setLayout(column(label(title, "heading"), bar, row(STRETCH, cancel), gap=14, margin=18))
    dialog.setMinimumWidth(440)
    delay = QTimer(dialog, singleShot=True, interval=QUICK_MS)
    delay.timeout.connect(dialog.show)
    delay.start()

    def close() -> None:
        delay.stop()
        dialog.hide()
        dialog.deleteLater()

    def finish(value: T) -> None:
        close()
        page.attempt(lambda: done(value))

    def fail(error: Exception) -> None:
        close()
        if not isinstance(error, Cancelled):
            page.desk.noticed.emit(report_failure(error, page.desk.folder), True)

    job = Job(page, work, finish, fail)
    job.timer.timeout.connect(lambda: bar.setValue(round(job.share * 1000)))
    dialog.rejected.connect(job.cancel)
