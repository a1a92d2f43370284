"""Every open question with its answers as buttons, and below them the answers given."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QScrollArea, QWidget

from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined
from dealerdesk.core.times import clock_text
from dealerdesk.event.books.versions import Version
from dealerdesk.event.laptops.withdrawing import standing_answers, withdrawing
from dealerdesk.event.questions.question import Answer, Lead, Question, answer
from dealerdesk.reports.reconciliation import Report
from dealerdesk.ui.commands import Callback
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.labels import Role, label
from dealerdesk.ui.forms.layouts import STRETCH, card, column, row, scrolling, weighted
from dealerdesk.ui.pages.pin import with_pin
from dealerdesk.ui.pages.results.section import ReportSection

MOST_SHOWN = 30
"""Of each. The others follow as these are answered."""
DOUBLE_CLICK_SECONDS = 0.7


class QuestionsSection(ReportSection):
    """Answering one brings the next under the pointer, so a second click that follows at once is ignored."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._area: QScrollArea = scrolling()
        self._list = QWidget()
        self._answered_at = -DOUBLE_CLICK_SECONDS
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setLayout(weighted(column(self.header(), self._area), 0, 1))

    def present(self, report: Report) -> None:
        cards: list[QWidget] = [self._asking(question) for question in report.questions[:MOST_SHOWN]]
        cards = cards or [card(label(_("There is no question to answer."), Role.GOOD))]
        if answers := standing_answers(self.desk.books)[:MOST_SHOWN]:
            cards += [label(_("Answered"), Role.HEADING), *map(self._answered, answers)]
        page = QWidget()
        page.setLayout(column(*cards, STRETCH, gap=10))
        # The focus must not pass to a button, which the next Enter would press.
        if self.isAncestorOf(self.window().focusWidget()):
            self.setFocus()
        self._area.takeWidget().deleteLater()
        self._list = page
        self._area.setWidget(page)

    def _lead(self, number: int, lead: Lead) -> QWidget:
        line = QWidget()
        show = self.button(
            _("Show"), partial(self.desk.shell.tabs.show_chip_entries, lead.text, lead.entries), Role.LINK
        )
        line.setLayout(weighted(row(label(f"{number}.  {lead.text}"), *([show] if lead.entries else [])), 1))
        return line

    def _asking(self, question: Question) -> QWidget:
        tabs = self.desk.shell.tabs
        buttons: list[QPushButton] = []
        if question.to_enter:
            enter = partial(tabs.enter_chips, *question.to_enter, partial(tabs.show_results, "questions"))
            buttons.append(self.button(_("Enter it"), enter))
        for index, option in enumerate(question.options):
            buttons.append(
                self.button(
                    option.text, partial(self._act, partial(answer, self.desk.books, question, index))
                )
            )
        if question.entries:
            show = partial(tabs.show_chip_entries, _("In question"), question.entries)
            buttons.append(self.button(_("Show the entries"), show, Role.LINK))
        fits = sum(button.sizeHint().width() + 24 for button in buttons) < self._area.width() - 60
        leads = (self._lead(number, lead) for number, lead in enumerate(question.leads, 1))
        return card(
            label(question.text, Role.HEADING), *leads, row(*buttons, STRETCH) if fits else column(*buttons)
        )

    def _answered(self, given: Version[Answer]) -> QWidget:
        books = self.desk.books

        def take_back() -> None:
            books.write(withdrawing(books, given.subject))

        texts = column(
            label(joined(clock_text(given.record.at), given.fact.question), Role.HINT),
            label(given.fact.answer or _("Left as it is")),
            gap=2,
        )
        return card(
            weighted(row(texts, self.button(_("Change the answer"), partial(self._act, take_back))), 1)
        )

    def _act(self, action: Callback) -> None:
        def run() -> None:
            action()
            self._answered_at = self.desk.clock()
            # Until the report is built again, the other buttons are out of date.
            self.setFocus()
            self._list.setEnabled(False)

        if self.desk.clock() - self._answered_at >= DOUBLE_CLICK_SECONDS:
            with_pin(self, run)
