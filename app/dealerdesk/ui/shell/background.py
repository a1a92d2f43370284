"""What goes on by itself while the dealer plays: snapshots, and syncing with the hub."""

import time
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from dealerdesk.core.i18n import _
from dealerdesk.core.progress import Cancelled, Progress
from dealerdesk.event.books.failures import report_failure
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.desk.job import Job

if TYPE_CHECKING:
    from dealerdesk.event.laptops.hub_sync import Synced

SNAPSHOT_MS = 120_000
SYNC_MS = 3000
QUIET_SECONDS = 0.5
LONGEST_REST = 2
REST_SECONDS = 0.02


def gently(desk: Desk, progress: Progress) -> Progress:
    """Return a progress function that waits while the dealer types, since keys share the interpreter."""

    def report(share: float) -> None:
        progress(share)
        latest = time.monotonic() + LONGEST_REST
        while time.monotonic() < min(desk.last_input_at + QUIET_SECONDS, latest):
            time.sleep(REST_SECONDS)
            progress(share)

    return report


class Snapshots(QObject):
    """Backs the books up every two minutes."""

    def __init__(self, parent: QObject, desk: Desk) -> None:
        super().__init__(parent)
        self._desk = desk
        self.timer = QTimer(self, singleShot=True, interval=SNAPSHOT_MS)
        self.timer.timeout.connect(self._take)
        self.timer.start()

    def _take(self) -> None:
        desk = self._desk
        books = desk.event.real_books
        second = desk.preferences.settings.backup_folder

        def work(progress: Progress) -> None:
            from dealerdesk.event.laptops.backups import back_up

            back_up(books, second, gently(desk, progress))

        Job(self, work, self._ended, self._ended)

    def _ended(self, error: Exception | None) -> None:
        if not isinstance(error, Cancelled):
            self._desk.status.update(backup_problem=report_failure(error, self._desk.folder) if error else "")
        self.timer.start()


class HubLink(QObject):
    """Syncs with the hub every few seconds, and says how far behind this laptop is."""

    def __init__(self, parent: QObject, desk: Desk) -> None:
        super().__init__(parent)
        self._desk = desk
        self._job: Job | None = None
        self._problem = ""
        self._synced: tuple[int, float] | None = None
        """How many records the books had when they were last in step, and when that was."""
        self.timer = QTimer(self, interval=SYNC_MS)
        self.timer.timeout.connect(self._tick)
        desk.preferences.hub_changed.connect(self._restart)
        desk.event.replaced.connect(self._restart)
        if desk.preferences.settings.hub:
            self.timer.start()

    def _restart(self) -> None:
        if self._job:
            self._job.abandon()
        self._job = None
        self._synced = None
        self._problem = ""
        self.timer.start()
        self._tick()

    def _tick(self) -> None:
        desk = self._desk
        if not desk.preferences.settings.hub:
            self.timer.stop()
        elif self._job is None:
            books = desk.event.real_books
            address = desk.preferences.settings.hub
            folder = desk.folder

            def work(progress: Progress) -> "Synced":
                from dealerdesk.event.laptops.hub_sync import kept_password, sync_books

                return sync_books(books, address, kept_password(folder), progress=gently(desk, progress))

            self._job = Job(self, work, partial(self._done, books.journal.last_id()), self._failed)
        self._show()

    def _done(self, records_before: int, synced: "Synced") -> None:
        self._job = None
        self._synced = (records_before + synced.received, time.monotonic())
        apart = _("The hub's other laptops are on another event. Join it with their stick or export.")
        self._problem = apart if synced.apart else ""
        self._show()

    def _failed(self, error: Exception) -> None:
        self._job = None
        if not isinstance(error, Cancelled):
            self._problem = report_failure(error, self._desk.folder)
        self._show()

    def _state(self) -> str:
        if not self._desk.preferences.settings.hub:
            return ""
        if self._synced is None:
            return _("Hub: not reached") if self._problem else _("Hub: connecting")
        records, synced_at = self._synced
        behind = self._desk.event.real_books.journal.last_id() - records
        minutes = int(time.monotonic() - synced_at) // 60
        if behind or minutes:
            return _("Hub: {records} records, {minutes} min behind").format(records=behind, minutes=minutes)
        return _("Hub: check Setup") if self._problem else _("Hub: up to date")

    def _show(self) -> None:
        self._desk.status.update(hub_state=self._state(), hub_problem=self._problem)
