"""The game, as shared code sees it."""

from fractions import Fraction
from typing import TYPE_CHECKING, ClassVar

from dealerdesk.games.dragon_tiger.play import Duel, DuelRules, guide, random_duel
from msgspec.structs import replace

from dealerdesk.core.errors import InputError
from dealerdesk.games.interface.game import Game, SampleRound
from dealerdesk.games.interface.inputs import Entry, Follows, Input

if TYPE_CHECKING:
    from dealerdesk.games.interface.planning import Planning


class TurnCard(Input, frozen=True):
    """The next card."""

    FOLLOWS: ClassVar[Follows] = Follows.SURPLUS
    rank: str

    def text(self) -> str:
        return self.rank


class DuelEntry(Entry[DuelRules], frozen=True, kw_only=True):
    """The cards so far."""

    ranks: tuple[str, ...] = ()

    def take(self, entered, rules, chips):
        if len(self.ranks) == 2:
            raise InputError("A round has only two cards.")
        return replace(self, ranks=(*self.ranks, entered.rank))

    def play(self, bets):
        return Duel(ranks=self.ranks, bets=bets)


def _planning() -> "Planning[DuelRules]":
    from dealerdesk.games.dragon_tiger.planning import PLANNING

    return PLANNING


GAME = Game(
    key="dragon_tiger",
    title="Dragon Tiger",
    default_rules=DuelRules(minimum=50, maximum=500, side_pays=Fraction(1), tie_pays=Fraction(8)),
    play_type=Duel,
    blank=DuelEntry(),
    inputs_for=lambda duel: [TurnCard(rank) for rank in duel.ranks],
    guide=guide,
    sample=SampleRound("K5", {"winner": "dragon"}),
    random_play=random_duel,
    planning=_planning,
)
