"""The window's own menus, which are chosen from by number."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.games.table.menus import SHORT_CODES
from dealerdesk.ui.commands import Callback, Command
from dealerdesk.ui.painted.popup import Popup, PopupText


class Menu(NamedTuple):
    """Numbered lines to choose from."""

    title: str
    items: Sequence[Command]
    numbers: Sequence[int] = ()
    """The lines' own numbers, which have two digits however few the lines are."""
    unasked: bool = False
    """It may open while something else is being typed, so it takes no number until `+` is pressed."""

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
