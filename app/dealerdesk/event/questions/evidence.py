"""What a check looks at."""

from dataclasses import dataclass, field

from dealerdesk.event.books.books import Books
from dealerdesk.event.chips.movements import ChipEntry
from dealerdesk.event.chips.scale import Scale
from dealerdesk.event.questions.question import Question
from dealerdesk.event.questions.wording import Wording


@dataclass(kw_only=True)
class Evidence:
    """For the report, the whole night. For a form, its entry and those of the same guest or table."""

    books: Books
    words: Wording
    settled: set[str]
    """The keys of the questions that have been answered."""
    entries: list[ChipEntry]
    """Void ones too, and second counts."""
    standing: list[ChipEntry]
    """Each movement once."""
    scale: Scale
    arrived: set[str] | None
    """The badges that were checked in. None where there is no door, or its news may not have come."""
    questions: list[Question] = field(default_factory=list)
    """Those that earlier checks have found, and that are open."""
