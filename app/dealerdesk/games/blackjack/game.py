"""Blackjack, as shared code sees it."""

from fractions import Fraction

from dealerdesk.core.i18n import N_
from dealerdesk.games.blackjack.guide import guide
from dealerdesk.games.blackjack.play import WARNINGS, Deal
from dealerdesk.games.blackjack.rules import BlackjackRules
from dealerdesk.games.blackjack.simulation import random_deal
from dealerdesk.games.interface.game import Game, SampleRound
from dealerdesk.games.shoe.shoe import NewShoe

GAME = Game[BlackjackRules, Deal](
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
    guide=guide,
    warnings=WARNINGS,
    facts=[NewShoe],
    sample=SampleRound("6K2", {"dealer_total": 18}),
    random_play=random_deal,
    demo_series=lambda log: log.write(NewShoe()),
)
