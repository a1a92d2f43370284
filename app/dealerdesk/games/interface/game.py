"""A game, as shared code sees it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from random import Random
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from dealerdesk.core.bets import LIMIT_WARNINGS, Bet
from dealerdesk.core.chips import ChipSet
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import Fact
from dealerdesk.games.interface.guide import Guide
from dealerdesk.games.interface.inputs import Follows, InputT
from dealerdesk.games.interface.play import PlayT, RulesT
from dealerdesk.games.interface.table_log import TableLog

if TYPE_CHECKING:
    from dealerdesk.games.interface.planning import Planning

EntryT = TypeVar("EntryT")
"""A round part-way through being keyed in. Immutable, so that undo is a step back along a list."""


class Preset(StrEnum):
    """The sets of rules that come with the program."""

    NANJING = "nanjing"
    KOREA = "korea"
    KOREA_NO_COMMISSION = "korea-no-commission"


class SampleRound(NamedTuple):
    """For `self-test`: a round's keys, and part of the outcome that the default rules give it."""

    keys: str
    outcome: dict[str, object]


@dataclass(frozen=True, kw_only=True, eq=False)
class Game(Generic[RulesT, PlayT, InputT]):
    """Everything that shared code may ask of a game. What has a default is optional."""

    key: str
    """The name of its folders, its section of the rules and its tag in the log."""
    title: str
    """Untranslated."""
    default_rules: RulesT
    preset_rules: Mapping[Preset, RulesT] = field(default_factory=dict)
    """For the presets that differ from the default."""
    play_type: type[PlayT]
    input_types: Sequence[type[InputT]]
    inputs_for: Callable[[PlayT], Sequence[InputT]]
    """The inputs that would enter a round again, bets apart."""
    guide: Callable[[RulesT], Guide]
    warnings: Mapping[str, str] = field(default_factory=dict)
    """The untranslated text of each warning code that is the game's own."""
    guests_play_each_other: bool = False
    """Winnings come from other guests, so paying the wrong one leaves the tray alone."""
    best_score_title: str = ""
    """Untranslated. Given if its plays have a `score`, for which there can be a prize."""
    facts: Sequence[type[Fact]] = ()
    """The kinds of record that it writes besides rounds."""
    sample: SampleRound
    random_play: Callable[[Random, Sequence[str]], PlayT]
    """For `demo`: a tracked round among two guests or more, none of whom loses over `LARGEST_DEMO_LOSS`."""
    demo_series: Callable[[TableLog[RulesT, PlayT]], str] | None = None
    """For `demo`: starts a new series, such as a shoe."""
    planning: Callable[[], "Planning[RulesT]"]
    """A function, so that none of it is imported at launch."""

    def warning_text(self, code: str) -> str:
        return _({**LIMIT_WARNINGS, **self.warnings}[code])


AnyGame = Game[Any, Any, Any]


@dataclass(frozen=True, kw_only=True, eq=False)
class EntryMode(Generic[RulesT, PlayT, InputT, EntryT]):
    """One way to key a game's rounds in. Most games have just one."""

    game: Game[RulesT, PlayT, InputT]
    name: str
    """Tells its drafts from those of the other modes."""
    blank: EntryT
    take: Callable[[EntryT, InputT, RulesT, ChipSet], EntryT]
    """The entry after one more input. Raises InputError if the input is impossible there."""
    play: Callable[[EntryT, tuple[Bet, ...] | None], PlayT]
    """The entry as a play, with these bets if the game has spots."""

    follows: Callable[[EntryT, InputT], Follows] = lambda _entry, entered: entered.FOLLOWS
    """For a game in which that depends on the round."""
    layout: Callable[[EntryT], object] = lambda _entry: None
    """Where the pieces lie. An open round follows a change to its table only if that stays the same."""
    already_surplus: Callable[[EntryT], int] = lambda _entry: 0
    """How many of the latest inputs a surplus one shows to have been the next round's too."""
    pause: int = 8
    """The seconds without an input after which a saved round closes."""
    patience: Callable[[EntryT, RulesT], int | None] = lambda _entry, _rules: None
    """The seconds after which an unfinished entry must be a slip. None where waiting is part of the game."""
