"""Totals, verdicts and the dealer's next move, in words."""

from collections.abc import Sequence
from typing import NamedTuple

from dealerdesk.core.cards import rank_text
from dealerdesk.core.i18n import _, pgettext
from dealerdesk.core.text import joined
from dealerdesk.games.blackjack import keys
from dealerdesk.games.blackjack.rules import (
    BlackjackRules,
    GuestHand,
    HandVerdict,
    Total,
    dealer_draws,
    is_blackjack,
    total,
)
from dealerdesk.games.interface.guide import Instruction


def blackjack_name() -> str:
    """Names the hand. Chinese calls the game something else."""
    return pgettext("hand", "Blackjack")


def ranks_text(ranks: Sequence[str]) -> str:
    return " ".join(map(rank_text, ranks))


def total_kind(of: Total) -> str:
    if of.is_bust:
        return _("Bust")
    return _("Soft") if of.soft else _("Hard")


def total_text(hand: GuestHand) -> str:
    return blackjack_name() if hand.is_blackjack else f"{total_kind(hand.total)} {hand.total.points}"


def mark_names(hand: GuestHand) -> list[str]:
    return [key.label for field, key in keys.MARKS.items() if getattr(hand, field)]


def hand_text(hand: GuestHand) -> str:
    return joined(ranks_text(hand.ranks), total_text(hand), *mark_names(hand))


def verdict_text(verdict: HandVerdict) -> str:
    return {
        HandVerdict.BLACKJACK: _("Blackjack wins"),
        HandVerdict.WIN: _("The hand wins"),
        HandVerdict.PUSH: _("Push"),
        HandVerdict.LOSE: _("The hand loses"),
        HandVerdict.BUST: _("Bust"),
        HandVerdict.SURRENDER: keys.MARKS["surrendered"].label,
    }[verdict]


def dealer_result(dealer: Sequence[str]) -> str:
    if is_blackjack(dealer):
        return _("Dealer has blackjack")
    text = _("Dealer busts with {total}") if total(dealer).is_bust else _("Dealer has {total}")
    return text.format(total=total(dealer).points)


class Settling(NamedTuple):
    """Which hands the dealer pays, pushes and takes, and the same as one sentence."""

    pay: str
    push: str
    take: str
    sentence: str


def settling(dealer: Sequence[str]) -> Settling:
    points = total(dealer).points
    rest = _("All the rest")
    if is_blackjack(dealer) and dealer[0] == "A":
        return Settling("", blackjack_name(), rest, _("Pay insurance, push blackjack, take the rest."))
    if is_blackjack(dealer):
        return Settling("", blackjack_name(), rest, _("Push blackjack, take the rest."))
    if points > 21:
        return Settling(_("21 and under"), "", _("Hands that bust"), _("Pay every hand that has not bust."))
    if points == 21:
        return Settling("", "21", rest, _("Pay only blackjack, push 21, take the rest."))
    if points == 20:
        return Settling("21", "20", rest, _("Pay 21, push 20, take the rest."))
    sentence = _("Pay {over} and over, push {total}, take the rest.").format(over=points + 1, total=points)
    return Settling(_("{total} and over").format(total=points + 1), str(points), rest, sentence)


def drawing_rule(rules: BlackjackRules) -> str:
    if rules.hits_soft_17:
        return _("The dealer draws to 16 and on soft 17, and stands on hard 17.")
    return _("The dealer draws to 16 and stands on every 17.")


def instruction(dealer: Sequence[str], rules: BlackjackRules) -> Instruction:
    points, soft = total(dealer)
    if not dealer:
        return Instruction(
            _("Your up card"), _("When the guests have played, enter your own cards, the up card first.")
        )
    if len(dealer) == 1:
        return Instruction(_("Your hole card"), _("Turn it over and enter it."))
    if dealer_draws(dealer, rules):
        headline = _("Draw on soft {total}") if soft else _("Draw on hard {total}")
        reason = drawing_rule(rules) + " " + _("If no hand is left to beat, press B.")
        return Instruction(headline.format(total=points), reason)
    if is_blackjack(dealer) or points > 21:
        return Instruction(dealer_result(dealer), settling(dealer).sentence)
    headline = _("Stand on soft {total}") if soft else _("Stand on hard {total}")
    return Instruction(headline.format(total=points), settling(dealer).sentence)
