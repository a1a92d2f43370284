"""Baccarat: the drawing rules, the pay table and the betting checks."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from fractions import Fraction
from typing import Annotated, NamedTuple

from msgspec import Meta

from dealerdesk.core.bets import PUSH, Bet, Pays, check_limits, limit_warnings, stakes_by_guest
from dealerdesk.core.i18n import N_
from dealerdesk.core.schema import Amount, PositiveAmount, Value


class Side(StrEnum):
    """One of the two hands. Its value is the name of its spot."""

    PLAYER = "player"
    BANKER = "banker"


class Winner(StrEnum):
    """How a coup ended. Its value is the name of the spot that won."""

    PLAYER = "player"
    BANKER = "banker"
    TIE = "tie"


class BettingCheck(StrEnum):
    """The warning codes of the Korean guide's betting checks."""

    BOTH_SIDES = "both-sides"
    TIE_ONLY = "tie-only"
    DIFFERENTIAL = "differential"


BETTING_WARNINGS: dict[str, str] = {
    BettingCheck.BOTH_SIDES: N_("A guest backs both Player and Banker."),
    BettingCheck.TIE_ONLY: N_("There are only Tie bets."),
    BettingCheck.DIFFERENTIAL: N_("Player and Banker stakes are too far apart."),
}
SPOTS = ("player", "banker", "tie", "player-pair", "banker-pair")
POINTS = {"A": 1, **{str(pips): pips for pips in range(2, 10)}, **dict.fromkeys("TJQK", 0)}

# For each Banker total, the values of Player's third card that it draws against.
BANKER_DRAWS_AGAINST = (
    *[frozenset(range(10))] * 3,
    frozenset(range(10)) - {8},
    frozenset(range(2, 8)),
    frozenset(range(4, 8)),
    frozenset((6, 7)),
    frozenset[int](),
)


class BaccaratRules(Value, frozen=True, kw_only=True):
    decks: Annotated[int, Meta(ge=1, le=100)]
    minimum: PositiveAmount
    maximum: PositiveAmount
    tie_maximum: PositiveAmount
    player_pays: Fraction
    banker_pays: Fraction
    banker_six_reduced: bool
    banker_six_pays: Fraction
    tie_pays: Fraction
    pair_pays: Fraction
    check_both_sides: bool
    check_tie_only: bool
    check_differential: bool
    differential: Amount
    """The most by which all Player stakes and all Banker stakes may differ."""
    practice_coups: Annotated[int, Meta(ge=0, le=20)]
    court_card_burns: Annotated[int, Meta(ge=0, le=13)]
    """How many cards to burn when a new shoe's turned card is a 10, J, Q or K."""

    def __post_init__(self) -> None:
        check_limits(self.minimum, self.maximum)
        check_limits(self.minimum, self.tie_maximum, "tie_maximum")

    def minimum_on(self, spot: str) -> int:
        return self.minimum

    def maximum_on(self, spot: str) -> int:
        return self.tie_maximum if spot == "tie" else self.maximum


def total(ranks: Sequence[str]) -> int:
    return sum([POINTS[rank] for rank in ranks]) % 10


def is_natural(two_card_total: int) -> bool:
    return two_card_total >= 8


def player_draws(player_total: int) -> bool:
    return player_total <= 5


def banker_draws(banker_total: int, player_third: int | None) -> bool:
    """Whether Banker takes a third card, when neither hand is a natural."""
    if player_third is None:
        return banker_total <= 5
    return player_third in BANKER_DRAWS_AGAINST[banker_total]


def winner_of(player_total: int, banker_total: int) -> Winner:
    if player_total == banker_total:
        return Winner.TIE
    return Winner.PLAYER if player_total > banker_total else Winner.BANKER


class Hands(NamedTuple):
    """Each side's ranks so far."""

    player: tuple[str, ...] = ()
    banker: tuple[str, ...] = ()

    @property
    def is_opened(self) -> bool:
        """Whether both sides have their first two cards."""
        return len(self.player) >= 2 and len(self.banker) >= 2

    @property
    def has_natural(self) -> bool:
        return self.is_opened and any(is_natural(total(hand[:2])) for hand in self)

    def side_to_enter(self, *, dealing_order: bool) -> Side | None:
        """Says whose card is entered next. Cards that are dealt face down are turned Player's two first."""
        if self.is_opened or dealing_order:
            return self.next_side
        return Side.PLAYER if len(self.player) < 2 else Side.BANKER

    def as_turned(self) -> tuple[str, ...]:
        """Returns the ranks in the order in which a dealer turns them over."""
        return (*self.player[:2], *self.banker[:2], *self.player[2:], *self.banker[2:])

    @property
    def next_side(self) -> Side | None:
        """The side that is dealt the next card, or None when the coup is over."""
        if not self.is_opened:
            return Side.PLAYER if len(self.player) <= len(self.banker) else Side.BANKER
        if self.has_natural or len(self.banker) == 3:
            return None
        if len(self.player) == 2 and player_draws(total(self.player)):
            return Side.PLAYER
        third = POINTS[self.player[2]] if len(self.player) == 3 else None
        return Side.BANKER if banker_draws(total(self.banker), third) else None

    def with_card(self, side: Side, rank: str) -> "Hands":
        if side == Side.PLAYER:
            return Hands((*self.player, rank), self.banker)
        return Hands(self.player, (*self.banker, rank))


def is_pair(hand: Sequence[str]) -> bool:
    return len(hand) >= 2 and hand[0] == hand[1]


class Verdict(NamedTuple):
    """The facts about a coup that its payouts depend on."""

    winner: Winner
    player_pair: bool = False
    banker_pair: bool = False
    banker_six: bool = False


def verdict_of(hands: Hands) -> Verdict:
    winner = winner_of(total(hands.player), total(hands.banker))
    won_on_six = winner == Winner.BANKER and total(hands.banker) == 6
    return Verdict(winner, is_pair(hands.player), is_pair(hands.banker), won_on_six)


def printed_odds(spot: str, rules: BaccaratRules) -> Fraction:
    return {"player": rules.player_pays, "banker": rules.banker_pays, "tie": rules.tie_pays}.get(
        spot, rules.pair_pays
    )


def winning_spots(verdict: Verdict, rules: BaccaratRules) -> Pays:
    pays: dict[str, Fraction] = {verdict.winner: printed_odds(verdict.winner, rules)}
    if verdict.banker_six and rules.banker_six_reduced:
        pays["banker"] = rules.banker_six_pays
    if verdict.player_pair:
        pays["player-pair"] = rules.pair_pays
    if verdict.banker_pair:
        pays["banker-pair"] = rules.pair_pays
    if verdict.winner == Winner.TIE:
        pays["player"] = pays["banker"] = PUSH
    return pays


def betting_warnings(bets: Sequence[Bet], rules: BaccaratRules) -> tuple[str, ...]:
    staked: Counter[str] = Counter()
    for bet in bets:
        staked[bet.spot] += bet.stake
    on_player, on_banker = ({bet.guest for bet in bets if bet.guest and bet.spot == side} for side in Side)
    broken = {
        BettingCheck.BOTH_SIDES: rules.check_both_sides and bool(on_player & on_banker),
        BettingCheck.TIE_ONLY: rules.check_tie_only and set(staked) == {"tie"},
        BettingCheck.DIFFERENTIAL: rules.check_differential
        and abs(staked["player"] - staked["banker"]) > rules.differential,
    }
    limits = limit_warnings(bets, rules)
    return (*limits, *(code for code, holds in broken.items() if holds))


def largest_bettors(bets: Sequence[Bet], side: Side) -> tuple[list[str | None], int]:
    """Returns who may turn a side's cards, and their stake. None is a guest with no name."""
    totals = {guest: stake for (spot, guest), stake in stakes_by_guest(bets).items() if spot == side}
    most = max(totals.values(), default=0)
    return [
        guest if isinstance(guest, str) else None for guest, stake in totals.items() if stake == most
    ], most
