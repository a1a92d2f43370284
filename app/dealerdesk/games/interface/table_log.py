"""What a game keeps between rounds, such as a shoe or the seating, and its view of the books."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from typing import Generic, Protocol

from dealerdesk.core.chips import ChipSet
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import Fact, FactT
from dealerdesk.core.settlement import Settlement
from dealerdesk.games.interface.play import PlayT, RulesT


@dataclass(frozen=True, slots=True)
class PlayedRound(Generic[RulesT, PlayT]):
    """A logged round as it now stands, with the rules that it was played by."""

    subject: str
    number: int
    place: str
    since: int
    play: PlayT
    result: Settlement | None
    """None for a void round."""
    rules: RulesT
    chips: ChipSet
    practice: bool
    series: str
    rules_version: str
    revision: str
    """Names the record that holds this version of it."""

    @property
    def stands(self) -> bool:
        return self.result is not None and not self.practice

    def title(self) -> str:
        """Names the round by its number and its result."""
        outcome = self.play.summary(self.result) if self.result else _("Void")
        return _("Round {number} ({result})").format(number=self.number, result=outcome)


class TableLog(Protocol[RulesT, PlayT]):
    """One game's records at this laptop's table."""

    def recent(self, count: int) -> list[PlayedRound[RulesT, PlayT]]:
        """Returns the latest rounds, oldest first."""

    def best(self, count: int) -> list[PlayedRound[RulesT, PlayT]]:
        """Returns the night's highest scores at any table, with one place for each named guest."""

    def latest_facts(self, kind: type[FactT], count: int) -> dict[str, FactT]:
        """Returns the latest facts of a kind as they now stand, by subject and newest first."""

    def write(self, fact: Fact, subject: str = "") -> str:
        """Starts a subject, or replaces the version that stands. Returns the subject."""


class BetweenRounds:
    """What lasts from round to round. It is worked out from the log, so a crash cannot lose it."""

    def catch_up(self) -> None:
        """Reads the log afresh, because it may have been changed from elsewhere."""

    def series_for_new_round(self) -> str:
        """Returns the series, such as a shoe, that the round being saved belongs to."""
        return ""

    def follow_new_round(self) -> None:
        """Takes in the round that has just been logged, which can be quicker than catching up."""
        self.catch_up()


def streak(latest_first: Iterable[str]) -> str:
    """Says how often the latest result has come in a row, from three times on."""
    for name, run in groupby(latest_first):
        count = len(list(run))
        return (
            _("{result} {count} times running").format(result=name, count=count) if name and count > 2 else ""
        )
    return ""
