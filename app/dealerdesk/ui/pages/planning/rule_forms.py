"""The forms that edit one game's rules, or the chip set, in a draft."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QColorDialog, QGridLayout, QLineEdit, QPushButton, QWidget

from dealerdesk.core.i18n import _
from dealerdesk.games.interface.settings import RowList, Setting
from dealerdesk.games.registry import GAMES
from dealerdesk.planning.fields import FieldPath, Problems
from dealerdesk.planning.rules_draft import CHIPS, COLOURS, MOST_ROWS, RulesDraft
from dealerdesk.ui.commands import Callback
from dealerdesk.ui.forms.buttons import push_button
from dealerdesk.ui.forms.chip_row import ChipPicture, ChipRow
from dealerdesk.ui.forms.fields import figure_field, mark_invalid
from dealerdesk.ui.forms.labels import Note, Role, label
from dealerdesk.ui.forms.layouts import STRETCH, Item, column, row, weighted
from dealerdesk.ui.painted import pieces

_ACROSS = 7


class RuleForm(QWidget):
    """Edits part of a draft, and shows each field's problem beneath it."""

    def __init__(self, draft: RulesDraft, edited: Callback, reshaped: Callback) -> None:
        """Calls `edited` after each change, and `reshaped` when a row comes or goes."""
        super().__init__()
        self.draft = draft
        self._edited = edited
        self._reshaped = reshaped
        self._fields: dict[FieldPath, QLineEdit] = {}
        self._messages: dict[FieldPath, Note] = {}

    def show_draft(self, problems: Problems) -> None:
        for path, field in self._fields.items():
            mark_invalid(field, path in problems)
        for group, message in self._messages.items():
            message.say(next((text for path, text in problems.items() if path[: len(group)] == group), ""))

    def _put(self, path: FieldPath, value: str | bool) -> None:
        self.draft.put(path, value)
        self._edited()

    def _field(self, path: FieldPath, name: str) -> QLineEdit:
        self._fields[path] = figure_field(self.draft.texts[path], name, partial(self._put, path))
        return self._fields[path]

    def _message(self, group: FieldPath) -> Note:
        self._messages[group] = Note(Role.ERROR)
        return self._messages[group]

    def _reshaping(self, text: str, change: Callback, enabled: bool) -> QWidget:
        def run() -> None:
            change()
            self._reshaped()

        button = push_button(text, run)
        button.setEnabled(enabled)
        return button

    def _remove_button(self, rows: FieldPath, index: int) -> QWidget:
        remove = partial(self.draft.remove_row, rows, index)
        return self._reshaping(_("Remove"), remove, self.draft.row_count(rows) > 1)

    def _add_button(self, text: str, rows: FieldPath) -> Item:
        add = partial(self.draft.add_row, rows)
        return row(self._reshaping(text, add, self.draft.row_count(rows) < MOST_ROWS), STRETCH)


class GameForm(RuleForm):
    def __init__(self, game: str, draft: RulesDraft, edited: Callback, reshaped: Callback) -> None:
        super().__init__(draft, edited, reshaped)
        settings = (self._setting((game, each.key), each) for each in GAMES[game].planning().settings)
        self.setLayout(column(*settings, STRETCH, gap=11, margin=4))

    def _setting(self, path: FieldPath, setting: Setting) -> Item:
        title = _(setting.title)
        words = column(label(title), label(_(setting.explanation), Role.HINT), gap=0)
        held = self.draft.texts[path]
        if setting.rows:
            return column(words, *self._rows(path, setting.rows), self._message(path), gap=5)
        if isinstance(held, dict):
            return column(words, self._numbered(path, title), self._message(path), gap=5)
        if isinstance(held, list):
            fields = row(*(self._field((*path, n), f"{title} {n + 1}") for n in range(len(held))), gap=4)
            line = weighted(row(words, fields), 5, 3)
        else:
            control = self._switch(path, title) if isinstance(held, bool) else self._field(path, title)
            line = weighted(row(words, control), 4, 1)
        return column(line, self._message(path), gap=2)

    def _switch(self, path: FieldPath, title: str) -> QPushButton:
        def show() -> None:
            button.setChecked(self.draft.texts[path])
            button.setText(_("On") if button.isChecked() else _("Off"))

        button = push_button("", lambda: self._put(path, not self.draft.texts[path]))
        button.setCheckable(True)
        button.setAccessibleName(title)
        button.clicked.connect(show)
        show()
        return button

    def _numbered(self, path: FieldPath, title: str) -> QGridLayout:
        grid = QGridLayout()
        grid.setSpacing(4)
        for index, number in enumerate(self.draft.texts[path]):
            line, place = divmod(index, _ACROSS)
            caption = label(str(number), Role.HINT)
            caption.setAlignment(Qt.AlignmentFlag.AlignCenter)
            grid.addWidget(caption, 2 * line, place)
            grid.addWidget(self._field((*path, number), f"{title} {number}"), 2 * line + 1, place)
        return grid

    def _rows(self, path: FieldPath, rows: RowList) -> list[Item]:
        lines: list[Item] = []
        for index in range(self.draft.row_count(path)):
            cells: list[Item] = []
            for key, title in rows.columns.items():
                field = self._field((*path, index, key), f"{_(title)} {index + 1}")
                cells += [label(_(title), Role.HINT, wrap=False), field]
            lines.append(weighted(row(*cells, self._remove_button(path, index)), *[0, 1] * len(rows.columns)))
        return [*lines, self._add_button(_(rows.add_title), path)]


class ChipsForm(RuleForm):
    """Edits the chips' values and colours."""

    def __init__(self, draft: RulesDraft, edited: Callback, reshaped: Callback) -> None:
        super().__init__(draft, edited, reshaped)
        self._samples = [ChipRow(42) for _chip in range(draft.row_count(CHIPS))]
        lines = []
        for index, sample in enumerate(self._samples):
            value = self._field((*CHIPS, index), _("Chip {number}").format(number=index + 1))
            colour = push_button(_("Colour…"), partial(self._ask_colour, index))
            lines.append(weighted(row(sample, value, colour, self._remove_button(CHIPS, index)), 1, 4))
        add = self._add_button(_("Add a chip"), CHIPS)
        self.setLayout(column(*lines, self._message(CHIPS), add, STRETCH, margin=4))

    def show_draft(self, problems: Problems) -> None:
        super().show_draft(problems)
        for index, sample in enumerate(self._samples):
            value = self.draft.texts.number((*CHIPS, index))
            text = "?" if value is None or (*CHIPS, index) in problems else pieces.chip_text(value)
            sample.present([ChipPicture(self.draft.texts[COLOURS][index], text)])

    def _ask_colour(self, index: int) -> None:
        path = (*COLOURS, index)
        dialog = QColorDialog(QColor(self.draft.texts[path]), self)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.colorSelected.connect(lambda colour: self._put(path, colour.name()))
        dialog.open()
