"""Blackjack's drills."""

from fractions import Fraction
from random import Random

from dealerdesk.core.cards import RANKS
from dealerdesk.core.chips import ChipSet
from dealerdesk.core.i18n import N_, _
from dealerdesk.games.blackjack import commentary
from dealerdesk.games.blackjack.rules import (
    BlackjackRules,
    GuestHand,
    HandVerdict,
    dealer_draws,
    is_blackjack,
)
from dealerdesk.games.blackjack.simulation import drawn_to, random_dealer
from dealerdesk.games.interface.drills import (
    WHAT_TO_PAY,
    WHO_WINS,
    Drill,
    DrillQuestion,
    ShownChips,
    ShownRanks,
    payout_question,
)


def _draw_or_stand(chance: Random, rules: BlackjackRules, chips: ChipSet) -> DrillQuestion:
    # Soft totals are the hard ones to call, so half the hands begin with an ace.
    ranks = drawn_to(chance, chance.randint(13, 17), ("A",) if chance.random() < 0.5 else ())
    why = f"{commentary.instruction(ranks, rules).headline}. {commentary.drawing_rule(rules)}"
    scene = ((ShownRanks(_("Dealer"), ranks),),)
    answers = (_("Draw a card"), _("Stand"))
    return DrillQuestion(_("Draw or stand?"), scene, answers, int(not dealer_draws(ranks, rules)), why)


def _showdown(chance: Random, stake: int) -> tuple[HandVerdict, tuple[ShownRanks, ...], str]:
    dealer = random_dealer(chance)
    ranks = ("A", chance.choice("TJQK")) if chance.random() < 0.25 else tuple(chance.choices(RANKS, k=2))
    hand = GuestHand(cards=ranks if is_blackjack(dealer) else drawn_to(chance, 15, ranks), stake=stake)
    row = (ShownRanks(_("Dealer"), dealer), ShownRanks(_("Guest"), tuple(hand.ranks)))
    why = _("{dealer}. The guest: {hand}.").format(
        dealer=commentary.dealer_result(dealer), hand=commentary.total_text(hand)
    )
    return hand.verdict(dealer), row, why


def _winner(chance: Random, rules: BlackjackRules, chips: ChipSet) -> DrillQuestion:
    verdict, row, why = _showdown(chance, rules.minimum)
    right = {HandVerdict.BLACKJACK: 1, HandVerdict.WIN: 1, HandVerdict.PUSH: 2}.get(verdict, 0)
    return DrillQuestion(_("Who wins?"), (row,), (_("Dealer"), _("Guest"), _("Push")), right, why)


def _payout(chance: Random, rules: BlackjackRules, chips: ChipSet) -> DrillQuestion:
    stake = chips.round_down(min(rules.minimum * chance.randint(1, 7), rules.maximum)) or chips.unit
    verdict, row, why = _showdown(chance, stake)
    odds = {
        HandVerdict.BLACKJACK: rules.blackjack_pays,
        HandVerdict.WIN: Fraction(1),
        HandVerdict.PUSH: Fraction(0),
    }
    return payout_question(chance, chips, row, ShownChips(_("First stake"), stake), odds.get(verdict), why)


DRILLS = (
    Drill("draws", N_("Draw or stand?"), _draw_or_stand),
    Drill("wins", WHO_WINS, _winner),
    Drill("pays", WHAT_TO_PAY, _payout),
)
