"""What the organiser expects of the night, and what the planner assumes beyond that."""

from collections import Counter
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from dealerdesk.core.files import replacing
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import MAX_AMOUNT, Amount, PositiveAmount, Value, decoder, encode
from dealerdesk.games.baccarat.commentary import spot_name
from dealerdesk.games.holdem.rules import MAX_SEATS
from dealerdesk.games.registry import HouseRules
from dealerdesk.games.sicbo import rules as sicbo
from dealerdesk.games.sicbo.play import SPOT_NAMES
from dealerdesk.planning.odds import TURN

SEATS = {"sicbo": 12, "holdem": MAX_SEATS, "baccarat": 9, "darts": 1}

# Of every hundred bets. A kind's share is spread evenly over its spots.
_SICBO_BETS = {
    **{"small": 30, "big": 30, "single": 14, "total": 10},
    **{"combo": 8, "double": 4, "any-triple": 2, "triple": 2},
}
_BACCARAT_BETS = {"player": 40, "banker": 44, "tie": 8, "player-pair": 4, "banker-pair": 4}
_KINDS = {spot: sicbo.spot_parts(spot)[0] for spot in sicbo.SPOTS}
_SPOTS_OF_KIND = Counter(_KINDS.values())

BET_MIX = {
    "sicbo": {spot: _SICBO_BETS[kind] / 100 / _SPOTS_OF_KIND[kind] for spot, kind in _KINDS.items()},
    "baccarat": {spot: share / 100 for spot, share in _BACCARAT_BETS.items()},
    "darts": {TURN: 1.0},
}


class Tables(Value, frozen=True, kw_only=True):
    count: Annotated[int, Meta(ge=0, le=100)]
    rounds_an_hour: Annotated[int, Meta(ge=1, le=120)]
    stake: PositiveAmount
    """A typical bet, or at Hold'em a typical pot. Darts takes its stake from the rules."""


class Night(Value, frozen=True, kw_only=True):
    guests: Annotated[int, Meta(ge=1, le=10_000)]
    hours: Annotated[int, Meta(ge=1, le=12)]
    starting_stake: Amount
    thrower: Literal["beginner", "casual", "skilled"]
    sicbo: Tables
    holdem: Tables
    baccarat: Tables
    darts: Tables

    def of(self, game: str) -> Tables:
        tables: Tables = getattr(self, game)
        return tables

    def bets_a_round(self, game: str) -> int:
        """Half the guests play at a time, spread evenly over the tables as far as the seats allow."""
        tables = max(sum(self.of(each).count for each in SEATS), 1)
        return min(-(-self.guests // (2 * tables)), SEATS[game])

    def rounds(self, game: str) -> int:
        return self.hours * self.of(game).rounds_an_hour


def first_guess(house: HouseRules, starting_stake: int = 0) -> Night:
    def tables(rounds_an_hour: int, stake: int) -> Tables:
        payable = house.chip_set.round_down(min(stake, MAX_AMOUNT)) or house.chip_set.unit
        return Tables(count=2, rounds_an_hour=rounds_an_hour, stake=payable)

    holdem = tables(20, 10 * house.holdem.big_blind)
    return Night(
        guests=150,
        hours=3,
        starting_stake=starting_stake or holdem.stake,
        thrower="casual",
        sicbo=tables(40, 2 * house.sicbo.minimum),
        holdem=holdem,
        baccarat=tables(45, 2 * house.baccarat.minimum),
        darts=tables(60, house.darts.stake),
    )


def load_night(path: Path, otherwise: Night) -> Night:
    try:
        return decoder(Night).decode(path.read_bytes())
    except (OSError, msgspec.DecodeError):
        return otherwise


def save_night(night: Night, path: Path) -> None:
    with replacing(path, durable=False) as scratch:
        scratch.write_bytes(encode(night))


def assumptions() -> list[str]:
    sicbo_mix = (f"{_(SPOT_NAMES[kind]).format(number='').strip()} {n}%" for kind, n in _SICBO_BETS.items())
    baccarat_mix = (f"{spot_name(spot)} {share}%" for spot, share in _BACCARAT_BETS.items())
    return [
        _(
            "Half the guests play at a time, spread evenly over the tables: "
            "at most {sicbo} at Sic Bo, {baccarat} at baccarat and one at darts."
        ).format(**SEATS),
        _(
            "Each places one bet a round at the typical stake, and nobody runs out of chips. "
            "If stakes vary widely, enter a higher one."
        ),
        _("Sic Bo bets: {shares}.").format(shares=", ".join(sicbo_mix)),
        _("Baccarat bets: {shares}. Every coup is dealt from a full shoe.").format(
            shares=", ".join(baccarat_mix)
        ),
        _(
            "The float covers the tray's lowest point on 99 of 100 simulated nights, "
            "for one table with no fills. "
            "Losing stakes are collected first."
        ),
        _("A float is split like the payouts that it will make, each in the fewest chips."),
        _("Hold'em pays from the pot and takes the fee on every hand. Its float is one pot, for change."),
    ]
