"""Saves a chip entry, after asking whatever this laptop can already tell is doubtful."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from dealerdesk.core.i18n import _
from dealerdesk.event.books.books import Books
from dealerdesk.event.chips.entering import new_entry, write_entries
from dealerdesk.event.chips.ledger import Ledger
from dealerdesk.event.chips.movements import ChipEntry, Movement
from dealerdesk.event.questions.question import Option, Question, answer
from dealerdesk.reports.at_entry import as_if_written, first_question
from dealerdesk.ui.forms.dialogs import FormDialog, SafeQuestion


def _ask(
    parent: QWidget, question: Question, chose: Callable[[int], object], way_out: str = ""
) -> FormDialog:
    answers = [(option.text, partial(chose, index)) for index, option in enumerate(question.options)]
    return SafeQuestion(parent, question.text, answers, way_out)


def ask_about_entry(parent: QWidget, books: Books, subject: str, done: Callable[[ChipEntry], object]) -> None:
    """Ask the questions about a stored entry. One that is put off stays on the list."""
    entry = Ledger.of(books).versions[subject]
    question = first_question(books, entry)
    if question is None:
        done(entry)
        return
    answerable = question._replace(options=[each for each in question.options if not each.leaves_open])
    dialog = _ask(parent, answerable, partial(answer, books, answerable), _("Decide later"))
    dialog.accepted.connect(partial(ask_about_entry, parent, books, subject, done))
    dialog.rejected.connect(partial(done, entry))


def save_entry(
    parent: QWidget, books: Books, place: str, movement: Movement, done: Callable[[ChipEntry], object]
) -> None:
    """Store the entry as typed, after any question. The answer is a correction, so it can be undone."""
    change = new_entry(books, place, movement)
    question = first_question(books, as_if_written(books, change))
    chosen: list[Option] = []

    def stored() -> ChipEntry:
        return Ledger.of(books).versions[change.subject]

    def chose(asked: Question, option: int) -> None:
        if not books.has(Movement, change.subject):
            write_entries(books, [change])
        chosen.append(asked.options[option])
        now = first_question(books, stored())
        if now and now.key == asked.key and not chosen[-1].leaves_open:
            answer(books, now, option)

    def go_on() -> None:
        if chosen[-1].leaves_open:
            done(stored())
        else:
            ask_about_entry(parent, books, change.subject, done)

    if question:
        _ask(parent, question, partial(chose, question)).accepted.connect(go_on)
    else:
        write_entries(books, [change])
        done(stored())
