"""Bases for widgets that paint a model, and repaint only when it changes."""

from collections.abc import Callable
from typing import TYPE_CHECKING, ClassVar, Generic, NamedTuple, TypeVar

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from dealerdesk.ui.guarded import Guarded
from dealerdesk.ui.painted.canvas import Canvas
from dealerdesk.ui.theme import scale_of

M = TypeVar("M")
WAIT_MS = 1
"""The delay of a repaint that can wait. With no delay, Qt would make it part of the first."""


if TYPE_CHECKING:
    _MixedIntoWidget = QWidget
else:
    _MixedIntoWidget = object


def place(child: QWidget, rect: QRectF) -> None:
    """Puts a widget at a rectangle of its parent, given in design units."""
    scale = scale_of(child)
    child.setGeometry(QRectF(rect.topLeft() * scale, rect.size() * scale).toRect())


def after_painting(owner: QObject, action: Callable[[], object]) -> None:
    """Runs something once the screen is up to date, so that the result and its payout do not wait for it."""
    QTimer.singleShot(WAIT_MS, owner, action)


def after_event(owner: QObject, action: Callable[[], object]) -> None:
    """Runs something once the present event has been handled, for what would delete its handler."""
    QTimer.singleShot(0, owner, action)


class LiveView(NamedTuple):
    """A widget, and the call that brings it up to date."""

    widget: QWidget
    refresh: Callable[[], None]


class _Painting(Guarded, Generic[M], _MixedIntoWidget):
    CAN_WAIT: ClassVar[bool] = False
    """Whether it is repainted just after the rest, so that the result and its payout do not wait for it."""

    model: M | None = None

    def draw(self, canvas: Canvas, area: QRectF, model: M) -> None:
        """Paints the model. A widget that only holds others has nothing to paint."""

    def describe(self, model: M) -> str:
        """Returns what a screen reader says."""
        return ""

    def present(self, model: M) -> None:
        if model != self.model:
            self.model = model
            if description := self.describe(model):
                self.setAccessibleName(description)
            if self.CAN_WAIT:
                after_painting(self, self.update)
            else:
                self.update()

    def area(self) -> QRectF:
        """Returns the widget's rectangle in design units."""
        scale = scale_of(self)
        return QRectF(0, 0, self.width() / scale, self.height() / scale)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.model is not None:
            with QPainter(self) as painter:
                self.draw(Canvas(painter, scale_of(self), self.devicePixelRatioF()), self.area(), self.model)


class Painted(_Painting[M], QWidget):
    """A widget that draws the model last given to `present`."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange(self.area())

    def arrange(self, area: QRectF) -> None:
        """Places child widgets, with `place`."""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.tapped(event.position() / scale_of(self))

    def tapped(self, point: QPointF) -> None:
        """Handles a tap at a point in design units."""


class PaintedButton(_Painting[M], QAbstractButton):
    """A button that draws its model. It never takes the focus, so the keyboard stays with the tab."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
