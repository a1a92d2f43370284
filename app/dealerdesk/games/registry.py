"""The games on offer. A new game is named in each of the three definitions here."""

from functools import cached_property
from typing import Annotated, Any

from msgspec import Meta

from dealerdesk.core.chips import SPARE_COLOURS, ChipSet
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import Name, PositiveAmount, Value
from dealerdesk.core.settlement import Settlement
from dealerdesk.games.baccarat import play as baccarat
from dealerdesk.games.baccarat.rules import BaccaratRules
from dealerdesk.games.darts import entry as darts
from dealerdesk.games.darts.play import Turn
from dealerdesk.games.darts.rules import DartsRules
from dealerdesk.games.game import Play
from dealerdesk.games.holdem import entry as holdem
from dealerdesk.games.holdem.play import Hand
from dealerdesk.games.holdem.rules import HoldemRules
from dealerdesk.games.sicbo import play as sicbo
from dealerdesk.games.sicbo.rules import SicBoRules

GAMES = {game.key: game for game in (sicbo.GAME, holdem.GAME, baccarat.GAME, darts.GAME)}

AnyPlay = sicbo.Roll | Hand | baccarat.Coup | Turn

Colour = Annotated[str, Meta(pattern="^#[0-9a-fA-F]{6}$")]


class HouseRules(Value, frozen=True, kw_only=True, dict=True):
    name: Name
    chips: Annotated[tuple[PositiveAmount, ...], Meta(min_length=1, max_length=len(SPARE_COLOURS))]
    chip_colours: dict[int, Colour]
    sicbo: SicBoRules
    holdem: HoldemRules
    baccarat: BaccaratRules
    darts: DartsRules

    def __post_init__(self) -> None:
        if len(set(self.chips)) < len(self.chips):
            raise ValueError(_("chips lists a denomination twice"))

    @cached_property
    def chip_set(self) -> ChipSet:
        return ChipSet(self.chips, self.chip_colours)

    def of(self, game: str) -> Any:
        """One game's section."""
        return getattr(self, game)

    def settle(self, play: Play) -> Settlement:
        return play.settle(self.of(play.game), self.chip_set)


def game_title(game: str) -> str:
    return _(GAMES[game].title)
