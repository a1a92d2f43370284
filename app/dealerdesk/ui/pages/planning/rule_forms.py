"""The fields of one game's rules, or of the chip set, over a draft."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QColorDialog, QGridLayout, QLabel, QLineEdit, QPushButton, QWidget

from dealerdesk.core.i18n import _
from dealerdesk.core.text import plain
from dealerdesk.planning.fields import FieldPath, Problems
from dealerdesk.planning.rule_changes import SETTINGS, Setting
from dealerdesk.planning.rules_draft import BANDS, CHIPS, MOST_ROWS, RulesDraft
from dealerdesk.ui.forms.dialogs import Action
from dealerdesk.ui.forms.widgets import STRETCH, Item, column, label, push_button, row, weighted
from dealerdesk.ui.pages.planning.parts import Strip, figure_field, mark_invalid
from dealerdesk.ui.painted import pieces
from dealerdesk.ui.painted.canvas import Canvas, centred

_ACROSS = 7


class ChipSample(Strip[tuple[str, str]]):
    def draw(self, canvas: Canvas, area: QRectF, model: tuple[str, str]) -> None:
        pieces.chip(canvas, centred(area.center(), min(area.width(), area.height())), *model)


class RuleForm(QWidget):
    def __init__(self, draft: RulesDraft, edited: Action, reshaped: Action) -> None:
        """`reshaped` is called when a row comes or goes, so that the form can be built again."""
        super().__init__()
        self.draft, self._edited, self._reshaped = draft, edited, reshaped
        self._fields: dict[FieldPath, QLineEdit] = {}
        self._messages: dict[FieldPath, QLabel] = {}

    def show_draft(self, problems: Problems) -> None:
        for path, field in self._fields.items():
            mark_invalid(field, path in problems)
        for group, message in self._messages.items():
            text = next((text for path, text in problems.items() if path[: len(group)] == group), "")
            message.setText(text)
            message.setVisible(bool(text))

    def _put(self, path: FieldPath, value: str | bool) -> None:
        self.draft.put(path, value)
        self._edited()

    def _field(self, path: FieldPath, name: str) -> QLineEdit:
        self._fields[path] = figure_field(self.draft.at(path), name, partial(self._put, path))
        return self._fields[path]

    def _message(self, group: FieldPath) -> QLabel:
        self._messages[group] = label(role="error")
        return self._messages[group]

    def _reshaping(self, text: str, change: Action, enabled: bool) -> QWidget:
        def run() -> None:
            change()
            self._reshaped()

        button = push_button(text, run)
        button.setEnabled(enabled)
        return button

    def _remove_button(self, rows: FieldPath, index: int) -> QWidget:
        remove = partial(self.draft.remove_row, rows, index)
        return self._reshaping(_("Remove"), remove, len(self.draft.at(rows)) > 1)

    def _add_button(self, text: str, rows: FieldPath) -> Item:
        add = partial(self.draft.add_row, rows)
        return row(self._reshaping(text, add, len(self.draft.at(rows)) < MOST_ROWS), STRETCH)


class GameForm(RuleForm):
    def __init__(self, game: str, draft: RulesDraft, edited: Action, reshaped: Action) -> None:
        super().__init__(draft, edited, reshaped)
        settings = (self._setting((game, key), setting) for key, setting in SETTINGS[game].items())
        self.setLayout(column(*settings, STRETCH, gap=11, margin=4))

    def _setting(self, path: FieldPath, setting: Setting) -> Item:
        title, value = _(setting.title), self.draft.at(path)
        words = column(label(title), label(_(setting.explanation), "hint"), gap=0)
        if path == BANDS:
            return column(words, *self._bands(), self._message(path), gap=5)
        if isinstance(value, dict):
            return column(words, self._numbered(path, title), self._message(path), gap=5)
        if isinstance(value, list):
            fields = row(*(self._field((*path, n), f"{title} {n + 1}") for n in range(len(value))), gap=4)
            line = weighted(row(words, fields), 5, 3)
        else:
            control = self._switch(path, title) if isinstance(value, bool) else self._field(path, title)
            line = weighted(row(words, control), 4, 1)
        return column(line, self._message(path), gap=2)

    def _switch(self, path: FieldPath, title: str) -> QPushButton:
        def show() -> None:
            button.setChecked(self.draft.at(path))
            button.setText(_("On") if button.isChecked() else _("Off"))

        button = push_button("", lambda: self._put(path, not self.draft.at(path)))
        button.setCheckable(True)
        button.setAccessibleName(title)
        button.clicked.connect(show)
        show()
        return button

    def _numbered(self, path: FieldPath, title: str) -> QGridLayout:
        grid = QGridLayout()
        grid.setSpacing(4)
        for index, number in enumerate(self.draft.at(path)):
            line, place = divmod(index, _ACROSS)
            caption = label(number, "hint")
            caption.setAlignment(Qt.AlignmentFlag.AlignCenter)
            grid.addWidget(caption, 2 * line, place)
            grid.addWidget(self._field((*path, number), f"{title} {number}"), 2 * line + 1, place)
        return grid

    def _bands(self) -> list[Item]:
        lines: list[Item] = []
        for index in range(len(self.draft.at(BANDS))):
            cells: list[Item] = []
            for key, title in (("at_least", _("From total")), ("pays", _("Odds"))):
                field = self._field((*BANDS, index, key), f"{title} {index + 1}")
                cells += [label(title, "hint", wrap=False), field]
            lines.append(weighted(row(*cells, self._remove_button(BANDS, index)), 0, 1, 0, 1, 0))
        return [*lines, self._add_button(_("Add a band"), BANDS)]


class ChipsForm(RuleForm):
    def __init__(self, draft: RulesDraft, edited: Action, reshaped: Action) -> None:
        super().__init__(draft, edited, reshaped)
        self._samples = [ChipSample(42) for _chip in self.draft.at(CHIPS)]
        lines = [
            weighted(
                row(
                    sample,
                    self._field((*CHIPS, index), _("Chip {number}").format(number=index + 1)),
                    push_button(_("Colour…"), partial(self._ask_colour, index)),
                    self._remove_button(CHIPS, index),
                ),
                1,
                4,
            )
            for index, sample in enumerate(self._samples)
        ]
        add = self._add_button(_("Add a chip"), CHIPS)
        self.setLayout(column(*lines, self._message(CHIPS), add, STRETCH, margin=4))

    def show_draft(self, problems: Problems) -> None:
        super().show_draft(problems)
        for index, sample in enumerate(self._samples):
            value = plain(self.draft.at((*CHIPS, index))).replace(",", "")
            text = "?" if (*CHIPS, index) in problems else pieces.chip_text(int(value))
            sample.present((self.draft.at(("colours", index)), text))

    def _ask_colour(self, index: int) -> None:
        path = ("colours", index)
        dialog = QColorDialog(QColor(self.draft.at(path)), self)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.colorSelected.connect(lambda colour: self._put(path, colour.name()))
        dialog.open()
