"""The settings of a Hold'em table."""

from fractions import Fraction
from typing import Annotated

from msgspec import Meta

from dealerdesk.core.i18n import _
from dealerdesk.core.schema import Amount, Clash, PositiveAmount, Value

MAX_SEATS = 10
ALL_SEATS = tuple(range(1, MAX_SEATS + 1))
BOARD_CARDS = 5
BOARD_SIZES = (0, 3, 4, BOARD_CARDS)
"""How many cards lie on the board in each betting round."""

SeatNumber = Annotated[int, Meta(ge=1, le=MAX_SEATS)]


class HoldemRules(Value, frozen=True, kw_only=True, omit_defaults=False):
    """The ranking, the fee and the forced bets."""

    suits_break_ties: bool
    fee_percent: Fraction
    small_blind: Amount
    big_blind: PositiveAmount
    ante: Amount
    fee_needs_flop: bool = False
    fee_cap: Amount = 0
    """The most that is taken from all of a hand's pots together. 0 means no cap."""
    fee_chip: Amount = 0
    """Each fee is rounded down to a multiple of this. 0 means the chips' unit."""

    def __post_init__(self) -> None:
        if self.fee_percent > 100:
            raise Clash(_("{setting} is above 100"), setting="fee_percent")
        if self.small_blind > self.big_blind:
            raise Clash(_("{low} is above {high}"), low="small_blind", high="big_blind")
