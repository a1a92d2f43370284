"""The darts drill."""

from random import Random

from dealerdesk.core.chips import ChipSet
from dealerdesk.core.i18n import _
from dealerdesk.games.darts.play import Turn
from dealerdesk.games.darts.rules import DARTS, SECTOR_SCORES, DartsRules, band_for, band_text
from dealerdesk.games.interface.drills import (
    WHAT_TO_PAY,
    Drill,
    DrillQuestion,
    ShownChips,
    ShownScores,
    payout_question,
)


def _payout(chance: Random, rules: DartsRules, chips: ChipSet) -> DrillQuestion:
    throws = tuple(chance.choices([*SECTOR_SCORES, *map(str, range(1, 21)), "25", "50"], k=DARTS))
    points = Turn(throws=throws).points(rules)
    totals, odds = band_for(points, rules)
    reason = _("The darts total {total}, in the band {band}.").format(total=points, band=band_text(totals))
    bet = ShownChips(_("Stake for a turn"), rules.stake)
    return payout_question(chance, chips, (ShownScores(throws),), bet, odds, reason)


DRILLS = (Drill("pays", WHAT_TO_PAY, _payout),)
