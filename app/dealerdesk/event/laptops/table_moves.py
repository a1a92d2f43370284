"""Moves what was logged at one table to another, as corrections."""

from collections.abc import Iterable

from msgspec.structs import replace

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.event.books.books import Books, Change
from dealerdesk.event.books.tables import Table
from dealerdesk.event.books.versions import Version
from dealerdesk.event.chips.movements import ChipEntry, all_movements
from dealerdesk.event.laptops.practice import LONG_RUN
from dealerdesk.event.rounds.round import Correction, Round, round_change
from dealerdesk.event.rounds.scan import scan_rounds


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
    stored = books.get(Table, table)
    removal = [Change(replace(stored.fact, removed=True, heir=into or ""), table)] if stored else []
    books.write(moving(books, rounds, entries, into or "") + removal)
    if table == books.table:
        books.sit_at(into)


def trial_rounds(books: Books) -> list[Version[Round]]:
    """Return this table's rounds, if they are so few that they may have been only a trial."""
    latest = books.journal.latest(Round.KIND, LONG_RUN + 1, books.table)
    rounds = books.some(Round, (record.subject for record in latest)).values()
    return [each for each in rounds if each.fact.result] if len(latest) <= LONG_RUN else []
