"""What a game must provide."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar, NamedTuple, Protocol, Self

from dealerdesk.core.bets import Bet, Pays
from dealerdesk.core.chips import ChipSet
from dealerdesk.core.schema import Value
from dealerdesk.core.settlement import Settlement


class Play(Value, frozen=True, kw_only=True, tag_field="game"):
    """One round's inputs. It may be unfinished or impossible: `settle` says which.

    The `rules` that its methods take are the game's own section of the house rules.
    """

    SPOTS: ClassVar[tuple[str, ...]] = ()
    """Where guests may bet. Empty for a game without a layout."""

    @property
    def game(self) -> str:
        return str(self.__struct_config__.tag)

    def settle(self, rules: Any, chips: ChipSet) -> Settlement:
        raise NotImplementedError

    def summary(self, result: Settlement) -> str:
        """The result in one short line."""
        raise NotImplementedError

    def details(self, rules: Any, chips: ChipSet) -> list[str]:
        """The inputs in words, a line each. Must also describe an unfinished, void round."""
        raise NotImplementedError

    def tokens(self) -> list[str]:
        """The inputs that would enter this round again, bets apart."""
        raise NotImplementedError

    def pays(self, rules: Any) -> Pays:
        """The winning spots of a finished round."""
        return {}

    def placed_bets(self) -> Sequence[Bet]:
        return ()

    def bet_warnings(self, rules: Any) -> tuple[str, ...]:
        """The table rules that the bets break, known before the result is."""
        return ()

    def score(self, result: Settlement) -> int | None:
        """A figure for the night's best scores, in a game that has them."""
        return None

    @staticmethod
    def spot_name(spot: str) -> str:
        return spot


class Entry(Protocol):
    """A round part-way through being keyed in. Immutable, so that undo is a step back along a list."""

    def take(self, token: str, rules: Any, chips: ChipSet) -> Self:
        """The state after one more input. Raises InputError if the input is impossible here."""

    def play(self, bets: tuple[Bet, ...] | None) -> Play: ...


class Guide(NamedTuple):
    """A game's rules in brief, for the help, the guests' screen and the printed cards."""

    table_title: str
    table: list[tuple[str, str]]
    """What wins, and what it pays."""
    limits: str
    rules: list[str]


class Game(NamedTuple):
    key: str
    title: str
    """Untranslated."""
    play: type[Play]
    entry: Callable[[], Entry]
    guide: Callable[[Any], Guide]
    kept_on_retype: tuple[str, ...] = ()
    """How the inputs begin that stay when a reopened round's result is typed over."""


class Instruction(NamedTuple):
    """What the dealer should do next, and why."""

    headline: str
    reason: str = ""
