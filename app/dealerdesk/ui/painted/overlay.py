"""The window's own menus, which are chosen from by number."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.games.table.menus import SHORT_CODES
from dealerdesk.ui.commands import Command
from dealerdesk.ui.painted.pad import Runner
from dealerdesk.ui.painted.popup import Popup, PopupText


class Menu(NamedTuple):
    """Numbered lines to choose from."""

    title: str
    items: Sequence[Command]
    numbers: Sequence[int] = ()
    """The lines' own numbers, which have two digits however few the lines are."""
    unasked: bool = False
    """It may open while something else is being typed, so it takes no number until `+` is pressed."""


class Overlay(Popup):
    """Shows one menu at a time, and takes the keys while it does."""

    def __init__(self, parent: QWidget, run: Runner) -> None:
        super().__init__(parent, self.press, run)
        self.question: Menu | None = None
        self._typed = ""
        self._lines: list[Command] = []

    def ask(self, menu: Menu) -> None:
        self.question = menu
        is_short = not menu.numbers and len(menu.items) <= len(SHORT_CODES)
        numbers = menu.numbers or range(1, len(menu.items) + 1)
        self._lines = [
            item._replace(
                keys=(SHORT_CODES[number - 1] if is_short else f"{number:02}",),
                run=partial(self._choose, item),
            )
            for number, item in zip(numbers, menu.items, strict=True)
        ]
        self._type(menu, "")

    def dismiss(self) -> None:
        self.question = None
        self.hide()

    def _choose(self, item: Command) -> None:
        self.dismiss()
        item.run()

    def _type(self, menu: Menu, code: str) -> None:
        self._typed = code
        hint = _("Tap a line, or press + and then its number.") if menu.unasked else ""
        self.open(PopupText(f"{menu.title}  {code}_" if code else menu.title, hint), self._lines)

    def press(self, key: str) -> None:
        menu = self.question
        if menu and menu.unasked and key == "+":
            self.ask(menu._replace(unasked=False))
            return
        if menu is None or key in ("Esc", "+") or (key == "Back" and not self._typed):
            self.dismiss()
            return
        code = "" if key == "Back" else self._typed + key
        matches = [line for line in self._lines if line.keys[0].startswith(code) and line.enabled]
        if not matches:
            self._type(menu, "")
            raise InputError(_("A menu is open. Choose one of its lines, or close it with Esc."))
        if matches[0].keys[0] == code:
            matches[0].run()
        else:
            self._type(menu, code)
