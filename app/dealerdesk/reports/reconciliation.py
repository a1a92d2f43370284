"""Builds the report from the books, and runs every check on it."""

from copy import copy
from functools import partial

from dealerdesk.core.progress import Progress, ignore_progress
from dealerdesk.event.books.books import Books
from dealerdesk.event.questions.question import Answer, translatable
from dealerdesk.reports.checks import CHECKS
from dealerdesk.reports.report import Report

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
