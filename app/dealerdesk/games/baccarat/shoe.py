"""The shoe in play at this table."""

from collections.abc import Iterable
from typing import ClassVar

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import Fact, Name
from dealerdesk.games.baccarat.play import Coup
from dealerdesk.games.baccarat.rules import BaccaratRules, Verdict
from dealerdesk.games.baccarat.shoe_count import ShoeCount, UsedCards
from dealerdesk.games.interface.table_log import BetweenRounds, PlayedRound, TableLog

SHOES_SEARCHED = 20
MOST_COUPS = 160
"""The roads of a table that never starts a new shoe show this many of its latest coups."""

PlayedCoup = PlayedRound[BaccaratRules, Coup]


class NewShoe(Fact, frozen=True, kw_only=True):
    """The start of a shoe. Its coups name its subject as their series."""

    KIND: ClassVar[str] = "shoe"
    turned: Name | None = None
    """The rank that said how many cards to burn. None if the burn was skipped."""
    withdrawn: bool = False
    """Started by mistake, and taken back before its first coup."""


def _verdicts(coups: Iterable[PlayedCoup]) -> list[Verdict]:
    """Void and practice coups leave no mark."""
    return [coup.play.verdict() for coup in coups if coup.stands]


class Shoe(BetweenRounds):
    """The coups dealt since the last shuffle, and the cards that they used."""

    def __init__(self, log: TableLog[BaccaratRules, Coup]) -> None:
        self._log = log
        self._load("", None, [])

    def _load(self, subject: str, turned: str | None, coups: list[PlayedCoup]) -> None:
        self._subject = subject
        """Empty until the dealer starts a shoe. Its cards are then not counted."""
        self._turned = turned
        self._coups = coups
        self.verdicts = _verdicts(coups)
        self._used = UsedCards.by(coup.play for coup in coups)

    def catch_up(self) -> None:
        shoes = self._log.latest_facts(NewShoe, SHOES_SEARCHED)
        subject = next((subject for subject, shoe in shoes.items() if not shoe.withdrawn), "")
        coups = [coup for coup in self._log.recent(MOST_COUPS) if coup.series == subject]
        self._load(subject, shoes[subject].turned if subject else None, coups)

    @property
    def finished(self) -> bool:
        return bool(self._coups) and self._coups[-1].play.ends_shoe

    @property
    def is_unused(self) -> bool:
        """Whether a shoe has been started, and no coup dealt from it."""
        return bool(self._subject) and not self._coups

    def start(self, turned: str | None) -> None:
        self._load(self._log.write(NewShoe(turned=turned)), turned, [])

    def withdraw(self) -> None:
        """Brings back the shoe that was in play before this one."""
        self._log.write(NewShoe(turned=self._turned, withdrawn=True), self._subject)
        self.catch_up()

    def series_for_new_round(self) -> str:
        """Dealing on after the cut card starts a new shoe, with no burn."""
        if self.finished:
            self.start(None)
        return self._subject

    def follow_new_round(self) -> None:
        (played,) = self._log.recent(1)
        self._coups = [*self._coups, played][-MOST_COUPS:]
        self.verdicts = [*self.verdicts, *_verdicts([played])][-MOST_COUPS:]
        self._used = self._used.plus([played.play])

    def count(
        self, rules: BaccaratRules, open_coup: Coup | None = None, replacing: str = ""
    ) -> ShoeCount | None:
        """With the open coup's cards gone too, in place of the coup that it is `replacing`.

        None until a shoe has been started. A void coup's cards have left the shoe like any others.
        """
        open_coups = [open_coup] if open_coup else []
        if self.finished and open_coup and not replacing:
            return ShoeCount.of(rules, None, UsedCards.by(open_coups))
        if not self._subject:
            return None
        used = self._used
        if replacing:
            used = UsedCards.by(coup.play for coup in self._coups if coup.subject != replacing)
        return ShoeCount.of(rules, self._turned, used.plus(open_coups))

    def check_practice(self, rules: BaccaratRules) -> None:
        coups = [] if self.finished else self._coups
        if any(coup.stands for coup in coups):
            raise InputError(_("Practice coups come before a shoe's first bet. Start a new shoe first."))
        if sum(coup.practice for coup in coups) >= rules.practice_coups:
            raise InputError(
                _("Practice coups allowed in a shoe: {count}.").format(count=rules.practice_coups)
            )
