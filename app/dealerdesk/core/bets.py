"""Bets against the house: limits and payment, for every game that has spots."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from enum import StrEnum
from fractions import Fraction
from typing import Annotated, NamedTuple, Protocol, TypeVar

import msgspec

from dealerdesk.core.chips import ChipSet
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import N_, _
from dealerdesk.core.schema import Clash, Name, PositiveAmount, Value
from dealerdesk.core.settlement import Settlement, guest_party, house_pays
from dealerdesk.core.text import excerpt

MAX_BETS = 10_000
PUSH = Fraction(0)
HALF_BACK = Fraction(-1, 2)

Pays = Mapping[str, Fraction]
"""The odds of each winning spot. A spot at PUSH or HALF_BACK returns that much, and any other loses."""


class LimitWarning(StrEnum):
    """The warning codes of every game with spots. A game may add its own."""

    BELOW_MINIMUM = "below-minimum"
    ABOVE_MAXIMUM = "above-maximum"


LIMIT_WARNINGS: dict[str, str] = {
    LimitWarning.BELOW_MINIMUM: N_("A stake is below the minimum."),
    LimitWarning.ABOVE_MAXIMUM: N_("A stake is above the maximum."),
}


class Limits(Protocol):
    """The part of a game's rules that says what one guest may stake on one spot."""

    def minimum_on(self, spot: str) -> int: ...

    def maximum_on(self, spot: str) -> int: ...


LimitsT = TypeVar("LimitsT", bound=Limits)


class Bet(Value, frozen=True, kw_only=True, gc=False):
    """A stake on a spot. `guest` is a seat or badge, if the dealer gave one."""

    spot: Name
    stake: PositiveAmount
    guest: Name | None = None


Bets = Annotated[tuple[Bet, ...], msgspec.Meta(max_length=MAX_BETS)]


def limits_text(minimum: int, maximum: int) -> str:
    return _("Limits {minimum} to {maximum} a spot").format(minimum=f"{minimum:,}", maximum=f"{maximum:,}")


def check_limits(minimum: int, maximum: int, key: str = "maximum") -> None:
    if minimum > maximum:
        raise Clash(_("{low} is above {high}"), low="minimum", high=key)


def common_stakes(minimum: int, chips: ChipSet) -> tuple[int, ...]:
    """Return the stakes that winnings are shown for when nobody has entered the bets."""
    least = -(-minimum // chips.unit) * chips.unit
    return tuple(least * times for times in (1, 2, 4, 10))


LADDER_STEPS = 10


def ladder_stakes(minimum: int, maximum: int, chips: ChipSet) -> tuple[int, ...]:
    """Return up to ten stakes from minimum to maximum: every multiple if they fit, or mostly low ones."""
    least = -(-minimum // chips.unit) * chips.unit
    most = max(chips.round_down(maximum), least)
    steps = range(least, most, least)
    if len(steps) < LADDER_STEPS:
        return (*steps, most)
    low = steps[: LADDER_STEPS - 2]
    middle = max(most // 2 // least * least, low[-1] + least)
    return (*low, middle, most)


def check_bets(bets: Iterable[Bet], spots: Collection[str], chips: ChipSet) -> None:
    for bet in bets:
        if bet.spot not in spots:
            raise InputError(_("This game has no spot named {spot}.").format(spot=excerpt(bet.spot)))
        chips.check(bet.stake)


def stakes_by_guest(bets: Iterable[Bet]) -> Counter[tuple[str, str | int]]:
    """Add up each guest's stakes on each spot. A bet with no name is a guest, known by its index."""
    totals: Counter[tuple[str, str | int]] = Counter()
    for index, bet in enumerate(bets):
        totals[bet.spot, bet.guest or index] += bet.stake
    return totals


class Breach(NamedTuple):
    """One guest's `total` on a spot, and the `limit` that it is outside."""

    code: LimitWarning
    spot: str
    guest: str
    total: int
    limit: int


def limit_breaches(bets: Iterable[Bet], limits: Limits) -> list[Breach]:
    breaches = []
    for (spot, bettor), total in stakes_by_guest(bets).items():
        guest = bettor if isinstance(bettor, str) else ""
        if total < limits.minimum_on(spot):
            breaches.append(Breach(LimitWarning.BELOW_MINIMUM, spot, guest, total, limits.minimum_on(spot)))
        elif total > limits.maximum_on(spot):
            breaches.append(Breach(LimitWarning.ABOVE_MAXIMUM, spot, guest, total, limits.maximum_on(spot)))
    return breaches


def limit_warnings(bets: Iterable[Bet], limits: Limits) -> tuple[str, ...]:
    broken = {breach.code for breach in limit_breaches(bets, limits)}
    return tuple(code for code in LIMIT_WARNINGS if code in broken)


def settle_bets(
    bets: Sequence[Bet] | None,
    pays: Pays,
    chips: ChipSet,
    outcome: dict[str, object],
    warnings: tuple[str, ...] = (),
) -> Settlement:
    """Pay each bet. None stands for bets that nobody entered, so the round is not tracked."""
    if bets is None:
        return Settlement(outcome=outcome)
    nets = tuple(
        chips.winnings(bet.stake, pays[bet.spot]) if bet.spot in pays else -bet.stake for bet in bets
    )
    transfers = tuple(
        house_pays(guest_party(bet.guest), net) for bet, net in zip(bets, nets, strict=True) if net
    )
    return Settlement(outcome=outcome, tracked=True, nets=nets, transfers=transfers, warnings=warnings)
