"""Bets against the house: limits and payment, for every game that has spots."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Annotated, Any, NamedTuple

import msgspec

from dealerdesk.core.chips import ChipSet
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import N_, _
from dealerdesk.core.schema import Name, PositiveAmount, Value
from dealerdesk.core.settlement import Settlement, guest_party, house_pays
from dealerdesk.core.text import excerpt

MAX_BETS = 10_000
PUSH = Fraction(0)

Pays = Mapping[str, Fraction]
"""The odds of each winning spot. A spot at PUSH returns its stakes, and any other spot loses."""

WARNINGS = {
    "below-minimum": N_("A stake is below the minimum."),
    "above-maximum": N_("A stake is above the maximum."),
    "both-sides": N_("A guest backs both Player and Banker."),
    "tie-only": N_("There are only Tie bets."),
    "differential": N_("Player and Banker stakes are too far apart."),
    "third-turn": N_("The guest had too many turns running."),
}


class Bet(Value, frozen=True, kw_only=True, gc=False):
    spot: Name
    stake: PositiveAmount
    guest: Name | None = None


Bets = Annotated[tuple[Bet, ...], msgspec.Meta(max_length=MAX_BETS)]


def warning_text(code: str) -> str:
    return _(WARNINGS[code])


def limits_text(minimum: int, maximum: int) -> str:
    return _("Limits {minimum} to {maximum} a spot").format(minimum=f"{minimum:,}", maximum=f"{maximum:,}")


def check_limits(minimum: int, maximum: int, key: str = "maximum") -> None:
    if minimum > maximum:
        raise ValueError(_("minimum is above {key}").format(key=key))


def check_bets(bets: Iterable[Bet], spots: Collection[str], chips: ChipSet) -> None:
    for bet in bets:
        if bet.spot not in spots:
            raise InputError(_("This game has no spot named {spot}.").format(spot=excerpt(bet.spot)))
        chips.check(bet.stake)


def stakes_by_guest(bets: Iterable[Bet]) -> Counter[tuple[str, str | int]]:
    """Each guest's total on each spot. A bet with no name is a guest of its own, known by its index."""
    totals: Counter[tuple[str, str | int]] = Counter()
    for index, bet in enumerate(bets):
        totals[bet.spot, bet.guest or index] += bet.stake
    return totals


class Breach(NamedTuple):
    code: str
    spot: str
    guest: str
    total: int
    limit: int


def limit_breaches(bets: Iterable[Bet], minimum: int, maximum: Callable[[str], int]) -> list[Breach]:
    breaches = []
    for (spot, guest), total in stakes_by_guest(bets).items():
        if not minimum <= total <= maximum(spot):
            code, limit = ("below-minimum", minimum) if total < minimum else ("above-maximum", maximum(spot))
            breaches.append(Breach(code, spot, guest if isinstance(guest, str) else "", total, limit))
    return breaches


def limit_warnings(bets: Iterable[Bet], minimum: int, maximum: Callable[[str], int]) -> tuple[str, ...]:
    broken = {breach.code for breach in limit_breaches(bets, minimum, maximum)}
    return tuple(code for code in WARNINGS if code in broken)


def settle_bets(
    bets: Sequence[Bet] | None,
    pays: Pays,
    chips: ChipSet,
    outcome: dict[str, Any],
    warnings: tuple[str, ...] = (),
) -> Settlement:
    """Pays each bet. None stands for bets that nobody entered, so the round is not tracked."""
    if bets is None:
        return Settlement(outcome=outcome)
    nets = tuple(
        chips.winnings(bet.stake, pays[bet.spot]) if bet.spot in pays else -bet.stake for bet in bets
    )
    transfers = tuple(
        house_pays(guest_party(bet.guest), net) for bet, net in zip(bets, nets, strict=True) if net
    )
    return Settlement(outcome=outcome, tracked=True, nets=nets, transfers=transfers, warnings=warnings)
