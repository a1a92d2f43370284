"""What a tab says of the table's state: the banner, the pay sheet, the large button and what is open."""

from functools import partial

from dealerdesk.core.errors import Incomplete
from dealerdesk.core.i18n import _
from dealerdesk.core.times import clock_text
from dealerdesk.event.chips.tray import TrayState
from dealerdesk.event.rounds.dealing import MomentT
from dealerdesk.games.interface.keys import CLOSE_ROUND, HELP, LOG_TYPED, OPENING_FLOAT, UNDO, Look, keys_text
from dealerdesk.games.table.controls import Controls
from dealerdesk.games.table.events import Enter, Need, Press, WindowRequest, in_turn
from dealerdesk.games.table.keyboard import is_stray
from dealerdesk.games.table.machine import typed_round
from dealerdesk.games.table.moment import PAUSE_SECONDS, Control, Moment
from dealerdesk.games.table.questions import alert_of, are_whole_rounds, fix_overflowed
from dealerdesk.games.table.state import (
    Alert,
    Asks,
    Fixing,
    Help,
    Prompt,
    Saved,
    Surplus,
    TableMenu,
    Unsaved,
    Winnings,
)
from dealerdesk.ui.commands import Command
from dealerdesk.ui.games.controller import Controller
from dealerdesk.ui.games.pay_sheet import PayLine, PaySheet, answer_lines
from dealerdesk.ui.games.view import GameView
from dealerdesk.ui.painted.banner import Message, Tone
from dealerdesk.ui.painted.overlay import HelpPage, Popup, PopupText


def _about_opened(now: Moment) -> Message | None:
    """Says what is open, so that it cannot be mistaken for the table."""
    opened = now.state.opened
    if isinstance(opened, TableMenu) and is_stray(opened):
        text = _("{keys} is not one of its choices. Backspace takes it back, and Esc closes the question.")
        return Message(opened.title, text.format(keys=keys_text(opened.typed[-8:])), Tone.ERROR)
    if isinstance(opened, Prompt) and opened.problem:
        return Message(_("Not accepted"), opened.problem, Tone.ERROR)
    if isinstance(opened, Prompt) and opened.asks == Asks.PIECE:
        return Message(f"{opened.title}{''.join(opened.typed)}_", opened.hint)
    if isinstance(opened, TableMenu) and opened.inline:
        return Message(opened.title, opened.hint)
    if isinstance(opened, TableMenu | Prompt):
        return Message(opened.title, _("Esc goes back to the table."), Tone.FIX)
    return None


def _in_place_of_instruction(now: Moment, alert: Alert | None) -> Message | None:
    if isinstance(now.phase, Unsaved):
        text = _("{cause} Fix that, then press Enter.")
        return Message(_("NOT SAVED"), text.format(cause=now.phase.failure.cause), Tone.ERROR)
    if about := _about_opened(now):
        # Red stays until it is put right, whatever is opened meanwhile.
        is_red = alert is not None and alert.wrong and about.tone != Tone.ERROR
        return about._replace(tone=Tone.ERROR, warning=alert.text) if alert and is_red else about
    if now.reviewed and not (now.state.alert and now.state.alert.wrong):
        return None
    if now.state.picked is not None and not (now.state.alert and now.state.alert.wrong):
        reason = _("Enter the right one, or press Backspace to remove it.")
        return Message(_("Replace it"), reason, Tone.FIX, " ".join(_notes(now)))
    if alert and alert.headline:
        return Message(alert.headline, alert.text, Tone.ERROR if alert.wrong else Tone.FIX)
    problem = None if now.result or now.is_void else now.problem
    if problem and not isinstance(problem, Incomplete):
        return Message(_("Not accepted"), str(problem), Tone.ERROR)
    return None


def _notes(now: Moment) -> list[str]:
    number = now.logged.number if now.logged else 0
    if isinstance(now.phase, Fixing):
        text = _("Fixing round {number}. Esc leaves it as it was.")
        if len(now.round.inputs) > len(now.phase.on_disk.inputs) and not now.phase.fix.correction:
            text = _("Adding to round {number}. Esc leaves it as it was.")
        return [text.format(number=number)]
    if isinstance(opened := now.state.opened, Winnings) and typed_round(now):
        text = _("{keys} was taken as a stake. If it is the next round, press F9.")
        return [text.format(keys="".join(opened.typed))]
    if now.state.waiting:
        return [_("The round that you were entering is waiting: Enter goes back to it.")]
    return [_("Late entry: rounds are marked as played on paper.")] if now.state.paper else []


def banner_message(view: GameView[MomentT]) -> Message:
    now = view.now
    alert = alert_of(now)
    if message := _in_place_of_instruction(now, alert):
        # The calculator's answer keeps its warnings, such as a stake above the limit.
        is_answering = isinstance(now.state.opened, Prompt) and now.payout and not message.warning
        return message._replace(warning=" ".join(filter(None, view.warnings()))) if is_answering else message
    message = view.instruction()
    if now.reviewed:
        text = _("This is round {number} from {time}, shown again. Do not pay it twice.")
        note = text.format(number=now.reviewed.number, time=clock_text(now.reviewed.since))
        return message._replace(tone=Tone.REVIEW, warning=note)
    if isinstance(now.phase, Fixing):
        message = message._replace(tone=Tone.FIX)
        if now.round.is_complete:
            headline = _("Round {number}").format(number=now.logged.number if now.logged else 0)
            reason = _("Type it again or change it. Enter keeps it as it is shown.")
            message = message._replace(headline=headline, reason=reason)
    warnings = [*_notes(now), alert.text if alert else "", message.warning, *view.warnings()]
    # A rule's footnote gives way, since the more the line holds the smaller it is drawn.
    return message._replace(warning=" ".join(filter(None, warnings)) or view.footnote())


def _surplus_enter(now: Moment, phase: Surplus) -> str:
    is_whole = are_whole_rounds(now, phase.extra) and not fix_overflowed(now, phase)
    return _("Log as the next round") if is_whole else _("Drop the extra")


def pay_sheet(view: GameView[MomentT]) -> PaySheet:
    now = view.now
    phase = now.phase
    if not isinstance(phase, Surplus) or now.reviewed:
        return view.sheet()
    lines = answer_lines(alert_of(now))
    lines.append(PayLine(_("Take one back"), keys_text(UNDO.keys)))
    lines.append(PayLine(_surplus_enter(now, phase), keys_text(CLOSE_ROUND.keys)))
    return PaySheet(_("Do not pay yet"), tuple(lines), surplus=tuple(each.text() for each in phase.extra))


def _enter_control(now: Moment, *, practising: bool) -> Control:
    """Returns Enter's button. Once a round is saved, it says so."""
    control = Control.of(CLOSE_ROUND, Enter())
    phase = now.phase
    if isinstance(now.state.opened, Prompt):
        return control._replace(label=_("OK"), look=Look.ON)
    if isinstance(now.state.opened, TableMenu):
        # A menu takes Enter only if that would choose one of its lines.
        menu = now.state.opened
        key = "".join(menu.typed) if menu.needs_enter else "Enter"
        labels = [line.label for line in menu.lines if key in line.keys]
        return control._replace(label=labels[0]) if labels else control._replace(enabled=False)
    if now.reviewed:
        return control._replace(label=_("Back to the game"), look=Look.ON)
    if isinstance(phase, Surplus):
        return control._replace(label=_surplus_enter(now, phase))
    if isinstance(phase, Unsaved):
        return control._replace(label=_("Try to save it again"), look=Look.ON)
    if isinstance(phase, Fixing):
        return control._replace(label=_("Keep it as it is shown"), enabled=now.round.is_complete)
    if now.state.alert and now.state.alert.wrong:
        # Beside a refused input, a green "Saved" would seem to be about that input.
        return control._replace(enabled=isinstance(phase, Saved))
    if now.logged and practising:
        return control._replace(label=_("Practice: not logged"), look=Look.PRACTISED)
    if now.logged and isinstance(phase, Saved) and not now.CLOSES_BY_ITSELF:
        label = "✓ " + _("Round {number} saved. Enter ends it").format(number=now.logged.number)
        return control._replace(label=label, look=Look.DONE)
    if now.logged:
        label = "✓ " + _("Saved as round {number}").format(number=now.logged.number)
        return control._replace(label=label, look=Look.DONE)
    return control._replace(enabled=False)


def main_command(controller: Controller[MomentT], games_own: Control | None) -> Command:
    """Returns the large button. It is Enter's, unless something else is due."""
    now = controller.now
    if typed := " ".join(key for key in typed_round(now) if len(key) == 1):
        label = _("Log {keys} as a round").format(keys=typed[:16])
        return Command(label, LOG_TYPED.keys, partial(controller.send, Press(LOG_TYPED.keys[0])))
    is_plain = now.state.opened is None and not isinstance(now.phase, Unsaved)
    if is_plain and games_own:
        return controller.command(games_own)
    if is_plain and not now.last and now.round.is_empty and controller.tray.state == TrayState.NO_FLOAT:
        return controller.command(Control.of(OPENING_FLOAT, WindowRequest(Need.OPENING_FLOAT), look=Look.ON))
    return controller.command(_enter_control(now, practising=controller.desk.event.practising))


def menu_commands(controller: Controller[MomentT], menu: TableMenu) -> list[Command]:
    """Returns a menu's buttons. Each event is wrapped, so that a tap is never taken for Enter or Esc."""
    return [
        Command(line.label, line.keys, partial(controller.tap, in_turn(line.event)), look=line.look)
        for line in menu.lines
    ]


def _help(now: Moment) -> HelpPage:
    controls = Controls(now)
    large = [each for each in controls.own.pad if each.face or each.look == Look.LARGE]
    keys = [(" ".join(each.keys[0] for each in large), _("Result"))] if large else []
    keys.append((f"{keys_text(UNDO.keys)}  .", UNDO.label))
    # The page covers the pad, but the tools below it show their own keys.
    on_screen = {each.label for each in (*large, *controls.tools)}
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
