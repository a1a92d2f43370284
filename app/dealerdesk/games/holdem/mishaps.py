"""What goes wrong in the deal, and the usual ruling for each."""

from typing import NamedTuple

from dealerdesk.core.i18n import N_
from dealerdesk.games.holdem.betting import Irregularity

MAX_MISHAPS = 20
MISDEAL = "misdeal"
CARDS_SPEAK = "cards-speak"
"""The program notes this itself when a hand that was shown to be the best is given up."""
NAMED_AGAINST_CARDS = "named-against-cards"


class DealMishap(NamedTuple):
    """What happened and what the dealer is told, both untranslated."""

    what: str
    answer: str


RULINGS = {
    "exposed-card": DealMishap(
        N_("A hole card was exposed in the deal"),
        N_("Finish the deal, swap it for the top card, and make it the first burn. Two are a misdeal."),
    ),
    "early-flop": DealMishap(
        N_("The flop came before the betting was over"),
        N_("Leave the burn. Finish the betting, shuffle the flop back in, and deal a new one with no burn."),
    ),
    "early-card": DealMishap(
        N_("The turn or river came too early"),
        N_("Leave the burn. Finish the betting, shuffle the card back in, and deal a new one with no burn."),
    ),
    "boxed-card": DealMishap(
        N_("A card lay face up in the deck"),
        N_("Show it, set it aside, and deal the next card in its place."),
    ),
    "missed-burn": DealMishap(
        N_("No card was burnt"),
        N_("If anyone has acted, the board stands. If not, burn its first new card and deal another."),
    ),
    MISDEAL: DealMishap(N_("Misdeal"), N_("All chips go back, and the button stays.")),
}

WARNINGS: dict[str, str] = {
    CARDS_SPEAK: N_(
        "A hand that was shown to win was mucked. Cards speak: it still wins, so take that back."
    ),
    NAMED_AGAINST_CARDS: N_("The cards do not agree with the named winner."),
    Irregularity.OUT_OF_TURN: N_("A seat folded out of turn."),
    Irregularity.UNDERSIZED: N_("A bet or raise was less than the minimum."),
    Irregularity.NOT_REOPENED: N_("A seat raised when the betting was not reopened."),
    Irregularity.OVER_STACK: N_("A bet was more than the stack on record."),
    Irregularity.WRONG_STACK: N_("An all-in was not the stack on record."),
    Irregularity.ALL_IN_STANDS: N_("Chips were found after an all-in."),
}
