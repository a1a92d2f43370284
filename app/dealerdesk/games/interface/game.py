"""A game, as shared code sees it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from importlib import import_module
from random import Random
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

from dealerdesk.core.bets import LIMIT_WARNINGS
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import Fact
from dealerdesk.games.interface.guide import Guide
from dealerdesk.games.interface.inputs import Entry, Input
from dealerdesk.games.interface.play import AnyPlay, PlayT, RulesT
from dealerdesk.games.interface.table_log import PlayedRound, TableLog

if TYPE_CHECKING:
    from dealerdesk.games.interface.planning import Planning

AnyEntry = Entry[Any]
AnyPlayed = PlayedRound[object, AnyPlay]


class Preset(StrEnum):
    """The sets of rules that come with the program."""

    NANJING = "nanjing"
    KOREA = "korea"
    KOREA_NO_COMMISSION = "korea-no-commission"


class SampleRound(NamedTuple):
    """A round for `self-test`: its keys, and part of the outcome that the default rules give it."""

    keys: str
    outcome: dict[str, object]


@dataclass(frozen=True, kw_only=True, eq=False)
class Game(Generic[RulesT, PlayT]):
    """Everything that shared code may ask of a game. What has a default is optional."""

    key: str
    """The name of its folders, its section of the rules and its tag in the log."""
    title: str
    """Untranslated."""
    default_rules: RulesT
    preset_rules: Mapping[Preset, RulesT] = field(default_factory=dict)
    """For the presets that differ from the default."""
    play_type: type[PlayT]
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

    # These come from the game's entry.py and planning.py, so that launch imports neither.

    @cached_property
    def blank(self) -> Entry[RulesT]:
        """A round before its first input."""
        blank: Entry[RulesT] = import_module(f"dealerdesk.games.{self.key}.entry").BLANK
        return blank

    def inputs_for(self, play: PlayT) -> list[Input]:
        """Returns the inputs that would enter a round again, bets apart."""
        return list(import_module(f"dealerdesk.games.{self.key}.entry").inputs_for(play))

    def planning(self) -> "Planning[RulesT]":
        planning: Planning[RulesT] = import_module(f"dealerdesk.games.{self.key}.planning").PLANNING
        return planning

    def warning_text(self, code: str) -> str:
        return _({**LIMIT_WARNINGS, **self.warnings}[code])


AnyGame = Game[Any, Any]
