"""The records that a check looks at."""

from dataclasses import dataclass, field

from dealerdesk.event.books.books import Books
from dealerdesk.event.chips.movements import ChipEntry
from dealerdesk.event.chips.scale import Scale
from dealerdesk.event.questions.question import Lead, Question
from dealerdesk.event.questions.wording import Wording


@dataclass(kw_only=True)
class Evidence:
    """What a check looks at: the whole night, or for a form the entries of one guest or table."""

    books: Books
    words: Wording
    settled: set[str]
    """The keys of the questions that have been answered."""
    entries: list[ChipEntry]
    """The chip entries, with void ones and second counts."""
    counted: list[ChipEntry]
    """The entries that count, one for each movement."""
    scale: Scale
    arrived: set[str] | None
    """The badges that were checked in, or None if nobody was or this laptop may not have heard."""
    questions: list[Question] = field(default_factory=list)
    """The open questions that earlier checks have found."""
    trays_over: list[Lead] = field(default_factory=list)
    """The trays that hold more than their rounds say. A form knows nothing of rounds."""
    proven: set[str] = field(default_factory=set)
    """The subjects of the entries of trays that agree with their rounds."""
