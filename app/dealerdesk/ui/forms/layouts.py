"""Rows, columns, cards and forms."""

from collections.abc import Iterable
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QBoxLayout,
    QFormLayout,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLayout,
    QScrollArea,
    QScroller,
    QVBoxLayout,
    QWidget,
)

from dealerdesk.ui.forms.labels import Role, label, set_role

L = TypeVar("L", bound=QBoxLayout)
Item = QWidget | QLayout | None
STRETCH = None


def _filled(layout: L, items: tuple[Item, ...], gap: int, margin: int) -> L:
    layout.setSpacing(gap)
    layout.setContentsMargins(margin, margin, margin, margin)
    for item in items:
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)
    return layout


def row(*items: Item, gap: int = 8, margin: int = 0) -> QHBoxLayout:
    return _filled(QHBoxLayout(), items, gap, margin)


def column(*items: Item, gap: int = 8, margin: int = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), items, gap, margin)


def in_rows(widgets: Iterable[QWidget], across: int) -> QGridLayout:
    """Lay the widgets out from left to right, starting a new row after each `across` of them."""
    layout = QGridLayout()
    layout.setSpacing(5)
    layout.setContentsMargins(0, 0, 0, 0)
    for index, widget in enumerate(widgets):
        layout.addWidget(widget, *divmod(index, across))
    return layout


def weighted(layout: L, *weights: int) -> L:
    for index, weight in enumerate(weights):
        layout.setStretch(index, weight)
    return layout


def widget_of(layout: QLayout) -> QWidget:
    """Wrap a layout, so that it can be shown or hidden as one."""
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def card(*items: Item) -> QFrame:
    frame = QFrame()
    set_role(frame, Role.CARD)
    frame.setLayout(column(*items, margin=14))
    return frame


def scroll_by_finger(area: QAbstractScrollArea) -> None:
    QScroller.grabGesture(area.viewport(), QScroller.ScrollerGestureType.TouchGesture)


def scrolling(*items: Item) -> QScrollArea:
    """Return a column that scrolls when the window is too small for it."""
    area = QScrollArea()
    area.setWidget(widget_of(column(*items, gap=12)))
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    scroll_by_finger(area)
    return area


def form(*fields: tuple[str, QWidget | QLayout]) -> QFormLayout:
    layout = QFormLayout(horizontalSpacing=14, verticalSpacing=8)
    layout.setLabelAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
    for name, field in fields:
        layout.addRow(label(name, wrap=False), field)
        if isinstance(field, QWidget):
            field.setAccessibleName(name)
    return layout
