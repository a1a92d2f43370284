"""Baccarat's drills."""

from random import Random

from dealerdesk.core.chips import ChipSet
from dealerdesk.core.i18n import N_, _
from dealerdesk.games.baccarat import commentary
from dealerdesk.games.baccarat.play import Coup
from dealerdesk.games.baccarat.rules import POINTS, BaccaratRules, Hands, Side, Winner, total, verdict_of
from dealerdesk.games.interface.drills import (
    WHAT_TO_PAY,
    WHO_WINS,
    Drill,
    DrillQuestion,
    ShownRanks,
    spot_question,
)


def _deal_coup(chance: Random, rules: BaccaratRules, most: int = 6) -> Coup:
    ranks = chance.sample(list(POINTS), most, counts=[4 * rules.decks] * len(POINTS))
    coup = Coup()
    while len(coup.cards) < most and coup.hands().next_side:
        coup = Coup(cards=tuple(ranks[: len(coup.cards) + 1]))
    return coup


def _totals(hands: Hands) -> str:
    return _("Player has {player} and Banker has {banker}.").format(
        player=total(hands.player), banker=total(hands.banker)
    )


def _hands_row(hands: Hands) -> tuple[ShownRanks, ...]:
    return tuple(ShownRanks(commentary.spot_name(side), hand) for side, hand in zip(Side, hands, strict=True))


def _who_draws(chance: Random, rules: BaccaratRules, chips: ChipSet) -> DrillQuestion:
    hands = _deal_coup(chance, rules, chance.choice((4, 5, 5))).hands()
    if len(hands.banker) == 3:
        return _who_draws(chance, rules, chips)
    answers = (_("Player draws"), _("Banker draws"), _("No more cards"))
    right = [*Side, None].index(hands.next_side)
    why = commentary.instruction(hands).reason if hands.next_side else commentary.closing_reason(hands)
    return DrillQuestion(_("Who draws?"), (_hands_row(hands),), answers, right, why)


def _winner(chance: Random, rules: BaccaratRules, chips: ChipSet) -> DrillQuestion:
    hands = _deal_coup(chance, rules).hands()
    answers = tuple(map(commentary.spot_name, Winner))
    right = list(Winner).index(verdict_of(hands).winner)
    return DrillQuestion(_("Who wins?"), (_hands_row(hands),), answers, right, _totals(hands))


def _payout(chance: Random, rules: BaccaratRules, chips: ChipSet) -> DrillQuestion:
    coup = _deal_coup(chance, rules)
    return spot_question(chance, rules, chips, coup, _hands_row(coup.hands()), _totals(coup.hands()))


DRILLS = (
    Drill("draws", N_("Who draws?"), _who_draws),
    Drill("wins", WHO_WINS, _winner),
    Drill("pays", WHAT_TO_PAY, _payout),
)
