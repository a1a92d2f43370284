"""A count of chips by colour with a running total, which one hand can type on the numpad."""

from collections.abc import Iterable, Mapping

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QSizePolicy, QWidget

from dealerdesk.core.chips import ChipSet, amount_text
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.text import plain
from dealerdesk.event.chips.movements import MAX_COUNT, counts_total
from dealerdesk.ui.forms.chip_row import ChipRow
from dealerdesk.ui.forms.fields import Field, mark_invalid, number_field, whole_number
from dealerdesk.ui.forms.labels import Role, label, set_role
from dealerdesk.ui.keys import key_name

ROWS_IN_A_COLUMN = 8


def _count_in(field: Field) -> int:
    count = whole_number(field, MAX_COUNT)
    typed = plain(field.text())
    if count and typed.startswith("0"):
        raise InputError(_("{typed} looks like a guest's number, not a count of chips.").format(typed=typed))
    return count


class CountFields(QWidget):
    """A field for each colour. Enter moves down, − moves up, and * finishes the count."""

    finished = Signal()
    left_upwards = Signal()
    left_downwards = Signal()
    """Enter was pressed on the last colour."""

    def __init__(
        self,
        chips: ChipSet,
        colours: Iterable[int],
        earlier: Mapping[int, int] | None = None,
        total: QLabel | None = None,
    ) -> None:
        """The fields start with the `earlier` count, even if it holds a colour that is no longer in use."""
        super().__init__()
        values = sorted({*colours, *(earlier or ())}, reverse=True)
        self.fields = {value: number_field(placeholder="0") for value in values}
        self._amounts = {value: label(role=Role.COUNT, wrap=False) for value in values}
        self.total = total or label(role=Role.FIGURE, wrap=False)
        grid = QGridLayout(self)
        grid.setSpacing(5)
        grid.setContentsMargins(0, 0, 0, 0)
        down = len(values) if len(values) <= ROWS_IN_A_COLUMN else -(-len(values) // 2)
        for index, (value, field) in enumerate(self.fields.items()):
            line = index % down
            left = index // down * 3
            field.setAccessibleName(_("Chip of {amount}").format(amount=value))
            field.setAlignment(Qt.AlignmentFlag.AlignRight)
            set_role(field, Role.COUNT)
            field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
            field.textChanged.connect(self._add_up)
            field.installEventFilter(self)
            self._amounts[value].setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            picture = ChipRow()
            picture.setFixedWidth(56)
            picture.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
            picture.show_chips([value], chips)
            grid.addWidget(picture, line, left)
            grid.addWidget(field, line, left + 1)
            grid.addWidget(self._amounts[value], line, left + 2)
            grid.setColumnStretch(left + 1, 1)
            grid.setColumnStretch(left + 2, 1)
        self.setFocusProxy(self.fields[values[0]])
        self.set_counts(earlier or {})

    @property
    def is_blank(self) -> bool:
        return not any(field.text().strip() for field in self.fields.values())

    def counts(self) -> dict[int, int]:
        if self.is_blank:
            raise InputError(_("Enter how many chips of each colour, or 0 for none at all."))
        return {value: _count_in(field) for value, field in self.fields.items()}

    def set_counts(self, counts: Mapping[int, int]) -> None:
        for value, field in self.fields.items():
            field.setText(str(counts.get(value, "")))
        self._add_up()

    def _add_up(self) -> None:
        counts = {}
        for value, field in self.fields.items():
            try:
                counts[value] = _count_in(field)
            except InputError:
                self._amounts[value].setText("?")
            else:
                self._amounts[value].setText(amount_text(value * counts[value]) if counts[value] else "")
            mark_invalid(field, value not in counts)
        total = amount_text(counts_total(counts)) if len(counts) == len(self.fields) else "?"
        self.total.setText("" if self.is_blank else total)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(watched, Field):
            return False
        # What is typed replaces the figure that was there. Added to it, 50 would become 5050.
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.MouseButtonRelease):
            watched.selectAll()
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        key = key_name(event)
        fields = list(self.fields.values())
        at = fields.index(watched) + {"Enter": 1, "↓": 1, "-": -1, "↑": -1}.get(key, 0)
        if key == "*" or (key == "Enter" and at == len(fields)):
            if not event.isAutoRepeat():
                (self.finished if key == "*" else self.left_downwards).emit()
        elif at < 0:
            self.left_upwards.emit()
        elif fields[min(at, len(fields) - 1)] is not watched:
            fields[at].setFocus(Qt.FocusReason.TabFocusReason)
        else:
            return key in ("-", "↑", "↓")
        return True
