"""Sic Bo's drills."""

from random import Random

from dealerdesk.core.chips import ChipSet
from dealerdesk.core.i18n import _
from dealerdesk.games.interface.drills import (
    WHAT_TO_PAY,
    WHO_WINS,
    Drill,
    DrillQuestion,
    ShownDice,
    spot_question,
)
from dealerdesk.games.sicbo.play import Roll
from dealerdesk.games.sicbo.rules import FACES, SicBoRules


def _roll(chance: Random) -> Roll:
    """Rolls the dice. Triples come often, since they are where dealers go wrong."""
    dice = chance.choices(FACES, k=3)
    return Roll(dice=tuple(dice[:1] * 3 if chance.random() < 0.2 else dice))


def _winner(chance: Random, rules: SicBoRules, chips: ChipSet) -> DrillQuestion:
    roll = _roll(chance)
    pays = roll.pays(rules)
    right = ["small" in pays, "big" in pays, True].index(True)
    why = f"{roll.instruction(rules).reason} · " + _("Small is 4 to 10, and Big is 11 to 17.")
    scene = ((ShownDice(roll.dice),),)
    return DrillQuestion(_("Who wins?"), scene, (_("Small"), _("Big"), _("Neither")), right, why)


def _payout(chance: Random, rules: SicBoRules, chips: ChipSet) -> DrillQuestion:
    roll = _roll(chance)
    reason = roll.instruction(rules).reason + " ·"
    return spot_question(chance, rules, chips, roll, (ShownDice(roll.dice),), reason)


DRILLS = (Drill("wins", WHO_WINS, _winner), Drill("pays", WHAT_TO_PAY, _payout))
