"""A round as it is keyed in."""

from typing import ClassVar

from dealerdesk.games.dragon_tiger.play import Duel, DuelRules
from msgspec.structs import replace

from dealerdesk.core.errors import InputError
from dealerdesk.games.interface.inputs import Entry, Follows, Input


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


def inputs_for(duel):
    return [TurnCard(rank) for rank in duel.ranks]


BLANK = DuelEntry()
