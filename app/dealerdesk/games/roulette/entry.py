"""A spin as it is keyed in."""

from typing import ClassVar, Self

from msgspec.structs import replace

from dealerdesk.core.bets import Bet
from dealerdesk.core.chips import ChipSet
from dealerdesk.core.i18n import _
from dealerdesk.games.interface.inputs import Entry, Follows, Input, out_of_place
from dealerdesk.games.roulette.play import Spin, check_number
from dealerdesk.games.roulette.rules import RouletteRules


class Pocket(Input, frozen=True):
    """The number that the ball is in."""

    FOLLOWS: ClassVar[Follows] = Follows.SURPLUS
    number: str

    def text(self) -> str:
        return self.number


class RightNumber(Input, frozen=True):
    """Which of the numbers that were entered for one spin is its result."""

    number: str


class SpinEntry(Entry[RouletteRules], frozen=True, kw_only=True):
    """The numbers so far. With more than one there is no result."""

    numbers: tuple[str, ...] = ()

    def take(self, entered: Input, rules: RouletteRules, chips: ChipSet) -> Self:
        if isinstance(entered, Pocket):
            check_number(entered.number, rules)
            return replace(self, numbers=(*self.numbers, entered.number))
        if isinstance(entered, RightNumber) and entered.number in self.numbers:
            return replace(self, numbers=(entered.number,))
        raise out_of_place()

    def play(self, bets: tuple[Bet, ...] | None) -> Spin:
        return Spin(number=self.numbers[0] if len(self.numbers) == 1 else "", bets=bets)

    def unfinished(self) -> str:
        if len(self.numbers) < 2:
            return ""
        text = _("{first} and {second} were entered together. Press + and choose.")
        return text.format(first=self.numbers[0], second=self.numbers[1])


def inputs_for(spin: Spin) -> list[Pocket]:
    return [Pocket(spin.pocket)] if spin.pocket else []


BLANK = SpinEntry()
