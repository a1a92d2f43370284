"""The transitions of a round. docs/architecture.md has them as one table."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.games.interface.inputs import Follows, Input, TableEvent
from dealerdesk.games.table import questions
from dealerdesk.games.table.events import Alarm, Begin, Call, Enter, Pick, Reopen, Restore, Save, Say, Sound
from dealerdesk.games.table.moment import Moment
from dealerdesk.games.table.open_round import OpenRound
from dealerdesk.games.table.state import (
    Alert,
    Closed,
    Entering,
    Fix,
    Fixing,
    Phase,
    Prompt,
    Reminder,
    Saved,
    Surplus,
    TableState,
)

MOST_EXTRA = 60

TableEffect = Save | Sound | Say | TableEvent
"""An event among the effects comes back to the table next, unless it is a `Request`."""


class Step(NamedTuple):
    """The next state, and what must be done before it is shown."""

    state: TableState
    effects: Sequence[TableEffect] = ()
    refused: bool = False
    """The event was not accepted, so any that were to follow it are dropped."""

    def followed_by(self, *effects: TableEffect) -> "Step":
        return self._replace(effects=(*self.effects, *effects))

    def setting(self, **fields: object) -> "Step":
        return self._replace(state=replace(self.state, **fields))


def then(now: Moment, *events: TableEvent) -> Step:
    return Step(now.state, events)


def _outlasts(reminder: Reminder, now: Moment, phase: Phase) -> bool:
    """Whether a reminder stays through a change: any to the round that follows the one it was given after."""
    subjects = ["", *(played.subject for played in now.facts.latest())]
    if isinstance(phase, Saved | Surplus | Fixing) and phase.subject in subjects:
        return reminder.after == subjects[subjects.index(phase.subject) - 1]
    return reminder.after == now.last_subject


def _moved(now: Moment, phase: Phase, *effects: TableEffect) -> Step:
    """Changes the round, which puts right whatever the banner was saying about it."""
    reminder = now.state.reminder
    if reminder and not _outlasts(reminder, now, phase):
        reminder = None
    return Step(replace(now.state, phase=phase, alert=None, reminder=reminder, picked=None), effects)


def _save(now: Moment, round: OpenRound, subject: str, fix: Fix | None, void: str = "") -> Save:
    if fix:
        return Save(subject, round, void, fix.correction, fix.reason)
    return Save(subject, round, void, paper=now.state.paper)


def _logging(now: Moment, round: OpenRound, phase: Phase, void: str = "") -> Step:
    """Saves a new round, whose guest then leaves the queue."""
    step = _moved(now, phase, _save(now, round, now.facts.new_subject, None, void))
    queue = tuple(guest for guest in now.state.queue if guest not in round.play.guests())
    return step.setting(queue=queue)


def _entered(now: Moment, round: OpenRound) -> Step:
    if round.is_complete:
        return _logging(now, round, Saved(round, now.facts.new_subject))
    return _moved(now, Entering(round))


def _changed(now: Moment, phase: Fixing, round: OpenRound, typed: Sequence[Input] = ()) -> Step:
    """Changes a logged round, and saves it the moment that it has a result again."""
    fix = replace(phase.fix, typed=(*phase.fix.typed, *typed))
    if round.is_complete:
        return _moved(now, Saved(round, phase.subject, fix), _save(now, round, phase.subject, fix))
    return _moved(now, replace(phase, round=round, fix=fix))


def _fixing(now: Moment, phase: Saved | Surplus) -> Fixing:
    """Begins a change to the saved round. One correction may have several."""
    revision = now.logged.revision if now.logged else ""
    is_correction = phase.fix is not None and phase.fix.correction
    fix = phase.fix if phase.fix and is_correction else Fix(phase.round, revision)
    return Fixing(phase.round, phase.subject, fix, phase.round)


def _surplus(now: Moment, phase: Surplus, entered: Input) -> Step:
    extra = (*phase.extra, entered)
    if len(extra) > MOST_EXTRA:
        raise InputError(_("That is far too many. Take them back with Backspace, or press Enter."))
    # This refuses what no round could hold, such as a die of 7.
    questions.split_into_rounds(now, extra)
    return _moved(now, replace(phase, extra=extra), *([] if phase.extra else [Alarm(_("Too many"))]))


def _edited(now: Moment, index: int, replacement: Input | None) -> Step:
    """Replaces or removes one input. Later pieces for which the round then has no room are surplus."""
    phase = now.phase
    old = now.round.inputs[index]
    if replacement and type(replacement) is not type(old):
        raise InputError(_("Enter what takes its place, or press Esc."))
    round = now.round.first(index)
    later = (*now.round.inputs[index + 1 :], *(phase.extra if isinstance(phase, Surplus) else ()))
    extra: list[Input] = []
    for entered in (replacement, *later) if replacement else later:
        if round.is_complete and now.follows(round, entered) == Follows.SURPLUS:
            extra.append(entered)
        else:
            round = round.take(entered)
    if isinstance(phase, Surplus):
        phase = _fixing(now, phase)
    step = _changed(now, phase, round) if isinstance(phase, Fixing) else _entered(now, round)
    return step.followed_by(*([Call(replacement)] if replacement else []), *extra)


def _take_while_fixing(now: Moment, phase: Fixing, entered: Input) -> Step:
    round = phase.round
    is_another_result = bool(entered.text()) and now.follows(round, entered) != Follows.AMENDS
    if is_another_result and round == phase.on_disk and not phase.fix.typed:
        round = now.retyped(round)
    elif is_another_result and round.is_complete:
        # The fix only took something away, and then the next round began: the Backspace was brushed.
        return _surplus(now, Surplus(phase.on_disk, phase.subject, ()), entered)
    return _changed(now, phase, round.take(entered), [entered]).followed_by(Call(entered))


def take(now: Moment, entered: Input) -> Step:
    """Adds an input to the round that it belongs to."""
    phase = now.phase
    if now.state.picked is not None:
        return _edited(now, now.state.picked, entered)
    match phase:
        case Fixing():
            return _take_while_fixing(now, phase, entered)
        case Surplus() if entered.text():
            return _surplus(now, phase, entered)
        case Surplus() if entered.FOLLOWS == Follows.AMENDS:
            raise _extra_comes_first()
        case Saved(round, subject, fix) if now.follows(round, entered) == Follows.SURPLUS:
            return _surplus(now, Surplus(round, subject, (), fix), entered)
        case Saved(round) if now.follows(round, entered) == Follows.AMENDS:
            typed = [entered] if phase.fix and phase.fix.correction else []
            return _changed(now, _fixing(now, phase), round.take(entered), typed).followed_by(Call(entered))
        case Saved() | Surplus():
            # A refused input must not close the round.
            now.next_round().take(entered)
            return then(now, Begin(), entered)
        case Closed() if now.last and entered.FOLLOWS == Follows.AMENDS:
            return then(now, questions.which_round(now, "", entered))
    step = _entered(now, now.round.take(entered)).followed_by(Call(entered))
    return step.setting(waiting=None) if isinstance(phase, Closed) else step


def _extra_comes_first() -> InputError:
    return InputError(_("First take the extra entries back with Backspace, or drop them with Enter."))


def undo(now: Moment) -> Step:
    phase = now.phase
    if now.state.picked is not None:
        return _edited(now, now.state.picked, None)
    if isinstance(phase, Surplus):
        if extra := phase.extra[:-1]:
            return _moved(now, replace(phase, extra=extra))
        return drop_extra(now)
    if isinstance(phase, Closed) and now.logged:
        return then(now, questions.about_late_backspace(now, now.logged), Alarm(_("The round has closed")))
    if isinstance(phase, Closed) or now.round.is_empty:
        return Step(now.state)
    shorter = now.round.first(-1)
    # The key may have been brushed by someone who is not looking, so it never passes quietly.
    piece = now.round.inputs[-1].text()
    told = [questions.point_out(_("Taken back: {piece}").format(piece=piece))] if piece else []
    heard = [Alarm(_("Taken back")), *told]
    if isinstance(phase, Saved):
        phase = _fixing(now, phase)
    if isinstance(phase, Fixing):
        fix = replace(phase.fix, typed=phase.fix.typed[:-1])
        return _moved(now, replace(phase, round=shorter, fix=fix), *heard)
    return _moved(now, Closed() if shorter.is_empty else Entering(shorter), *heard)


def drop_extra(now: Moment) -> Step:
    phase = now.phase
    if not isinstance(phase, Surplus):
        return Step(now.state)
    return _moved(now, Saved(phase.round, phase.subject, phase.fix))


def close(now: Moment) -> Step:
    """Closes a saved round. Whatever the banner says about it stays."""
    alert = now.state.alert or questions.about_fix(now)
    return Step(replace(now.state, phase=Closed(now.subject), alert=alert, picked=None))


def pause(now: Moment) -> Step:
    """Closes a saved round, and notes how far a half-typed number had come."""
    step = close(now) if now.is_closing else Step(now.state)
    if isinstance(prompt := now.state.opened, Prompt):
        return step.setting(opened=replace(prompt, paused_at=len(prompt.typed)))
    return step


def _enter_with_extra(now: Moment, phase: Surplus) -> Step:
    asked = questions.about_surplus(now, phase)
    if questions.are_whole_rounds(now, phase.extra) and not questions.fix_overflowed(now, phase):
        return _moved(now, Closed(phase.subject), *phase.extra, Enter())
    pieces = " ".join(entered.text() for entered in phase.extra)
    text = _("The extra {pieces} was dropped. If a key was doubled the result is wrong: F2 fixes it.")
    alert = Alert(text.format(pieces=pieces), _("Check this round"), wrong=True, answers=asked.answers)
    return _moved(now, Closed(phase.subject), alert)


def enter(now: Moment) -> Step:
    """Closes the round. One that has no result yet is refused, with the reason."""
    phase = now.phase
    problem = now.problem
    match phase:
        case Surplus():
            return _enter_with_extra(now, phase)
        case Fixing(round, _subject, fix, on_disk) if round == on_disk and now.logged and now.logged.result:
            return _moved(now, Saved(round, phase.subject, fix), Enter())
        case Fixing() | Entering() if problem and (now.round.has_pieces or isinstance(phase, Fixing)):
            raise problem
        case Fixing(round):
            return _changed(now, phase, round).followed_by(Enter())
        case Saved() | Closed() if now.state.waiting:
            return begin(now)
        case Saved():
            return close(now)
    return Step(now.state)


def begin(now: Moment) -> Step:
    """Turns to the next round. During a fix it does nothing, since what follows is for the fix."""
    phase = now.phase
    if isinstance(phase, Surplus):
        if not questions.are_whole_rounds(now, phase.extra):
            raise _extra_comes_first()
        return then(now, Enter(), Begin())
    if isinstance(phase, Entering | Fixing):
        return Step(now.state)
    return _moved(now, Entering(now.next_round())).setting(waiting=None)


def escape(now: Moment) -> Step:
    state = now.state
    phase = now.phase
    fix = now.fix
    if state.picked is not None and not isinstance(phase, Fixing):
        return Step(replace(state, picked=None))
    if fix and fix.correction:
        return then(now, Restore(now.subject, fix.revision), *([Begin()] if state.waiting else []))
    if isinstance(phase, Fixing):
        return _moved(now, Saved(phase.on_disk, phase.subject))
    return Step(replace(state, alert=None) if state.alert else replace(state, reminder=None))


def restore(now: Moment, subject: str, revision: str) -> Step:
    logged = now.facts.logged(subject)
    is_changed = logged is not None and logged.revision != revision
    save = [Save(subject, now.round, restores=revision)] if is_changed else []
    return _moved(now, Closed(subject), *save)


def reopen(now: Moment, subject: str, reason: str) -> Step:
    phase = now.phase
    played = now.facts.logged(subject)
    if played is None:
        raise InputError(_("No round has been saved at this table yet."))
    if subject == now.subject and isinstance(phase, Saved | Surplus):
        fixing = _fixing(now, phase)
        return _moved(now, replace(fixing, fix=replace(fixing.fix, typed=())))
    if isinstance(phase, Fixing):
        if subject != phase.subject:
            raise InputError(_("Another round is being fixed. Finish that, or press Esc."))
        return Step(now.state)
    if isinstance(phase, Surplus):
        return then(now, Begin(), Reopen(subject, reason))
    round = now.reopened(played)
    step = _moved(now, Fixing(round, subject, Fix(round, played.revision, True, reason), round))
    if isinstance(phase, Entering) and not phase.round.is_empty:
        return step.setting(waiting=phase.round)
    return step


def pick(now: Moment, index: int) -> Step:
    if isinstance(now.phase, Saved):
        return then(now, Reopen(now.subject), Pick(index))
    if isinstance(now.phase, Closed) or index >= len(now.round.inputs):
        return Step(now.state)
    return Step(replace(now.state, picked=None if index == now.state.picked else index))


def void(now: Moment, reason: str) -> Step:
    phase = now.phase
    if isinstance(phase, Saved | Surplus | Fixing):
        step = _moved(now, Closed(phase.subject), _save(now, phase.round, phase.subject, phase.fix, reason))
    else:
        step = _logging(now, now.round, Closed(now.facts.new_subject), reason)
    return step.followed_by(Say(_("Void")))


def clear(now: Moment) -> Step:
    """Empties a round that has not been logged, but for what was entered about the table."""
    if isinstance(now.phase, Closed):
        return Step(replace(now.state, phase=Closed()))
    if not isinstance(now.phase, Entering):
        return Step(now.state)
    return _moved(now, Closed(), *(entered for entered in now.round.inputs if entered.LASTS))


def reloaded(now: Moment, *, overtaken: bool) -> Step:
    """Follows a change that was made elsewhere. Someone else's version of a round is the one that stands."""
    state = now.state
    phase = now.phase
    if isinstance(phase, Entering):
        return Step(replace(state, phase=Entering(now.following_table(phase.round))))
    if isinstance(phase, Saved | Surplus | Fixing) and overtaken:
        text = _("It was changed elsewhere meanwhile, so what was being entered for it has been dropped.")
        is_lost = not isinstance(phase, Saved) or state.opened is not None
        alert = Alert(text, _("Check this round"), wrong=True) if is_lost else None
        return Step(replace(state, phase=Closed(phase.subject), opened=None, picked=None, alert=alert))
    return Step(state)
