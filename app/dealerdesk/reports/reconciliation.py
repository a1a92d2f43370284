"""Builds the report from the books, and runs every check on it, in the order of its questions.

The books are provisional while any check has a question that has not been answered.
"""

from collections.abc import Callable, Iterable
from copy import copy
from functools import partial

from dealerdesk.core.progress import Progress, ignore_progress
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.details import night_shape
from dealerdesk.event.laptops.conflicts import laptop_questions
from dealerdesk.event.laptops.missing import missing_record_questions
from dealerdesk.event.questions.evidence import Evidence
from dealerdesk.event.questions.guests import (
    bag_without_check_in_questions,
    guest_questions,
    not_checked_in_questions,
    returned_bag_questions,
    same_guest_questions,
)
from dealerdesk.event.questions.more_back import more_back_questions
from dealerdesk.event.questions.proportion import proportion_questions
from dealerdesk.event.questions.question import Answer, Question, translatable
from dealerdesk.event.questions.timing import after_closing_questions, just_entered_questions
from dealerdesk.event.questions.trays import tray_questions
from dealerdesk.event.questions.two_sides import both_void_questions, top_up_questions
from dealerdesk.reports.questions import (
    late_ticket_questions,
    nameless_score_questions,
    podium_questions,
    table_questions,
    total_questions,
)
from dealerdesk.reports.report import Report

ENTRY_CHECKS: list[Callable[[Evidence], Iterable[Question]]] = [
    proportion_questions,
    lambda night: () if night_shape(night.books).winners_only else tray_questions(night),
    guest_questions,
    top_up_questions,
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
    both_void_questions,
    bag_without_check_in_questions,
    lambda report: returned_bag_questions(report.entries, set(report.attendance.came), report.words),
    table_questions,
    total_questions,
    podium_questions,
    late_ticket_questions,
    nameless_score_questions,
]
__all__ = ["Report", "build_report"]


def build_report(books: Books, progress: Progress = ignore_progress) -> Report:
    report = Report(books, progress)
    answers = books.some(Answer, report.settled)
    for check in CHECKS:
        # The copy keeps the questions as this check saw them, for when it runs again in another language.
        found = translatable(partial(check, copy(report)))
        report.questions = report.questions + [each for each in found if each.key not in answers]
        report.dismissed += [(each, answers[each.key].fact.texts[1]) for each in found if each.key in answers]
    return report
