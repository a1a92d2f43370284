"""What the house takes from a hand's pots."""

import math
from collections.abc import Sequence

from dealerdesk.core.chips import ChipSet
from dealerdesk.games.holdem.pots import Pot
from dealerdesk.games.holdem.rules import HoldemRules


def fees_on(pots: Sequence[Pot], rules: HoldemRules, chips: ChipSet, *, flop_seen: bool = True) -> list[int]:
    """One for each pot. The main pot uses up the cap first."""
    if not rules.fee_percent or (rules.fee_needs_flop and not flop_seen):
        return [0] * len(pots)
    step = math.lcm(rules.fee_chip or 1, chips.unit)
    fees: list[int] = []
    for pot in pots:
        fee = math.floor(pot.amount * rules.fee_percent / 100)
        if rules.fee_cap:
            fee = min(fee, rules.fee_cap - sum(fees))
        fees.append(fee - fee % step)
    return fees
