"""The controls with which the organiser changes how a guest list is read."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import zip_longest

from PySide6.QtCore import Signal
from PySide6.QtWidgets import (
    QAbstractButton,
    QCheckBox,
    QGridLayout,
    QSizePolicy,
    QWidget,
)

from dealerdesk.core.i18n import N_, _
from dealerdesk.core.text import ENCODINGS, excerpt, joined
from dealerdesk.event.guests.choices import Choices
from dealerdesk.event.guests.columns import NAME_FIELDS
from dealerdesk.event.guests.headers import RosterField
from dealerdesk.event.guests.reading import ListReading
from dealerdesk.event.guests.replies import answer_key, answers_in, likely_answers
from dealerdesk.event.guests.roster_file import RosterFile, likely_sheets
from dealerdesk.ui.commands import Callback
from dealerdesk.ui.forms.fields import Choice, number_field, or_none, whole_number
from dealerdesk.ui.forms.labels import Role, label
from dealerdesk.ui.forms.layouts import column, in_rows, widget_of

FIELD_TITLES = {
    RosterField.BADGE: N_("Badge or staff number"),
    RosterField.NAME: N_("Name"),
    RosterField.FIRST_NAME: N_("First name"),
    RosterField.MIDDLE_NAME: N_("Middle name"),
    RosterField.LAST_NAME: N_("Last name"),
    RosterField.TEAM: N_("Team"),
    RosterField.PLUS_ONE: N_("Plus-ones"),
    RosterField.QUANTITY: N_("Number of tickets"),
}
VALUES_OFFERED = 8
FIELDS_IN_A_ROW = 6


def _titled(title: str, field: QWidget) -> QWidget:
    field.setAccessibleName(title)
    return widget_of(column(label(title, Role.HINT), field, gap=2))


def in_equal_columns(widgets: Sequence[QWidget], across: int) -> QGridLayout:
    """Lay the widgets out in equal columns, which a long text cannot widen."""
    layout = in_rows(widgets, across)
    for index, widget in enumerate(widgets):
        layout.setColumnStretch(index % across, 1)
        widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    return layout


def show_text(button: QAbstractButton, text: str | None) -> None:
    """Give the button this text, or hide it if there is none."""
    button.setVisible(text is not None)
    button.setText((text or "").replace("&", "&&"))


class ImportSettings(QWidget):
    """A drop-down for the sheet, the encoding and each use of a column, and ticks for who is coming."""

    chosen = Signal(object)
    """Carries the new `Choices`."""

    def __init__(self, file: RosterFile, attempt: Callable[[Callback], object]) -> None:
        super().__init__()
        self.choices = Choices()
        """What the organiser has chosen so far. The owner keeps it up to date."""
        self._reading: ListReading | None = None
        likely = tuple(sheet.title for sheet in likely_sheets(file))
        each_sheet = {
            (sheet.title,): joined(sheet.title, sheet.hidden and _("hidden")) for sheet in file.sheets
        }
        self.sheet = Choice({likely: " + ".join(likely)} | each_sheet)
        self.encoding = Choice(ENCODINGS, file.encoding)
        self.first_row = number_field(placeholder=_("automatic"))
        self.uses = {field: Choice[tuple[int, ...]]() for field in RosterField}
        self.filter_column = Choice[int | None]()
        self.filter_values = [QCheckBox() for _each in range(VALUES_OFFERED)]
        """The owner places these, since they also show while the drop-downs are hidden."""
        self._values: list[str] = []
        fields = [
            *(_titled(_(FIELD_TITLES[field]), choice) for field, choice in self.uses.items()),
            *([_titled(_("Sheet"), self.sheet)] if file.sheets[0].title else []),
            *([_titled(_("Encoding"), self.encoding)] if file.encoding else []),
            _titled(_("First row"), self.first_row),
            _titled(_("Only some rows, by"), self.filter_column),
        ]
        self.setLayout(in_equal_columns(fields, FIELDS_IN_A_ROW))
        self.sheet.activated.connect(lambda: self.chosen.emit(Choices(sheets=self.sheet.value)))
        self.encoding.activated.connect(lambda: self.chosen.emit(Choices(encoding=self.encoding.value)))
        self.first_row.textEdited.connect(lambda: attempt(self._choose_first_row))
        self.filter_column.activated.connect(self._choose_filter)
        for index, box in enumerate(self.filter_values):
            box.hide()
            box.clicked.connect(partial(self._tick, index))
        for field, choice in self.uses.items():
            choice.activated.connect(partial(self._choose_column, field))

    def _choose_first_row(self) -> None:
        self.chosen.emit(self.choices._replace(first_row=whole_number(self.first_row) or None))

    def _choose_column(self, field: RosterField, _index: int) -> None:
        """Give a column to this field, and take it from any other. All parts of the name are then settled."""
        chosen = self.uses[field].value
        columns = {each: () for each, use in self.uses.items() if chosen and use.value == chosen}
        parts = {each: self.uses[each].value for each in NAME_FIELDS if {field, *columns} & {*NAME_FIELDS}}
        choices = self.choices
        self.chosen.emit(
            choices._replace(
                columns={**choices.columns, **parts, **columns, field: chosen}, skip_bad_rows=False
            )
        )

    def _choose_filter(self) -> None:
        """Filter by the chosen column, instead of the one that was shown."""
        if self._reading:
            listing = self._reading.listing
            choices = self.choices
            shown = frozenset(list(self._reading.used.only)[-1:])
            only = {column: kept for column, kept in choices.only.items() if column not in shown}
            if (filtered := self.filter_column.value) is None:
                choices = choices._replace(ignored=choices.ignored | shown)
            else:
                only[filtered] = likely_answers(listing.headed(filtered), answers_in(listing, filtered))
            self.chosen.emit(choices._replace(only=only))

    def _tick(self, index: int, _checked: bool = False) -> None:
        if self._reading and (filtered := self.filter_column.value) is not None:
            only = {**self._reading.used.only, **self.choices.only}
            only[filtered] = only.get(filtered, frozenset()) ^ {self._values[index]}
            self.chosen.emit(self.choices._replace(only=only))

    def show_reading(self, reading: ListReading) -> None:
        self._reading = reading
        listing = reading.listing
        used = reading.used
        self.sheet.choose(used.sheets)
        self.encoding.choose(used.encoding)
        if not self.first_row.hasFocus():
            self.first_row.setText(str(used.first_row or ""))
        titles = {index: f"{index + 1}: {listing.title(index)}" for index in range(listing.width)}
        for field, choice in self.uses.items():
            chosen = used.columns.get(field, ())
            offered = [(), *zip(titles), chosen]
            choice.offer(
                {each: " + ".join(titles.get(at, "") for at in each) or "–" for each in offered}, chosen
            )
        filtered = next(reversed(list(used.only)), None)
        self.filter_column.offer(or_none(_("All rows"), titles))
        self.filter_column.choose(filtered)
        # The ticks are hidden until the question about this column is asked.
        is_early = reading.doubts and reading.doubts[0].answers[0].choices.only != used.only
        counts = {} if filtered is None or is_early else answers_in(listing, filtered)
        self._values = [answer_key(each) for each in counts]
        for box, value in zip_longest(self.filter_values, list(counts)[:VALUES_OFFERED]):
            show_text(box, None if value is None else f"{excerpt(value)[:22] or '–'} ({counts[value]})")
            box.setChecked(filtered is not None and answer_key(value or "") in used.only[filtered])
