"""Blackjack, as shared code sees it."""

from fractions import Fraction
from typing import TYPE_CHECKING

from dealerdesk.core.i18n import N_
from dealerdesk.games.blackjack.entry import DealEntry, inputs_for
from dealerdesk.games.blackjack.guide import guide
from dealerdesk.games.blackjack.play import WARNINGS, Deal
from dealerdesk.games.blackjack.rules import BlackjackRules
from dealerdesk.games.blackjack.simulation import random_deal
from dealerdesk.games.interface.game import Game, SampleRound
from dealerdesk.games.interface.inputs import Input
from dealerdesk.games.shoe.shoe import NewShoe

if TYPE_CHECKING:
    from dealerdesk.games.interface.planning import Planning


def _planning() -> "Planning[BlackjackRules]":
    from dealerdesk.games.blackjack.planning import PLANNING

    return PLANNING


GAME = Game[BlackjackRules, Deal, Input](
    key="blackjack",
    title=N_("Blackjack"),
    default_rules=BlackjackRules(
        decks=6,
        minimum=50,
        maximum=500,
        blackjack_pays=Fraction(3, 2),
        insurance_pays=Fraction(2),
        hits_soft_17=False,
        surrender=False,
        split_hands=4,
    ),
    play_type=Deal,
    blank=DealEntry(),
    inputs_for=inputs_for,
    guide=guide,
    warnings=WARNINGS,
    facts=[NewShoe],
    sample=SampleRound("6K2", {"dealer_total": 18}),
    random_play=random_deal,
    demo_series=lambda log: log.write(NewShoe()),
    planning=_planning,
)
