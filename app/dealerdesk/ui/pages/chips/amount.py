"""The fields for an entry's chips, which are typed as a total or as a count by colour."""

from collections.abc import Mapping

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from dealerdesk.core.chips import ChipSet, amount_text
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined, whole_number_in
from dealerdesk.event.chips.ledger import Ledger
from dealerdesk.event.chips.movements import TYPES, ChipEntry, Movement, MovementType
from dealerdesk.ui.forms.buttons import Toggles, push_button, refuse_focus
from dealerdesk.ui.forms.dialogs import interrupt, sound_wrong
from dealerdesk.ui.forms.fields import is_typing, number_field, whole_number
from dealerdesk.ui.forms.labels import Role, label, relabel, set_role
from dealerdesk.ui.forms.layouts import STRETCH, column, row, weighted, widget_of
from dealerdesk.ui.keys import key_name
from dealerdesk.ui.pages.chips.counts import CountFields

SWITCH_KEY = "F4"


def unsaved_text(guest: str) -> str:
    return _("The count for {guest} is not saved. Save it or clear it first.").format(guest=guest)


def cut_short_text(kind: MovementType, guest: str) -> str:
    text = _("{entry} was cut short, and is not saved. Enter it again.")
    return text.format(entry=joined(guest, _(TYPES[kind])))


class AmountFields(QWidget):
    """Takes a total or a count by colour. Only one shows, and no figure moves from one to the other."""

    finished = Signal()
    left_upwards = Signal()
    left_downwards = Signal()
    switched = Signal()
    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.ways = Toggles({False: _("A total"), True: _("By colour")}, lambda _way: self._switch())
        refuse_focus(*self.ways.buttons)
        self.total = number_field()
        self.total.setAccessibleName(_("Total"))
        self.total.setAlignment(Qt.AlignmentFlag.AlignRight)
        set_role(self.total, Role.FIGURE)
        self.total.installEventFilter(self)
        self.total.textChanged.connect(self._echo_total)
        self.sum = label(role=Role.FIGURE, wrap=False)
        self.state = label()
        self.save = push_button("", self.finished.emit, Role.PRIMARY)
        """The owner lays out `sum`, `state` and `save`: the value, whether it is saved, and the button."""
        refuse_focus(self.save)
        self.save.installEventFilter(self)
        self.total.textEdited.connect(self.edited)
        self.edited.connect(self._follow_typing)
        self._as_total = widget_of(
            column(label(_("What all the chips are worth"), Role.HINT), self.total, STRETCH)
        )
        self._offered: object = None
        self._saved: ChipEntry | None = None
        self.counts = CountFields(ChipSet((1,)), (1,))
        ways = row(*self.ways.buttons, label(SWITCH_KEY, Role.HINT, wrap=False))
        self._layout = weighted(column(weighted(ways, 1, 1), self._as_total, self.counts), 0, 1, 1)
        self.setLayout(self._layout)

    @property
    def by_colour(self) -> bool:
        return self.ways.value

    def offer(self, chips: ChipSet, colours: tuple[int, ...]) -> None:
        if (chips.colours, colours) == self._offered:
            return
        self._offered = (chips.colours, colours)
        old = self.counts
        self.counts = CountFields(chips, colours, total=self.sum)
        self.counts.finished.connect(self.finished)
        self.counts.left_upwards.connect(self.left_upwards)
        self.counts.left_downwards.connect(self.left_downwards)
        for field in self.counts.fields.values():
            field.textEdited.connect(self.edited)
        self._layout.replaceWidget(old, self.counts)
        old.hide()
        old.deleteLater()
        self.clear()

    def set_amount(self, counts: Mapping[int, int], total: int = 0, *, by_colour: bool) -> None:
        self.ways.light(by_colour)
        self.total.setText(str(total or ""))
        self.counts.set_counts(counts)
        self.counts.setVisible(by_colour)
        self._as_total.setVisible(not by_colour)
        self.setFocusProxy(self.counts if by_colour else self.total)
        self.save.setText(_("Save") + ("  *" if by_colour else "  ⏎"))
        self.state.clear()
        if not by_colour:
            self._echo_total()

    def _show_unsaved(self) -> None:
        text = _("Not saved yet: press {key}").format(key="*" if self.by_colour else "Enter")
        relabel(self.state, f"⚠ {text}", Role.WARNING)

    def _follow_typing(self) -> None:
        if self.is_typed:
            self._show_unsaved()
        else:
            self.state.clear()

    def wait_at_save(self) -> None:
        """Move from the last colour to Save, where Enter does nothing and more typing is interrupted.

        A guest's number is typed just as a count is, with digits and Enter. If Enter saved a guest's count,
        the next guest's number could be saved as chips.
        """
        self.save.setFocus()
        self._show_unsaved()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        return self._key_at_total(event) if watched is self.total else self._key_at_save(event)

    def _key_at_total(self, event: QKeyEvent) -> bool:
        """Take Enter or * to finish the total, and − to move up. Return whether the key was one of these."""
        key = key_name(event)
        if key in ("-", "↑"):
            self.left_upwards.emit()
        elif key in ("Enter", "*") and not event.isAutoRepeat():
            self.finished.emit()
        return key in ("-", "↑", "Enter", "*")

    def _key_at_save(self, event: QKeyEvent) -> bool:
        key = key_name(event)
        if key == "*" and not event.isAutoRepeat():
            self.finished.emit()
        elif key in ("-", "↑"):
            next(reversed(self.counts.fields.values())).setFocus()
        elif key == SWITCH_KEY:
            self.keyPressEvent(event)
        elif key in ("Enter", "↓"):
            sound_wrong(self)
        elif is_typing(event):
            text = _("This count is not saved. Check that the next guest's number is not in it, and press *.")
            interrupt(self, text)
        else:
            return False
        return True

    def show_saved(self, text: str, entry: ChipEntry | None = None) -> None:
        relabel(self.state, text, Role.GOOD)
        self._saved = entry

    def forget_if_changed(self, ledger: Ledger) -> None:
        """Take away the line about the entry just saved, once that entry has been corrected or voided."""
        if self._saved and ledger.versions.get(self._saved.subject) != self._saved:
            self._saved = None
            self._follow_typing()

    def clear(self) -> None:
        self.set_amount({}, by_colour=self.by_colour)

    def _echo_total(self) -> None:
        total = whole_number_in(self.total.text())
        self.sum.setText("" if total is None else amount_text(total))

    def _switch(self) -> None:
        self.clear()
        self.setFocus()
        self.switched.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if key_name(event) == SWITCH_KEY:
            self.ways.by_key[not self.by_colour].click()
        else:
            event.ignore()

    @property
    def is_typed(self) -> bool:
        return any(
            field.isModified() and field.text() for field in (self.total, *self.counts.fields.values())
        )

    def movement(self, kind: MovementType) -> Movement:
        if self.by_colour:
            return Movement(type=kind, counts=self.counts.counts())
        if not self.total.text().strip():
            raise InputError(_("Enter the total, or 0 for no chips at all."))
        # Refused text stays unselected: if it is the next guest's name, their total must not replace it.
        total = whole_number(self.total)
        self.total.selectAll()
        return Movement(type=kind, counts={}, total=total)
