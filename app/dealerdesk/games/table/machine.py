"""The table as one function: a state and an event give the next state and a list of effects."""

from msgspec.structs import replace

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.games.interface.inputs import Input, RoundChange, TableEvent
from dealerdesk.games.interface.keys import LOG_TYPED
from dealerdesk.games.table import events, keyboard, rounds
from dealerdesk.games.table.events import INTENTS, Alarm, Request, Save, Say, Sound
from dealerdesk.games.table.moment import Moment
from dealerdesk.games.table.questions import which_round
from dealerdesk.games.table.rounds import Step, then
from dealerdesk.games.table.state import (
    Alert,
    Asks,
    Closed,
    Entering,
    Fixing,
    Opened,
    Prompt,
    Reminder,
    Surplus,
    TableMenu,
    Unsaved,
    Winnings,
)


def step(now: Moment, event: TableEvent) -> Step:
    """Takes one event. One that is impossible changes nothing, and turns the banner red with the cause."""
    try:
        return _transition(now, event)
    except InputError as problem:
        return _refusal(now, str(problem))


def _refusal(now: Moment, cause: str) -> Step:
    state = now.state
    if isinstance(state.opened, Prompt):
        state = replace(state, opened=replace(state.opened, problem=cause))
    else:
        answers = state.alert.answers if state.alert else ()
        state = replace(state, alert=Alert(cause, _("Not accepted"), wrong=True, answers=answers))
    return Step(state, [Alarm(_("Not accepted"))], refused=True)


def _transition(now: Moment, event: TableEvent) -> Step:
    state = now.state
    phase = now.phase
    if isinstance(phase, Unsaved) and isinstance(event, RoundChange):
        return Step(replace(state, phase=phase.then), [phase.failure.save, *phase.failure.rest, event])
    match event:
        case events.Press(key) if key in LOG_TYPED.keys and (typed := typed_round(now)):
            return Step(replace(state, opened=None), [events.Begin(), *map(events.Press, typed)])
        case events.Press(key):
            return keyboard.press(now, key)
        case events.Tap(tapped):
            return keyboard.tap(now, tapped)
        case events.Scan(number):
            return _scan(now, number)
        case events.InTurn(several):
            return then(now, *several)
        case events.Intent(name, arguments):
            meant = INTENTS[name](now, *arguments)
            return then(now, meant) if meant else Step(state)
        case events.Ruling(label, ruling):
            is_ambiguous = isinstance(phase, Closed) and now.last is not None
            return then(now, which_round(now, label, ruling) if is_ambiguous else ruling)
        case _ if isinstance(event, Opened):
            return Step(replace(state, opened=event))
        case events.Dismiss(shown) if shown == state.opened:
            return Step(replace(state, opened=None))
        case events.Dismiss(shown) if shown == state.reminder:
            return Step(replace(state, reminder=None))
        case Reminder():
            return Step(replace(state, reminder=event))
        case Alert():
            return Step(replace(state, alert=event), [Alarm(event.headline)] if event.wrong else [])
        case Alarm(phrase):
            return Step(state, [Sound.WRONG, Say(phrase)])
        case events.Call(entered) if phrase := now.phrase(entered):
            return Step(state, [Say(phrase)])
        case events.Prefer():
            fields = ((name, getattr(event, name)) for name in event.__struct_fields__)
            return Step(replace(state, **{name: value for name, value in fields if value is not None}))
        case Request():
            return Step(state, [event])
    return _round_transition(now, event)


def _round_transition(now: Moment, event: TableEvent) -> Step:
    phase = now.phase
    match event:
        case Input():
            return rounds.take(now, event)
        case events.Undo():
            return rounds.undo(now)
        case events.Enter():
            return rounds.enter(now)
        case events.Escape():
            return rounds.escape(now)
        case events.Begin():
            return rounds.begin(now)
        case events.Clear():
            return rounds.clear(now)
        case events.Void(reason):
            return rounds.void(now, reason)
        case events.Reopen(subject, reason):
            return rounds.reopen(now, subject, reason)
        case events.Restore(subject, revision):
            return rounds.restore(now, subject, revision)
        case events.Pick(index):
            return rounds.pick(now, index)
        case events.DropExtra():
            return rounds.drop_extra(now)
        case events.Reloaded(overtaken):
            return rounds.reloaded(now, overtaken=overtaken)
        case events.Pause():
            return rounds.pause(now)
        case events.SaveFailed() if not isinstance(phase, Unsaved):
            unsaved = replace(now.state, phase=Unsaved(event, phase), opened=None)
            return Step(unsaved, [Alarm(_("NOT SAVED"))], refused=True)
    return Step(now.state)


def _scan(now: Moment, number: str) -> Step:
    """Gives a badge to an open question for a guest, or else to the game. The rest stays open."""
    opened = now.state.opened
    if isinstance(opened, Prompt) and opened.asks == Asks.GUEST:
        return then(now, opened.accept.given(number), events.Dismiss(opened))
    badge = now.facts.find_guest(number) or number
    unused = _("Nothing was entered for this scan: {guest}").format(guest=now.facts.guest_name(badge))
    return then(now, now.scanned(badge) or now.state.alert or Alert(unused))


def makes_a_round(now: Moment, keys: tuple[str, ...]) -> bool:
    """Whether these keys, typed at the table with nothing open, would come to one result and no more."""
    is_under_way = isinstance(now.phase, Entering | Fixing)
    phase = now.phase if is_under_way else Entering(now.next_round())
    state = replace(now.state, phase=phase, opened=None, alert=None, picked=None)
    pending: list[TableEvent] = [*map(events.Press, keys)]
    is_saved = False
    while pending:
        state, effects, refused = step(type(now)(now.facts, state), pending.pop(0))
        saves = [effect for effect in effects if isinstance(effect, Save)]
        is_void = any(save.void for save in saves)
        goes_back = isinstance(state.phase, Fixing) and not isinstance(phase, Fixing)
        goes_past = is_saved and isinstance(state.phase, Surplus | Entering)
        is_request = any(isinstance(effect, Request) for effect in effects)
        is_wrong = refused or (state.alert is not None and state.alert.wrong)
        if is_wrong or is_void or goes_back or goes_past or is_request:
            return False
        is_saved = is_saved or bool(saves)
        pending[:0] = [effect for effect in effects if isinstance(effect, TableEvent)]
    return is_saved and state.opened is None


def typed_round(now: Moment) -> tuple[str, ...]:
    """Returns what was typed into the thing that is open, if that would also make a whole round."""
    opened = now.state.opened
    typed = opened.typed if isinstance(opened, TableMenu | Prompt | Winnings) else ()
    if not typed or isinstance(now.phase, Surplus | Unsaved) or LOG_TYPED.keys[0] in typed:
        return ()
    # A number of several digits counts only with its Enter, which is still to come at the table itself.
    tries = [typed] if now.typing else [typed, (*typed, "Enter")]
    return next((keys for keys in tries if makes_a_round(now, keys)), ())
