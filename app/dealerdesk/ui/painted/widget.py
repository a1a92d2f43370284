"""Widgets that paint a model, and repaint only when it changes."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Generic, NamedTuple, Self, TypeVar, cast

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from dealerdesk.ui.commands import Callback
from dealerdesk.ui.guarded import Guarded
from dealerdesk.ui.painted.canvas import Canvas, Details, Drawing, Sketch
from dealerdesk.ui.theme import scale_of

M = TypeVar("M")
WidgetT = TypeVar("WidgetT", bound=QWidget)
WAIT_MS = 1
"""The delay of work that follows a repaint. With no delay, Qt would do it first."""


if TYPE_CHECKING:
    _MixedIntoWidget = QWidget
else:
    _MixedIntoWidget = object


def place(child: QWidget, rect: QRectF) -> None:
    """Puts a widget at a rectangle of its parent, given in design units."""
    scale = scale_of(child)
    child.setGeometry(QRectF(rect.topLeft() * scale, rect.size() * scale).toRect())


def after_painting(owner: QObject, action: Callback) -> None:
    """Runs something once the screen is up to date, so that the result and its payout do not wait for it."""
    QTimer.singleShot(WAIT_MS, owner, action)


def after_event(owner: QObject, action: Callback) -> None:
    """Runs something once the present event has been handled, for what would delete its handler."""
    QTimer.singleShot(0, owner, action)


class LiveView(NamedTuple):
    """A widget, and the call that brings it up to date."""

    widget: QWidget
    refresh: Callable[[], None]


class _Painting(Guarded, Generic[M], _MixedIntoWidget):
    model: M | None = None
    targets: Sequence[tuple[QRectF, object]] = ()
    """The canvas's targets, as the model was last drawn."""

    def draw(self, canvas: Canvas, area: QRectF, model: M) -> None:
        """Paints the model. A sketch paints itself, and a widget that only holds others paints nothing."""
        if isinstance(model, Sketch):
            model.paint(canvas, area)

    def describe(self, model: M) -> str:
        """Returns what a screen reader says."""
        return model if isinstance(model, str) else ""

    def present(self, model: M) -> None:
        if model != self.model:
            self.model = model
            self.targets = ()
            if description := self.describe(model):
                self.setAccessibleName(description)
            self.update()

    def area(self) -> QRectF:
        """Returns the widget's rectangle in design units."""
        scale = scale_of(self)
        return QRectF(0, 0, self.width() / scale, self.height() / scale)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.model is not None:
            with QPainter(self) as painter:
                canvas = Canvas(painter, scale_of(self), self.devicePixelRatioF())
                self.draw(canvas, self.area(), self.model)
                self.targets = canvas.targets


class PaintedButton(_Painting[M], QAbstractButton):
    """A button that draws its model. It never takes the focus, so the keyboard stays with the tab."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.action: Callback | None = None
        self.clicked.connect(lambda: self.action and self.action())


class Painted(_Painting[M], QWidget):
    """A widget that draws the model last given to `present`, beneath the parts that `arrange` asks for."""

    target_tapped = Signal(object)
    """One of its targets has been tapped, or one of a part's."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._parts: dict[tuple[object, int], QWidget] = {}
        self._asked_for: Counter[object] = Counter()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.rearrange()

    def arrange(self, area: QRectF) -> None:
        """Lays out the children: its own with `place`, and parts with `part`, `put` and `button`."""

    def rearrange(self) -> None:
        """Calls `arrange`, and hides the parts that it no longer asks for."""
        self._asked_for.clear()
        self.arrange(self.area())
        for (kind, index), part in self._parts.items():
            part.setVisible(index < self._asked_for[kind])

    def part(self, make: Callable[[Self], WidgetT], rect: QRectF, kind: object = None) -> WidgetT:
        """Places the next child of a kind, and returns it. It is made only the first time."""
        kind = kind or make
        key = kind, self._asked_for[kind]
        self._asked_for[kind] += 1
        if key not in self._parts:
            self._parts[key] = part = make(self)
            # Whatever covers the parts, such as a poster, may have been made before them.
            part.lower()
            if isinstance(part, Painted):
                part.target_tapped.connect(self.target_tapped)
        place(self._parts[key], rect)
        return cast(WidgetT, self._parts[key])

    def put(self, rect: QRectF, name: str, draw: Drawing[*Details], *details: *Details) -> None:
        """Puts a drawing in a part of its own, which screen readers know by `name`."""
        part: Painted[Sketch] = self.part(Painted, rect, draw)
        part.setAccessibleName(name)
        part.present(Sketch(draw, details))

    def button(
        self, rect: QRectF, name: str, action: Callback, draw: Drawing[*Details], *details: *Details
    ) -> None:
        """Puts a drawing on a button."""
        button: PaintedButton[Sketch] = self.part(PaintedButton, rect, draw)
        button.action = action
        button.setAccessibleName(name)
        button.present(Sketch(draw, details))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            point = event.position() / scale_of(self)
            target = next((target for rect, target in self.targets if rect.contains(point)), None)
            if target is None:
                self.tapped(point)
            else:
                self.target_tapped.emit(target)

    def tapped(self, point: QPointF) -> None:
        """Handles a tap that is on no target, at a point in design units."""
