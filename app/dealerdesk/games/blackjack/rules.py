"""Blackjack: totals, the dealer's drawing rule, and what a guest's hand may do and is paid."""

from collections.abc import Sequence
from enum import StrEnum, auto
from fractions import Fraction
from typing import Annotated, NamedTuple

from msgspec import Meta

from dealerdesk.core.bets import check_limits
from dealerdesk.core.cards import parse_rank
from dealerdesk.core.chips import ChipSet
from dealerdesk.core.errors import Incomplete, InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import Amount, Name, PositiveAmount, Value

POINTS = {"A": 1, **{str(pips): pips for pips in range(2, 10)}, **dict.fromkeys("TJQK", 10)}
Cards = Annotated[tuple[Name | int, ...], Meta(max_length=52)]


class BlackjackRules(Value, frozen=True, kw_only=True):
    decks: Annotated[int, Meta(ge=1, le=100)]
    minimum: PositiveAmount
    maximum: PositiveAmount
    blackjack_pays: Fraction
    insurance_pays: Fraction
    hits_soft_17: bool
    surrender: bool
    split_hands: Annotated[int, Meta(ge=2, le=8)]
    """The most hands that splitting a pair may make."""

    def __post_init__(self) -> None:
        check_limits(self.minimum, self.maximum)

    def minimum_on(self, spot: str) -> int:
        return self.minimum

    def maximum_on(self, spot: str) -> int:
        return self.maximum


class Total(NamedTuple):
    """What some cards come to. It is soft while an ace counts as 11."""

    points: int
    soft: bool

    @property
    def is_bust(self) -> bool:
        return self.points > 21

    def dealer_draws(self, hits_soft_17: bool) -> bool:
        return self.points < 17 or (hits_soft_17 and self == (17, True))


def best_total(hard: int, has_ace: bool) -> Total:
    """Returns a hand's best total, given its total with every ace counted as 1."""
    return Total(hard + 10, True) if has_ace and hard <= 11 else Total(hard, False)


def total(ranks: Sequence[str]) -> Total:
    return best_total(sum(POINTS[rank] for rank in ranks), "A" in ranks)


def is_blackjack(ranks: Sequence[str]) -> bool:
    return len(ranks) == 2 and total(ranks).points == 21


def dealer_draws(ranks: Sequence[str], rules: BlackjackRules) -> bool:
    return total(ranks).dealer_draws(rules.hits_soft_17)


class HandVerdict(StrEnum):
    BLACKJACK = auto()
    WIN = auto()
    PUSH = auto()
    LOSE = auto()
    BUST = auto()
    SURRENDER = auto()


class GuestHand(Value, frozen=True, kw_only=True):
    """A guest's finished hand. `stake` is the first stake, and a split hand begins with its pair's card."""

    cards: Cards
    stake: PositiveAmount
    doubled: bool = False
    split: bool = False
    surrendered: bool = False
    insurance: Amount = 0
    guest: Name | None = None

    @property
    def ranks(self) -> list[str]:
        return [parse_rank(card) for card in self.cards]

    @property
    def total(self) -> Total:
        return total(self.ranks)

    @property
    def is_blackjack(self) -> bool:
        return is_blackjack(self.ranks) and not self.split

    @property
    def is_split_ace(self) -> bool:
        return self.split and self.ranks[:1] == ["A"]

    @property
    def is_short(self) -> bool:
        """Whether it lacks a card that it must have."""
        return len(self.cards) < (3 if self.doubled else 2)

    @property
    def is_live(self) -> bool:
        """Whether the dealer has to play his hand against it."""
        return not (self.total.is_bust or self.surrendered or self.is_blackjack)

    @property
    def at_risk(self) -> int:
        return 2 * self.stake if self.doubled else self.stake

    @property
    def may_hit(self) -> bool:
        return self.total.points < 21 and not (self.doubled or self.surrendered or self.is_split_ace)

    @property
    def may_double(self) -> bool:
        return self.may_hit and len(self.cards) == 2

    @property
    def may_split(self) -> bool:
        return self.may_double and len({POINTS[rank] for rank in self.ranks}) == 1

    def may_surrender(self, rules: BlackjackRules) -> bool:
        return rules.surrender and self.may_double and not self.split

    def check(self, dealer: Sequence[str], rules: BlackjackRules) -> None:
        """Refuses a hand that nobody can have played against these cards."""
        count = len(self.cards)
        if self.insurance and dealer and dealer[0] != "A":
            raise InputError(
                _("Insurance is only against an ace. The dealer's first card is the one that was up.")
            )
        if total(self.ranks[:-1]).is_bust:
            raise InputError(_("A hand that has bust takes no more cards."))
        if self.surrendered and not rules.surrender:
            raise InputError(_("These rules have no surrender."))
        if self.surrendered and (count > 2 or self.doubled or self.split):
            raise InputError(_("Only the first two cards can be surrendered."))
        if self.doubled and count > 3:
            raise InputError(_("A double is two cards and one more."))
        if self.is_short:
            raise Incomplete(
                _("A double is two cards and one more.")
                if self.doubled
                else _("A hand has two cards or more.")
            )

    def verdict(self, dealer: Sequence[str]) -> HandVerdict:
        # The dealer looks before anyone plays, so nothing that was done with the hand counts.
        if is_blackjack(dealer):
            return HandVerdict.PUSH if self.is_blackjack else HandVerdict.LOSE
        if self.surrendered:
            return HandVerdict.SURRENDER
        if self.total.is_bust:
            return HandVerdict.BUST
        if self.is_blackjack:
            return HandVerdict.BLACKJACK
        dealers = total(dealer)
        if dealers.is_bust or self.total.points > dealers.points:
            return HandVerdict.WIN
        return HandVerdict.PUSH if self.total.points == dealers.points else HandVerdict.LOSE

    def gain(self, dealer: Sequence[str], rules: BlackjackRules, chips: ChipSet) -> int:
        """Returns what the hand wins or loses, insurance apart."""
        match self.verdict(dealer):
            case HandVerdict.BLACKJACK:
                return chips.winnings(self.stake, rules.blackjack_pays)
            case HandVerdict.WIN:
                return self.at_risk
            case HandVerdict.PUSH:
                return 0
            case HandVerdict.SURRENDER:
                return chips.round_down(Fraction(self.stake, 2)) - self.stake
        return -self.stake if is_blackjack(dealer) else -self.at_risk

    def insurance_gain(self, dealer: Sequence[str], rules: BlackjackRules, chips: ChipSet) -> int:
        return (
            chips.winnings(self.insurance, rules.insurance_pays) if is_blackjack(dealer) else -self.insurance
        )
