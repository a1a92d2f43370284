"""An event's rules: its chips, and a section for each game."""

from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Self

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from dealerdesk.core.chips import SPARE_COLOURS, ChipSet
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import Name, PositiveAmount, Value
from dealerdesk.core.settlement import Settlement
from dealerdesk.games.interface.game import Game
from dealerdesk.games.interface.play import AnyPlay, PlayT, RulesT
from dealerdesk.games.registry import GAMES

Colour = Annotated[str, Meta(pattern="^#[0-9a-fA-F]{6}$")]
Denominations = Annotated[tuple[PositiveAmount, ...], Meta(min_length=1, max_length=len(SPARE_COLOURS))]


class HouseRules(Value, frozen=True, kw_only=True, dict=True, omit_defaults=False):
    """An event's rules. Each registered game adds a field of its own, which `of` reads."""

    name: Name
    chips: Denominations
    chip_colours: dict[int, Colour]

    def __post_init__(self) -> None:
        if len(set(self.chips)) < len(self.chips):
            raise ValueError(_("chips lists a denomination twice"))

    @cached_property
    def chip_set(self) -> ChipSet:
        return ChipSet(self.chips, self.chip_colours)

    def of(self, game: Game[RulesT, PlayT]) -> RulesT:
        section: RulesT = getattr(self, game.key)
        return section

    def with_section(self, game: Game[RulesT, PlayT], section: RulesT) -> Self:
        return replace(self, **{game.key: section})

    def agrees_on(self, game: str, other: Self) -> bool:
        """Whether that game is dealt and paid the same under both."""
        return self.of(GAMES[game]) == other.of(GAMES[game]) and self.chip_set.unit == other.chip_set.unit

    def settle(self, play: AnyPlay) -> Settlement:
        return play.settle(self.of(GAMES[play.game]), self.chip_set)


# Rules that were stored before a game was added take that game's defaults.
if not TYPE_CHECKING:
    HouseRules = msgspec.defstruct(
        "HouseRules",
        [(key, type(game.default_rules), game.default_rules) for key, game in GAMES.items()],
        bases=(HouseRules,),
        module=__name__,
        kw_only=True,
    )
