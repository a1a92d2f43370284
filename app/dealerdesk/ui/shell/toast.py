"""A notice that shows for a few seconds."""

from PySide6.QtCore import QPointF, QRectF, QTimer
from PySide6.QtWidgets import QWidget

from dealerdesk.ui import theme
from dealerdesk.ui.painted.canvas import Canvas, inset
from dealerdesk.ui.painted.widget import Painted

SHORTEST_MS = 4000
LONGEST_MS = 12000
MS_PER_CHARACTER = 100


class Toast(Painted[tuple[str, bool]]):
    """Shows a sentence, in red if it is bad news. A tap sends it away."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._time_up = QTimer(self, singleShot=True)
        self._time_up.timeout.connect(self.hide)
        self._just_told = QTimer(self, singleShot=True, interval=0)
        self.hide()

    def tell(self, text: str, bad: bool) -> None:
        self.present((text, bad))
        self.setVisible(bool(text))
        self.raise_()
        self._just_told.start()
        reading_time = max(SHORTEST_MS, MS_PER_CHARACTER * len(text))
        self._time_up.start(LONGEST_MS if bad else min(reading_time, LONGEST_MS))

    def hide_if_old(self) -> None:
        """Hide the notice, unless it came with the key or tap that is still being handled."""
        if not self._just_told.isActive():
            self.hide()

    def describe(self, model: tuple[str, bool]) -> str:
        return model[0]

    def tapped(self, point: QPointF) -> None:
        self.hide()

    def draw(self, canvas: Canvas, area: QRectF, model: tuple[str, bool]) -> None:
        text, bad = model
        edge = theme.ERROR_TEXT if bad else theme.GOOD
        canvas.box(area, theme.ERROR if bad else theme.FELT, edge, radius=10, width=2)
        canvas.text(inset(area, 12, 2), text, 18, "#ffffff", wrap=True)
