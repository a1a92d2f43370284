"""The books as a game sees them."""

from collections.abc import Iterable, Iterator
from typing import Generic

from dealerdesk.core.schema import Fact, FactT
from dealerdesk.event.books.books import Books, Change
from dealerdesk.event.books.rule_books import rules_version
from dealerdesk.event.books.versions import Version
from dealerdesk.event.rounds.log import best_scores, oldest_first, recent_rounds
from dealerdesk.event.rounds.round import Round
from dealerdesk.games.interface.game import Game
from dealerdesk.games.interface.play import PlayT, RulesT
from dealerdesk.games.interface.table_log import PlayedRound
from dealerdesk_db.record import new_id


class BooksLog(Generic[RulesT, PlayT]):
    """Gives a game its `TableLog`, read from the books."""

    def __init__(self, books: Books, game: Game[RulesT, PlayT]) -> None:
        self._books = books
        self._game = game

    def played(self, versions: Iterable[Version[Round]]) -> Iterator[PlayedRound[RulesT, PlayT]]:
        """Yields those of the rounds that are this game's."""
        for version in versions:
            logged = version.fact
            if isinstance(logged.play, self._game.play_type):
                house = rules_version(self._books, logged.rules).house
                yield PlayedRound(
                    subject=version.subject,
                    number=logged.number,
                    place=version.place,
                    since=version.since,
                    play=logged.play,
                    result=logged.result,
                    rules=house.of(self._game),
                    chips=house.chip_set,
                    practice=logged.practice,
                    series=logged.series,
                    rules_version=logged.rules,
                    revision=version.record.ref,
                )

    def recent(self, count: int) -> list[PlayedRound[RulesT, PlayT]]:
        return list(self.played(recent_rounds(self._books, self._game.key, count)))

    def best(self, count: int) -> list[PlayedRound[RulesT, PlayT]]:
        return list(self.played(best_scores(self._books, self._game.key, count)))

    def at_every_table(self) -> Iterator[PlayedRound[RulesT, PlayT]]:
        """Yields the game's rounds from all tables, oldest first."""
        return self.played(oldest_first(self._books))

    def latest_facts(self, kind: type[FactT], count: int) -> dict[str, FactT]:
        books = self._books
        subjects = [
            record.subject for record in books.journal.latest(kind.KIND, count, books.table, self._game.key)
        ]
        versions = books.some(kind, subjects)
        return {subject: versions[subject].fact for subject in subjects}

    def write(self, fact: Fact, subject: str = "") -> str:
        subject = subject or new_id()
        self._books.write([Change(fact, subject, self._books.table, self._game.key)])
        return subject
