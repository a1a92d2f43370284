"""One coup at the baccarat table."""

from collections.abc import Mapping
from enum import StrEnum
from functools import lru_cache
from itertools import zip_longest
from typing import Annotated, ClassVar, Self

from msgspec import Meta
from msgspec.structs import replace

from dealerdesk.core.bets import Bets, Pays
from dealerdesk.core.cards import parse_rank, rank_text
from dealerdesk.core.chips import ChipSet
from dealerdesk.core.errors import Incomplete, InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import Name
from dealerdesk.core.settlement import Settlement
from dealerdesk.games.baccarat import commentary
from dealerdesk.games.baccarat.mishaps import MISHAPS
from dealerdesk.games.baccarat.rules import (
    SPOTS,
    BaccaratRules,
    Hands,
    Side,
    Verdict,
    Winner,
    betting_warnings,
    total,
    verdict_of,
    winning_spots,
)
from dealerdesk.games.interface.guide import Instruction
from dealerdesk.games.interface.play import SpotPlay
from dealerdesk.games.shoe.play import Mishap, ShoePlay


class Mark(StrEnum):
    """What a dealer who enters only the winner can add. Its value is the name of the coup's field."""

    PLAYER_PAIR = "player_pair"
    BANKER_PAIR = "banker_pair"
    BANKER_SIX = "banker_six"


def with_next_card(hands: Hands, rank: str, *, dealing_order: bool) -> Hands:
    side = hands.side_to_enter(dealing_order=dealing_order)
    if side is None:
        text = _("The {card} is one card too many. {reason}")
        raise InputError(text.format(card=rank_text(rank), reason=commentary.closing_reason(hands)))
    return hands.with_card(side, rank)


@lru_cache(maxsize=256)
def _hands_of(cards: tuple[str | int, ...], *, as_turned: bool) -> Hands:
    """Deals the cards into the two hands. It is cached, since one key asks dozens of times."""
    hands = Hands()
    for rank in map(parse_rank, cards):
        hands = with_next_card(hands, rank, dealing_order=not (as_turned and len(cards) == 2))
    return hands


class Coup(ShoePlay, SpotPlay[BaccaratRules], frozen=True, kw_only=True, tag="baccarat"):
    """The cards in dealing order or just the winner, and the bets if they were entered."""

    SPOTS: ClassVar[tuple[str, ...]] = SPOTS
    MISHAPS: ClassVar[Mapping[str, Mishap]] = MISHAPS

    cards: Annotated[tuple[Name | int, ...], Meta(max_length=52)] = ()
    as_turned: bool = False
    """Only in a coup that stopped at two cards: both are Player's."""
    winner: Winner | None = None
    """Stands in for the cards. The three marks are then None until someone says yes or no."""
    player_pair: bool | None = None
    banker_pair: bool | None = None
    banker_six: bool | None = None
    bets: Bets | None = None

    def ranks(self) -> list[str]:
        return [parse_rank(card) for card in self.cards]

    def marks(self) -> dict[Mark, bool | None]:
        return {
            Mark.PLAYER_PAIR: self.player_pair,
            Mark.BANKER_PAIR: self.banker_pair,
            Mark.BANKER_SIX: self.banker_six,
        }

    def hands(self) -> Hands:
        return _hands_of(self.cards, as_turned=self.as_turned)

    def with_hands(self, hands: Hands) -> Self:
        """Returns the coup with these hands, stored in dealing order however they were entered."""
        if len(hands.player) > len(hands.banker) + 1:
            return replace(self, cards=hands.player + hands.banker, as_turned=True)
        in_turn = zip_longest(hands.player, hands.banker)
        return replace(self, cards=tuple(rank for pair in in_turn for rank in pair if rank), as_turned=False)

    def verdict(self) -> Verdict:
        if self.winner is None:
            return verdict_of(self.hands())
        return Verdict(self.winner, bool(self.player_pair), bool(self.banker_pair), bool(self.banker_six))

    def question(self, rules: BaccaratRules) -> Instruction | None:
        """Asks what a payout still depends on when only the winner is known."""
        if self.winner is None:
            return None
        backed = {bet.spot for bet in self.placed_bets()}
        banker_backed = self.bets is None or "banker" in backed
        if (
            self.winner == Winner.BANKER
            and rules.banker_six_reduced
            and banker_backed
            and self.banker_six is None
        ):
            return Instruction(
                _("Did Banker win on 6?"), _("It pays less on 6. Press S for yes, or O for no.")
            )
        pairs = {"player-pair": self.player_pair, "banker-pair": self.banker_pair}
        if any(spot in backed and dealt is None for spot, dealt in pairs.items()):
            return Instruction(
                _("Was there a pair?"), _("Press Y for a Player pair, U for a Banker pair, or O for no more.")
            )
        return None

    def check(self) -> None:
        """Refuses what cannot have happened, in a coup that may be unfinished."""
        if self.winner and self.cards:
            raise InputError(_("Give the cards or the winner, not both."))
        if not self.winner and any(marked is not None for marked in self.marks().values()):
            raise InputError(_("Pairs and a win on 6 are given with the winner, not with cards."))
        if self.banker_six and self.winner != Winner.BANKER:
            raise InputError(_("Only a Banker win can be a win on 6."))

    def settle(self, rules: BaccaratRules, chips: ChipSet) -> Settlement:
        self.check()
        hands = self.hands()
        if question := self.question(rules):
            raise Incomplete(question.headline)
        if not self.winner and hands.next_side:
            step = commentary.instruction(hands, dealing_order=not self.as_turned)
            why = step.reason if hands.is_opened else ""
            text = _("Another card is due: {step}. {reason}").format(step=step.headline, reason=why)
            raise Incomplete(text.strip())
        player, banker = (None, None) if self.winner else map(total, hands)
        winner = self.verdict().winner.value
        return self.paid(rules, chips, {"winner": winner, "player_total": player, "banker_total": banker})

    def pays(self, rules: BaccaratRules) -> Pays:
        return winning_spots(self.verdict(), rules)

    def bet_warnings(self, rules: BaccaratRules) -> tuple[str, ...]:
        return betting_warnings(self.placed_bets(), rules)

    def _mark_names(self) -> list[str]:
        return [*commentary.pair_names(self.verdict()), *([_("Won on 6")] if self.banker_six else [])]

    def instruction(self, rules: BaccaratRules, *, dealing_order: bool = True) -> Instruction:
        if self.winner is None:
            return commentary.instruction(self.hands(), dealing_order=dealing_order)
        reason = " · ".join([_("Winner only, no cards."), *self._mark_names()])
        return self.question(rules) or Instruction(commentary.winner_text(self.verdict()), reason)

    def result_parts(self) -> list[str]:
        """Names the winner, and then the pairs and a win on 6."""
        won = commentary.winner_text(self.verdict()) if self.winner else commentary.score_text(self.hands())
        return [won, *self._mark_names()]

    def summary(self, result: Settlement) -> str:
        return " · ".join(self.result_parts())

    def details(self, rules: BaccaratRules, chips: ChipSet) -> list[str]:
        lines = [
            f"{commentary.spot_name(side)}: {' '.join(map(rank_text, hand))} = {total(hand)}"
            for side, hand in zip(Side, self.hands(), strict=True)
            if hand
        ]
        if self.winner:
            lines.append(_("Winner only, no cards."))
        if self.cut:
            lines.append(_("Cut card: the shoe's last coup."))
        return lines + self.mishap_texts()

    @staticmethod
    def spot_name(spot: str) -> str:
        return commentary.spot_name(spot)
