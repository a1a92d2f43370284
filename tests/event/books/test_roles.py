from dealerdesk.event.books.admission import banks_of
from dealerdesk.event.books.roles import is_confined, laptop_role, make_bank, retire_bank
from dealerdesk.event.books.tables import take_table
from dealerdesk.event.laptops.exchange import export_books, merge_files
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
