"""A row of the pieces of a result, such as dice or cards, any of which can be tapped to replace it."""

from abc import abstractmethod
from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QWidget

from dealerdesk.ui.painted import pieces
from dealerdesk.ui.painted.canvas import Canvas
from dealerdesk.ui.painted.widget import M, Painted


class PieceRow(Painted[M]):
    """A subclass says where its pieces are, and draws them."""

    has_cursor = True
    """The guests are not shown where the dealer's next key goes, nor what he has picked."""

    def __init__(self, parent: QWidget, tap: Callable[[int], object]) -> None:
        super().__init__(parent)
        self._tap = tap
        self.picked: int | None = None

    @abstractmethod
    def cells(self, area: QRectF) -> Sequence[QRectF]: ...

    def show_picked(self, index: int | None) -> None:
        if index != self.picked:
            self.picked = index
            self.update()

    def draw_picked(self, canvas: Canvas, area: QRectF) -> None:
        if self.has_cursor and self.picked is not None:
            pieces.picked_ring(canvas, self.cells(area)[self.picked])

    def tapped(self, point: QPointF) -> None:
        for index, cell in enumerate(self.cells(self.area())):
            if cell.contains(point):
                self._tap(index)
