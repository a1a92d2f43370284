"""The commands that every tab has, put together with the game's own."""

from collections.abc import Callable
from typing import Generic

from dealerdesk.core.i18n import _
from dealerdesk.event.books.versions import Version
from dealerdesk.event.rounds.round import Round
from dealerdesk.games.interface.game import EntryT
from dealerdesk.games.interface.inputs import InputT
from dealerdesk.games.interface.keys import (
    CANCEL_FIX,
    FIX_LAST,
    GUEST_DISPLAY,
    HELP,
    MORE,
    MORE_PAYMENTS,
    SAVE,
    UNDO,
    keys_text,
)
from dealerdesk.games.interface.play import PlayT, RulesT
from dealerdesk.ui.commands import Command, Look, command_for
from dealerdesk.ui.games.controller import Controller
from dealerdesk.ui.games.pay_panel import PayPanel
from dealerdesk.ui.games.view import GameCommands
from dealerdesk.ui.painted.overlay import Menu, Notice

Reopen = Callable[[Version[Round], str], None]
"""Reopens a logged round, given the reason."""


def save_command(controller: Controller[RulesT, PlayT, InputT, EntryT], *, allowed: bool = True) -> Command:
    shown = controller.shown
    dealing = controller.dealing
    if shown.saved:
        label = "✓ " + _("Saved as round {number}").format(number=shown.saved.fact.number)
        return Command(label, (), controller.save, False, Look.DONE)
    command = Command.of(
        SAVE, controller.save, allowed and not dealing.round.is_empty, Look.lit_if(shown.result)
    )
    return command._replace(label=_("Save the correction")) if dealing.draft.correcting else command


def undo_command(controller: Controller[RulesT, PlayT, InputT, EntryT]) -> Command:
    dealing = controller.dealing
    return Command.of(UNDO, dealing.undo, bool(controller.shown.saved) or not dealing.round.is_empty)


class TabCommands(Generic[RulesT, PlayT, InputT, EntryT]):
    """All that a tab can do at one moment. The keyboard, the buttons, the menu and the help read it."""

    def __init__(
        self,
        controller: Controller[RulesT, PlayT, InputT, EntryT],
        own: GameCommands,
        pay: PayPanel,
        reopen: Reopen,
    ) -> None:
        self._controller = controller
        self._own = own
        self._pay = pay
        dealing = controller.dealing
        self.pad = own.pad
        self.save = save_command(controller, allowed=own.may_save)
        self._undo = Command.of(UNDO, own.undo) if own.undo else undo_command(controller)
        self._more = Command.of(MORE, self._show_menu)
        if dealing.draft.correcting:
            self._fix = Command.of(CANCEL_FIX, dealing.clear)
        else:
            self._fix = Command.of(FIX_LAST, lambda: reopen(dealing.last_round(), ""), bool(dealing.recent))
        self.tools = [self._undo, self._fix, *own.tools, self._more]

    def every(self) -> list[Command]:
        """In the order in which a key is offered to them."""
        return [*self._own.hidden, *self.pad, self.save, self._undo, self._more, *self._menu()]

    def on_key(self, key: str) -> Command | None:
        return command_for(key, [*self.pad, *self._own.tools] if self._own.exclusive else self.every())

    def _menu(self) -> list[Command]:
        dealing = self._controller.dealing
        return [
            *self._own.tools,
            *self._own.menu,
            self._fix,
            Command(
                _("Stop late entries") if dealing.late else _("Type in paper rounds"), (), self._toggle_late
            ),
            Command.of(MORE_PAYMENTS, self._pay.turn_page, self._pay.has_pages),
            Command.of(GUEST_DISPLAY, self._controller.desk.shell.stage.toggle),
            Command.of(HELP, self._show_help),
            Command(_("Clear this round"), (), self._confirm_clear, not dealing.round.is_empty, Look.DANGER),
        ]

    def _toggle_late(self) -> None:
        self._controller.dealing.late = not self._controller.dealing.late

    def _confirm_clear(self) -> None:
        title = _("Clear this round without saving it?")
        self._controller.overlay.confirm(title, _("Clear this round"), self._controller.dealing.clear)

    def _show_menu(self) -> None:
        leave = Command(_("Go to another tab"), (), self._controller.desk.shell.show_tab_menu)
        self._controller.overlay.ask(Menu(MORE.label, [leave, *self._menu()], first=0))

    def _show_help(self) -> None:
        controller = self._controller
        large = [command for command in self.pad if command.is_large]
        keys = [(" ".join(command.keys[0] for command in large), _("Result"))] if large else []
        keys.append((keys_text(SAVE.keys), SAVE.label))
        keys += [
            (each.hint, each.label) for each in self.every() if each.keys and each.label and not each.is_large
        ]
        rules = controller.dealing.game.guide(controller.shown.rules).rules
        controller.overlay.ask(Notice(HELP.label, rules, list(dict.fromkeys(keys))))
