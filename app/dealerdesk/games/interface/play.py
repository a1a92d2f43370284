"""A round's inputs, and the questions that shared code asks of them."""

from abc import abstractmethod
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar

from msgspec.structs import replace

from dealerdesk.core.bets import Bet, Bets, LimitsT, Pays, check_bets, limit_warnings, settle_bets
from dealerdesk.core.chips import ChipSet
from dealerdesk.core.schema import Value, to_plain
from dealerdesk.core.settlement import Settlement

RulesT = TypeVar("RulesT")
"""A game's own section of the house rules."""


class Play(Value, Generic[RulesT], frozen=True, kw_only=True, tag_field="game"):
    """One round's inputs, tagged with its game's key. It may be unfinished or impossible: `settle` says."""

    SPOTS: ClassVar[tuple[str, ...]] = ()
    """Where guests may bet under the default rules. Empty for a game without a layout."""

    @classmethod
    def spots(cls, rules: RulesT) -> tuple[str, ...]:
        """Returns where guests may bet under these rules."""
        return cls.SPOTS

    @property
    def game(self) -> str:
        return str(self.__struct_config__.tag)

    @abstractmethod
    def settle(self, rules: RulesT, chips: ChipSet) -> Settlement:
        """Raises Incomplete for a round that needs more, and InputError for an impossible one."""

    @abstractmethod
    def summary(self, result: Settlement) -> str:
        """Gives the result in one short line."""

    @abstractmethod
    def details(self, rules: RulesT, chips: ChipSet) -> list[str]:
        """Gives the inputs in words, a line each. It must also describe an unfinished, void round."""

    def pays(self, rules: RulesT) -> Pays:
        """Returns the winning spots of a finished round."""
        return {}

    def entered_bets(self) -> tuple[Bet, ...] | None:
        """Returns the bets, or None where only the result was entered. With none, nobody bet."""
        return None

    def placed_bets(self) -> tuple[Bet, ...]:
        return self.entered_bets() or ()

    def result_only(self) -> Self:
        """Returns the same round as a dealer who enters no bets would log it."""
        return self

    def stakes(self, rules: RulesT) -> list[int] | None:
        """Returns what each guest staked against the house, or None where that was not entered."""
        bets = self.entered_bets()
        return None if bets is None else [bet.stake for bet in bets]

    def bet_warnings(self, rules: RulesT) -> tuple[str, ...]:
        """Returns the codes of the table rules that the bets break. It needs no result."""
        return ()

    def guests(self) -> list[str | None]:
        """Says whose each of the settlement's `nets` is. None is a guest with no name."""
        return [bet.guest for bet in self.placed_bets()]

    def nets_json(self, result: Settlement) -> dict[str, object]:
        """Returns each guest's gain, as `settle` prints it."""
        return {}

    def score(self, result: Settlement) -> int | None:
        """Returns the figure for the night's best scores, in a game that has them."""
        return None

    def scored_by(self, badge: str) -> Self:
        """Returns the same play under a guest's name, in a game that has scores."""
        return self

    @staticmethod
    def spot_name(spot: str) -> str:
        return spot

    @classmethod
    def group_name(cls, spot: str) -> str:
        """Returns a short name that the spot shares with others of its kind, for a heading."""
        return cls.spot_name(spot)


class SpotPlay(Play[LimitsT], frozen=True, kw_only=True):
    """A round of a game whose bets lie on spots. The game declares the field `bets`, after its own."""

    if TYPE_CHECKING:
        bets: Bets | None = None

    def entered_bets(self) -> tuple[Bet, ...] | None:
        return self.bets

    def result_only(self) -> Self:
        return replace(self, bets=None)

    def bet_warnings(self, rules: LimitsT) -> tuple[str, ...]:
        return limit_warnings(self.placed_bets(), rules)

    def paid(self, rules: LimitsT, chips: ChipSet, outcome: dict[str, object]) -> Settlement:
        """Checks the bets of a finished round, and pays them."""
        check_bets(self.placed_bets(), self.spots(rules), chips)
        return settle_bets(self.bets, self.pays(rules), chips, outcome, self.bet_warnings(rules))

    def nets_json(self, result: Settlement) -> dict[str, object]:
        settled = zip(self.placed_bets(), result.nets, strict=True)
        return {"bets": [to_plain(bet) | {"net": net} for bet, net in settled]}


AnyPlay = Play[Any]
PlayT = TypeVar("PlayT", bound=AnyPlay)
