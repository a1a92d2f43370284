"""What this laptop can already tell about an entry, at the moment that it is made."""

from typing import cast

from dealerdesk.core.times import now_ms
from dealerdesk.event.books.books import Books, Change, new_record
from dealerdesk.event.books.roles import LaptopRole, laptop_role
from dealerdesk.event.books.tables import all_tables, heirs, place_choices
from dealerdesk.event.books.versions import Version
from dealerdesk.event.chips.arriving import entries_of
from dealerdesk.event.chips.ledger import Ledger
from dealerdesk.event.chips.movements import WITH_GUEST, ChipEntry, Movement, at_heirs
from dealerdesk.event.chips.scale import night_scale
from dealerdesk.event.guests.directory import Directory
from dealerdesk.event.guests.door import Door
from dealerdesk.event.questions.evidence import Evidence
from dealerdesk.event.questions.question import Question, settled_keys
from dealerdesk.event.questions.wording import Wording
from dealerdesk.reports.checks import ENTRY_CHECKS
from dealerdesk_db.record import Record


def as_if_written(books: Books, change: Change) -> ChipEntry:
    now = now_ms() if books.clock is None else books.clock
    return Version(Record._make(("", 0, now, *new_record(change), "")), cast(Movement, change.fact), now)


def first_question(books: Books, entry: ChipEntry) -> Question | None:
    """The entry need not have been written yet. A question's key and options are the same once it is."""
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
    night = Evidence(
        books=books,
        words=Wording(place_choices(books), directory.label, entry.subject),
        settled=settled_keys(books),
        entries=[*others, entry],
        standing=[] if entry.fact.void else [entry],
        scale=night_scale(books, trays, ledger.given_to_guests, ledger.usual_stake()),
        arrived=arrived,
    )
    asked = (question for check in ENTRY_CHECKS for question in check(night))
    return next(
        (each for each in asked if entry.subject in each.entries and each.key not in night.settled), None
    )
