"""Blackjack's odds, and how its guests are assumed to play."""

from fractions import Fraction

from dealerdesk.core.bets import PUSH
from dealerdesk.core.i18n import _
from dealerdesk.games.blackjack.best_play import Worth, best_play
from dealerdesk.games.blackjack.rules import BlackjackRules
from dealerdesk.games.interface.odds import Ending, Odds, OddsLine

EVEN = Fraction(1)


def _best_play(rules: BlackjackRules) -> tuple[Fraction, Worth]:
    blackjacks, others = best_play(rules.decks, rules.hits_soft_17, rules.surrender, rules.split_hands)
    return Fraction(blackjacks), others


def odds_by_bet(rules: BlackjackRules) -> dict[str, Odds]:
    blackjacks, others = _best_play(rules)
    edge = -blackjacks * rules.blackjack_pays - Fraction(others.gain)
    ten = Fraction(16 * rules.decks, 52 * rules.decks - 1)
    return {
        "hand": Odds(blackjacks + Fraction(others.wins), edge, tuple(sorted({EVEN, rules.blackjack_pays}))),
        "insurance": Odds(ten, 1 - ten * (rules.insurance_pays + 1), (rules.insurance_pays,)),
    }


def odds_lines(rules: BlackjackRules) -> list[OddsLine]:
    odds = odds_by_bet(rules)
    return [
        OddsLine.of(_("A hand, played well"), odds["hand"]),
        OddsLine.of(_("Insurance"), odds["insurance"]),
    ]


def method() -> str:
    return _(
        "Worked out for the best play of every first deal from a full shoe, with later cards drawn from what "
        "those three leave. That is right to about 0.1 of a point. Most guests play worse."
    )


def endings(rules: BlackjackRules) -> list[Ending]:
    """Returns the endings of a hand that is never doubled or split, but has the same edge."""
    blackjacks, others = _best_play(rules)
    wins = Fraction(others.wins)
    losses = wins - Fraction(others.gain)
    return [
        Ending(blackjacks, {"hand": rules.blackjack_pays}),
        Ending(wins, {"hand": EVEN}),
        Ending(1 - blackjacks - wins - losses, {"hand": PUSH}),
        Ending(losses, {}),
    ]


def assumptions() -> list[str]:
    return [
        _(
            "Blackjack: guests play well, and all win or lose together, which "
            "leaves room for doubles and splits."
        )
    ]
