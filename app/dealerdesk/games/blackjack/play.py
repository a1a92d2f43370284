"""One round at the blackjack table."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Annotated, ClassVar, Self

from msgspec import Meta
from msgspec.structs import replace

from dealerdesk.core.bets import MAX_BETS, Bet, limit_warnings
from dealerdesk.core.cards import parse_rank, rank_text
from dealerdesk.core.chips import ChipSet, amount_text, signed_text
from dealerdesk.core.errors import Incomplete, InputError
from dealerdesk.core.i18n import N_, _
from dealerdesk.core.schema import to_plain
from dealerdesk.core.settlement import Settlement, guest_party, house_pays
from dealerdesk.core.text import joined
from dealerdesk.games.blackjack import commentary
from dealerdesk.games.blackjack.keys import ALL_BUST
from dealerdesk.games.blackjack.mishaps import MISHAPS
from dealerdesk.games.blackjack.rules import (
    POINTS,
    BlackjackRules,
    Cards,
    GuestHand,
    dealer_draws,
    is_blackjack,
    total,
)
from dealerdesk.games.shoe.play import Mishap, ShoePlay

WARNINGS = {
    "over-insured": N_("Insurance is more than half the stake."),
    "split-ace-drew": N_("A split ace took more than one card."),
    "too-many-splits": N_("A guest has split to more hands than the rules allow."),
    "no-look": N_("A hand was played against the dealer's blackjack, so it loses only its first stake."),
}


def _pair_of(hand: GuestHand) -> tuple[object, ...] | None:
    """Returns what the hands of one split have in common."""
    return (hand.guest, hand.stake, POINTS[hand.ranks[0]]) if hand.split else None


class Deal(ShoePlay, frozen=True, kw_only=True, tag="blackjack"):
    """The dealer's cards, the up card first, and the guests' hands if they were entered."""

    MISHAPS: ClassVar[Mapping[str, Mishap]] = MISHAPS

    dealer: Cards = ()
    all_bust: bool = False
    """No hand was left to beat, so the dealer did not finish his own."""
    hands: Annotated[tuple[GuestHand, ...], Meta(max_length=MAX_BETS)] | None = None

    @property
    def ranks(self) -> list[str]:
        return [parse_rank(card) for card in self.dealer]

    @property
    def entered_hands(self) -> tuple[GuestHand, ...]:
        return self.hands or ()

    def check(self, rules: BlackjackRules, chips: ChipSet) -> None:
        """Refuses what cannot have happened, in a round that may be unfinished."""
        dealer = self.ranks
        for count, rank in enumerate(dealer):
            if not dealer_draws(dealer[:count], rules):
                text = _("The {card} is one card too many. {reason}")
                raise InputError(text.format(card=rank_text(rank), reason=commentary.drawing_rule(rules)))
        if self.all_bust and not dealer_draws(dealer, rules):
            raise InputError(_("The dealer's hand is finished, so the round needs no All bust."))
        for hand in self.entered_hands:
            chips.check(hand.stake)
            chips.check(hand.insurance, zero=True)
            hand.check(dealer, rules)
        if self.all_bust and (missing := self._card_needed()):
            raise InputError(missing)

    def _card_needed(self) -> str:
        """Says why the hands cannot be paid while the dealer's own is unfinished."""
        dealer = self.ranks
        may_have_blackjack = len(dealer) < 2 and all(POINTS[rank] in (1, 10) for rank in dealer)
        for hand in self.entered_hands:
            if hand.is_live:
                return _("The dealer must play on against {cards}.").format(
                    cards=commentary.ranks_text(hand.ranks)
                )
            if may_have_blackjack and (hand.is_blackjack or hand.insurance):
                return _("Enter the dealer's two cards first: a blackjack or an insurance depends on them.")
        return ""

    def gains(self, rules: BlackjackRules, chips: ChipSet) -> Iterator[tuple[int, int]]:
        """Yields what each hand gains, and what its insurance does."""
        dealer = self.ranks
        earlier = None
        for hand in self.entered_hands:
            pair = _pair_of(hand)
            is_returned = is_blackjack(dealer) and pair is not None and pair == earlier
            yield (
                0 if is_returned else hand.gain(dealer, rules, chips),
                hand.insurance_gain(dealer, rules, chips),
            )
            earlier = pair

    def unfinished(self, rules: BlackjackRules) -> str:
        if self.all_bust or not dealer_draws(self.ranks, rules):
            return ""
        return _("The dealer's hand is not finished. Enter the next card, or press B if all have bust.")

    def settle(self, rules: BlackjackRules, chips: ChipSet) -> Settlement:
        self.check(rules, chips)
        is_decided = bool(self.hands) and not self._card_needed()
        if not is_decided and (missing := self.unfinished(rules)):
            raise Incomplete(missing)
        dealer = self.ranks
        outcome = {
            "dealer_total": total(dealer).points if dealer else None,
            "dealer_blackjack": is_blackjack(dealer),
        }
        if self.hands is None:
            return Settlement(outcome=outcome)
        nets = tuple(map(sum, self.gains(rules, chips)))
        paid = zip(self.hands, nets, strict=True)
        transfers = tuple(house_pays(guest_party(hand.guest), net) for hand, net in paid if net)
        return Settlement(
            outcome=outcome, tracked=True, nets=nets, transfers=transfers, warnings=self.bet_warnings(rules)
        )

    def bet_warnings(self, rules: BlackjackRules) -> tuple[str, ...]:
        hands = self.entered_hands
        splits = Counter(_pair_of(hand) for hand in hands if hand.split and hand.guest)
        is_played = any(hand.split or hand.surrendered or hand.cards[2:] for hand in hands)
        broken = {
            "over-insured": any(2 * hand.insurance > hand.stake for hand in hands),
            "split-ace-drew": any(hand.is_split_ace and hand.cards[2:] for hand in hands),
            "too-many-splits": any(count > rules.split_hands for count in splits.values()),
            "no-look": is_played and is_blackjack(self.ranks),
        }
        # The limits are on each hand's first stake, whoever's it is.
        limits = limit_warnings([Bet(spot="hand", stake=hand.stake) for hand in hands], rules)
        return (*limits, *(code for code, holds in broken.items() if holds))

    def entered_bets(self) -> tuple[Bet, ...] | None:
        """Says only whether the round is tracked, since no bet is on a spot."""
        return None if self.hands is None else ()

    def result_only(self) -> Self:
        return replace(self, hands=None)

    def stakes(self, rules: BlackjackRules) -> list[int] | None:
        return None if self.hands is None else [hand.at_risk + hand.insurance for hand in self.hands]

    def guests(self) -> list[str | None]:
        return [hand.guest for hand in self.entered_hands]

    def nets_json(self, result: Settlement) -> dict[str, object]:
        settled = zip(self.entered_hands, result.nets, strict=True)
        dealer = self.ranks
        return {
            "hands": [to_plain(hand) | {"verdict": hand.verdict(dealer), "net": net} for hand, net in settled]
        }

    def summary(self, result: Settlement) -> str:
        is_unplayed = self.all_bust or total(self.ranks).points < 17
        return ALL_BUST.label if is_unplayed else commentary.dealer_result(self.ranks)

    def details(self, rules: BlackjackRules, chips: ChipSet) -> list[str]:
        lines = (
            [_("Dealer's cards: {cards}").format(cards=commentary.ranks_text(self.ranks))]
            if self.dealer
            else []
        )
        is_decided = not (dealer_draws(self.ranks, rules) and self._card_needed())
        for hand, gains in zip(self.entered_hands, self.gains(rules, chips), strict=True):
            stake = _("Stake {amount}").format(amount=amount_text(hand.stake))
            insured = hand.insurance and _("Insurance {amount}").format(amount=amount_text(hand.insurance))
            net = is_decided and signed_text(sum(gains))
            lines.append(joined(hand.guest, commentary.hand_text(hand), stake, insured, net))
        if self.cut:
            lines.append(_("Cut card: the shoe's last round."))
        return lines + self.mishap_texts()
