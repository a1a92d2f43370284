from dealerdesk.core.times import now_ms
from dealerdesk.event.books.admission import banks_of
from dealerdesk.event.books.roles import is_confined, laptop_role, made_at, make_bank, retire_bank
from dealerdesk.event.books.tables import take_table
from dealerdesk.event.laptops.exchange import export_books, merge_files
from dealerdesk.event.questions.question import answer
from dealerdesk.event.rounds.round import void_round
from dealerdesk.reports.reconciliation import build_report
from support.rounds import house_takes


def rights(books):
    return laptop_role(books), is_confined(books)


def test_a_lone_laptop_is_free(books):
    house_takes(books, 100)
    assert rights(books) == ("lone", False)


def test_an_event_that_names_no_bank_confines_nobody(room):
    table = room.laptop("t1")
    take_table(table, "t1")
    assert (rights(room.bank), rights(table)) == (("bank", False), ("table", False))


def test_the_bank_stays_the_bank_at_a_table_and_no_other_laptop_is_one_by_sitting_nowhere(room):
    make_bank(room.bank)
    take_table(room.bank, "t2")
    other = room.laptop("t1")
    room.carry(room.bank, to=other)
    take_table(other, "")
    assert (rights(room.bank), rights(other)) == (("bank", False), ("table", True))


def test_a_tables_laptop_is_made_the_bank_on_the_record_and_can_give_that_up(room):
    make_bank(room.bank)
    table = room.laptop("t1")
    room.carry(room.bank, to=table)
    make_bank(table)
    make_bank(table)
    room.carry(table)
    assert rights(table) == ("bank", False)
    assert [each.fact.was_at for each in banks_of(room.bank.journal)] == ["", "Table 1"]
    retire_bank(table)
    assert rights(table) == ("table", True)


def test_the_bank_of_its_own_night_is_not_the_bank_of_an_event_that_it_joins(room, books, tmp_path):
    make_bank(books)
    make_bank(room.bank)
    export_books(room.bank, event := tmp_path / "event.dealerdesk")
    merge_files(books, [event], adopt=[event])
    assert (books.event, rights(books)) == (room.bank.event, ("table", True))


def asked_about_banks(books):
    return [each for each in build_report(books).questions if each.kind == "second-bank"]


def self_made_bank(room, table):
    """Its clock is a day behind the organiser's, so by time it would be the first bank."""
    books = room.laptop(table)
    room.carry(room.bank, to=books)
    books.clock = now_ms() - 24 * 3600 * 1000
    make_bank(books)
    return books


def test_a_laptop_that_makes_itself_the_bank_cannot_answer_for_that_or_pass_as_the_first(room):
    make_bank(room.bank)
    dealer = self_made_bank(room, "t1")
    voided = void_round(dealer, house_takes(dealer, 50), "mine")
    assert asked_about_banks(dealer) == []
    room.carry(dealer)
    (question,) = asked_about_banks(room.bank)
    assert "(Table 1)" in question.text
    assert made_at(room.bank, voided.record) == "Made at: Another bank (Table 1)"
    answer(room.bank, question, 0)
    assert asked_about_banks(room.bank) == []


def test_two_such_laptops_cannot_answer_for_each_other(room):
    make_bank(room.bank)
    first, second = self_made_bank(room, "t1"), self_made_bank(room, "t2")
    for books, other in ((first, second), (second, first)):
        room.carry(other, to=books)
        answer(books, *asked_about_banks(books), 0)
    room.carry(first, second)
    assert len(asked_about_banks(room.bank)) == 2
