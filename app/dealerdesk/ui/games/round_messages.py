"""What the banner and the pay panel say about where a round is in its life."""

from itertools import pairwise

from dealerdesk.core.errors import Incomplete
from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined
from dealerdesk.core.times import clock_text
from dealerdesk.event.books.versions import Version
from dealerdesk.event.rounds.round import Round
from dealerdesk.games.interface.game import EntryT
from dealerdesk.games.interface.inputs import Follows, InputT
from dealerdesk.games.interface.keys import CLOSE_ROUND, UNDO, keys_text
from dealerdesk.games.interface.phase import Phase
from dealerdesk.games.interface.play import PlayT, RulesT
from dealerdesk.ui.games.controller import Controller
from dealerdesk.ui.games.pay_sheet import Emphasis, PayLine, PaySheet
from dealerdesk.ui.games.view import GameView
from dealerdesk.ui.painted.banner import Message, Tone


def _number(controller: Controller[RulesT, PlayT, InputT, EntryT]) -> int:
    logged = controller.shown.saved or controller.dealing.live.logged
    return logged.fact.number if logged else 0


def _surplus_message(controller: Controller[RulesT, PlayT, InputT, EntryT]) -> Message:
    if controller.dealing.surplus_is_whole:
        reason = _("Round {number} was already complete. If these are the next round, press Enter.")
    else:
        reason = _("Round {number} was already complete. If this is the next round, enter the rest of it.")
    return Message(_("Too many"), reason.format(number=_number(controller)), Tone.ERROR)


def _in_place_of_instruction(controller: Controller[RulesT, PlayT, InputT, EntryT]) -> Message | None:
    shown = controller.shown
    if controller.dealing.live.picked is not None:
        return Message(_("Replace it"), _("Enter the right one, or press Backspace to remove it."), Tone.FIX)
    if shown.phase == Phase.UNSAVED:
        return Message(_("NOT SAVED"), controller.save_problem, Tone.ERROR)
    if shown.phase == Phase.SURPLUS:
        return _surplus_message(controller)
    if shown.closed or shown.result:
        return None
    if shown.problem is None:
        return Message(_("Not in the log"), _("If this result is right, Enter logs it."), Tone.FIX)
    if not isinstance(shown.problem, Incomplete):
        return Message(_("Not accepted"), str(shown.problem), Tone.ERROR)
    return None


def review_note(saved: Version[Round]) -> str:
    text = _("This is round {number} from {time}, shown again. Do not pay it twice.")
    return text.format(number=saved.fact.number, time=clock_text(saved.since))


def _instruction(view: GameView[RulesT, PlayT, InputT, EntryT]) -> Message:
    controller = view.controller
    dealing = view.dealing
    shown = view.shown
    message = view.instruction()
    note = view.sheet_note() if shown.result else ""
    if shown.phase == Phase.REVIEW and shown.saved:
        return message._replace(tone=Tone.REVIEW, warning=f"{review_note(shown.saved)} {note}".strip())
    warnings = [dealing.notice, message.warning, note, *view.warnings()]
    if dealing.correcting:
        fixing = _("Fixing round {number}. A change is saved at once, and Esc leaves it as it was.")
        warnings.insert(0, fixing.format(number=_number(controller)))
    elif shown.phase == Phase.AMENDING:
        changing = _("Changing round {number}. Left unfinished, it stands as it was saved.")
        warnings.insert(0, changing.format(number=_number(controller)))
    elif dealing.lapsed_fix and shown.closed:
        lapsed = _("The time to fix round {number} ran out. F2 opens it again.")
        warnings.insert(0, lapsed.format(number=dealing.lapsed_fix))
    elif dealing.lapsed_fix:
        lapsed = _("This is a new round. Round {number} was not changed, because the time to fix it ran out.")
        warnings.insert(0, lapsed.format(number=dealing.lapsed_fix))
    elif dealing.saver.late:
        warnings.append(_("Late entry: rounds are marked as played on paper."))
    if dealing.correcting or shown.phase == Phase.AMENDING:
        message = message._replace(tone=Tone.FIX)
    return message._replace(warning=" ".join(filter(None, warnings)))


def banner_message(view: GameView[RulesT, PlayT, InputT, EntryT]) -> Message:
    controller = view.controller
    if controller.alarm:
        return controller.alarm
    message = _in_place_of_instruction(controller) or _instruction(view)
    if controller.flag and message.tone != Tone.ERROR:
        return Message(controller.flag, joined(message.headline, message.reason), Tone.ERROR, message.warning)
    return message


def pay_sheet(view: GameView[RulesT, PlayT, InputT, EntryT]) -> PaySheet:
    dealing = view.dealing
    if view.shown.phase != Phase.SURPLUS:
        return view.sheet()
    enter = _("Log as the next round") if dealing.surplus_is_whole else _("Drop the extra")
    lines = [PayLine(_("Takes one back"), keys_text(UNDO.keys)), PayLine(enter, keys_text(CLOSE_ROUND.keys))]
    pairs = pairwise(entered for entered in dealing.round.inputs if entered.FOLLOWS == Follows.SURPLUS)
    if doubled := next((first for first, second in pairs if first == second), None):
        question = _("Was the {piece} pressed twice?").format(piece=doubled.text())
        lines.insert(0, PayLine(question, _("Tap it first"), tone=Emphasis.LIT))
    return PaySheet(
        _("Do not pay yet"), tuple(lines), surplus=tuple(entered.text() for entered in dealing.live.surplus)
    )
