"""The commands that every tab has, put together with the game's own."""

from functools import partial
from typing import Generic

from PySide6.QtCore import QTimer

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import N_, _
from dealerdesk.event.chips.tray import TrayState
from dealerdesk.event.rounds.text import summary
from dealerdesk.games.interface.game import EntryT
from dealerdesk.games.interface.inputs import InputT
from dealerdesk.games.interface.keys import (
    CANCEL_FIX,
    CLOSE_ROUND,
    FIX_LAST,
    GUEST_DISPLAY,
    HELP,
    MORE,
    MORE_PAYMENTS,
    UNDO,
    keys_text,
)
from dealerdesk.games.interface.phase import Phase
from dealerdesk.games.interface.play import PlayT, RulesT
from dealerdesk.ui.commands import Callback, Command, Look, command_for
from dealerdesk.ui.games.controller import Controller
from dealerdesk.ui.games.pay_panel import PayPanel
from dealerdesk.ui.games.tray_commands import TrayCommands
from dealerdesk.ui.games.view import GameView
from dealerdesk.ui.painted.overlay import Menu, Notice

EARLIER_ROUNDS = 10
FIRST_SHARED_LINE = 71
"""Results seldom spell such a number, so a menu opened by a stray key turns red before it does anything."""


def enter_command(controller: Controller[RulesT, PlayT, InputT, EntryT]) -> Command:
    """Once a round is saved, its button says so."""
    shown = controller.shown
    dealing = controller.dealing
    command = Command.of(CLOSE_ROUND, controller.enter)
    if controller.typed:
        return command._replace(label=_("OK"), look=Look.ON)
    if shown.phase == Phase.SURPLUS:
        return command._replace(
            label=_("Log as the next round") if dealing.surplus_is_whole else _("Drop the extra")
        )
    if shown.phase == Phase.REVIEW:
        return command._replace(label=_("Back to the game"), look=Look.ON)
    if shown.saved and controller.desk.event.practising:
        return command._replace(label=_("Practice: not logged"), look=Look.PRACTISED)
    if shown.saved:
        label = "✓ " + _("Saved as round {number}").format(number=shown.saved.fact.number)
        return command._replace(label=label, look=Look.DONE)
    if shown.phase == Phase.UNSAVED:
        return command._replace(label=_("Try to save it again"), look=Look.ON)
    return command._replace(enabled=dealing.live.standing is not None or not dealing.round.is_empty)


def undo_command(controller: Controller[RulesT, PlayT, InputT, EntryT]) -> Command:
    return Command.of(UNDO, controller.undo, bool(controller.typed) or controller.dealing.can_undo)


class TabCommands(Generic[RulesT, PlayT, InputT, EntryT]):
    """All that a tab can do at one moment. The keyboard, the buttons, the menu and the help read it."""

    def __init__(self, view: GameView[RulesT, PlayT, InputT, EntryT], pay: PayPanel) -> None:
        self._view = view
        self._controller = controller = view.controller
        self._own = own = view.commands()
        self._pay = pay
        dealing = controller.dealing
        self.pad = own.pad
        self.enter = own.enter or enter_command(controller)
        self._undo = Command.of(UNDO, own.undo) if own.undo else undo_command(controller)
        self._more = Command.of(MORE, self._show_menu)
        if dealing.correcting:
            self._fix = Command.of(CANCEL_FIX, dealing.cancel_correction)
        else:
            self._fix = Command.of(FIX_LAST, self._fix_last, bool(dealing.recent))
        self.tools = [self._undo, self._fix, *own.tools, *own.buttons, self._more]

    @property
    def main_button(self) -> Command:
        """Before the first round it has nothing to close, and asks for the opening float."""
        dealing = self._controller.dealing
        is_fresh = not dealing.recent and dealing.round.is_empty and not self._controller.typed
        if is_fresh and not self.enter.enabled and self._controller.tray == TrayState.NO_FLOAT:
            return TrayCommands(self._controller).opening_float()
        return self.enter

    def every(self) -> list[Command]:
        """In the order in which a key is offered to them."""
        controller = self._controller
        unpick = Command(
            "", ("Esc",), partial(controller.dealing.pick, None), controller.dealing.live.picked is not None
        )
        too_late = Command("", UNDO.keys, controller.explain_closed, controller.shown.closed)
        return [
            unpick,
            *self._own.hidden,
            *self.pad,
            self.enter,
            self._undo,
            too_late,
            self._more,
            *self._menu(),
        ]

    def on_key(self, key: str) -> Command | None:
        return command_for(key, [*self.pad, *self._own.tools] if self._own.exclusive else self.every())

    def _fix_last(self) -> None:
        controller = self._controller
        controller.typed = ""
        reviewed = controller.shown.saved if controller.shown.phase == Phase.REVIEW else None
        if reviewed and reviewed.subject != controller.dealing.last_round().subject:
            text = _("F2 is for the last round. Change round {number} in History.")
            raise InputError(text.format(number=reviewed.fact.number))
        controller.dealing.finish_saved()
        controller.desk.shell.tabs.correct_round(controller.dealing.last_round(), "")
        if controller.dealing.correcting:
            # If the key was brushed, the next result would take this one's place.
            controller.raise_flag(_("Last round reopened"))

    def _menu(self) -> list[Command]:
        controller = self._controller
        dealing = controller.dealing
        return [
            *self._own.tools,
            *self._own.menu,
            self._fix,
            Command(
                _("Stop late entries") if dealing.saver.late else _("Type in paper rounds"),
                (),
                self._toggle_late,
            ),
            Command.of(MORE_PAYMENTS, self._pay.turn_page, self._pay.has_pages),
            Command.of(GUEST_DISPLAY, controller.desk.shell.stage.toggle),
            Command.of(HELP, self._show_help),
            self._discard_command(),
            Command(_("Show an earlier round"), (), self._ask_earlier, bool(dealing.recent)),
            *TrayCommands(controller).menu(),
        ]

    def _toggle_late(self) -> None:
        self._controller.dealing.saver.late = not self._controller.dealing.saver.late

    def _discard_command(self) -> Command:
        dealing = self._controller.dealing
        if dealing.live.standing and dealing.live.standing.result:
            label = _("Void the round")
            title = _("Void this round? It stays in the log and counts for nothing.")
            run: Callback = partial(dealing.void, N_("Entered by mistake"))
        else:
            label = _("Clear this round")
            title = _("Clear this round without saving it?")
            run = dealing.cancel_correction if dealing.correcting else dealing.clear
        enabled = dealing.live.standing is not None or not dealing.round.is_empty
        return Command(
            label, (), partial(self._controller.overlay.confirm, title, label, run), enabled, Look.DANGER
        )

    def _ask_earlier(self) -> None:
        controller = self._controller
        items = [
            Command(
                f"#{version.fact.number}  {summary(version.fact)}",
                (),
                partial(controller.desk.shell.tabs.review_round, version),
            )
            for version in controller.dealing.recent[: -EARLIER_ROUNDS - 1 : -1]
        ]
        controller.overlay.ask(Menu(_("Which round? History has the older ones."), items))

    def _start_lesson(self) -> None:
        controller = self._controller
        # The tab that is running this is about to be replaced.
        start = partial(controller.desk.shell.practice.start, controller.dealing.game.key)
        QTimer.singleShot(0, controller, start)

    def _lesson_command(self) -> Command | None:
        return (
            Command(_("Five guided rounds"), ("Space",), self._start_lesson, look=Look.ON)
            if self._view.lesson()
            else None
        )

    def _show_menu(self) -> None:
        leave = Command(_("Go to another tab"), (), self._controller.desk.shell.show_tab_menu)
        lesson = self._lesson_command()
        items = [leave, *self._menu(), *([lesson._replace(look=Look.PLAIN)] if lesson else [])]
        own = 1 + len(self._own.tools) + len(self._own.menu)
        numbers = [*range(own), *range(FIRST_SHARED_LINE, FIRST_SHARED_LINE + len(items) - own)]
        self._controller.overlay.ask(Menu(MORE.label, items, numbers))

    def _show_help(self) -> None:
        controller = self._controller
        large = [command for command in self.pad if command.is_large]
        keys = [(" ".join(command.keys[0] for command in large), _("Result"))] if large else []
        keys.append((keys_text(CLOSE_ROUND.keys), CLOSE_ROUND.label))
        # Keys that have a button show themselves there.
        on_screen = [*self.pad, *self.tools, self.enter]
        others = (
            each for each in self.every() if each.keys and each.label and each.enabled and not each.is_large
        )
        keys += [
            (each.hint, each.label)
            for each in others
            if not any(each.label == button.label for button in on_screen)
        ]
        rules = controller.dealing.game.guide(controller.shown.rules).rules
        saving = _(
            "A complete result is saved at once. Backspace changes it for {seconds} seconds, and F2 later."
        )
        lines = [saving.format(seconds=controller.dealing.mode.pause), *rules]
        controller.overlay.ask(Notice(HELP.label, lines, list(dict.fromkeys(keys)), self._lesson_command()))
