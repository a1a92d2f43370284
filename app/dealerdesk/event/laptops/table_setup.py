"""Adds and removes tables, and moves what was logged at one to another."""

from collections.abc import Iterable
from itertools import count

from msgspec.structs import replace

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import N_, _
from dealerdesk.core.schema import MAX_NAME
from dealerdesk.core.text import folded
from dealerdesk.event.books.books import Books, Change
from dealerdesk.event.books.tables import (
    OTHER_GAME,
    Table,
    all_tables,
    changing_table,
    current_table_names,
    game_named,
)
from dealerdesk.event.books.versions import Version
from dealerdesk.event.chips.ledger import Ledger
from dealerdesk.event.chips.movements import ChipEntry, MovementType, all_movements, voiding
from dealerdesk.event.laptops.practice import LONG_RUN
from dealerdesk.event.rounds.round import Correction, Round, round_change
from dealerdesk.event.rounds.scan import scan_rounds
from dealerdesk.games.registry import GAMES, game_title
from dealerdesk_db.record import new_id


def moving(books: Books, rounds: Iterable[str], entries: Iterable[ChipEntry], target: str) -> list[Change]:
    moved = [
        round_change(replace(version.fact, correction=Correction.MOVED), subject, target)
        for subject, version in books.some(Round, rounds).items()
    ]
    return moved + [Change(entry.fact, entry.subject, target) for entry in entries]


def remove_table(books: Books, table: str, into: str | None) -> None:
    """Remove a table. If anything was logged at it, that moves to the table `into`."""
    rounds = [row.subject for row in scan_rounds(books).rows if row.place == table]
    entries = [entry for entry in all_movements(books) if entry.place == table]
    if into is None and (rounds or entries):
        raise InputError(_("This table has records. Choose the table that takes them over."))
    removal = changing_table(books, table, removed=True, heir=into or "")
    books.write(moving(books, rounds, entries, into or "") + removal)
    if table == books.table:
        books.sit_at(into)


def trial_rounds(books: Books) -> list[Version[Round]]:
    """Return this table's rounds, if they are so few that they may have been only a trial."""
    latest = books.journal.latest(Round.KIND, LONG_RUN + 1, books.table)
    rounds = books.some(Round, (record.subject for record in latest)).values()
    return [each for each in rounds if each.fact.result] if len(latest) <= LONG_RUN else []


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
    books.write(voiding(entries, N_("The table was removed")) + changing_table(books, table, removed=True))
    return True
