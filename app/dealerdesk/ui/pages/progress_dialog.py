"""Work that the user waits for, with progress and a way to cancel it."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QDialog

from dealerdesk.core.i18n import _
from dealerdesk.core.progress import Cancelled, Progress
from dealerdesk.event.laptops.error_log import report_failure
from dealerdesk.ui.desk.job import Job
from dealerdesk.ui.forms.buttons import push_button
from dealerdesk.ui.forms.labels import Role, label
from dealerdesk.ui.forms.layouts import STRETCH, column, row
from dealerdesk.ui.forms.progress_bar import ProgressBar
from dealerdesk.ui.pages.page import Page

T = TypeVar("T")

QUICK_MS = 200
"""Work that ends sooner than this shows no progress dialog."""


def run_with_progress(
    page: Page, title: str, work: Callable[[Progress], T], done: Callable[[T], object]
) -> None:
    """Run the work on a thread and give `done` its result. Slow work shows a dialog that can cancel it."""
    dialog = QDialog(page)
    dialog.setWindowTitle("DealerDesk")
    dialog.setWindowModality(Qt.WindowModality.WindowModal)
    bar = ProgressBar()
    cancel = push_button(_("Cancel"), dialog.reject)
    dialog.setLayout(column(label(title, Role.HEADING), bar, row(STRETCH, cancel), gap=14, margin=18))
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
            page.desk.status.warn(report_failure(error, page.desk.folder))

    job = Job(page, work, finish, fail)
    job.progressed.connect(bar.show_share)
    dialog.rejected.connect(job.cancel)
