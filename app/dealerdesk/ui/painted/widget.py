"""Bases for widgets that paint a model, and repaint only when it changes."""

from typing import Generic, TypeVar

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from dealerdesk.ui.guarded import Guarded
from dealerdesk.ui.painted.canvas import Canvas
from dealerdesk.ui.theme import scale_of

M = TypeVar("M")


class _Painting(Guarded, Generic[M]):
    model: M | None = None

    def _widget(self) -> QWidget:
        assert isinstance(self, QWidget)
        return self

    def draw(self, canvas: Canvas, area: QRectF, model: M) -> None:
        raise NotImplementedError

    def describe(self, model: M) -> str:
        """What a screen reader says."""
        return ""

    def present(self, model: M) -> None:
        if model != self.model:
            self.model = model
            if description := self.describe(model):
                self._widget().setAccessibleName(description)
            self._widget().update()

    def area(self) -> QRectF:
        """The widget's rectangle in design units."""
        widget = self._widget()
        scale = scale_of(widget)
        return QRectF(0, 0, widget.width() / scale, widget.height() / scale)

    def _paint(self) -> None:
        if self.model is not None:
            widget = self._widget()
            with QPainter(widget) as painter:
                self.draw(
                    Canvas(painter, scale_of(widget), widget.devicePixelRatioF()), self.area(), self.model
                )


class Painted(QWidget, _Painting[M]):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def paintEvent(self, event: QPaintEvent) -> None:
        self._paint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange(self.area())

    def arrange(self, area: QRectF) -> None:
        """Places child widgets, with `put`."""

    def put(self, child: QWidget, rect: QRectF) -> None:
        scale = scale_of(self)
        child.setGeometry(QRectF(rect.topLeft() * scale, rect.size() * scale).toRect())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.tapped(event.position() / scale_of(self))

    def tapped(self, point: QPointF) -> None:
        pass


class PaintedButton(QAbstractButton, _Painting[M]):
    """Never takes the focus, so the keyboard stays with the tab."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def paintEvent(self, event: QPaintEvent) -> None:
        self._paint()
