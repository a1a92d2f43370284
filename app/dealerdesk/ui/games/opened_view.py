"""Draws what the dealer has opened over the table: a menu, a prompt or the help."""

from functools import partial

from dealerdesk.core.i18n import _
from dealerdesk.event.rounds.dealing import MomentT
from dealerdesk.games.interface.keys import HELP, LOG_TYPED, keys_text
from dealerdesk.games.table.controls import Controls
from dealerdesk.games.table.events import Press, in_turn
from dealerdesk.games.table.machine import typed_round
from dealerdesk.games.table.moment import PAUSE_SECONDS, Moment
from dealerdesk.games.table.state import Asks, Help, Prompt, TableMenu
from dealerdesk.ui.commands import Command, Look
from dealerdesk.ui.games.controller import Controller
from dealerdesk.ui.games.view import GameView
from dealerdesk.ui.painted.popup import HelpPage, Popup, PopupText


def menu_commands(controller: Controller[MomentT], menu: TableMenu) -> list[Command]:
    """Returns a menu's buttons. Each event is wrapped, so that a tap is never taken for Enter or Esc."""
    return [
        Command(line.label, line.keys, partial(controller.tap, in_turn(line.event)), look=line.look)
        for line in menu.lines
    ]


def log_typed_command(controller: Controller[MomentT]) -> Command | None:
    """Offers to log what was typed as a round, if it would make one."""
    typed = " ".join(key for key in typed_round(controller.now) if len(key) == 1)
    label = _("Log {keys} as a round").format(keys=typed[:16])
    run = partial(controller.send, Press(LOG_TYPED.keys[0]))
    return Command(label, LOG_TYPED.keys, run) if typed else None


def _help(now: Moment) -> HelpPage:
    controls = Controls(now)
    large = [each for each in controls.own.pad if each.face or each.look == Look.LARGE]
    keys = [(" ".join(each.keys[0] for each in large), _("Result"))] if large else []
    # Keys that have a button show themselves there.
    on_screen = {each.label for each in (*controls.own.pad, *controls.tools)}
    for each in controls.every():
        is_named = each.keys and each.label and each.look != Look.LARGE
        if is_named and each.enabled and each.label not in on_screen:
            keys.append((keys_text(each.keys), each.label))
    saving = _(
        "A complete result is saved at once. Backspace changes it until you press Enter, and F2 later."
    )
    if now.CLOSES_BY_ITSELF:
        text = _(
            "A complete result is saved at once. Backspace changes it for {seconds} seconds, and F2 later."
        )
        saving = text.format(seconds=PAUSE_SECONDS)
    return HelpPage([saving, *now.GAME.guide(now.rules).rules], list(dict.fromkeys(keys)))


def show_opened(popup: Popup, view: GameView[MomentT]) -> None:
    controller = view.controller
    now = view.now
    match now.state.opened:
        case TableMenu(inline=False) as menu:
            title = f"{menu.title}  {keys_text(menu.typed[-5:])}_" if menu.typed else menu.title
            popup.open(PopupText(title, menu.hint), menu_commands(controller, menu))
        case Prompt() as prompt if prompt.asks != Asks.PIECE:
            typed = "".join(prompt.typed)
            suggestion = controller.books.directory.hint(typed) if prompt.asks == Asks.GUEST else ""
            popup.open(PopupText(prompt.title, body=prompt, suggestion=suggestion))
        case Help():
            start = partial(controller.send, Press("Space"))
            lesson = Command(_("Five guided rounds"), ("Space",), start, look=Look.ON)
            popup.open(PopupText(HELP.label, body=_help(now)), [lesson] if view.lesson() else [])
        case _:
            popup.hide()
