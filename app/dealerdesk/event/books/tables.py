"""The event's tables."""

from collections.abc import Mapping
from typing import Annotated, ClassVar

from msgspec import Meta
from msgspec.structs import replace

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import Fact, Name
from dealerdesk.core.text import folded, natural_order
from dealerdesk.event.books.books import Books, Change
from dealerdesk.event.books.details import Shape, night_shape
from dealerdesk.games.registry import GAMES, game_title

BANK = ""
"""The place of whatever happens at no table."""
OTHER_GAME = "other"
"""The game of a table that has no tab, such as a wheel of fortune."""


class Table(Fact, frozen=True, kw_only=True):
    """A table of the event. `game` is empty where any may be played."""

    KIND: ClassVar[str] = "table"
    name: Name
    game: Name = ""
    dealers: Annotated[tuple[Name, ...], Meta(max_length=20)] = ()
    """The dealer, then the relief."""
    removed: bool = False
    heir: str = ""
    """The table that took over its records, and takes any that come later."""
    no_laptop: bool = False
    """The bank enters its chips, and no laptop is waited for."""


def numbered_table(number: int) -> Table:
    return Table(name=_("Table {number}").format(number=number))


def all_tables(books: Books) -> dict[str, Table]:
    """Return the tables by id, in order of name, with those that were removed."""
    versions = sorted(
        books.all(Table).values(), key=lambda table: (natural_order(table.fact.name), table.subject)
    )
    return {table.subject: table.fact for table in versions}


def table_names(books: Books) -> dict[str, str]:
    return {key: table.name for key, table in all_tables(books).items()}


def current_table_names(books: Books) -> dict[str, str]:
    """Return the names of the tables that have not been removed."""
    return {key: table.name for key, table in all_tables(books).items() if not table.removed}


def heirs(tables: Mapping[str, Table]) -> dict[str, str]:
    """Return, for each removed table that has an heir, the table at which its records now count."""
    found = {key: table.heir for key, table in tables.items() if table.removed and table.heir in tables}
    for key in found:
        for _step in found:
            found[key] = found.get(found[key], found[key])
    return found


def own_table(books: Books) -> Table:
    """Return this laptop's table. It is written to the books only once something happens at it."""
    return books.fact(Table, books.table) or numbered_table(len(books.all(Table)) + 1)


def table_changes(books: Books) -> list[Change]:
    """Return what to write before the first record at this laptop's table."""
    return [] if books.has(Table, books.table) else [Change(own_table(books), books.table)]


def changing_table(books: Books, table: str, **fields: object) -> list[Change]:
    """Return the change that gives a table these values, or none if it was never stored."""
    stored = books.fact(Table, table)
    return [Change(replace(stored, **fields), table)] if stored else []


def at_bank(books: Books) -> bool:
    """Return whether this laptop has no table to deal at. What it may do is its role, and not this."""
    if books.has(Table, books.table) or night_shape(books).one_laptop:
        return False
    return bool(books.all(Table)) or books.has(Shape, books.event)


def place_names(books: Books) -> dict[str, str]:
    return {BANK: _("Bank")} | table_names(books)


def place_choices(books: Books) -> dict[str, str]:
    """Return the names of the bank and of the tables that something can be entered for."""
    tables = {
        key: table.name for key, table in all_tables(books).items() if not table.removed or key == books.table
    }
    return {BANK: _("Bank")} | (tables if at_bank(books) or tables else {books.table: own_table(books).name})


def own_place_name(books: Books) -> str:
    if night_shape(books).one_laptop and not books.has(Table, books.table):
        return ""
    return _("Bank") if at_bank(books) else own_table(books).name


def game_named(name: str) -> str:
    """Return the key of the game that a table is named after, with or without a number, or nothing."""
    title = folded(name).rstrip("0123456789 ")
    return next((key for key in GAMES if folded(game_title(key)) == title), "")


def save_table(books: Books, key: str, table: Table) -> None:
    table = replace(table, name=table.name.strip())
    if not table.name:
        raise InputError(_("A table needs a name."))
    known = all_tables(books)
    if any(other != key and not each.removed and each.name == table.name for other, each in known.items()):
        raise InputError(_("There is already a table named {name}.").format(name=table.name))
    was = known.get(key)
    if was and was.game in GAMES and was.game == table.game and was.name != table.name:
        table = replace(table, game=game_named(table.name) or table.game)
    if was != table:
        books.put(table, key)


def take_table(books: Books, place: str) -> None:
    """Move this laptop to a table, with that table's dealer, or to the bank."""
    table = all_tables(books).get(place)
    books.sit_at(place)
    books.journal.remember(
        place_chosen="yes" if table else "", **{f"table of {table.game}": place} if table else {}
    )
    if table and table.dealers:
        books.journal.remember(dealer=table.dealers[0])


def event_games(books: Books) -> list[str]:
    """Return the keys of the event's games, which is all of them while some table may play any."""
    chosen = {table.game for table in all_tables(books).values() if not table.removed}
    return [key for key in GAMES if key in chosen or "" in chosen or not chosen]
