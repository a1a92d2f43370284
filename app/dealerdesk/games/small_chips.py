"""Amounts that the rules call for and the organiser's chips cannot make."""

from collections.abc import Collection, Iterable
from fractions import Fraction
from math import gcd
from typing import NamedTuple

from msgspec.structs import replace

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.games.house_rules import HouseRules
from dealerdesk.games.interface.tray import HouseBanked, PlayerBanked
from dealerdesk.games.registry import GAMES, game_title

LEAST_SHARE_PAID = Fraction(9, 10)


class Unmade(NamedTuple):
    """An amount that a game calls for and the chips cannot make."""

    game: str
    amount: int

    @property
    def text(self) -> str:
        wording = _("{game} calls for amounts such as {amount}, which the chips in stock cannot make.")
        return wording.format(game=game_title(self.game), amount=amount_text(self.amount))


def _flow(house: HouseRules, game: str) -> tuple[int, HouseBanked | PlayerBanked | None]:
    """Returns the least bet, or else the usual pot, and how chips flow at that stake."""
    tray = GAMES[game].planning().tray
    if tray is None:
        return 0, None
    rules = house.of(GAMES[game])
    stake = (tray.least_bet or tray.usual_stake)(rules)
    return stake, tray.flow(rules, house.chip_set, stake, tray.variant.default if tray.variant else "")


def _prices(flow: HouseBanked | PlayerBanked | None) -> list[Fraction]:
    endings = flow.endings if isinstance(flow, HouseBanked) else ()
    return sorted({odds for ending in endings for odds in ending.pays.values() if odds >= 0})


def _usual_amounts(house: HouseRules, game: str) -> list[int]:
    stake, flow = _flow(house, game)
    if isinstance(flow, PlayerBanked):
        return [*flow.change, *flow.change_for_fees]
    return [stake, *(house.chip_set.winnings(stake, odds) for odds in _prices(flow))]


def unmade_amounts(house: HouseRules, games: Iterable[str], colours: Collection[int]) -> list[Unmade]:
    """Finds an amount for each game that the chips in stock cannot make, if the stock is known."""
    unit = gcd(*colours)
    if not colours or house.chip_set.unit % unit == 0:
        return []
    firsts = {game: next((each for each in _usual_amounts(house, game) if each % unit), 0) for game in games}
    return [Unmade(game, amount) for game, amount in firsts.items() if amount]


def rounding_to(house: HouseRules, colours: Collection[int]) -> HouseRules:
    """Returns the rules with only these chips, so that winnings and fees round down to them."""
    chips = tuple(sorted(colours))
    known = house.chip_set.colours
    return replace(
        house, chips=chips, chip_colours={value: known[value] for value in chips if value in known}
    )


def steep_roundings(house: HouseRules, games: Iterable[str]) -> dict[str, str]:
    """Warns of each game whose least bet loses more than a tenth of its winnings to rounding."""
    text = _("{game}: a bet of {stake} wins {due}, which these chips round down to {paid}.")
    found = {}
    for game in games:
        stake, flow = _flow(house, game)
        for odds in _prices(flow):
            paid = house.chip_set.winnings(stake, odds)
            if paid < stake * odds * LEAST_SHARE_PAID:
                found[game] = text.format(
                    game=game_title(game),
                    stake=amount_text(stake),
                    due=amount_text(stake * odds),
                    paid=amount_text(paid),
                )
    return found
