"""Paints a menu, a prompt or a page of text over the table. It has no text widget to swallow a key."""

from collections.abc import Callable, Sequence
from functools import partial
from operator import call
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from dealerdesk.core.i18n import _
from dealerdesk.games.interface.keys import UNDO
from dealerdesk.games.table.state import Prompt
from dealerdesk.ui import theme
from dealerdesk.ui.commands import Command, Look
from dealerdesk.ui.painted.canvas import Align, Canvas, columns, inset, rows
from dealerdesk.ui.painted.pad import Key, Pad, Runner
from dealerdesk.ui.painted.widget import Painted, place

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

    def __init__(self, parent: QWidget, press: Callable[[str], object], run: Runner = call) -> None:
        super().__init__(parent)
        self._menu = Pad(self, run, down=True)
        self._digits = Pad(self, run)
        self._close = Key(self, run)
        self._offer = Key(self, run)
        self._press = press
        self.hide()

    def _keypad(self) -> list[Command]:
        *digits, zero = (Command(key, (), partial(self._press, key), look=Look.LARGE) for key in "7894561230")
        done = Command(_("OK"), ("Enter",), partial(self._press, "Enter"), look=Look.ON)
        return [*digits, Command.of(UNDO, partial(self._press, "Back")), zero, done]

    def open(self, text: PopupText, lines: Sequence[Command] = (), offer: Command | None = None) -> None:
        """Shows the popup. `offer` is something to do next, which gets a button beside the title."""
        count = len(lines)
        across = -(-count // MENU_ROWS) if count > 12 else 1 + (count > 5)
        self._menu.offer(lines, max(-(-count // across), 1))
        self._menu.setVisible(text.body is None)
        if isinstance(text.body, Prompt):
            self._digits.offer(self._keypad(), 4)
        self._digits.setVisible(isinstance(text.body, Prompt))
        self._offer.setVisible(offer is not None)
        if offer:
            self._offer.offer(offer)
        self._close.offer(Command(_("Close"), ("Esc", "+"), partial(self._press, "Esc")))
        self.present(text)
        self.arrange(self.area())
        self.show()
        self.raise_()

    def describe(self, model: PopupText) -> str:
        return model.title

    def _body(self, area: QRectF) -> QRectF:
        has_subtitle = self.model and self.model.hint
        return area.adjusted(16, 100 if has_subtitle else 66, -16, -16)

    def arrange(self, area: QRectF) -> None:
        body = self._body(area)
        row_count = self._menu.model[1] if self._menu.model else 1
        place(self._close, QRectF(area.right() - 116, 10, 100, 48))
        place(self._offer, QRectF(area.right() - 456, 10, 330, 48))
        place(self._menu, QRectF(body.x(), body.y(), body.width(), min(body.height(), row_count * 70)))
        place(self._digits, columns(body, 1, 1, gap=20)[1])

    def draw(self, canvas: Canvas, area: QRectF, model: PopupText) -> None:
        canvas.box(area, theme.PANEL, theme.GOLD, radius=14, width=2)
        title = QRectF(20, 10, area.width() - (490 if self._offer.isVisible() else 150), 48)
        canvas.text(title, model.title, 26, theme.GOLD, Align.LEFT, bold=True)
        body = self._body(area)
        if isinstance(model.body, Prompt):
            _draw_field(canvas, body, model.body, model.suggestion)
        elif model.body:
            _draw_reading(canvas, body, model.body)
        else:
            subtitle = QRectF(20, 58, area.width() - 40, 38)
            canvas.text(subtitle, model.hint, 22, theme.TEXT, Align.LEFT, wrap=True)


def _draw_field(canvas: Canvas, body: QRectF, prompt: Prompt, suggestion: str) -> None:
    entry, below, lowest = rows(columns(body, 1, 1, gap=20)[0], 1, 1.5, 1.3, gap=10)
    canvas.box(entry, theme.NIGHT, theme.GOLD, width=2)
    typed = "".join(prompt.typed)
    colour = theme.TEXT if typed else theme.MUTED
    canvas.text(inset(entry, 16), typed or prompt.initial or "_", 60, colour, Align.RIGHT, bold=True)
    canvas.text(below, suggestion, 24, theme.GOLD, Align.LEFT, bold=True, wrap=True)
    canvas.text(lowest if suggestion else below, prompt.hint, 18, theme.MUTED, Align.LEFT, wrap=True)


def _draw_reading(canvas: Canvas, body: QRectF, reading: HelpPage) -> None:
    *halves, body = columns(body, 1, 1, 2.3, gap=18)
    down = max(-(-len(reading.keys) // 2), 10)
    cells = (cell for half in halves for cell in rows(half, *[1] * down))
    for cell, (key, meaning) in zip(cells, reading.keys, strict=False):
        left, right = columns(cell, 1, 2.3 if len(key) < 10 else 0.4, gap=8)
        canvas.text(left, key, 17, theme.GOLD, Align.LEFT, bold=True)
        canvas.text(right, meaning, 17, theme.TEXT, Align.LEFT)
    for cell, line in zip(rows(body, *[1] * max(len(reading.lines), 7)), reading.lines, strict=False):
        canvas.text(inset(cell, 4, 1), line, 17, theme.TEXT, Align.LEFT, wrap=True)
