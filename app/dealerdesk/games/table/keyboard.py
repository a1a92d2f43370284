"""Gives each key and tap its meaning. Whatever the dealer has opened takes them first."""

from msgspec.structs import replace

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.games.interface import keys
from dealerdesk.games.interface.inputs import TableEvent
from dealerdesk.games.table.controls import Controls, something_is_wrong
from dealerdesk.games.table.events import Alarm, Dismiss, Enter, Escape, Need, Press, Undo, WindowRequest
from dealerdesk.games.table.moment import Moment
from dealerdesk.games.table.questions import doubt_about_number, point_out
from dealerdesk.games.table.rounds import Step, then
from dealerdesk.games.table.state import Asks, Help, Opened, Prompt, Review, TableMenu, Winnings

MOST_TYPED = 40
MOST_DIGITS = 9
CLOSING_KEYS = ("Esc", "+")
_BUTTON_KEYS: dict[TableEvent, str] = {Enter(): "Enter", Undo(): "Back", Escape(): "Esc"}


def _closing(now: Moment, *events: TableEvent) -> Step:
    return Step(replace(now.state, opened=None), events)


def _showing(now: Moment, opened: Opened, *events: TableEvent) -> Step:
    return Step(replace(now.state, opened=opened), events)


def is_stray(menu: TableMenu) -> bool:
    """Whether the keys that were typed into a menu choose none of its lines."""
    code = "".join(menu.typed)
    begun = (key.isdecimal() and key.startswith(code) for line in menu.lines for key in line.keys)
    return bool(code) and not any(begun)


def _in_menu(now: Moment, menu: TableMenu, key: str) -> Step:
    ending = "Enter" if menu.needs_enter else ""
    code = "".join((*menu.typed, key))
    if line := next((line for line in menu.lines for each in line.keys if each + ending == code), None):
        return _closing(now, line.event)
    if key in CLOSING_KEYS or (key == "Back" and not menu.typed):
        return _closing(now)
    if key == "Back":
        return _showing(now, replace(menu, typed=menu.typed[:-1]))
    if key == "Enter" and not (menu.typed or menu.inline):
        # It was pressed twice, or after the number of the line that led here.
        return Step(now.state)
    # Whoever is typing a result has not seen that a menu is open.
    typed = replace(menu, typed=(*menu.typed, key)[:MOST_TYPED])
    return _showing(now, typed, *([Alarm(_("A menu is open"))] if is_stray(typed) else []))


def _belongs_in(prompt: Prompt, key: str) -> bool:
    takes_letters = prompt.asks in (Asks.GUEST, Asks.STAKE)
    return len(key) == 1 and key.isascii() and (key.isdigit() or takes_letters)


def _in_prompt(now: Moment, prompt: Prompt, key: str) -> Step:
    text = "".join(prompt.typed)
    if key in CLOSING_KEYS or (key == "Back" and not text):
        return _closing(now)
    if key == "Back":
        shorter = replace(prompt, typed=prompt.typed[:-1], problem="", erased=prompt.typed[-1])
        is_bare = prompt.asks == Asks.PIECE and not (shorter.typed or prompt.title)
        return _closing(now) if is_bare else _showing(now, shorter)
    if key == "Enter" or (key == "Space" and prompt.asks == Asks.PIECE):
        # It stays open until what was typed has been accepted.
        step = then(now, prompt.accept.given(text or prompt.initial), Dismiss(prompt))
        doubt = doubt_about_number(prompt)
        return step.followed_by(point_out(doubt)) if doubt else step
    if _belongs_in(prompt, key):
        if len(text) >= (MOST_TYPED if prompt.asks == Asks.GUEST else MOST_DIGITS):
            raise InputError(_("That is too long. Take it back, or press Esc."))
        return _showing(now, replace(prompt, typed=(*prompt.typed, key), erased=""))
    if text and prompt.asks in (Asks.AMOUNT, Asks.PIECE):
        # Any key for the table ends a number, as its forgotten Enter would have.
        return then(now, Press("Enter"), Press(key))
    if prompt.asks == Asks.PIECE:
        return _closing(now, Press(key))
    raise InputError(_("A question is open. Answer it, or close it with Esc."))


def _at_table(now: Moment, key: str) -> list[TableEvent]:
    event = Controls(now).on_key(key)
    return [event] if event else []


def press(now: Moment, key: str) -> Step:
    opened = now.state.opened
    if opened is None or key in keys.GUEST_DISPLAY.keys + keys.MORE_PAYMENTS.keys:
        return then(now, *_at_table(now, key))
    match opened:
        case TableMenu():
            return _in_menu(now, opened, key)
        case Prompt():
            return _in_prompt(now, opened, key)
        case Help() if key == "Space":
            return _closing(now, WindowRequest(Need.LESSON))
        case Review() if key in keys.FIX_LAST.keys + keys.SOMETHING_WRONG.keys:
            return then(now, *_at_table(now, key))
        case Winnings() if key == "Enter":
            return then(now, Enter())
    # These are only for reading, so any key that would not just close them goes on to the table.
    is_closing = key in ("Esc", "Back", "Enter", *keys.HELP.keys) or (key == "+" and opened == Help())
    return _closing(now) if is_closing else _closing(now, Press(key))


def tap(now: Moment, event: TableEvent) -> Step:
    """Runs a tapped event. A number that is being typed is entered first, and anything else is closed."""
    opened = now.state.opened
    if isinstance(event, Press):
        return press(now, event.key)
    if opened and isinstance(event, Enter | Undo | Escape):
        return press(now, _BUTTON_KEYS[event])
    if isinstance(opened, Review) and event == something_is_wrong():
        return then(now, event)
    if isinstance(opened, Prompt) and opened.typed and opened.asks != Asks.STAKE:
        return then(now, Press("Enter"), event)
    return _closing(now, event)
