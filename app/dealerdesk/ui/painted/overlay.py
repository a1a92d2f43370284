"""Menus, prompts, help and the frame of practice, which lie over the screen and have no text widget."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined
from dealerdesk.games.interface.keys import UNDO
from dealerdesk.games.table.menus import SHORT_CODES
from dealerdesk.games.table.state import Prompt
from dealerdesk.ui import theme
from dealerdesk.ui.commands import Callback, Command, Look
from dealerdesk.ui.painted.canvas import Align, Canvas, columns, grid, inset, rows
from dealerdesk.ui.painted.pad import Key, put_keys
from dealerdesk.ui.painted.widget import Painted

MENU_ROWS = 10
FRAME_WIDTH = 6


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


class Popup(Painted[str]):
    """A panel over the table. Its buttons call `press` with the name of the key that they stand for."""

    def __init__(self, parent: QWidget, press: Callable[[str], object]) -> None:
        super().__init__(parent)
        self._press = press
        self.text = PopupText("")
        self._lines: Sequence[Command] = ()
        self.hide()

    def _keypad(self) -> list[Command]:
        *digits, zero = (Command(key, (), partial(self._press, key), look=Look.LARGE) for key in "7894561230")
        done = Command(_("OK"), ("Enter",), partial(self._press, "Enter"), look=Look.ON)
        return [*digits, Command.of(UNDO, partial(self._press, "Back")), zero, done]

    def open(self, text: PopupText, lines: Sequence[Command] = ()) -> None:
        """Shows the popup. A page of help may have one line, which gets a button beside the title."""
        self.text = text
        self._lines = lines
        self.present(text.hint)
        self.setAccessibleName(joined(text.title, text.hint))
        self.rearrange()
        self.show()
        self.raise_()

    def arrange(self, area: QRectF) -> None:
        title, hint, body, suggestion = self.text
        heading = QRectF(20, 10, area.width() - (490 if body and self._lines else 150), 48)
        self.put(heading, title, _draw_title, title)
        close = Command(_("Close"), ("Esc", "+"), partial(self._press, "Esc"))
        put_keys(self, QRectF(area.right() - 116, 10, 100, 48), [close])
        room = area.adjusted(16, 100 if hint else 66, -16, -16)
        if isinstance(body, Prompt):
            field, keypad = columns(room, 1, 1, gap=20)
            self.put(field, "".join(body.typed), _draw_field, body, suggestion)
            put_keys(self, keypad, self._keypad(), 4)
        elif body:
            self.put(room, " ".join(body.lines), _draw_help, body)
            put_keys(self, QRectF(area.right() - 456, 10, 330, 48), self._lines)
        else:
            for line, cell in zip(self._lines, _menu_cells(room, len(self._lines)), strict=False):
                self.part(Key, cell).offer(line)

    def draw(self, canvas: Canvas, area: QRectF, model: str) -> None:
        """Draws the panel and the hint. What a key can change is in a part, so that little is repainted."""
        canvas.box(area, theme.PANEL, theme.GOLD, radius=14, width=2)
        canvas.text(QRectF(20, 58, area.width() - 40, 38), model, 22, theme.TEXT, Align.LEFT, wrap=True)


def _draw_title(canvas: Canvas, area: QRectF, title: str) -> None:
    canvas.text(area, title, 26, theme.GOLD, Align.LEFT, bold=True)


def _menu_cells(body: QRectF, count: int) -> list[QRectF]:
    """Returns the places for a menu's lines, column by column."""
    across = ceil(count / MENU_ROWS) if count > 12 else 1 + (count > 5)
    down = max(ceil(count / across), 1)
    used = QRectF(body.x(), body.y(), body.width(), min(body.height(), down * 70))
    return sorted(grid(used, across, down, 6), key=QRectF.x)


def _draw_field(canvas: Canvas, area: QRectF, prompt: Prompt, suggestion: str) -> None:
    entry, below, lowest = rows(area, 1, 1.5, 1.3, gap=10)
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


class Menu(NamedTuple):
    """Numbered lines to choose from."""

    title: str
    items: Sequence[Command]
    numbers: Sequence[int] = ()
    """Numbers for the lines, in place of 1, 2, 3. They are always typed as two digits."""
    unasked: bool = False
    """Whether it opens by itself, perhaps in mid-typing. It then takes a number only after `+`."""

    def by_code(self) -> dict[str, Command]:
        is_short = not self.numbers and len(self.items) <= len(SHORT_CODES)
        long_codes = (f"{number:02}" for number in self.numbers or count(1))
        return dict(zip(SHORT_CODES if is_short else long_codes, self.items, strict=False))


class Overlay(Popup):
    """A popup that shows one of the window's menus at a time, and takes the keys meanwhile."""

    def __init__(self, parent: QWidget, run: Callable[[Callback], object]) -> None:
        """`run` is handed the action of whatever is tapped."""
        super().__init__(parent, lambda key: run(partial(self.press, key)))
        self._run = run
        self.question: Menu | None = None
        self._typed = ""

    def ask(self, menu: Menu, typed: str = "") -> None:
        self.question = menu
        self._typed = typed
        hint = _("Tap a line, or press + and then its number.") if menu.unasked else ""
        items = menu.by_code().items()
        lines = [
            item._replace(keys=(code,), run=partial(self._run, partial(self._choose, item)))
            for code, item in items
        ]
        self.open(PopupText(f"{menu.title}  {typed}_" if typed else menu.title, hint), lines)

    def dismiss(self) -> None:
        self.question = None
        self.hide()

    def _choose(self, item: Command) -> None:
        self.dismiss()
        item.run()

    def press(self, key: str) -> None:
        menu = self.question
        code = "" if key == "Back" else self._typed + key
        if menu and menu.unasked and key == "+":
            self.ask(menu._replace(unasked=False))
        elif menu is None or key in ("Esc", "+") or (key == "Back" and not self._typed):
            self.dismiss()
        elif (item := menu.by_code().get(code)) and item.enabled:
            self._choose(item)
        elif any(each.startswith(code) and item.enabled for each, item in menu.by_code().items()):
            self.ask(menu, code)
        else:
            self.ask(menu)
            raise InputError(_("A menu is open. Choose one of its lines, or close it with Esc."))


class PracticeFrame(Painted[bool]):
    """The purple frame round a screen that is in practice. It lets taps through."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.present(True)
        self.hide()

    def showEvent(self, event: QShowEvent) -> None:
        self.raise_()

    def draw(self, canvas: Canvas, area: QRectF, model: bool) -> None:
        canvas.box(area, None, theme.PRACTICE_EDGE, radius=0, width=FRAME_WIDTH)
