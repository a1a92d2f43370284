"""An answer is read in the reader's language, whichever it was given in."""

import pytest

from dealerdesk.core.i18n import in_language
from dealerdesk.event.books.tables import BANK
from dealerdesk.event.guests.door import Arrival
from dealerdesk.event.questions.question import Answer, answer, answer_all
from dealerdesk.reports.at_entry import first_question
from dealerdesk.reports.reconciliation import build_report
from dealerdesk.reports.sheets import questions_sheet
from support.rounds import move


def answers_in(code, books):
    with in_language(code):
        return [each.fact.texts for each in books.all(Answer).values()]


@pytest.fixture
def cashed_out_twice(books):
    return [move(books, "cash-out", amount, BANK, guest="7") for amount in (500, 700)]


def test_the_papers_give_an_answer_in_their_own_language(books, cashed_out_twice):
    with in_language("ko"):
        (question,) = build_report(books).questions
        answer(books, question, 2)
    assert questions_sheet(build_report(books)).rows == [
        ("7 cashed out twice. Which counts? If one is another guest's, correct it.", "Both count")
    ]
    assert answers_in("ko", books) == [(question.text, question.options[2].text)]


def test_an_answer_that_made_its_question_vanish_is_translated_too(books, cashed_out_twice):
    with in_language("zh_CN"):
        answer(books, build_report(books).questions[0], 1)
    ((question, given),) = answers_in("en", books)
    assert question.startswith("7 cashed out twice.")
    assert given.startswith("700 · Bank · ")
    assert (build_report(books).questions, build_report(books).dismissed) == ([], [])


def test_an_answer_at_a_form_that_offered_fewer_options(books, cashed_out_twice):
    with in_language("ko"):
        question = first_question(books, cashed_out_twice[1])
        answer(books, question._replace(options=question.options[1:]), 0)
    assert answers_in("en", books) == [
        ("7 has already cashed out 500. Does 700 replace that, or add to it?", "Add to it · 1,200 in all")
    ]


def test_a_third_cash_out_can_be_voided_alone_and_the_first_two_still_count(books, cashed_out_twice):
    answer(books, build_report(books).questions[0], 2)
    move(books, "cash-out", 700, BANK, guest="7")
    (question,) = build_report(books).questions
    assert "500 + 700 + 700" in question.text
    totals = [option.text.rpartition(" · ")[2] for option in question.options]
    assert totals == ["1,400 in all", "1,200 in all", "1,200 in all", "1,900 in all"]
    answer(books, question, 2)
    report = build_report(books)
    assert (report.standings.guests[0].score, report.questions) == (1200, [])


def test_one_answer_for_many_questions(books):
    books.put(Arrival(), "9")
    for badge in "123":
        move(books, "cash-out", 900, BANK, guest=badge)
    with in_language("zh_CN"):
        questions = build_report(books).questions
        answer_all(books, questions, questions[0].options[0].text)
    assert sorted((asked[:11], given) for asked, given in answers_in("en", books)) == [
        (f"{badge} was never", "Yes: they came") for badge in "123"
    ]


def test_an_answer_from_an_earlier_format_is_shown_as_it_was_stored(books):
    books.put(Answer(question="Which counts?", answer="Both count"), "key")
    assert answers_in("ko", books) == [("Which counts?", "Both count")]
