"""Adds and removes tables by their game, so that setting up is a count for each."""

from itertools import count

from msgspec.structs import replace

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import N_, _
from dealerdesk.core.schema import MAX_NAME
from dealerdesk.core.text import folded
from dealerdesk.event.books.books import Books, Change
from dealerdesk.event.books.tables import OTHER_GAME, Table, all_tables, current_table_names, game_named
from dealerdesk.event.chips.ledger import Ledger
from dealerdesk.event.chips.movements import MovementType, voiding
from dealerdesk.event.rounds.round import Round
from dealerdesk.games.registry import GAMES, game_title
from dealerdesk_db.record import new_id


def tables_of(books: Books, game: str) -> list[str]:
    return [key for key, table in all_tables(books).items() if table.game == game and not table.removed]


def add_table(books: Books, title: str) -> None:
    """Add a table named after its game. A game that has no tab needs no laptop."""
    title = title.strip()[: MAX_NAME - 4]
    if not title:
        raise InputError(_("Type the name of the game."))
    game = game_named(title) or OTHER_GAME
    title = game_title(game) if game in GAMES else title
    taken = set(map(folded, current_table_names(books).values()))
    name = next(name for number in count(1) if folded(name := f"{title} {number}") not in taken)
    books.put(Table(name=name, game=game, no_laptop=game == OTHER_GAME), new_id())


def remove_unused_table(books: Books, table: str) -> bool:
    """Remove a table, and void its float, unless it has been used. Return whether it was removed."""
    entries = [
        each for each in Ledger.of(books).versions.values() if each.place == table and not each.fact.void
    ]
    is_used = any(each.fact.type != MovementType.OPENER or each.fact.by_table for each in entries)
    if is_used or books.journal.latest(Round.KIND, 1, table):
        return False
    removal = Change(replace(all_tables(books)[table], removed=True), table)
    books.write([*voiding(entries, N_("The table was removed")), removal])
    return True
