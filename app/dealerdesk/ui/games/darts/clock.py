"""The throwing clock. It only prompts the dealer: it never changes a score."""

from math import ceil

from PySide6.QtCore import QDeadlineTimer, QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication


class Clock(QObject):
    """Counts whole seconds down, and sounds at the end."""

    ticked = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.seconds_left: int | None = None
        """None until it is started."""
        self._deadline = QDeadlineTimer()
        self._timer = QTimer(self, interval=50)
        self._timer.timeout.connect(self._tick)

    @property
    def running(self) -> bool:
        return self._timer.isActive()

    def start(self, seconds: int) -> None:
        self.seconds_left = seconds
        self._deadline = QDeadlineTimer(seconds * 1000)
        self._timer.start()

    def reset(self) -> None:
        self.seconds_left = None
        self._timer.stop()

    def _tick(self) -> None:
        left = ceil(self._deadline.remainingTime() / 1000)
        if left != self.seconds_left:
            self.seconds_left = left
            if not left:
                self._timer.stop()
                QApplication.beep()
            self.ticked.emit()
