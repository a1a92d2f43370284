"""What this laptop can already tell about an entry, at the moment that it is made."""

from collections.abc import Iterable, Iterator
from typing import cast

from dealerdesk.core.i18n import _
from dealerdesk.core.times import now_ms
from dealerdesk.event.books.books import Books, Change, new_record
from dealerdesk.event.books.tables import all_tables, at_bank, heirs, place_choices
from dealerdesk.event.books.versions import Version
from dealerdesk.event.chips.arriving import entries_of
from dealerdesk.event.chips.ledger import Ledger
from dealerdesk.event.chips.movements import WITH_GUEST, ChipEntry, Movement, MovementType, at_heirs
from dealerdesk.event.chips.sides import agree
from dealerdesk.event.guests.directory import Directory
from dealerdesk.event.guests.door import Door
from dealerdesk.event.questions.guests import guest_questions, not_checked_in_questions, staked_in_person
from dealerdesk.event.questions.proportion import night_scale, proportion_questions
from dealerdesk.event.questions.question import Option, Question, QuestionKind, question_key, settled_keys
from dealerdesk.event.questions.trays import tray_questions
from dealerdesk.event.questions.wording import Wording
from dealerdesk_db.record import Record

REPEAT_MS = 120_000


def as_if_written(books: Books, change: Change) -> ChipEntry:
    now = now_ms() if books.clock is None else books.clock
    return Version(Record._make(("", 0, now, *new_record(change), "")), cast(Movement, change.fact), now)


def _just_entered(entry: ChipEntry, others: Iterable[ChipEntry], words: Wording) -> Iterator[Question]:
    """Two on one side are two, so this is asked only of whoever is typing, and never listed."""
    fact = entry.fact
    if fact.type not in (MovementType.FILL, MovementType.CREDIT, MovementType.TOP_UP) or fact.slip:
        return
    for other in others:
        alike = (other.place, other.fact.type, other.fact.by_table) == (entry.place, fact.type, fact.by_table)
        if (
            alike
            and not other.fact.void
            and agree(other, entry)
            and 0 <= entry.since - other.since < REPEAT_MS
        ):
            text = _("{entry} was entered a moment ago. Is this another one?")
            yield Question(
                QuestionKind.JUST_ENTERED,
                question_key(other.subject, entry.subject),
                text.format(entry=words.with_amount(other)),
                [Option(_("Yes: both count"))],
                (entry.subject,),
            )
            return


def first_question(books: Books, entry: ChipEntry, *, is_new: bool = True) -> Question | None:
    """The entry need not have been written yet. A question's key and options are the same once it is."""
    ledger = Ledger.of(books)
    heir_of = heirs(all_tables(books))
    trays = at_heirs((each for each in ledger.of_trays.values() if each.subject != entry.subject), heir_of)
    words = Wording(place_choices(books), Directory.of(books).label, entry.subject)
    settled = settled_keys(books)
    scale = night_scale(books, trays, ledger.given_to_guests, ledger.usual_stake())
    if entry.fact.type in WITH_GUEST:
        others = [each for each in entries_of(books, entry.fact.guest) if each.subject != entry.subject]
        found = list(guest_questions([*others, entry], words))
        # A table's laptop may not have heard from the door for hours.
        if (arrived := Door.of(books).arrived) and at_bank(books):
            came = staked_in_person(others) | (
                {entry.fact.guest}
                if arrived.intersection(Directory.of(books).records_of(entry.fact.guest))
                else set()
            )
            found += not_checked_in_questions([entry], came, words)
    else:
        # Whether it belongs to another table cannot be told until that table's own entries are in.
        others = [each for each in trays if each.place == entry.place]
        found = list(tray_questions([*others, entry], settled, words))
    asked = (
        *proportion_questions([] if entry.fact.void else [entry], scale, words),
        *found,
        *(_just_entered(entry, others, words) if is_new else ()),
    )
    return next((each for each in asked if entry.subject in each.entries and each.key not in settled), None)
