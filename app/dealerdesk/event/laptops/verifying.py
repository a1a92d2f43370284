"""Looks for damage, edits and gaps in the books."""

from itertools import islice

from dealerdesk.core.progress import Progress, ignore_progress
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.failures import failure_text
from dealerdesk.event.laptops.kinds import check_record
from dealerdesk_db.integrity import find_faults

MOST_LISTED = 20


def verify_books(books: Books, progress: Progress = ignore_progress) -> list[str]:
    """Return a sentence for each fault in the books, up to twenty."""
    return [
        failure_text(fault)
        for fault in islice(find_faults(books.journal, check_record, progress), MOST_LISTED)
    ]
