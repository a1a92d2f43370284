"""Questions about a laptop that took on more than its own table: it moved, or was made a second bank."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from dealerdesk.core.i18n import _
from dealerdesk.event.books.admission import banks_of, place_origin, writer_tag
from dealerdesk.event.books.books import Books, Change
from dealerdesk.event.books.tables import current_table_names
from dealerdesk.event.chips.movements import ChipEntry
from dealerdesk.event.questions.question import (
    Answer,
    Lead,
    Option,
    Question,
    QuestionKind,
    question_key,
    subjects,
)
from dealerdesk_db.merging import lengths_of
from dealerdesk_db.record import origin_of


def _moves(books: Books, entries: Sequence[ChipEntry]) -> Iterator[Question]:
    """Ask about a laptop that has written as more than one table, which its streams' names show."""
    names = {place_origin(table): name for table, name in current_table_names(books).items()}
    origins = defaultdict(set)
    for stream in lengths_of(books.journal):
        if origin_of(stream) in names and writer_tag(stream):
            origins[writer_tag(stream)].add(origin_of(stream))
    for tag, found in sorted(origins.items()):
        if len(found) > 1:
            tables = ", ".join(name for origin, name in names.items() if origin in found)
            its_entries = subjects(each for each in entries if writer_tag(each.record.stream) == tag)
            yield Question(
                QuestionKind.LAPTOP_MOVED,
                question_key(tag, *found),
                _("One laptop has been at several tables: {tables}. Was that meant?").format(tables=tables),
                [Option(_("Yes, that was meant")), Option(_("I have put the entries right"))],
                leads=(Lead(_("See that laptop's chip entries"), its_entries),) if its_entries else (),
            )


def _second_banks(books: Books) -> Iterator[Question]:
    """Ask a bank about the other laptops that were made one, even those that have stopped since.

    Each bank's laptop has a question of its own, so no laptop can vouch for itself or answer for another.
    One that knew of the first bank is not asked about that.
    """
    banks = banks_of(books.journal)
    own = next((each for each in banks if each.subject == books.journal.local.get("laptop")), None)
    if own is None or own.fact.retired:
        return
    for bank in banks[1:] if own.fact.rank else banks:
        key = question_key(bank.subject, f"asked of {own.subject}")
        if bank is not own and not (bank.fact.retired and books.has(Answer, key)):
            text = _("Another laptop was made the bank ({place}). Was that meant?")
            retiring = [Change(replace(bank.fact, retired=True), bank.subject)]
            options = [
                Option(_("Yes, that was meant")),
                Option(_("No: make it a table's laptop again. I will check what it changed"), retiring.copy),
            ]
            yield Question(QuestionKind.SECOND_BANK, key, text.format(place=bank.fact.was_at or "–"), options)


def role_questions(books: Books, entries: Sequence[ChipEntry] = ()) -> list[Question]:
    """Return the questions about other banks and about moves. An event with no bank on record has none."""
    return [*_second_banks(books), *_moves(books, entries)] if banks_of(books.journal) else []
