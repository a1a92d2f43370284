"""Menus and number prompts over the table. With no text widget, no input method can swallow a key."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.games.interface.keys import UNDO
from dealerdesk.ui import theme
from dealerdesk.ui.commands import Callback, Command, Look
from dealerdesk.ui.painted.canvas import Align, Canvas, columns, inset, rows
from dealerdesk.ui.painted.pad import Key, Pad, Runner
from dealerdesk.ui.painted.widget import Painted, place

MENU_ROWS = 10
QUIET_SECONDS = 2
MAX_DIGITS = 9
MAX_BADGE = 20
SHORT_CODES = "1234567890/*-"
"""One numpad key for each line of a short menu."""
CLOSING_KEYS = ("Esc", "+", "Back", "Enter", "Space", "F1")
"""These only close a notice. Any other key goes on to the table."""


class Menu(NamedTuple):
    """Numbered lines to choose from."""

    title: str
    items: Sequence[Command]
    numbers: Sequence[int] = ()
    """The lines' own numbers, which have two digits however few the lines are."""
    enter_closes: bool = False
    """For a menu that stays open for several choices."""
    unasked: bool = False
    """It may open while something else is being typed, so it takes a key only after a quiet moment."""


class Prompt(NamedTuple):
    """Asks for a number, or with `suggest` for a guest."""

    title: str
    accept: Callable[[str], object]
    """Given what was typed, which may be nothing. An InputError leaves the prompt open."""
    hint: str = ""
    initial: str = ""
    """Offered for Enter, and replaced by the first key."""
    suggest: Callable[[str], str] | None = None
    """Says who is meant by what has been typed so far."""
    preview: Callable[[str], object] | None = None
    """For a calculator, which shows its answer as the number is typed and enters nothing."""


class Notice(NamedTuple):
    """Text to read, which any key closes."""

    title: str
    lines: Sequence[str]
    keys: Sequence[tuple[str, str]] = ()
    """Each key, and what it does."""
    offer: Command | None = None
    """Something to do next, shown as a button."""


OverlayContent = Menu | Prompt | Notice


class Overlay(Painted[tuple[OverlayContent, str]]):
    """Shows one question at a time, and takes the keys while it does."""

    def __init__(self, parent: QWidget, run: Runner) -> None:
        super().__init__(parent)
        self.question: OverlayContent | None = None
        self._typed = ""
        self._menu = Pad(self, run, down=True)
        self._digits = Pad(self, run)
        self._close = Key(self, run)
        self._offer = Key(self, run)
        self._commands: list[Command] = []
        self._disturbed_at = 0.0
        self.hide()

    def ask(self, question: OverlayContent) -> None:
        self.question = question
        self._typed = ""
        self._commands = []
        self._disturbed_at = time.monotonic()
        if isinstance(question, Menu):
            count = len(question.items)
            short = not question.numbers and count <= len(SHORT_CODES)
            numbers = question.numbers or range(1, count + 1)
            codes = [SHORT_CODES[n - 1] if short else f"{n:02}" for n in numbers]
            self._commands = [
                item._replace(keys=(code,), run=partial(self._choose, item), face=0, look=_menu_look(item))
                for code, item in zip(codes, question.items, strict=True)
            ]
            across = -(-count // MENU_ROWS) if count > 12 else 1 + (count > 5)
            self._menu.offer(self._commands, -(-count // across))
        elif isinstance(question, Prompt):
            digits = [
                Command(digit, (), partial(self.press, digit), look=Look.LARGE) for digit in "789456123"
            ]
            back = Command.of(UNDO, partial(self.press, "Back"))
            done = Command(_("OK"), ("Enter",), partial(self.press, "Enter"), look=Look.ON)
            self._digits.offer(
                [*digits, back, Command("0", (), partial(self.press, "0"), look=Look.LARGE), done], 4
            )
        self._menu.setVisible(isinstance(question, Menu))
        self._digits.setVisible(isinstance(question, Prompt))
        offer = question.offer if isinstance(question, Notice) else None
        self._offer.setVisible(offer is not None)
        if offer:
            self._offer.offer(offer._replace(run=partial(self._choose, offer)))
        self._close.offer(Command(_("Close"), ("Esc", "+"), self.dismiss))
        self.arrange(self.area())
        self.present((question, ""))
        self.show()
        self.raise_()

    def ask_amount(
        self, title: str, accept: Callable[[int], object], hint: str = "", initial: int | None = None
    ) -> None:
        offered = "" if initial is None else str(initial)
        self.ask(Prompt(title, lambda text: text and accept(int(text)), hint, offered))

    def confirm(self, title: str, answer: str, run: Callback) -> None:
        self.ask(
            Menu(title, [Command(answer, (), run, look=Look.DANGER), Command(_("Go back"), (), lambda: None)])
        )

    def dismiss(self) -> None:
        self.question = None
        self.hide()

    @property
    def has_typing(self) -> bool:
        """Whether something is typed that would be lost if the prompt just closed."""
        return isinstance(self.question, Prompt) and bool(self._typed) and not self.question.preview

    @property
    def typed(self) -> str:
        return self._typed if self.question else ""

    @property
    def asks_for_guest(self) -> bool:
        return isinstance(self.question, Prompt) and self.question.suggest is not None

    def answer(self, text: str) -> None:
        question = self.question
        if isinstance(question, Prompt):
            question.accept(text)
            if self.question is question:
                self.dismiss()

    def ends_number(self, key: str) -> bool:
        """Whether the key is meant for the table, after a number whose Enter was forgotten."""
        question = self.question
        in_number = isinstance(question, Prompt) and not question.suggest and bool(self._typed)
        return in_number and not key.isdigit() and key not in ("Enter", "Back", "Esc", "+")

    def _choose(self, item: Command) -> None:
        self.dismiss()
        item.run()

    def press(self, key: str) -> None:
        question = self.question
        if question is None:
            return
        if isinstance(question, Notice) and question.offer and key in question.offer.keys:
            self._choose(question.offer)
        elif key in ("Esc", "+") or (key == "Back" and not self._typed) or isinstance(question, Notice):
            self.dismiss()
        elif key == "Back":
            self._type(question, self._typed[:-1])
        elif isinstance(question, Menu) and question.enter_closes and key == "Enter":
            self.dismiss()
        elif isinstance(question, Menu):
            self._press_in_menu(question, self._typed + key)
        elif key == "Enter":
            self.answer(self._typed or question.initial)
        elif len(key) == 1 and key.isascii() and (key.isdigit() or (question.suggest and key.isprintable())):
            self._type(question, (self._typed + key)[: MAX_BADGE if question.suggest else MAX_DIGITS])
        elif len(key) == 1 and not question.suggest:
            raise InputError(_("A number is being asked for. Esc closes the question."))

    def _press_in_menu(self, menu: Menu, code: str) -> None:
        matches = [
            command for command in self._commands if command.keys[0].startswith(code) and command.enabled
        ]
        if not matches or (menu.unasked and time.monotonic() - self._disturbed_at < QUIET_SECONDS):
            # Whoever is typing a result has not seen that a menu is open.
            self._disturbed_at = time.monotonic()
            self._type(menu, "")
            raise InputError(_("A menu is open. Choose one of its lines, or close it with Esc."))
        if matches[0].keys[0] == code:
            matches[0].run()
        else:
            self._type(menu, code)

    def _type(self, question: OverlayContent, text: str) -> None:
        self._typed = text
        self.present((question, text))
        if isinstance(question, Prompt) and question.preview:
            question.preview(text)

    def describe(self, model: tuple[OverlayContent, str]) -> str:
        return model[0].title

    @staticmethod
    def _body(area: QRectF) -> QRectF:
        return area.adjusted(16, 66, -16, -16)

    def arrange(self, area: QRectF) -> None:
        body = self._body(area)
        row_count = self._menu.model[1] if self._menu.model else 1
        place(self._close, QRectF(area.right() - 116, 10, 100, 48))
        place(self._offer, QRectF(area.right() - 456, 10, 330, 48))
        place(self._menu, QRectF(body.x(), body.y(), body.width(), min(body.height(), row_count * 70)))
        place(self._digits, columns(body, 1, 1, gap=20)[1])

    def draw(self, canvas: Canvas, area: QRectF, model: tuple[OverlayContent, str]) -> None:
        question, typed = model
        canvas.box(area, theme.PANEL, theme.GOLD, radius=14, width=2)
        title = f"{question.title}  {typed}_" if typed and isinstance(question, Menu) else question.title
        canvas.text(
            QRectF(20, 10, area.width() - (490 if self._offer.isVisible() else 150), 48),
            title,
            26,
            theme.GOLD,
            Align.LEFT,
            bold=True,
        )
        body = self._body(area)
        if isinstance(question, Prompt):
            entry, matches, hint = rows(columns(body, 1, 1, gap=20)[0], 1, 1.5, 1.3, gap=10)
            canvas.box(entry, theme.NIGHT, theme.GOLD, width=2)
            colour = theme.TEXT if typed else theme.MUTED
            canvas.text(
                inset(entry, 16), typed or question.initial or "_", 60, colour, Align.RIGHT, bold=True
            )
            if question.suggest and typed:
                canvas.text(
                    matches, question.suggest(typed), 24, theme.GOLD, Align.LEFT, bold=True, wrap=True
                )
            canvas.text(
                hint if question.suggest else matches, question.hint, 18, theme.MUTED, Align.LEFT, wrap=True
            )
        elif isinstance(question, Notice):
            _draw_notice(canvas, body, question)


def _draw_notice(canvas: Canvas, body: QRectF, notice: Notice) -> None:
    if notice.keys:
        *halves, body = columns(body, 1, 1, 2.3, gap=18)
        down = max(-(-len(notice.keys) // 2), 10)
        cells = (cell for half in halves for cell in rows(half, *[1] * down))
        for cell, (key, meaning) in zip(cells, notice.keys, strict=False):
            left, right = columns(cell, 1, 2.3 if len(key) < 10 else 0.4, gap=8)
            canvas.text(left, key, 17, theme.GOLD, Align.LEFT, bold=True)
            canvas.text(right, meaning, 17, theme.TEXT, Align.LEFT)
    for cell, line in zip(rows(body, *[1] * max(len(notice.lines), 7)), notice.lines, strict=False):
        canvas.text(inset(cell, 4, 1), line, 17, theme.TEXT, Align.LEFT, wrap=True)


def _menu_look(item: Command) -> Look:
    return Look.PLAIN if item.look == Look.LARGE else item.look
