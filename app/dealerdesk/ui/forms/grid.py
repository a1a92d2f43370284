"""A read-only table of rows, with cells worked out only as they come into view."""

from collections.abc import Callable, Sequence
from html import escape
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor, QFont, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QTableView, QWidget

from dealerdesk.ui.forms.fields import FOR_THE_PAGE
from dealerdesk.ui.forms.layouts import scroll_by_finger
from dealerdesk.ui.guarded import Guarded
from dealerdesk.ui.keys import key_name

R = TypeVar("R")
Index = QModelIndex | QPersistentModelIndex

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_DISPLAY = Qt.ItemDataRole.DisplayRole.value
_ALIGN = Qt.ItemDataRole.TextAlignmentRole.value
_COLOUR = Qt.ItemDataRole.ForegroundRole.value
_TIP = Qt.ItemDataRole.ToolTipRole.value
_FONT = Qt.ItemDataRole.FontRole.value


class Column(NamedTuple, Generic[R]):
    """One column, and how to get its cell from a row."""

    title: str
    text: Callable[[R], str]
    width: float = 1
    """Its share of the table's width."""
    numeric: bool = False
    colour: Callable[[R], str | None] | None = None
    bold: Callable[[R], bool] | None = None


class _Rows(QAbstractTableModel, Generic[R]):
    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self.columns: Sequence[Column[R]] = ()
        self.rows: list[R] = []

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.rows)

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self.columns)

    def data(self, index: Index, role: int = _DISPLAY) -> object:
        if role in (_DISPLAY, _TIP):
            text = self.columns[index.column()].text(self.rows[index.row()])
            # A tool tip shows a cell that is too long for its column. It is always read as HTML.
            return text if role == _DISPLAY else text and f"<p>{escape(text)}</p>"
        if role == _ALIGN:
            return _RIGHT if self.columns[index.column()].numeric else _LEFT
        if role == _COLOUR and (colour := self.columns[index.column()].colour):
            name = colour(self.rows[index.row()])
            return QColor(name) if name else None
        if role == _FONT and (bold := self.columns[index.column()].bold) and bold(self.rows[index.row()]):
            font = QFont()
            font.setBold(True)
            return font
        return None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> object:
        if orientation == Qt.Orientation.Horizontal and section < len(self.columns):
            column = self.columns[section]
            return {_DISPLAY: column.title, _ALIGN: _RIGHT if column.numeric else _LEFT}.get(role)
        return None


class Grid(QTableView, Guarded, Generic[R]):
    """A table that shows a list of objects, one in each row, and lets one be chosen."""

    def __init__(self, *columns: Column[R]) -> None:
        super().__init__()
        self._model = _Rows[R](self)
        self._tap: Callable[[R], object] | None = None
        self._buttons: dict[QWidget, Callable[[R], object]] = {}
        """Each button that acts on the chosen row, and the test of whether it can."""
        self._model.columns = columns
        self.setModel(self._model)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAlternatingRowColors(True)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        scroll_by_finger(self)
        self.verticalHeader().hide()
        self.horizontalHeader().setHighlightSections(False)
        self.on_choice(self._enable_buttons)

    @property
    def rows(self) -> list[R]:
        return self._model.rows

    @property
    def chosen(self) -> R | None:
        index = self.currentIndex()
        return self.rows[index.row()] if index.isValid() else None

    def on_choice(self, action: Callable[[], object]) -> None:
        self.selectionModel().currentRowChanged.connect(lambda: action())

    def for_chosen(self, action: Callable[[R], object]) -> Callable[[], object]:
        """Return a callback that gives the action the row then chosen, if there is one."""
        return lambda: None if self.chosen is None else action(self.chosen)

    def set_row_buttons(self, *buttons: QWidget, only_for: Callable[[R], object] = lambda _row: True) -> None:
        """Keep a row chosen for these buttons, and disable them while there is none that they can act on."""
        self._buttons |= dict.fromkeys(buttons, only_for)

    def _enable_buttons(self) -> None:
        for button, can_act_on in self._buttons.items():
            button.setEnabled(self.chosen is not None and bool(can_act_on(self.chosen)))

    def on_tap(self, action: Callable[[R], object]) -> None:
        """Call the action with a row when it is clicked, or when Enter is pressed on it."""
        self._tap = action
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda index: action(self.rows[index.row()]))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = key_name(event)
        if key == "Enter" and self._tap and self.chosen is not None:
            self._tap(self.chosen)
        elif key in FOR_THE_PAGE:
            event.ignore()
        elif key in ("-", "*") and self.rows:
            self.selectRow((self.currentIndex().row() + (1 if key == "-" else -1)) % len(self.rows))
        else:
            super().keyPressEvent(event)

    def show_rows(self, rows: Sequence[R], columns: Sequence[Column[R]] | None = None) -> None:
        """Replace the rows. The chosen one stays chosen, or if it has gone, the one in its place."""
        at = self.currentIndex().row()
        if (chosen := self.chosen) is not None:
            at = next((index for index, row in enumerate(rows) if row == chosen), at)
        self._model.beginResetModel()
        self._model.rows = list(rows)
        self._model.columns = self._model.columns if columns is None else columns
        self._model.endResetModel()
        self._share_width()
        if rows and (at >= 0 or self._buttons):
            self.selectRow(min(max(at, 0), len(rows) - 1))
        self._enable_buttons()

    def add_rows(self, rows: Sequence[R]) -> None:
        if rows:
            self._model.beginInsertRows(QModelIndex(), len(self.rows), len(self.rows) + len(rows) - 1)
            self._model.rows += rows
            self._model.endInsertRows()

    def replace_chosen(self, row: R) -> None:
        self.rows[self.currentIndex().row()] = row
        self.viewport().update()

    def _share_width(self) -> None:
        columns = self._model.columns
        unit = self.viewport().width() / (sum(column.width for column in columns) or 1)
        for index, column in enumerate(columns):
            self.setColumnWidth(index, int(unit * column.width))
        height = self.font().pixelSize() * (3 if self.wordWrap() else 2.2)
        self.verticalHeader().setDefaultSectionSize(round(height))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_width()
