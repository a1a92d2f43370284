"""What the table asks when an input has two meanings."""

from collections.abc import Sequence

from msgspec.structs import replace

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined
from dealerdesk.games.interface.game import AnyPlayed
from dealerdesk.games.interface.inputs import Follows, Input, TableEvent
from dealerdesk.games.interface.keys import SOMETHING_WRONG
from dealerdesk.games.table.events import (
    Begin,
    DropExtra,
    Enter,
    Escape,
    Pick,
    Press,
    Reopen,
    Restore,
    Undo,
    in_turn,
    intent,
)
from dealerdesk.games.table.menus import guarded_menu
from dealerdesk.games.table.moment import Moment
from dealerdesk.games.table.open_round import OpenRound
from dealerdesk.games.table.state import (
    Alert,
    Entering,
    Fix,
    Fixing,
    MenuLine,
    Prompt,
    Reminder,
    Review,
    Saved,
    Surplus,
    TableMenu,
)


def split_into_rounds(now: Moment, inputs: Sequence[Input]) -> list[OpenRound]:
    """Returns the rounds that the inputs would make next. The last may be unfinished."""
    rounds = [now.next_round()]
    for entered in inputs:
        if rounds[-1].is_complete and now.follows(rounds[-1], entered) != Follows.AMENDS:
            rounds.append(now.fresh_round())
        rounds[-1] = rounds[-1].take(entered)
    return rounds


def are_whole_rounds(now: Moment, inputs: Sequence[Input]) -> bool:
    try:
        return split_into_rounds(now, inputs)[-1].is_complete
    except InputError:
        return False


def _fits(round: OpenRound, event: TableEvent) -> bool:
    try:
        if isinstance(event, Input):
            round.take(event)
    except InputError:
        return False
    return True


def which_round(now: Moment, what: str, event: TableEvent) -> TableMenu:
    """Asks whether a mark or a ruling is for the round that has closed, or for the next."""
    # After a correction, the round on show is not the table's last.
    closed = {played.subject: played for played in (now.last, now.logged) if played}
    lines = [
        MenuLine(played.title(), in_turn(Reopen(played.subject), event))
        for played in closed.values()
        if _fits(now.reopened(played), event)
    ]
    if _fits(now.next_round(), event) or not lines:
        lines.append(MenuLine(_("The next round"), in_turn(Begin(), event)))
    return guarded_menu(_("Which round is it for?"), lines, what)


def _as_next_round(now: Moment, fix: Fix, inputs: Sequence[Input]) -> MenuLine:
    text = _("{pieces} is the next round: put round {number} back as it was")
    pieces = " ".join(filter(None, (entered.text() for entered in inputs)))
    label = text.format(pieces=pieces, number=now.logged.number if now.logged else 0)
    return MenuLine(label, in_turn(Restore(now.subject, fix.revision), *inputs, Enter()))


def _begins_with(round: OpenRound, inputs: tuple[Input, ...]) -> bool:
    return round.inputs[: len(inputs)] == inputs


def about_fix(now: Moment) -> Alert | None:
    """Says what a changed round had been. If a whole round was typed into the fix, it may have been one."""
    fix = now.fix
    if not (isinstance(now.phase, Saved) and fix and now.logged):
        return None
    is_retyped = bool(fix.typed) and _begins_with(now.round, (*now.retyped(fix.before).inputs, fix.typed[0]))
    only_adds = _begins_with(now.round, fix.before.inputs) and not is_retyped
    was = fix.before.outcome()
    if only_adds or isinstance(was, InputError) or fix.before.play == now.round.play:
        return None
    text = _("Round {number} was changed. It had been: {result}.")
    text = text.format(number=now.logged.number, result=fix.before.play.summary(was))
    if fix.reason or not are_whole_rounds(now, fix.typed):
        return Alert(text)
    answers = (_as_next_round(now, fix, fix.typed), MenuLine(_("Keep the correction"), Enter()))
    return Alert(text + " " + _("If this was a new round, press +."), answers=answers)


def about_late_backspace(now: Moment, played: AnyPlayed) -> Reminder:
    """Asks about a round that had closed before Backspace. He may type on without having seen that."""
    text = _("Backspace came too late for round {number}, and changed nothing. If it is wrong, press +.")
    label = joined(played.title(), SOMETHING_WRONG.label)
    answer = MenuLine(label, in_turn(Review(played.subject), Press(SOMETHING_WRONG.keys[0])))
    return Reminder(text.format(number=played.number), played.subject, (answer,))


def fix_overflowed(now: Moment, phase: Surplus) -> bool:
    """Whether a fix and the extra pieces after it make whole rounds."""
    fix = phase.fix
    return fix is not None and bool(fix.typed) and are_whole_rounds(now, (*fix.typed, *phase.extra))


def about_surplus(now: Moment, phase: Surplus) -> Alert:
    """Says in red that there are too many pieces, and offers the likely causes."""
    number = now.logged.number if now.logged else 0
    if phase.fix and fix_overflowed(now, phase):
        text = _("Round {number} was being fixed. If Backspace was brushed and this is the next, press +.")
        keep = MenuLine(_("Keep the correction, and drop the extra"), in_turn(Enter(), Escape()))
        as_next = _as_next_round(now, phase.fix, (*phase.fix.typed, *phase.extra))
        return Alert(text.format(number=number), _("Too many"), wrong=True, answers=(as_next, keep))
    if are_whole_rounds(now, phase.extra):
        text = _("Round {number} was already complete. If these are the next round, press Enter.")
        return Alert(text.format(number=number), _("Too many"), wrong=True)
    text = _("Round {number} was already complete. If this is the next round, enter the rest of it.")
    answers = tuple(ways_to_shorten(now, phase))
    return Alert(text.format(number=number), _("Too many"), wrong=True, answers=answers)


def ways_to_shorten(now: Moment, phase: Surplus) -> list[MenuLine]:
    """Offers to take out each piece that may be a slip, so that the extra ones move up."""
    inputs = phase.round.inputs
    pieces = [entered.text() for entered in (*inputs, *phase.extra)]
    slips = {index: label for index, label in now.likely_slips(pieces).items() if index < len(inputs)}
    if len(set(slips.values())) < len(slips):
        # Two offers that read alike are told apart by what each leaves.
        for index, label in slips.items():
            slips[index] = joined(label, " ".join(filter(None, pieces[:index] + pieces[index + 1 :])))
    reopen = in_turn(DropExtra(), Reopen(phase.subject))
    return [
        MenuLine(label, in_turn(reopen, Pick(index), Undo(), *phase.extra)) for index, label in slips.items()
    ]


@intent
def point_out(now: Moment, text: str) -> Alert | Reminder | None:
    """Shows a note in amber, unless there is more to say. A dealer may not look until the round is in."""
    is_asked = now.state.reminder is not None and bool(now.state.reminder.answers)
    if is_asked or _alert_about_round(now):
        return None
    is_under_way = isinstance(now.phase, Entering) or now.logged is None
    return Reminder(text, now.last_subject) if is_under_way else Alert(text)


def doubt_about_number(prompt: Prompt) -> str:
    """Says why a number may not be the one that was meant: a digit may be left over, or brushed away."""
    typed = "".join(prompt.typed)
    if prompt.erased and typed:
        text = _("{longer} became {typed}, because its last key was taken back. If that is wrong, press F6.")
        return text.format(longer=typed + prompt.erased, typed=typed)
    if 0 < prompt.paused_at < len(typed):
        text = _("{first} and {second} were typed far apart. If they were two numbers, press F6.")
        return text.format(first=typed[: prompt.paused_at], second=typed[prompt.paused_at :])
    return ""


def _alert_about_round(now: Moment) -> Alert | None:
    """Returns the last alert, or else what the round asks. A question outlasts a refused key."""
    if isinstance(now.phase, Surplus):
        asked: Alert | None = about_surplus(now, now.phase)
    else:
        asked = now.question() or about_fix(now)
    alert = now.state.alert
    if alert and asked and not alert.answers:
        return Alert(alert.text, alert.headline, alert.wrong or asked.wrong, asked.answers)
    return alert or asked


def alert_of(now: Moment) -> Alert | None:
    """Returns what the banner has to say besides the instruction. A reminder waits behind a question."""
    alert = _alert_about_round(now)
    reminder = now.state.reminder
    if reminder is None or (alert and alert.answers):
        return alert
    if alert is None:
        return Alert(reminder.text, answers=reminder.answers)
    return replace(alert, text=f"{alert.text} {reminder.text}", answers=reminder.answers)


def is_in_doubt(now: Moment) -> bool:
    """Whether a logged round still waits for the dealer to finish a fix or to answer a question."""
    alert = alert_of(now)
    # A question with no headline is only an offer, which an honest dealer may leave.
    is_questioned = bool(now.logged and alert and alert.answers and alert.headline)
    is_choosing = isinstance(now.phase, Saved) and isinstance(now.state.opened, TableMenu)
    return is_questioned or is_choosing or isinstance(now.phase, Fixing | Surplus)
