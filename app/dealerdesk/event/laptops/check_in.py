"""A table's laptop says that it is there, and which rules it deals by."""

from typing import ClassVar

from dealerdesk.core.schema import Fact
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.rule_books import rules_in_force
from dealerdesk.event.books.tables import Table
from dealerdesk.event.books.versions import read_fact
from dealerdesk.event.rounds.round import Round


class CheckIn(Fact, frozen=True, kw_only=True):
    """Its subject and its place are the table."""

    KIND: ClassVar[str] = "check-in"
    rules: str


def check_in(books: Books) -> None:
    """Writes nothing at the bank, or if it would say nothing new."""
    if books.has(Table, books.table):
        now = CheckIn(rules=rules_in_force(books).version)
        last = books.get(CheckIn, books.table)
        if last is None or last.fact != now:
            books.put(now, books.table, books.table)


def rules_heard_from(books: Books, table: str) -> set[str]:
    """The versions of the rules that the table last spoke of and last dealt by.

    Empty if it has done neither.
    """
    last = books.get(CheckIn, table)
    dealt = {read_fact(Round, record).rules for record in books.journal.latest(Round.KIND, 1, table)}
    return dealt | ({last.fact.rules} if last else set())
