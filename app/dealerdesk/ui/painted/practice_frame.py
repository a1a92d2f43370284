"""The purple frame round a screen that is in practice."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from dealerdesk.ui import theme
from dealerdesk.ui.painted.canvas import Canvas
from dealerdesk.ui.painted.widget import Painted

_WIDTH = 6


class PracticeFrame(Painted[bool]):
    """A frame that lies over everything, and lets taps through."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.present(True)
        self.hide()

    def showEvent(self, event: QShowEvent) -> None:
        self.raise_()

    def draw(self, canvas: Canvas, area: QRectF, model: bool) -> None:
        canvas.box(area, None, theme.PRACTICE_EDGE, radius=0, width=_WIDTH)
