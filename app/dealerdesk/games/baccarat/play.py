"""One coup at the baccarat table."""

from collections.abc import Sequence
from typing import Annotated, Any, ClassVar, Literal, Self

from msgspec import Meta
from msgspec.structs import replace

from dealerdesk.core.bets import Bet, Bets, Pays, check_bets, settle_bets
from dealerdesk.core.cards import parse_rank, rank_text
from dealerdesk.core.chips import ChipSet
from dealerdesk.core.errors import Incomplete, InputError
from dealerdesk.core.i18n import N_, _
from dealerdesk.core.schema import Name
from dealerdesk.core.settlement import Settlement
from dealerdesk.core.text import excerpt
from dealerdesk.games.baccarat import commentary
from dealerdesk.games.baccarat.guide import guide
from dealerdesk.games.baccarat.mishaps import MISHAPS
from dealerdesk.games.baccarat.rules import (
    SIDES,
    SPOTS,
    BaccaratRules,
    Hands,
    Verdict,
    Winner,
    betting_warnings,
    total,
    verdict_of,
    winning_spots,
)
from dealerdesk.games.game import Game, Instruction, Play

# What a dealer who enters only the winner can add.
MARKS = ("player_pair", "banker_pair", "banker_six")
MAX_MISHAPS = 50


class Coup(Play, frozen=True, kw_only=True, tag="baccarat"):
    SPOTS: ClassVar[tuple[str, ...]] = SPOTS

    cards: Annotated[tuple[Name | int, ...], Meta(max_length=52)] = ()
    winner: Winner | None = None
    """Stands in for the cards. The three marks are then None until someone says yes or no."""
    player_pair: bool | None = None
    banker_pair: bool | None = None
    banker_six: bool | None = None
    bets: Bets | None = None
    cut: Literal["before", "during"] | None = None
    mishaps: Annotated[tuple[Name, ...], Meta(max_length=MAX_MISHAPS)] = ()

    def __post_init__(self) -> None:
        for code in self.mishaps:
            if code not in MISHAPS:
                raise ValueError(_("There is no mishap named {name}.").format(name=excerpt(code)))

    def ranks(self) -> list[str]:
        return [parse_rank(card) for card in self.cards]

    def hands(self) -> Hands:
        hands = Hands()
        for rank in self.ranks():
            side = hands.next_side
            if side is None:
                raise InputError(
                    _("The {card} is one card too many. {reason}").format(
                        card=rank_text(rank), reason=commentary.closing_reason(hands)
                    )
                )
            hands = hands.with_card(side, rank)
        return hands

    def verdict(self) -> Verdict:
        if self.winner is None:
            return verdict_of(self.hands())
        return Verdict(self.winner, bool(self.player_pair), bool(self.banker_pair), bool(self.banker_six))

    def _question(self, rules: BaccaratRules) -> Instruction | None:
        """What a payout still depends on when only the winner is known."""
        backed = {bet.spot for bet in self.placed_bets()}
        banker_backed = self.bets is None or "banker" in backed
        if self.winner == "banker" and rules.banker_six_reduced and banker_backed and self.banker_six is None:
            return Instruction(
                _("Did Banker win on 6?"), _("It pays less on 6. Press 6 for yes, or 0 for no.")
            )
        if any(f"{side}-pair" in backed and getattr(self, f"{side}_pair") is None for side in SIDES):
            return Instruction(
                _("Was there a pair?"), _("Press 1 for a Player pair, 2 for a Banker pair, or 0 for no more.")
            )
        return None

    def _outcome(self, rules: BaccaratRules) -> dict[str, Any]:
        if self.winner is None:
            if any(getattr(self, mark) is not None for mark in MARKS):
                raise InputError(_("Pairs and a win on 6 are given with the winner, not with cards."))
            hands = self.hands()
            if hands.next_side:
                step = commentary.instruction(hands)
                raise Incomplete(
                    _("Another card is due. {step}: {reason}").format(step=step[0], reason=step[1])
                )
            winner = verdict_of(hands).winner
            return {
                "winner": winner,
                "player_total": total(hands.player),
                "banker_total": total(hands.banker),
            }
        if self.cards:
            raise InputError(_("Give the cards or the winner, not both."))
        if self.banker_six and self.winner != "banker":
            raise InputError(_("Only a Banker win can be a win on 6."))
        if question := self._question(rules):
            raise Incomplete(question.headline)
        return {"winner": self.winner, "player_total": None, "banker_total": None}

    def settle(self, rules: BaccaratRules, chips: ChipSet) -> Settlement:
        check_bets(self.placed_bets(), SPOTS, chips)
        outcome = self._outcome(rules)
        return settle_bets(self.bets, self.pays(rules), chips, outcome, self.bet_warnings(rules))

    def pays(self, rules: BaccaratRules) -> Pays:
        return winning_spots(self.verdict(), rules)

    def placed_bets(self) -> Sequence[Bet]:
        return self.bets or ()

    def bet_warnings(self, rules: BaccaratRules) -> tuple[str, ...]:
        return betting_warnings(self.placed_bets(), rules)

    @property
    def ends_shoe(self) -> bool:
        return self.cut is not None or any(MISHAPS[code].effect == "new-shoe" for code in self.mishaps)

    def _marks(self) -> list[str]:
        return [*commentary.pair_names(self.verdict()), *([_("Won on 6")] if self.banker_six else [])]

    def instruction(self, rules: BaccaratRules) -> Instruction:
        if self.winner is None:
            return commentary.instruction(self.hands())
        reason = " · ".join([_("Winner only, no cards."), *self._marks()])
        return self._question(rules) or Instruction(commentary.winner_text(self.verdict()), reason)

    def summary(self, result: Settlement) -> str:
        headline = (
            commentary.winner_text(self.verdict()) if self.winner else commentary.score_text(self.hands())
        )
        return " · ".join([headline, *self._marks()])

    def details(self, rules: BaccaratRules, chips: ChipSet) -> list[str]:
        lines = [
            f"{commentary.spot_name(side)}: {' '.join(map(rank_text, hand))} = {total(hand)}"
            for side, hand in zip(SIDES, self.hands(), strict=True)
            if hand
        ]
        if self.winner:
            lines.append(_("Winner only, no cards."))
        if self.cut:
            lines.append(_("Cut card: the shoe's last coup."))
        return lines + [f"{_(MISHAPS[code].what)}: {_(MISHAPS[code].ruling)}" for code in self.mishaps]

    @staticmethod
    def spot_name(spot: str) -> str:
        return commentary.spot_name(spot)

    def tokens(self) -> list[str]:
        notes = [f"mishap {code}" for code in self.mishaps] + ([f"cut {self.cut}"] if self.cut else [])
        if self.winner is None:
            return notes + self.ranks()
        marks = [f"mark {mark}" for mark in MARKS if getattr(self, mark)]
        said_no = any(getattr(self, mark) is False for mark in MARKS)
        return [*notes, f"winner {self.winner}", *marks, *(["no-more"] if said_no else [])]

    def take(self, token: str, rules: BaccaratRules, chips: ChipSet) -> Self:
        match token.split():
            case ["winner", winner]:
                if self.cards and self.hands().next_side is None:
                    raise InputError(_("The cards have already decided this coup."))
                return replace(self, cards=(), winner=winner, banker_six=None)
            case ["mark", "banker_six"] if self.winner != "banker":
                raise InputError(_("Only a Banker win can be a win on 6."))
            case ["mark", mark] if self.winner:
                return replace(self, **{mark: not getattr(self, mark)})
            case ["no-more"] if self.winner:
                return replace(self, **{mark: bool(getattr(self, mark)) for mark in MARKS})
            case ["cut", when]:
                return replace(self, cut=when)
            case ["mishap", code]:
                return replace(self, mishaps=(*self.mishaps, code)[-MAX_MISHAPS:])
        if self.winner:
            raise InputError(_("Give the cards or the winner, not both."))
        dealt = replace(self, cards=(*self.cards, token))
        dealt.hands()
        return dealt

    def play(self, bets: tuple[Bet, ...] | None) -> Self:
        return replace(self, bets=bets)


GAME = Game("baccarat", N_("Baccarat"), Coup, Coup, guide, kept_on_retype=("cut ", "mishap "))
