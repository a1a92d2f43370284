"""The event's tables."""

import re
from typing import Annotated, ClassVar

from msgspec import Meta
from msgspec.structs import replace

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import MAX_NAME, Name
from dealerdesk.event.books import Books
from dealerdesk.event.facts import Fact

BANK = ""
"""The place of whatever happens at no table."""


class Table(Fact, frozen=True, kw_only=True):
    KIND: ClassVar[str] = "table"
    name: Name
    game: Name = ""
    dealers: Annotated[tuple[Name, ...], Meta(max_length=20)] = ()
    """The dealer, then the relief."""
    removed: bool = False


def numbered_table(number: int) -> Table:
    return Table(name=_("Table {number}").format(number=number))


def natural_order(text: str) -> list[str | int]:
    """Sorts Table 2 before Table 10."""
    return [
        int(part) if index % 2 else part.casefold()
        for index, part in enumerate(re.split(r"(\d{1,18})", text))
    ]


def all_tables(books: Books) -> dict[str, Table]:
    """By id, in order of name, removed ones too."""
    versions = sorted(
        books.all(Table).values(), key=lambda table: (natural_order(table.fact.name), table.subject)
    )
    return {table.subject: table.fact for table in versions}


def own_table(books: Books) -> Table:
    """This laptop's table. It is written to the books only once something happens at it."""
    table = books.get(Table, books.table)
    return table.fact if table else numbered_table(len(books.all(Table)) + 1)


def table_choices(books: Books) -> dict[str, Table]:
    """The tables that something can be entered for, this laptop's among them."""
    tables = {key: table for key, table in all_tables(books).items() if not table.removed}
    return tables if books.table in tables else tables | {books.table: own_table(books)}


def rename_own_table(books: Books, name: str) -> None:
    if not name.strip():
        raise InputError(_("A table needs a name."))
    table = own_table(books)
    if name.strip() != table.name:
        books.put(replace(table, name=name.strip()[:MAX_NAME]), books.table)
