"""A round of blackjack as it is keyed in."""

from typing import ClassVar, Self

from msgspec.structs import replace

from dealerdesk.core.bets import Bet
from dealerdesk.core.cards import rank_text
from dealerdesk.core.chips import ChipSet
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.games.blackjack.keys import ALL_BUST
from dealerdesk.games.blackjack.play import Deal
from dealerdesk.games.blackjack.rules import BlackjackRules, GuestHand
from dealerdesk.games.interface.inputs import Entry, Follows, Input
from dealerdesk.games.shoe.play import Cut


class DealerCard(Input, frozen=True):
    """The dealer's next card, by its rank."""

    FOLLOWS: ClassVar[Follows] = Follows.SURPLUS
    rank: str

    def text(self) -> str:
        return rank_text(self.rank)


class AllBust(Input, frozen=True):
    """Ends the round without the rest of the dealer's hand."""

    FOLLOWS: ClassVar[Follows] = Follows.SURPLUS

    def text(self) -> str:
        return ALL_BUST.label


class PutHand(Input, frozen=True):
    """Puts a guest's hand at this index, in place of any that is there. None takes that one away."""

    FOLLOWS: ClassVar[Follows] = Follows.NEXT_ROUND
    index: int
    hand: GuestHand | None


class DealEntry(Entry[BlackjackRules], frozen=True, kw_only=True):
    deal: Deal = Deal()
    missing: str = ""

    def _with(self, entered: Input) -> Deal:
        deal = self.deal
        match entered:
            case DealerCard() | AllBust() if deal.all_bust:
                raise InputError(_("All bust has ended this round."))
            case DealerCard(rank):
                return replace(deal, dealer=(*deal.dealer, rank))
            case AllBust():
                return replace(deal, all_bust=True)
            case PutHand(index, hand):
                hands = deal.entered_hands
                return replace(deal, hands=(*hands[:index], *([hand] if hand else []), *hands[index + 1 :]))
        # The guests are dealt to before anything is entered, so the cut card always comes during a round.
        return deal.with_note(entered, Cut.DURING)

    def take(self, entered: Input, rules: BlackjackRules, chips: ChipSet) -> Self:
        deal = self._with(entered)
        # Checking every hand again for each new one would make a long round slow to reopen.
        hands = (entered.hand,) if isinstance(entered, PutHand) and entered.hand else deal.hands
        replace(deal, hands=hands).check(rules, chips)
        return replace(self, deal=deal, missing=deal.unfinished(rules))

    def unfinished(self) -> str:
        """Says what is missing. Hands that have all bust do not end the round, as more may follow."""
        return self.missing

    def play(self, bets: tuple[Bet, ...] | None) -> Deal:
        return self.deal if bets is None else replace(self.deal, hands=self.deal.entered_hands)

    def piece(self, place: int, index: int) -> str | None:
        ranks = self.deal.ranks
        return ranks[index] if index < len(ranks) else None


def inputs_for(deal: Deal) -> list[Input]:
    hands = (PutHand(index, hand) for index, hand in enumerate(deal.entered_hands))
    return [*deal.notes(), *hands, *map(DealerCard, deal.ranks), *([AllBust()] if deal.all_bust else [])]


BLANK = DealEntry()
