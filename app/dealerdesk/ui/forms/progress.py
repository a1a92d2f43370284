"""The bar and the dialog that show how far a job has got."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QDialog, QProgressBar, QWidget

from dealerdesk.core.i18n import _
from dealerdesk.ui.forms.buttons import push_button
from dealerdesk.ui.forms.labels import Role, label
from dealerdesk.ui.forms.layouts import STRETCH, column, row

QUICK_MS = 200
"""Work that ends sooner than this shows no progress dialog."""
_STEPS = 1000


class ProgressBar(QProgressBar):
    """A thin bar with no text."""

    def __init__(self) -> None:
        super().__init__(maximum=_STEPS, textVisible=False)

    def show_share(self, share: float) -> None:
        self.setValue(round(share * _STEPS))


class ProgressDialog(QDialog):
    """A bar and a Cancel button, which appear only if the work is slow."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle("DealerDesk")
        self.setWindowModality(Qt.WindowModality.WindowModal)
        self.bar = ProgressBar()
        cancel = push_button(_("Cancel"), self.reject)
        self.setLayout(column(label(title, Role.HEADING), self.bar, row(STRETCH, cancel), gap=14, margin=18))
        self.setMinimumWidth(440)
        self._delay = QTimer(self, singleShot=True, interval=QUICK_MS)
        self._delay.timeout.connect(self.show)
        self._delay.start()

    def end(self) -> None:
        self._delay.stop()
        self.hide()
        self.deleteLater()
