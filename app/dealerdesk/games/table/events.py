"""The events that the table takes besides inputs, and the effects that it asks for."""

from collections.abc import Callable
from enum import StrEnum, auto
from typing import Concatenate, ParamSpec, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from dealerdesk.games.interface.inputs import RoundChange, StoredEvent, StoredInput, TableEvent
from dealerdesk.games.table.open_round import OpenRound

# From the dealer's hand.


class Press(TableEvent, frozen=True):
    """A key, such as "7", "K", "Enter" or "F2"."""

    key: str


class Tap(TableEvent, frozen=True):
    """A tap that stands for an event. It first ends whatever is open."""

    event: StoredEvent


class Scan(TableEvent, frozen=True):
    number: str


# What keys and taps come to.


class Enter(RoundChange, frozen=True):
    """Closes the round."""


class Undo(RoundChange, frozen=True):
    """Takes back one input."""


class Escape(TableEvent, frozen=True):
    """Gives up a fix, and restores the round."""


class Begin(RoundChange, frozen=True):
    """Closes the round, and turns to the next."""


class Clear(RoundChange, frozen=True):
    """Empties a round that has not been logged, or takes a closed one off the screen."""


class Void(RoundChange, frozen=True):
    """Logs the round as far as it went, as one that counts for nothing. The reason is untranslated."""

    reason: str


class Reopen(RoundChange, frozen=True):
    """Begins a fix of a logged round."""

    subject: str
    reason: str = ""


class Restore(RoundChange, frozen=True):
    """Puts a round back as an earlier record had it."""

    subject: str
    revision: str


class Pick(RoundChange, frozen=True):
    """Chooses the input that the next piece replaces, and that Backspace removes."""

    index: int


class DropExtra(TableEvent, frozen=True):
    """Drops the pieces that were too many, and keeps the round open."""


class Dismiss(TableEvent, frozen=True):
    """Closes a prompt or a reminder, unless something else has taken its place."""

    shown: StoredEvent


class Ruling(TableEvent, frozen=True):
    """An event that could be for either round once the last has closed."""

    label: str
    event: StoredEvent


class Call(TableEvent, frozen=True):
    """Has the game say an input aloud. It follows the save, so a result is on disk before it is called."""

    entered: StoredInput


class Alarm(TableEvent, frozen=True):
    """Asks the dealer to look at the screen, with a sound and these few words."""

    phrase: str


class Prefer(TableEvent, frozen=True):
    """Sets some of the state's fields that outlast a round."""

    queue: tuple[str, ...] | None = None
    bettor: str | None = None
    chip: int | None = None
    paper: bool | None = None


class InTurn(TableEvent, frozen=True):
    """Several events, one after another. A refusal drops the rest."""

    events: tuple[StoredEvent, ...]


def in_turn(*events: TableEvent) -> InTurn:
    return InTurn(events)


class Intent(TableEvent, frozen=True):
    """A call to a function that works out the event when its time comes. `intent` makes them."""

    name: str
    arguments: tuple[str | int | bool, ...] = ()

    def given(self, typed: str) -> "Intent":
        return replace(self, arguments=(*self.arguments, typed))


INTENTS: dict[str, Callable[..., TableEvent | None]] = {}
_Now = TypeVar("_Now")
_Arguments = ParamSpec("_Arguments")


def intent(
    function: Callable[Concatenate[_Now, _Arguments], TableEvent | None],
) -> Callable[_Arguments, Intent]:
    """Turns a function of the moment into one that makes an `Intent`, which a menu or a prompt can hold."""
    name = f"{function.__module__.removeprefix('dealerdesk.games.')}.{function.__name__}"
    INTENTS[name] = function
    return lambda *arguments, **_named: Intent(name, arguments)


# Effects.


class Save(Struct, frozen=True):
    """Writes a round, or a new version of it."""

    subject: str
    round: OpenRound
    void: str = ""
    correction: bool = False
    reason: str = ""
    paper: bool = False
    restores: str = ""
    """The earlier record to go back to, in place of all the above."""


class Sound(StrEnum):
    """Plays one of the table's two sounds."""

    SAVED = auto()
    WRONG = auto()


class Say(Struct, frozen=True):
    """Gives a phrase to the caller and to screen readers. It cuts off the one before."""

    phrase: str


class Request(TableEvent, frozen=True):
    """An event that is the window's business. The table passes it on as an effect."""


class SetSwitch(Request, frozen=True):
    """Turns one of this laptop's settings on or off."""

    name: str
    on: bool


class Need(StrEnum):
    """What a table may need of the window."""

    OTHER_TAB = auto()
    GUEST_DISPLAY = auto()
    MORE_PAYMENTS = auto()
    SOUND = auto()
    LESSON = auto()
    CALL_BETS = auto()
    TRAY_MENU = auto()
    CHANGE_DEALER = auto()
    OPENING_FLOAT = auto()
    FILL = auto()
    CLOSE_TABLE = auto()


class WindowRequest(Request, frozen=True):
    """Asks the window for one of the things that every tab has."""

    need: Need


# From outside.


class Pause(TableEvent, frozen=True):
    """Nothing has been entered for the length of the pause, or the dealer has left the tab."""


class SaveFailed(TableEvent, frozen=True):
    """The disk refused a save, for the cause given in words."""

    save: Save
    cause: str
    rest: tuple[StoredEvent, ...] = ()
    """The events that were to follow it."""


class Reloaded(TableEvent, frozen=True):
    """The books or the settings may have changed. `overtaken` says that the open round's record has."""

    overtaken: bool = False
