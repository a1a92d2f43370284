"""The shoe in play at this table."""

from typing import ClassVar, Generic, TypeVar

from dealerdesk.core.schema import Fact, Name
from dealerdesk.games.interface.table_log import BetweenRounds, PlayedRound, TableLog
from dealerdesk.games.shoe.play import ShoePlay

SHOES_SEARCHED = 20
MOST_ROUNDS = 160
"""A table that never starts a new shoe keeps this many of its latest rounds in view."""

ShoePlayT = TypeVar("ShoePlayT", bound=ShoePlay, covariant=True)


class NewShoe(Fact, frozen=True, kw_only=True):
    """The start of a shoe. Its rounds name its subject as their series."""

    KIND: ClassVar[str] = "shoe"
    turned: Name | None = None
    """The rank that said how many cards to burn, if one was turned."""
    withdrawn: bool = False
    """Started by mistake, and taken back before its first round."""


class Shoe(BetweenRounds, Generic[ShoePlayT]):
    """The rounds dealt since the last shuffle."""

    def __init__(self, log: TableLog[object, ShoePlayT]) -> None:
        self._log = log
        self._load("", None, [])

    def _load(self, subject: str, turned: str | None, rounds: list[PlayedRound[object, ShoePlayT]]) -> None:
        self.subject = subject
        """Empty until the dealer starts a shoe."""
        self._turned = turned
        self.rounds = rounds

    def catch_up(self) -> None:
        shoes = self._log.latest_facts(NewShoe, SHOES_SEARCHED)
        subject = next((subject for subject, shoe in shoes.items() if not shoe.withdrawn), "")
        rounds = [played for played in self._log.recent(MOST_ROUNDS) if played.series == subject]
        self._load(subject, shoes[subject].turned if subject else None, rounds)

    @property
    def finished(self) -> bool:
        return bool(self.rounds) and self.rounds[-1].play.ends_shoe

    @property
    def is_unused(self) -> bool:
        """Whether a shoe has been started, and no round dealt from it."""
        return bool(self.subject) and not self.rounds

    def start(self, turned: str | None) -> None:
        self._load(self._log.write(NewShoe(turned=turned)), turned, [])

    def withdraw(self) -> None:
        """Brings back the shoe that was in play before this one."""
        self._log.write(NewShoe(turned=self._turned, withdrawn=True), self.subject)
        self.catch_up()

    def series_for_new_round(self) -> str:
        """Returns the shoe in play. Dealing on after the cut card starts a new one, with no burn."""
        if self.finished:
            self.start(None)
        return self.subject

    def follow_new_round(self) -> None:
        self.rounds = [*self.rounds, *self._log.recent(1)][-MOST_ROUNDS:]
