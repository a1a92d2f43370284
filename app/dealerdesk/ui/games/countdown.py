"""A timer of whole seconds, and the bar that shows it running down."""

from collections.abc import Callable
from math import ceil

from PySide6.QtCore import QObject, QRectF, Qt, QTimer, Signal
from PySide6.QtWidgets import QWidget

from dealerdesk.ui import theme
from dealerdesk.ui.painted.canvas import Align, Canvas
from dealerdesk.ui.painted.widget import Painted


class Countdown(QObject):
    """Counts whole seconds down. It goes by the clock, so a key that comes late is never taken as in time."""

    ticked = Signal()
    ended = Signal()

    def __init__(self, parent: QObject, clock: Callable[[], float]) -> None:
        super().__init__(parent)
        self._clock = clock
        self._deadline: float | None = None
        self.seconds = 0
        """The number that it was started from, or 0 while it is stopped."""
        self._timer = QTimer(self, singleShot=True)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.check)

    @property
    def seconds_left(self) -> int:
        return 0 if self._deadline is None else max(ceil(self._deadline - self._clock()), 0)

    @property
    def has_run_out(self) -> bool:
        return bool(self.seconds) and not self.seconds_left

    def start(self, seconds: int) -> None:
        """Starts it afresh, or with 0 stops it."""
        self.seconds = seconds
        self._deadline = self._clock() + seconds if seconds else None
        self._wait()

    def _wait(self) -> None:
        self._timer.stop()
        if self._deadline is not None:
            self._timer.start(ceil((self._deadline - self._clock()) % 1 * 1000) or 1000)

    def check(self) -> None:
        if self._deadline is None:
            return
        if not self.seconds_left:
            self._deadline = None
            self.ended.emit()
        self._wait()
        self.ticked.emit()


class CountdownBar(Painted[tuple[int, int]]):
    """A bar that shrinks as time runs out. Its model is the seconds left, and how many there were."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def draw(self, canvas: Canvas, area: QRectF, model: tuple[int, int]) -> None:
        left, whole = model
        if left:
            bar = QRectF(10, area.bottom() - 10, (area.width() - 20) * left / whole, 5)
            canvas.box(bar, theme.TEXT, radius=2.5)
            canvas.text(
                QRectF(area.right() - 52, 0, 40, area.height() - 8), str(left), 20, theme.TEXT, Align.RIGHT
            )
