"""Questions and their answers. A question is found afresh from the records, and only the answer is stored."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import StrEnum
from hashlib import sha256
from typing import ClassVar, NamedTuple

from msgspec import field

from dealerdesk.core.i18n import LANGUAGES, in_language, language
from dealerdesk.core.schema import Fact, Name
from dealerdesk.event.books.books import Books, Change
from dealerdesk.event.books.roles import is_confined
from dealerdesk.event.books.tables import BANK
from dealerdesk.event.chips.movements import ChipEntry, Movement, MovementType, counts_text
from dealerdesk.event.rounds.round import MAX_REASON, Reason


class QuestionKind(StrEnum):
    """The kinds of question, under the names that `report --json` prints."""

    ROUND_VERSIONS = "two-round-versions"
    GUEST_VERSIONS = "two-guest-versions"
    MOVEMENT_VERSIONS = "two-movement-versions"
    TABLE_VERSIONS = "two-table-versions"
    EVENT_VERSIONS = "two-event-versions"
    RULES_VERSIONS = "two-rules-versions"
    PRIZE_RULES_VERSIONS = "two-prize-rules-versions"
    STOCK_VERSIONS = "two-stock-versions"
    SHAPE_VERSIONS = "two-shape-versions"
    PRIZE_VERSIONS = "two-prize-versions"
    PODIUM_CHANGED = "podium-changed"
    LATE_TICKETS = "late-tickets"
    SCORE_WITHOUT_NAME = "score-without-name"
    TWO_ANSWERS = "two-answers"
    TWO_LAPTOPS = "two-laptops"
    LAPTOP_MOVED = "laptop-moved"
    SECOND_BANK = "second-bank"
    DRAWN_TWICE = "drawn-twice"
    CASH_OUT_TWICE = "cash-out-twice"
    STAKE_TWICE = "stake-twice"
    TOP_UP_TWICE = "top-up-twice"
    BOTH_VOID = "both-void"
    NOT_CHECKED_IN = "not-checked-in"
    SAME_GUEST = "same-guest"
    BAG_RETURNED = "stake-returned"
    COUNTS_DIFFER = "slip-differs"
    SAME_MOVEMENT = "same-movement"
    VOID_ON_ONE_SIDE = "void-on-one-side"
    NOT_AT_TABLE = "not-entered-at-table"
    JUST_ENTERED = "just-entered"
    OUT_OF_PROPORTION = "out-of-proportion"
    NO_FLOAT = "no-opening-float"
    NOT_CONFIRMED = "laptop-not-collected"
    NOT_USED = "table-not-used"
    PLAYED_AFTER_CLOSING = "rounds-after-closing"
    ENTERED_AFTER_CLOSING = "entry-after-closing"
    MORE_BACK = "more-back-than-out"
    MISCOUNT = "miscount"
    RECORDS_MISSING = "records-missing"


class Option(NamedTuple):
    """One answer, and the records that it would write."""

    text: str
    changes: Callable[[], list[Change]] = list
    leaves_open: bool = False
    """Whether a form saves the entry and leaves the question for the list."""


class Lead(NamedTuple):
    """Somewhere to look before answering."""

    text: str
    entries: tuple[str, ...] = ()
    """The subjects of its chip entries."""


class Question(NamedTuple):
    """A doubt about the books. Its key is the same on every laptop, and changes when the doubt does."""

    kind: QuestionKind
    key: str
    text: str
    options: list[Option]
    entries: tuple[str, ...] = ()
    """The subjects of the chip entries that it is about."""
    set_aside: tuple[str, ...] = ()
    """The entries that do not count while it is open, since a second count never adds."""
    leads: tuple[Lead, ...] = ()
    to_enter: tuple[MovementType, str] | None = None
    """The kind and the table of an entry that would settle it."""
    to_name: Callable[[str], object] | None = None
    """Settles the question when it is called with a guest's badge."""
    worded_in: "Callable[[str], Mapping[str, Question]]" = lambda _code: {}
    """Runs its check again in a language, and returns the questions by key."""


class Answer(Fact, frozen=True, kw_only=True):
    """The answer given to a question, whose key is its subject. Format 0001 stored none of its texts."""

    KIND: ClassVar[str] = "left-as-it-is"
    question: Reason = ""
    answer: Reason = ""
    option: int = 0
    wrote: int = 0
    """How many records it changed. They are those just before it in its stream."""
    withdrawn: bool = False
    translations: dict[Name, tuple[Reason, Reason]] = field(default_factory=dict)
    """The question and the answer in each language but the one in which they were shown."""

    @property
    def texts(self) -> tuple[str, str]:
        """The question and the answer, in the reader's language if they were stored in it."""
        return self.translations.get(language(), (self.question, self.answer))


def translatable(check: Callable[[], Iterable[Question]]) -> list[Question]:
    """Run a check, and let each of its questions run it again in another language when it is answered."""
    found = list(check())
    wordings = {language(): {each.key: each for each in found}}

    def worded_in(code: str) -> dict[str, Question]:
        if code not in wordings:
            with in_language(code):
                wordings[code] = {each.key: each for each in check()}
        return wordings[code]

    return [each._replace(worded_in=worded_in) for each in found]


def question_key(*parts: str) -> str:
    return sha256(" ".join(sorted(parts)).encode()).hexdigest()[:24]


def fingerprint(entry: ChipEntry) -> str:
    """Describe an entry for a question's key, so that correcting the entry asks the question again."""
    return f"{entry.subject} {entry.fact.type} {entry.fact.total or counts_text(entry.fact.counts)}"


def subjects(entries: Iterable[ChipEntry]) -> tuple[str, ...]:
    return tuple(entry.subject for entry in entries)


def settled_keys(books: Books) -> set[str]:
    """Return the keys of the questions whose answers changed nothing, and which the records still raise."""
    return {key for key, each in books.all(Answer).items() if not (each.fact.withdrawn or each.fact.wrote)}


def _place_of_answer(books: Books, question: Question) -> str:
    """Return the place to store an answer under. A table's laptop may write only under its own."""
    places = {entry.place for entry in books.some(Movement, question.entries).values()}
    return books.table if places == {books.table} and is_confined(books) else BANK


def _translations(question: Question, chosen: Option) -> dict[str, tuple[str, str]]:
    """Word a question and its answer in the other languages, since an answer can make the question vanish."""
    worded = {code: same for code in LANGUAGES if (same := question.worded_in(code).get(question.key))}
    if len(worded) < len(LANGUAGES):
        return {}
    # A form may have offered only some of the options.
    index = [each.text for each in worded.pop(language()).options].index(chosen.text)
    return {
        code: (same.text[:MAX_REASON], same.options[index].text[:MAX_REASON]) for code, same in worded.items()
    }


def _answering(books: Books, question: Question, option: int) -> list[Change]:
    chosen = question.options[option]
    changes = chosen.changes()
    given = Answer(
        question=question.text[:MAX_REASON],
        answer=chosen.text[:MAX_REASON],
        option=option,
        wrote=len(changes),
        translations=_translations(question, chosen),
    )
    return [*changes, Change(given, question.key, _place_of_answer(books, question))]


def answer(books: Books, question: Question, option: int) -> None:
    books.write(_answering(books, question, option))


def shared_answers(questions: Sequence[Question]) -> list[str]:
    """Return the texts of the options that all these questions have."""
    texts = [[option.text for option in each.options] for each in questions]
    return [text for text in texts[0] if all(text in others for others in texts)]


def answer_all(books: Books, questions: Iterable[Question], text: str) -> None:
    """Give many questions one answer. One stays open if an earlier one changes the same record."""
    changes: dict[tuple[str, str], Change] = {}
    for question in questions:
        option = [each.text for each in question.options].index(text)
        wanted = {(each.fact.KIND, each.subject): each for each in _answering(books, question, option)}
        if changes.keys().isdisjoint(wanted):
            changes |= wanted
    books.write(changes.values())
