"""Every open question with its answers as buttons, and below them the answers given."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined
from dealerdesk.core.times import clock_text
from dealerdesk.event.books.roles import made_at
from dealerdesk.event.books.versions import Version
from dealerdesk.event.laptops.withdrawing import standing_answers, withdrawing
from dealerdesk.event.questions.question import Answer
from dealerdesk.reports.report import Report
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.labels import Role, label
from dealerdesk.ui.forms.layouts import card, column, row, weighted
from dealerdesk.ui.pages.results.question_cards import MOST_SHOWN, QuestionCards
from dealerdesk.ui.pages.results.section import ReportSection


class QuestionsSection(ReportSection):
    """The open questions, and then those that have been answered."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._cards = QuestionCards(self, "questions")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setLayout(weighted(column(self.header(), self._cards.area), 0, 1))

    def present(self, report: Report) -> None:
        cards = self._cards.for_all(report.questions)
        cards = cards or [card(label(_("There is no question to answer."), Role.GOOD))]
        if answers := standing_answers(self.books)[:MOST_SHOWN]:
            cards += [label(_("Answered"), Role.HEADING), *map(self._answered, answers)]
        self._cards.show_cards(cards)

    def _answered(self, given: Version[Answer]) -> QWidget:
        books = self.books

        def take_back() -> None:
            books.write(withdrawing(books, given.subject))

        question, answer = given.fact.texts
        asked = joined(clock_text(given.record.at), made_at(books, given.record), question)
        texts = column(label(asked, Role.HINT), label(answer or _("Left as it is")), gap=2)
        return card(weighted(row(texts, self._cards.button(_("Change the answer"), take_back)), 1))
