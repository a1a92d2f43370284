"""Paints a menu, a prompt or a page of text over the table. It has no text widget to swallow a key."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from dealerdesk.core.i18n import _
from dealerdesk.games.interface.keys import UNDO
from dealerdesk.games.table.state import Prompt
from dealerdesk.ui import theme
from dealerdesk.ui.commands import Command, Look
from dealerdesk.ui.painted.canvas import Align, Canvas, columns, grid, inset, rows
from dealerdesk.ui.painted.pad import Key, put_keys
from dealerdesk.ui.painted.widget import Painted

MENU_ROWS = 10


class HelpPage(NamedTuple):
    """A page of text, beside each key and what it does."""

    lines: Sequence[str]
    keys: Sequence[tuple[str, str]]


class PopupText(NamedTuple):
    """The words of a popup. One with no body is a menu."""

    title: str
    hint: str = ""
    body: Prompt | HelpPage | None = None
    suggestion: str = ""
    """The guest who is meant by what has been typed into a prompt."""


class Popup(Painted[PopupText]):
    """A panel over the table. Its buttons call `press` with the name of the key that they stand for."""

    def __init__(self, parent: QWidget, press: Callable[[str], object]) -> None:
        super().__init__(parent)
        self._press = press
        self._lines: Sequence[Command] = ()
        self.hide()

    def _keypad(self) -> list[Command]:
        *digits, zero = (Command(key, (), partial(self._press, key), look=Look.LARGE) for key in "7894561230")
        done = Command(_("OK"), ("Enter",), partial(self._press, "Enter"), look=Look.ON)
        return [*digits, Command.of(UNDO, partial(self._press, "Back")), zero, done]

    def open(self, text: PopupText, lines: Sequence[Command] = ()) -> None:
        """Shows the popup. A page of help may have one line, which gets a button beside the title."""
        self._lines = lines
        self.present(text)
        self.rearrange()
        self.show()
        self.raise_()

    def describe(self, model: PopupText) -> str:
        return model.title

    def arrange(self, area: QRectF) -> None:
        if self.model is None:
            return
        close = Command(_("Close"), ("Esc", "+"), partial(self._press, "Esc"))
        put_keys(self, QRectF(area.right() - 116, 10, 100, 48), [close])
        body = _body(area, self.model)
        cells = _menu_cells(body, len(self._lines))
        if isinstance(self.model.body, Prompt):
            put_keys(self, columns(body, 1, 1, gap=20)[1], self._keypad(), 4)
        elif self.model.body:
            cells = [QRectF(area.right() - 456, 10, 330, 48)]
        for line, cell in zip(self._lines, cells, strict=False):
            self.part(Key, cell).offer(line)

    def draw(self, canvas: Canvas, area: QRectF, model: PopupText) -> None:
        canvas.box(area, theme.PANEL, theme.GOLD, radius=14, width=2)
        title = QRectF(20, 10, area.width() - (490 if model.body and self._lines else 150), 48)
        canvas.text(title, model.title, 26, theme.GOLD, Align.LEFT, bold=True)
        canvas.text(QRectF(20, 58, area.width() - 40, 38), model.hint, 22, theme.TEXT, Align.LEFT, wrap=True)
        if isinstance(model.body, Prompt):
            _draw_field(canvas, _body(area, model), model.body, model.suggestion)
        elif model.body:
            _draw_help(canvas, _body(area, model), model.body)


def _body(area: QRectF, text: PopupText) -> QRectF:
    return area.adjusted(16, 100 if text.hint else 66, -16, -16)


def _menu_cells(body: QRectF, count: int) -> list[QRectF]:
    """Returns the places for a menu's lines, column by column."""
    across = ceil(count / MENU_ROWS) if count > 12 else 1 + (count > 5)
    down = max(ceil(count / across), 1)
    used = QRectF(body.x(), body.y(), body.width(), min(body.height(), down * 70))
    return sorted(grid(used, across, down, 6), key=QRectF.x)


def _draw_field(canvas: Canvas, body: QRectF, prompt: Prompt, suggestion: str) -> None:
    entry, below, lowest = rows(columns(body, 1, 1, gap=20)[0], 1, 1.5, 1.3, gap=10)
    canvas.box(entry, theme.NIGHT, theme.GOLD, width=2)
    typed = "".join(prompt.typed)
    colour = theme.TEXT if typed else theme.MUTED
    canvas.text(inset(entry, 16), typed or prompt.initial or "_", 60, colour, Align.RIGHT, bold=True)
    canvas.text(below, suggestion, 24, theme.GOLD, Align.LEFT, bold=True, wrap=True)
    canvas.text(lowest if suggestion else below, prompt.hint, 18, theme.MUTED, Align.LEFT, wrap=True)


def _draw_help(canvas: Canvas, body: QRectF, page: HelpPage) -> None:
    *halves, body = columns(body, 1, 1, 2.3, gap=18)
    down = max(-(-len(page.keys) // 2), 10)
    cells = (cell for half in halves for cell in grid(half, 1, down))
    for cell, (key, meaning) in zip(cells, page.keys, strict=False):
        left, right = columns(cell, 1, 2.3 if len(key) < 10 else 0.4, gap=8)
        canvas.text(left, key, 17, theme.GOLD, Align.LEFT, bold=True)
        canvas.text(right, meaning, 17, theme.TEXT, Align.LEFT)
    for cell, line in zip(grid(body, 1, max(len(page.lines), 7)), page.lines, strict=False):
        canvas.text(inset(cell, 4, 1), line, 17, theme.TEXT, Align.LEFT, wrap=True)
