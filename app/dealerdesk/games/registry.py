"""The games on offer."""

from functools import reduce
from importlib import import_module
from operator import or_
from typing import TYPE_CHECKING

from dealerdesk.core.i18n import _
from dealerdesk.core.settlement import Settlement
from dealerdesk.games.interface.game import AnyGame
from dealerdesk.games.interface.play import AnyPlay

_KEYS = (
    "sicbo",
    "holdem",
    "baccarat",
    "darts",
    "roulette",
    "blackjack",
)
"""In the order of their tabs.

Each has `GAME` in games/KEY/game.py and `SCREENS` in ui/games/KEY/screens.py.
"""

GAMES: dict[str, AnyGame] = {key: import_module(f"dealerdesk.games.{key}.game").GAME for key in _KEYS}

# Stored and typed-in rounds are decoded as the union of every game's play.
if TYPE_CHECKING:
    RegisteredPlay = AnyPlay
else:
    RegisteredPlay = reduce(or_, (game.play_type for game in GAMES.values()))


def game_title(key: str) -> str:
    return _(GAMES[key].title)


def warning_texts(play: AnyPlay, result: Settlement | None) -> list[str]:
    return [GAMES[play.game].warning_text(code) for code in result.warnings] if result else []
