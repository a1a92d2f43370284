"""The blackjack table at one moment, and what it can say of a guest's hand."""

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.games.blackjack import commentary
from dealerdesk.games.blackjack.game import GAME
from dealerdesk.games.blackjack.play import Deal
from dealerdesk.games.blackjack.rules import BlackjackRules, GuestHand, dealer_draws
from dealerdesk.games.shoe.controls import ShoeMoment
from dealerdesk.games.shoe.shoe import Shoe
from dealerdesk.games.table.state import Closed, Saved

_BUST = ("T", "6", "T")
"""A dealer's hand that every live hand beats."""


def payment_text(gain: int) -> str:
    if gain == 0:
        return _("Stake back")
    text = _("Pay {amount}") if gain > 0 else _("Take {amount}")
    return text.format(amount=amount_text(abs(gain)))


class DealMoment(ShoeMoment):
    """What blackjack's controls and its view need to know."""

    GAME = GAME
    BETWEEN_ROUNDS = Shoe
    between_rounds: Shoe[Deal]
    play: Deal
    rules: BlackjackRules

    @property
    def tracking(self) -> bool:
        is_open = not isinstance(self.phase, Saved | Closed)
        return super().tracking or (is_open and bool(self.play.hands))

    @property
    def played_cards(self) -> list[str]:
        """The dealer's finished hand in the round on show. It is empty until he has played."""
        ranks = self.play.ranks
        return ranks if self.result and not dealer_draws(ranks, self.rules) else []

    def judged_against(self) -> str:
        if not (self.played_cards and self.logged):
            return _("The dealer has not played yet.")
        cards = commentary.ranks_text(self.played_cards)
        return _("Against {round}: {cards}").format(round=self.logged.title(), cards=cards)

    def answer(self, hand: GuestHand) -> list[str]:
        """Says what to do with a checked hand's stake, and then with its insurance."""
        dealer = self.played_cards
        gain = hand.gain(dealer or _BUST, self.rules, self.chips)
        if not dealer:
            return [
                _("If it wins, pay {amount}").format(amount=amount_text(gain))
                if gain > 0
                else payment_text(gain)
            ]
        answers = [payment_text(gain), commentary.verdict_text(hand.verdict(dealer))]
        if hand.insurance:
            insurance = payment_text(hand.insurance_gain(dealer, self.rules, self.chips))
            answers.append(_("Insurance: {payment}").format(payment=insurance))
        return answers
