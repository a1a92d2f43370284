"""Every check of the books, in the order in which their questions are asked.

The books are provisional while any check has a question that has not been answered.
"""

from collections.abc import Callable, Iterable

from dealerdesk.event.books.shape import night_shape
from dealerdesk.event.laptops.conflicts import laptop_questions
from dealerdesk.event.laptops.missing import missing_record_questions
from dealerdesk.event.questions.evidence import Evidence
from dealerdesk.event.questions.guests import (
    guest_questions,
    not_checked_in_questions,
    returned_bag_questions,
    same_guest_questions,
)
from dealerdesk.event.questions.more_back import more_back_questions
from dealerdesk.event.questions.proportion import proportion_questions
from dealerdesk.event.questions.question import Question
from dealerdesk.event.questions.timing import after_closing_questions, just_entered_questions
from dealerdesk.event.questions.trays import tray_questions
from dealerdesk.reports.prize_questions import nameless_score_questions, podium_questions
from dealerdesk.reports.report import Report
from dealerdesk.reports.table_questions import table_questions
from dealerdesk.reports.total_questions import total_questions

ENTRY_CHECKS: list[Callable[[Evidence], Iterable[Question]]] = [
    proportion_questions,
    lambda night: () if night_shape(night.books).winners_only else tray_questions(night),
    guest_questions,
    not_checked_in_questions,
    after_closing_questions,
    just_entered_questions,
    more_back_questions,
]
"""Those that need only one guest's or one table's entries, so that a form runs them too."""

CHECKS: list[Callable[[Report], Iterable[Question]]] = [
    missing_record_questions,
    lambda report: laptop_questions(report.books, report.scan, report.entries),
    lambda report: same_guest_questions(report.guests, report.words),
    *ENTRY_CHECKS,
    lambda report: returned_bag_questions(report.entries, set(report.attendance.came), report.words),
    table_questions,
    total_questions,
    podium_questions,
    nameless_score_questions,
]
