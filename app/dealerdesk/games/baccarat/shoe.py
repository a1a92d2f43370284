"""The baccarat shoe: its results for the roads, and the cards that are left."""

from collections.abc import Iterable

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.games.baccarat.play import Coup
from dealerdesk.games.baccarat.rules import BaccaratRules, Verdict
from dealerdesk.games.baccarat.shoe_count import ShoeCount, UsedCards
from dealerdesk.games.interface.table_log import PlayedRound
from dealerdesk.games.shoe.shoe import MOST_ROUNDS, Shoe

PlayedCoup = PlayedRound[object, Coup]


def _verdicts(coups: Iterable[PlayedCoup]) -> list[Verdict]:
    """Returns the results for the roads, on which void and practice coups leave no mark."""
    return [coup.play.verdict() for coup in coups if coup.stands]


class BaccaratShoe(Shoe[Coup]):
    """The coups dealt since the last shuffle, and the cards that they used."""

    def _load(self, subject: str, turned: str | None, rounds: list[PlayedCoup]) -> None:
        super()._load(subject, turned, rounds)
        self.verdicts = _verdicts(rounds)
        self._used = UsedCards.by(coup.play for coup in rounds)

    def follow_new_round(self) -> None:
        super().follow_new_round()
        played = self.rounds[-1]
        self.verdicts = [*self.verdicts, *_verdicts([played])][-MOST_ROUNDS:]
        self._used = self._used.plus([played.play])

    def count(
        self, rules: BaccaratRules, open_coup: Coup | None = None, replacing: str = ""
    ) -> ShoeCount | None:
        """Counts the cards that have left the shoe, or returns None until a shoe has been started.

        A void coup's cards count, and so do the open coup's, in place of the coup that it is `replacing`.
        """
        open_coups = [open_coup] if open_coup else []
        if self.finished and open_coup and not replacing:
            return ShoeCount.of(rules, None, UsedCards.by(open_coups))
        if not self.subject:
            return None
        used = self._used
        if replacing:
            used = UsedCards.by(coup.play for coup in self.rounds if coup.subject != replacing)
        return ShoeCount.of(rules, self._turned, used.plus(open_coups))

    def check_practice(self, rules: BaccaratRules) -> None:
        coups = [] if self.finished else self.rounds
        if any(coup.stands for coup in coups):
            raise InputError(_("Practice coups come before a shoe's first bet. Start a new shoe first."))
        if sum(coup.practice for coup in coups) >= rules.practice_coups:
            raise InputError(
                _("Practice coups allowed in a shoe: {count}.").format(count=rules.practice_coups)
            )
