"""Amounts that the rules call for and the organiser's chips cannot make."""

from collections.abc import Collection, Iterable, Iterator
from math import gcd
from typing import NamedTuple

from msgspec.structs import replace

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.games.house_rules import HouseRules
from dealerdesk.games.interface.tray import HouseBanked
from dealerdesk.games.registry import GAMES, game_title


class Unmade(NamedTuple):
    """One such amount, as an example for its game."""

    game: str
    amount: int

    @property
    def text(self) -> str:
        wording = _("{game} calls for amounts such as {amount}, which the chips in stock cannot make.")
        return wording.format(game=game_title(self.game), amount=amount_text(self.amount))


def _usual_amounts(house: HouseRules, game: str) -> Iterator[int]:
    """The least bet and what it can win, or else the blinds and fees."""
    tray = GAMES[game].planning().tray
    if tray is None:
        return
    rules = house.of(GAMES[game])
    stake = (tray.least_bet or tray.usual_stake)(rules)
    flow = tray.flow(rules, house.chip_set, stake, tray.variant.default if tray.variant else "")
    if isinstance(flow, HouseBanked):
        yield stake
        prices = {odds for ending in flow.endings for odds in ending.pays.values()}
        yield from (house.chip_set.winnings(stake, odds) for odds in sorted(prices))
    else:
        yield from (*flow.change, *flow.change_for_fees)


def unmade_amounts(house: HouseRules, games: Iterable[str], colours: Collection[int]) -> list[Unmade]:
    """`colours` are those in stock, or none if that is not known."""
    unit = gcd(*colours)
    if not colours or house.chip_set.unit % unit == 0:
        return []
    firsts = {game: next((each for each in _usual_amounts(house, game) if each % unit), 0) for game in games}
    return [Unmade(game, amount) for game, amount in firsts.items() if amount]


def rounding_to(house: HouseRules, colours: Collection[int]) -> HouseRules:
    """The same rules with only these chips, so that winnings and fees round down to them."""
    chips = tuple(sorted(colours))
    known = house.chip_set.colours
    return replace(
        house, chips=chips, chip_colours={value: known[value] for value in chips if value in known}
    )
