"""The baccarat shoe in play at this table."""

from typing import ClassVar, NamedTuple

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import Name
from dealerdesk.event.books.books import Books, Change
from dealerdesk.event.books.versions import Fact, Version
from dealerdesk.event.rounds.log import recent_rounds
from dealerdesk.event.rounds.round import Round
from dealerdesk.games.baccarat.play import Coup
from dealerdesk.games.baccarat.rules import BaccaratRules, Verdict
from dealerdesk.games.baccarat.shoe import ShoeCount
from dealerdesk_db.record import new_id

GAME = "baccarat"
SHOES_SEARCHED = 20
MOST_COUPS = 160
"""The roads of a table that never starts a new shoe show this many of its latest coups."""


class NewShoe(Fact, frozen=True, kw_only=True):
    KIND: ClassVar[str] = "shoe"
    turned: Name | None = None
    """The rank that said how many cards to burn. None if the burn was skipped."""
    withdrawn: bool = False
    """Started by mistake, and taken back before its first coup."""


class Shoe(NamedTuple):
    id: str = ""
    """Empty until the dealer starts a shoe. Its cards are then not counted."""
    turned: str | None = None
    rounds: tuple[Version[Round], ...] = ()

    def coups(self, without: str = "") -> list[Coup]:
        plays = (version.fact.play for version in self.rounds if version.subject != without)
        return [play for play in plays if isinstance(play, Coup)]

    @property
    def finished(self) -> bool:
        return any(coup.ends_shoe for coup in Shoe(rounds=self.rounds[-1:]).coups())

    def verdicts(self) -> list[Verdict]:
        """Void and practice coups leave no mark."""
        return [
            coup.verdict()
            for coup, version in zip(self.coups(), self.rounds, strict=True)
            if version.fact.stands
        ]

    def card_count(self, rules: BaccaratRules, without: str = "") -> ShoeCount:
        """A void coup's cards have left the shoe too."""
        return ShoeCount.fresh(self.turned, rules).after(self.coups(without))

    def check_practice(self, rules: BaccaratRules) -> None:
        if not self.finished and any(version.fact.stands for version in self.rounds):
            raise InputError(_("Practice coups come before a shoe's first bet. Start a new shoe first."))
        if rules.practice_coups <= (
            0 if self.finished else sum(version.fact.practice for version in self.rounds)
        ):
            raise InputError(
                _("Practice coups allowed in a shoe: {count}.").format(count=rules.practice_coups)
            )

    def with_round(self, saved: Version[Round]) -> "Shoe":
        if saved.record.revision:
            return self._replace(
                rounds=tuple(saved if old.subject == saved.subject else old for old in self.rounds)
            )
        return self._replace(rounds=(*self.rounds, saved)[-MOST_COUPS:])


def current_shoe(books: Books) -> Shoe:
    records = books.journal.latest(NewShoe.KIND, SHOES_SEARCHED, books.table, GAME)
    versions = books.some(NewShoe, (record.subject for record in records))
    started = (versions[record.subject] for record in records)
    shoe = next((Shoe(each.subject, each.fact.turned) for each in started if not each.fact.withdrawn), Shoe())
    latest = recent_rounds(books, GAME, MOST_COUPS)
    return shoe._replace(rounds=tuple(version for version in latest if version.fact.series == shoe.id))


def start_shoe(books: Books, turned: str | None) -> Shoe:
    shoe = Shoe(new_id(), turned)
    books.write([Change(NewShoe(turned=turned), shoe.id, books.table, GAME)])
    return shoe


def withdraw_shoe(books: Books, shoe: Shoe) -> Shoe:
    """Returns the shoe that was in play before it."""
    books.write([Change(NewShoe(turned=shoe.turned, withdrawn=True), shoe.id, books.table, GAME)])
    return current_shoe(books)
