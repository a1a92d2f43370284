"""Darts: what a throw scores and what a total pays."""

from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement
from typing import Annotated

from msgspec import Meta

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import N_, _, pgettext
from dealerdesk.core.schema import PositiveAmount, Value
from dealerdesk.core.text import excerpt, plain

DARTS = 3
TOP_TOTAL = 180

THIRD_TURN = "third-turn"
WARNINGS = {THIRD_TURN: N_("The guest had too many turns running.")}

NO_SCORE = {"miss": N_("Miss"), "out": N_("Fell out"), "late": N_("Late"), "foul": N_("Foul")}
SECTOR_SCORES = {
    f"{ring}{sector}": times * sector
    for times, ring in enumerate(("", "D", "T"), 1)
    for sector in range(1, 21)
}
THROWS = (*SECTOR_SCORES, "25", "50", *NO_SCORE)

_OTHER_SPELLINGS = {"0": "miss", "D25": "50"}

FOULS = {
    "over-line": N_("On or over the line"),
    "feet-up": N_("A foot left the floor, or a jump"),
    "run-up": N_("A run-up"),
}
FORFEITS = {
    "helped": N_("Help from someone else"),
    "entered-area": N_("Someone entered the throwing area"),
}


class Band(Value, frozen=True, kw_only=True):
    """What a total of `at_least` pays, up to the next band."""

    at_least: Annotated[int, Meta(ge=0, le=TOP_TOTAL)]
    pays: Fraction


class DartsRules(Value, frozen=True, kw_only=True):
    stake: PositiveAmount
    seconds: Annotated[int, Meta(ge=1, le=600)]
    turns_running: Annotated[int, Meta(ge=1, le=100)]
    """How many turns one guest may take before someone else must throw."""
    outer_bull: Annotated[int, Meta(ge=0, le=60)]
    bull: Annotated[int, Meta(ge=0, le=60)]
    bands: Annotated[tuple[Band, ...], Meta(min_length=1, max_length=12)]
    """A total below the first band loses the stake."""

    def __post_init__(self) -> None:
        floors = [band.at_least for band in self.bands]
        if floors != sorted(set(floors)):
            raise ValueError(_("bands must rise, with a higher at_least each time"))


def parse_throw(text: str | int) -> str:
    tidy = plain(str(text))
    for spelling in (tidy.upper(), tidy.lower()):
        if spelling in THROWS:
            return spelling
    raise InputError(_("The board has no {throw}.").format(throw=excerpt(text)))


def typed_throw(text: str) -> str:
    """Reads a dart from its ring and number, or from any score that one dart can make: 60 is T20."""
    ring = text[:1] if text[:1] in "DT" else ""
    if not text[len(ring) :].isdecimal():
        raise InputError(_("Type the number after the ring."))
    number = int(text[len(ring) :])
    spellings = [f"{ring}{number}"]
    if not ring:
        spellings += [
            f"{letter}{number // times}" for letter, times in (("T", 3), ("D", 2)) if number % times == 0
        ]
    for spelling in spellings:
        if spelling in THROWS or spelling in _OTHER_SPELLINGS:
            return _OTHER_SPELLINGS.get(spelling, spelling)
    refusal = _("No dart scores {throw}. Press Esc and type it again, with Enter after each dart.")
    raise InputError(refusal.format(throw=text))


def throw_text(throw: str) -> str:
    return _(NO_SCORE[throw]) if throw in NO_SCORE else throw


def spoken_throw(throw: str) -> str:
    ring = {"D": pgettext("darts", "Double {sector}"), "T": _("Treble {sector}")}.get(throw[0])
    return ring.format(sector=throw[1:]) if ring else throw_text(throw)


def score(throw: str, rules: DartsRules) -> int:
    return {"25": rules.outer_bull, "50": rules.bull}.get(throw, SECTOR_SCORES.get(throw, 0))


@cache
def _possible_totals(outer_bull: int, bull: int) -> frozenset[int]:
    scores = {0, outer_bull, bull, *SECTOR_SCORES.values()}
    return frozenset(map(sum, combinations_with_replacement(scores, DARTS)))


def check_total(total: int, rules: DartsRules) -> None:
    if total not in _possible_totals(rules.outer_bull, rules.bull):
        raise InputError(_("Three darts cannot total {total}.").format(total=excerpt(total)))


def pay_table(rules: DartsRules) -> list[tuple[range, Fraction | None]]:
    """Lists every band's totals and odds, lowest first. Odds of None lose the stake."""
    floors = [0, *(band.at_least for band in rules.bands), TOP_TOTAL + 1]
    odds = [None, *(band.pays for band in rules.bands)]
    return [
        (range(low, high), pays)
        for low, high, pays in zip(floors, floors[1:], odds, strict=False)
        if low < high
    ]


def band_for(total: int, rules: DartsRules) -> tuple[range, Fraction | None]:
    return next(band for band in pay_table(rules) if total in band[0])


def band_text(totals: range) -> str:
    return f"{totals[0]}–{totals[-1]}"
