"""The table at one moment: its state, what the books say, and what its game makes of both."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import ClassVar, NamedTuple, Protocol, Self

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.settlement import Settlement
from dealerdesk.games.interface.game import AnyEntry, AnyGame, AnyPlayed
from dealerdesk.games.interface.inputs import Follows, Input, TableEvent
from dealerdesk.games.interface.keys import Binding, Look
from dealerdesk.games.interface.play import AnyPlay
from dealerdesk.games.interface.table_log import BetweenRounds
from dealerdesk.games.table.open_round import OpenRound, Terms
from dealerdesk.games.table.state import (
    Alert,
    Asks,
    Closed,
    Entering,
    Fix,
    Fixing,
    MenuLine,
    Prompt,
    Review,
    Saved,
    Surplus,
    TableMenu,
    TableState,
    Unsaved,
)

PAUSE_SECONDS = 8
"""The quiet that closes a saved round. It is the table's only duration."""


def calling(entered: str, outcome: str) -> str:
    """Makes a phrase of what was entered and what follows from it. Either may be empty."""
    return ": ".join(filter(None, (entered, outcome)))


class Facts(Protocol):
    """What the table may read of the books and this laptop's settings."""

    new_subject: str
    """The id that the next new round is saved under."""
    between_rounds: BetweenRounds
    colours: Sequence[int]
    """The denominations that the organiser has, or none if she has not said."""

    def latest(self) -> Sequence[AnyPlayed]:
        """Returns this table's latest rounds, oldest first."""

    def logged(self, subject: str) -> AnyPlayed | None: ...

    def terms(self, version: str = "") -> Terms:
        """Returns a version of the rules, or else those in force."""

    def switch(self, name: str) -> bool: ...

    def guest_name(self, badge: str | None) -> str: ...

    def public_name(self, badge: str) -> str:
        """Names a guest for the room, which is never told a staff number."""

    def find_guest(self, typed: str) -> str | None:
        """Returns the badge of the only guest who can be meant."""

    def guests_like(self, typed: str) -> dict[str, str]:
        """Describes each guest who may be meant, by badge."""


class Control(NamedTuple):
    """Something that the dealer can do, by its keys, its button or the More menu."""

    label: str
    keys: tuple[str, ...]
    event: TableEvent
    enabled: bool = True
    look: Look = Look.PLAIN
    face: int = 0
    """A die's face, drawn in place of the label."""

    @classmethod
    def of(cls, binding: Binding, event: TableEvent, enabled: bool = True, look: Look = Look.PLAIN) -> Self:
        return cls(binding.label, binding.keys, event, enabled, look)


class Layout(NamedTuple):
    """A game's own controls, as things stand."""

    pad: Sequence[Control] = ()
    """The big keys that enter the result."""
    tools: Sequence[Control] = ()
    """Small keys along the bottom."""
    menu: Sequence[Control] = ()
    """Lines of the More menu. One that has a button and a numpad key does not belong here."""
    hidden: Sequence[Control] = ()
    """Keys with no button or line of their own. They are tried first."""
    main: Control | None = None
    """The large button, where that is not Enter's."""


class Moment(ABC):
    """Reads the state for the transitions and the screen. Each game has a subclass, which gives its keys."""

    GAME: ClassVar[AnyGame]
    BETWEEN_ROUNDS: ClassVar[Callable[..., BetweenRounds] | None] = None
    """Made from the game's `TableLog`, if anything lasts from round to round."""
    CLOSES_BY_ITSELF: ClassVar[bool] = True
    """Whether the pause closes its rounds."""
    EVERY_DIGIT_IS_A_PIECE: ClassVar[bool] = False
    """Whether any number of the More menu could be two pieces of a result."""

    def __init__(self, facts: Facts, state: TableState) -> None:
        self.facts = facts
        self.state = state
        self.between_rounds = facts.between_rounds
        self.phase = phase = state.phase
        latest = facts.latest()
        self.last = latest[-1] if latest else None
        """The table's latest round."""
        self.last_subject = self.last.subject if self.last else ""
        if isinstance(phase, Unsaved):
            self.round = phase.failure.save.round
            self.subject = ""
        else:
            self.round = self.next_round() if isinstance(phase, Closed) else phase.round
            self.subject = "" if isinstance(phase, Entering) else phase.subject
        self.entry: AnyEntry = self.round.entry
        """What the next input goes into, unless that begins another round."""
        self.reviewed = facts.logged(state.opened.subject) if isinstance(state.opened, Review) else None
        self.logged = self.reviewed or (facts.logged(self.subject) if self.subject else None)
        """The record of the round on show."""

        settled = self.logged if self.reviewed or isinstance(phase, Saved | Closed) else None
        self.terms = facts.terms(settled.rules_version) if settled else self.round.terms
        self.rules = self.terms.rules
        self.chips = self.terms.chips
        self.play: AnyPlay = settled.play if settled else self.round.play
        """The round on show."""
        self.result: Settlement | None = settled.result if settled else None
        """None unless the round on show is on disk as it is shown."""
        self.is_void = settled is not None and settled.result is None

    @property
    def is_over(self) -> bool:
        """Whether the round on show takes no more inputs."""
        return self.reviewed is not None or (isinstance(self.phase, Closed) and self.logged is not None)

    @property
    def fix(self) -> Fix | None:
        return self.phase.fix if isinstance(self.phase, Saved | Surplus | Fixing) else None

    @property
    def typing(self) -> Prompt | None:
        """The piece of a result that is being typed. Its title is its prefix, if any."""
        opened = self.state.opened
        return opened if isinstance(opened, Prompt) and opened.asks == Asks.PIECE else None

    @property
    def is_closing(self) -> bool:
        """Whether the pause would close the round."""
        return isinstance(self.phase, Saved) and self.CLOSES_BY_ITSELF

    @property
    def payout(self) -> Settlement | None:
        """The result, unless something that the dealer has opened hides it."""
        return None if isinstance(self.state.opened, TableMenu | Prompt) else self.result

    @property
    def problem(self) -> InputError | None:
        """Why the open round has no result."""
        outcome = self.round.outcome()
        return outcome if isinstance(outcome, InputError) else None

    def fresh_round(self) -> OpenRound:
        return OpenRound(self.facts.terms(), self.opening())

    def next_round(self) -> OpenRound:
        return self.following_table(self.state.waiting) if self.state.waiting else self.fresh_round()

    def following_table(self, round: OpenRound) -> OpenRound:
        """Gives a round that has no pieces yet the table as it now stands, if its inputs fit that."""
        own = [entered for entered in round.inputs if not entered.GIVEN]
        with suppress(InputError):
            if not round.has_pieces:
                return OpenRound(round.terms if own else self.facts.terms(), [*self.opening(), *own])
        return round

    def reopened(self, played: AnyPlayed) -> OpenRound:
        terms = self.facts.terms(played.rules_version)
        return OpenRound.reopened(terms, played.play, practice=played.practice)

    # What each game says for itself.

    @abstractmethod
    def layout(self) -> Layout: ...

    def phrase(self, entered: Input) -> str:
        """Returns what the caller says now that this input is in, or nothing. The whole room hears it."""
        return calling(entered.text(), self.play.summary(self.result) if self.result else "")

    def opening(self) -> Sequence[Input]:
        """Returns the inputs that a new round is given, such as who is seated."""
        return ()

    def follows(self, round: OpenRound, entered: Input) -> Follows:
        """Says what an input means after this round's result, until the round closes."""
        return entered.FOLLOWS

    def retyped(self, round: OpenRound) -> OpenRound:
        """Returns the round without its result, for a dealer who types that again. Bets and notes stay."""
        kept = OpenRound(round.terms)
        for earlier in round.inputs:
            if not earlier.text():
                # What qualified the old result, such as a pair mark, is refused without it.
                with suppress(InputError):
                    longer = kept.take(earlier)
                    kept = kept if longer.is_complete else longer
        return kept

    def likely_slips(self, pieces: Sequence[str]) -> dict[int, str]:
        """Says which of a row of pieces may never have been played, by index, and offers to take each out."""
        text = _("Take out one {piece}: it was pressed twice")
        return {
            index: text.format(piece=first)
            for index, (first, second) in enumerate(pairwise(pieces))
            if first and first == second and first not in pieces[index - 1 : index]
        }

    def mishaps(self) -> Sequence[MenuLine]:
        """Returns the lines of "Something is wrong" that find out for themselves which round they are for."""
        return ()

    def rulings(self) -> Sequence[MenuLine]:
        """Returns its other lines, which are for the round that it names."""
        return ()

    def question(self) -> Alert | None:
        """Returns what the game needs to ask about the open round."""
        return None

    def scanned(self, badge: str) -> TableEvent | None:
        """Returns what a guest's badge means here, or None if it has no use."""
        return None
