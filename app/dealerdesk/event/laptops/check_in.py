"""A table's laptop says that it is there, and which rules it deals by."""

from typing import ClassVar

from dealerdesk.core.schema import Fact
from dealerdesk.event.books.books import Books, Change
from dealerdesk.event.books.rule_books import rules_in_force, storing
from dealerdesk.event.books.tables import Table, current_table_names, take_table
from dealerdesk.event.books.versions import read_fact
from dealerdesk.event.rounds.round import Round


class CheckIn(Fact, frozen=True, kw_only=True):
    """Word from a table's laptop of the rules that it deals by. Its subject and its place are the table."""

    KIND: ClassVar[str] = "check-in"
    rules: str


def _write_check_in(books: Books) -> None:
    rules = rules_in_force(books)
    books.write([*storing(books, rules), Change(CheckIn(rules=rules.version), books.table, books.table)])


def check_in(books: Books) -> None:
    """Record that this table's laptop is there with these rules, unless that is known already."""
    last = books.get(CheckIn, books.table)
    if books.has(Table, books.table) and not (last and last.fact.rules == rules_in_force(books).version):
        _write_check_in(books)


def sit_down(books: Books, place: str) -> None:
    """Move this laptop to a table, on the record, or to the bank."""
    take_table(books, place)
    if books.has(Table, place):
        _write_check_in(books)


def rules_heard_from(books: Books, table: str) -> set[str]:
    """Return the versions of the rules, if any, that the table last spoke of and last dealt by."""
    last = books.get(CheckIn, table)
    dealt = {read_fact(Round, record).rules for record in books.journal.latest(Round.KIND, 1, table)}
    return dealt | ({last.fact.rules} if last else set())


def lacks_rules(heard: set[str], in_force: str) -> bool:
    """Return whether a table is known to deal by other rules. One that was never heard from is not."""
    return bool(heard) and in_force not in heard


def lacking_the_rules(books: Books) -> list[str]:
    """Return the names of the other tables that still deal by earlier rules."""
    in_force = rules_in_force(books).version
    return [
        name
        for table, name in current_table_names(books).items()
        if table != books.table and lacks_rules(rules_heard_from(books, table), in_force)
    ]
