"""What this laptop can already tell about an entry, at the moment that it is made."""

from bisect import insort
from collections.abc import Iterator
from functools import partial
from typing import cast

from dealerdesk.core.i18n import _
from dealerdesk.core.times import now_ms
from dealerdesk.event.books.books import Books, Change, new_record
from dealerdesk.event.books.roles import LaptopRole, is_confined, laptop_role, may_write
from dealerdesk.event.books.tables import all_tables, heirs, place_choices
from dealerdesk.event.books.versions import Version
from dealerdesk.event.chips.arriving import entries_of
from dealerdesk.event.chips.ledger import Ledger
from dealerdesk.event.chips.movements import (
    WITH_GUEST,
    ChipEntry,
    Movement,
    MovementType,
    at_heirs,
    counts_total,
)
from dealerdesk.event.chips.sides import counted
from dealerdesk.event.guests.directory import Directory
from dealerdesk.event.guests.door import Door
from dealerdesk.event.questions.evidence import Evidence, night_scale
from dealerdesk.event.questions.question import Option, Question, settled_keys, translatable
from dealerdesk.event.questions.wording import Wording
from dealerdesk.reports.reconciliation import ENTRY_CHECKS
from dealerdesk_db.record import Record


def as_if_written(books: Books, change: Change) -> ChipEntry:
    """Return the entry that a change would store, so that it can be checked first."""
    now = now_ms() if books.clock is None else books.clock
    return Version(Record._make(("", 0, now, *new_record(change), "")), cast(Movement, change.fact), now)


def _within_reach(night: Evidence, question: Question) -> Question:
    """Leave out the answers that a table's laptop may not give, and offer to leave them to the bank."""
    books = night.books
    if not is_confined(books):
        return question
    is_own = {entry.place for entry in night.entries if entry.subject in question.entries} == {books.table}
    kept = [
        each for each in question.options if each.leaves_open or (is_own and may_write(books, each.changes()))
    ]
    if len(kept) < len(question.options):
        kept.insert(0, Option(_("Save it, and leave the question to the bank"), leaves_open=True))
    return question._replace(options=kept)


def _questions_about(entry: ChipEntry, night: Evidence) -> Iterator[Question]:
    for check in ENTRY_CHECKS:
        for question in check(night):
            if entry.subject in question.entries and question.key not in night.settled:
                yield _within_reach(night, question)


def first_question(books: Books, entry: ChipEntry) -> Question | None:
    """Return the first open question about an entry. It is the same before and after it is written."""
    ledger = Ledger.of(books)
    directory = Directory.of(books)
    heir_of = heirs(all_tables(books))
    trays = at_heirs((each for each in ledger.of_trays.values() if each.subject != entry.subject), heir_of)
    arrived = None
    if entry.fact.type in WITH_GUEST:
        others = [each for each in entries_of(books, entry.fact.guest) if each.subject != entry.subject]
        # A table's laptop may not have heard from the door for hours.
        if (door := Door.of(books).arrived) and laptop_role(books) == LaptopRole.BANK:
            arrived = (
                {entry.fact.guest} if door.intersection(directory.records_of(entry.fact.guest)) else set()
            )
    else:
        # Whether it belongs to another table cannot be told until that table's own entries are in.
        others = [each for each in trays if each.place == entry.place]
    once_each = counted(trays if entry.fact.type in WITH_GUEST else [*trays, entry])
    is_pending = entry.fact.type in WITH_GUEST and entry.subject not in ledger.versions
    flows = ledger.with_guests.plus([*once_each, entry] if is_pending else once_each)
    # The entry must be judged alike before and after it is written.
    cash_outs = ledger.cash_outs.copy()
    if is_pending and entry.fact.type == MovementType.CASH_OUT and entry.fact.amount:
        insort(cash_outs, entry.fact.amount)
    scale = night_scale(books, once_each, flows, counts_total(ledger.usual_stake()), cash_outs)
    if laptop_role(books) == LaptopRole.TABLE:
        scale = scale._replace(flows=None)
    night = Evidence(
        books=books,
        words=Wording(place_choices(books), directory.label, entry.subject),
        settled=settled_keys(books),
        entries=[*others, entry],
        counted=[] if entry.fact.void else [entry],
        scale=scale,
        arrived=arrived,
    )
    return next(iter(translatable(partial(_questions_about, entry, night))), None)
