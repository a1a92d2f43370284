"""Everything that the table remembers between one event and the next."""

from enum import StrEnum, auto

from msgspec import Struct

from dealerdesk.games.interface.inputs import StoredEvent, StoredInput, TableEvent
from dealerdesk.games.interface.keys import Look
from dealerdesk.games.table.events import Intent, SaveFailed
from dealerdesk.games.table.open_round import OpenRound

# Where the round is in its life.


class Fix(Struct, frozen=True):
    """A change to a logged round, with what is needed to take it back."""

    before: OpenRound
    revision: str
    """The record that held the round before the change."""
    correction: bool = False
    """The round had closed, so the log counts the change as a correction."""
    reason: str = ""
    typed: tuple[StoredInput, ...] = ()
    """What has been entered into the fix."""


class Entering(Struct, frozen=True, tag=True):
    """The round has no result yet, and nothing of it is logged."""

    round: OpenRound


class Saved(Struct, frozen=True, tag=True):
    """The round is on disk, and a mark or a ruling still amends it."""

    round: OpenRound
    subject: str
    fix: Fix | None = None
    """The change that made it what it is."""


class Surplus(Struct, frozen=True, tag=True):
    """The round is on disk, and more pieces have come than it can take."""

    round: OpenRound
    subject: str
    extra: tuple[StoredInput, ...]
    fix: Fix | None = None


class Fixing(Struct, frozen=True, tag=True):
    """A change to a logged round is unfinished."""

    round: OpenRound
    subject: str
    fix: Fix
    on_disk: OpenRound


class Closed(Struct, frozen=True, tag=True):
    """The table is between rounds. The subject names the round whose payout is still on show, if any."""

    subject: str = ""


class Unsaved(Struct, frozen=True, tag=True):
    """The disk refused a save. Once it succeeds the round is in the phase `then`."""

    failure: SaveFailed
    then: Entering | Saved | Surplus | Closed | Fixing


Phase = Entering | Saved | Surplus | Fixing | Closed | Unsaved

# What the dealer can open. Each is also the event that opens it.


class MenuLine(Struct, frozen=True):
    """One choice of a menu, and the keys that choose it. A code such as "71" is typed a digit at a time."""

    label: str
    event: StoredEvent
    keys: tuple[str, ...] = ()
    look: Look = Look.PLAIN


class TableMenu(TableEvent, frozen=True):
    title: str
    lines: tuple[MenuLine, ...]
    hint: str = ""
    inline: bool = False
    """It is asked in the banner, and leaves the table in view."""
    needs_enter: bool = False
    """A line's number counts only with Enter, since it could also be the start of a result."""
    typed: tuple[str, ...] = ()
    """The keys so far. Those that choose no line stay here, in red."""


class Asks(StrEnum):
    """What a prompt is for."""

    AMOUNT = auto()
    GUEST = auto()
    STAKE = auto()
    """The stake calculator, which enters nothing and shows its answer as he types."""
    PIECE = auto()
    """A piece of a result that has several digits. It is typed on the table itself."""


class Prompt(TableEvent, frozen=True):
    """A number or a guest being typed. Enter gives the text to `accept` as its last argument."""

    title: str
    accept: Intent
    hint: str = ""
    initial: str = ""
    """Offered for Enter, and replaced by the first key."""
    asks: Asks = Asks.AMOUNT
    typed: tuple[str, ...] = ()
    problem: str = ""
    """Why what is typed was refused."""
    paused_at: int = 0
    """How many keys had been typed when the pause last came. It only earns a reminder."""
    erased: str = ""
    """The key that was taken back last, until another is typed. It too only earns a reminder."""


class Winnings(TableEvent, frozen=True):
    """The calculator's answer: what this stake wins on the result."""

    stake: int
    typed: tuple[str, ...] = ()
    stack: tuple[int, ...] = ()
    """For a guest who won on several kinds of spot, how many times the stake lies on each kind."""


class Review(TableEvent, frozen=True):
    """An earlier round, shown again."""

    subject: str


class Help(TableEvent, frozen=True):
    """The page of keys and rules."""


Opened = TableMenu | Prompt | Winnings | Review | Help


class Alert(TableEvent, frozen=True):
    """What the banner says about the last thing that happened. It stays until the round next changes."""

    text: str
    headline: str = ""
    """With none, the instruction stays and the text goes beside it."""
    wrong: bool = False
    """It is shown in red."""
    answers: tuple[MenuLine, ...] = ()
    """They make it a question that the dealer did not ask for, which `+` opens."""


class Reminder(TableEvent, frozen=True):
    """A note or a question that stays while the next round is entered and paid, whatever else is said."""

    text: str
    after: str
    """The table's last round when it was given."""
    answers: tuple[MenuLine, ...] = ()


class TableState(Struct, frozen=True):
    """The whole state. The draft on disk is this."""

    phase: Phase = Closed()
    opened: Opened | None = None
    alert: Alert | None = None
    reminder: Reminder | None = None
    picked: int | None = None
    """The index of the input that the next piece replaces."""
    waiting: OpenRound | None = None
    """The unfinished round that a fix interrupted."""
    queue: tuple[str, ...] = ()
    """The guests who are waiting for a turn."""
    bettor: str = ""
    """The guest whose bets are being entered."""
    chip: int = 0
    """The chip that a tap on a spot places."""
    paper: bool = False
    """New rounds are marked as played on paper."""
