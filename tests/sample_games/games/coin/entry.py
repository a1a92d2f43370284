"""A toss as it is keyed in."""

from typing import ClassVar

from dealerdesk.games.coin.game import CoinRules, Toss

from dealerdesk.games.interface.inputs import Entry, Follows, Input


class Fall(Input, frozen=True):
    """The side that shows."""

    FOLLOWS: ClassVar[Follows] = Follows.SURPLUS
    heads: bool

    def text(self) -> str:
        return "Heads" if self.heads else "Tails"


class TossEntry(Entry[CoinRules], frozen=True, kw_only=True):
    """The toss so far."""

    heads: bool | None = None

    def take(self, entered, rules, chips):
        return TossEntry(heads=entered.heads)

    def play(self, bets):
        return Toss(heads=self.heads)


def inputs_for(toss):
    return [] if toss.heads is None else [Fall(toss.heads)]


BLANK = TossEntry()
