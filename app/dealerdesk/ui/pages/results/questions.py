"""The open questions, with their answers as buttons, and the section that also lists those answered."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QWidget

from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined
from dealerdesk.core.times import clock_text
from dealerdesk.event.books.roles import made_at
from dealerdesk.event.books.versions import Version
from dealerdesk.event.chips.ledger import Ledger
from dealerdesk.event.laptops.withdrawing import standing_answers, withdrawing
from dealerdesk.event.questions.question import Answer, Lead, Question, answer, answer_all, shared_answers
from dealerdesk.reports.report import Report
from dealerdesk.ui.commands import Callback
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.dialogs import FormDialog
from dealerdesk.ui.forms.labels import Role, label
from dealerdesk.ui.forms.layouts import STRETCH, card, column, row, scrolling, weighted, widget_of
from dealerdesk.ui.pages.chips.correcting import ask_to_correct
from dealerdesk.ui.pages.guest_field import GuestField, guest_typed, with_hint
from dealerdesk.ui.pages.page import Page
from dealerdesk.ui.pages.results.section import ReportSection

MOST_SHOWN = 30
"""The most cards on show. The others follow as these are answered."""
MANY = 3
DOUBLE_CLICK_SECONDS = 0.7


class QuestionCards:
    """A scrolling list of questions.

    Answering one brings the next under the pointer, so a second click that follows at once is ignored.
    """

    def __init__(self, page: Page, section: str) -> None:
        self._page = page
        self._come_back = partial(page.desk.shell.tabs.show_results, section)
        self._answered_at = -DOUBLE_CLICK_SECONDS
        self.area = scrolling()

    def show_cards(self, cards: Sequence[QWidget]) -> None:
        # The focus must not pass to a button, which the next Enter would press.
        if self._page.isAncestorOf(self._page.window().focusWidget()):
            self._page.setFocus()
        self.area.takeWidget().deleteLater()
        self.area.viewport().setEnabled(True)
        self.area.setWidget(widget_of(column(*cards, STRETCH, gap=10)))

    def for_all(self, questions: Sequence[Question]) -> list[QWidget]:
        """Return a card for each question, after one that answers all of a kind if there are many."""
        of_kind = defaultdict(list)
        for question in questions:
            of_kind[question.kind].append(question)
        cards: list[QWidget] = []
        for alike in of_kind.values():
            if len(alike) >= MANY and (texts := shared_answers(alike)):
                title = _("Questions like the next one: {count}. One answer for them all:").format(
                    count=len(alike)
                )
                buttons = (
                    self.button(text, partial(answer_all, self._page.books, alike, text)) for text in texts
                )
                cards.append(card(row(label(title, wrap=False), *buttons, STRETCH)))
            cards += (self._asking(each) for each in alike[: max(MOST_SHOWN - len(cards), 0)])
        return cards

    def _asking(self, question: Question) -> QWidget:
        page = self._page
        buttons: list[QPushButton] = []
        if question.to_enter:
            enter = partial(page.desk.shell.tabs.enter_chips, *question.to_enter, self._come_back)
            buttons.append(page.button(_("Enter it"), enter))
        if question.to_name:
            ask = partial(self._ask_guest, question.text, question.to_name)
            buttons.append(page.pin_button(_("Name the guest"), ask))
        for index, option in enumerate(question.options):
            buttons.append(self.button(option.text, partial(answer, page.books, question, index)))
        buttons += self._ways_to(question.entries, _("In question"), _("Show the entries"))
        fits = sum(button.sizeHint().width() + 24 for button in buttons) < page.width() - 60
        leads = (self._lead(number, lead) for number, lead in enumerate(question.leads, 1))
        return card(
            label(question.text, Role.HEADING), *leads, row(*buttons, STRETCH) if fits else column(*buttons)
        )

    def button(self, text: str, change: Callback) -> QPushButton:
        def run() -> None:
            change()
            self._answered_at = self._page.desk.clock()
            # Until the report is built again, the other buttons are out of date.
            self._page.setFocus()
            self.area.viewport().setEnabled(False)

        def click() -> None:
            if self._page.desk.clock() - self._answered_at >= DOUBLE_CLICK_SECONDS:
                self._page.with_pin(run)

        return self._page.button(text, click)

    def _ask_guest(self, title: str, name: Callable[[str], object]) -> None:
        books = self._page.books
        field = GuestField()
        answers = {_("Save"): lambda: name(guest_typed(books, field.text()))}
        FormDialog(self._page, title, with_hint(books, field), answers=answers).accepted.connect(
            self._page.setFocus
        )

    def _lead(self, number: int, lead: Lead) -> QWidget:
        ways = self._ways_to(lead.entries, lead.text, _("Show"))
        return widget_of(weighted(row(label(f"{number}.  {lead.text}"), *ways), 1))

    def _ways_to(self, entries: Sequence[str], title: str, show_text: str) -> list[QPushButton]:
        page = self._page
        show = partial(page.desk.shell.tabs.show_chip_entries, title, entries, self._come_back)
        ways = [page.button(show_text, show, Role.LINK)] if entries else []
        if len(entries) == 1:
            ways.insert(0, page.button(_("Change the entry"), partial(self._correct, entries[0])))
        return ways

    def _correct(self, subject: str) -> None:
        ask_to_correct(self._page, Ledger.of(self._page.books).versions[subject], self._page.setFocus)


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

        def take_back() -> None:
            self.books.write(withdrawing(self.books, given.subject))

        question, answer = given.fact.texts
        asked = joined(clock_text(given.record.at), made_at(self.books, given.record), question)
        texts = column(label(asked, Role.HINT), label(answer or _("Left as it is")), gap=2)
        return card(weighted(row(texts, self._cards.button(_("Change the answer"), take_back)), 1))
