"""In an event that has a bank, a table's laptop changes only its own rounds and entries."""

import pytest

from dealerdesk.event.books.admission import BanksToChange
from dealerdesk.event.books.books import Change
from dealerdesk.event.books.details import save_details
from dealerdesk.event.books.roles import made_at, make_bank
from dealerdesk.event.books.tables import BANK, Table, take_table
from dealerdesk.event.books.versions import read_fact
from dealerdesk.event.chips.entering import correct_movement, void_movement
from dealerdesk.event.chips.movements import Movement
from dealerdesk.event.laptops.backups import back_up, recover
from dealerdesk.event.laptops.kinds import KINDS
from dealerdesk.event.rounds.round import Round, void_round
from support.command import run
from support.guests import add_guest
from support.laptops import figures
from support.rounds import choose_preset, house_takes, move


@pytest.fixture
def night(room):
    """Two tables have played, and every laptop has every record."""
    make_bank(room.bank)
    add_guest(room.bank, "7", "Ann")
    move(room.bank, "opener", 5000, "t1")
    room.event_file = room.export(room.bank)
    first, second = room.laptop("t1"), room.laptop("t2")
    for books in (first, second):
        house_takes(books, 100)
        move(books, "fill", 500)
    room.carry(first, second)
    for books in (first, second):
        room.carry(room.bank, to=books)
    return first, second


def round_at(books, table):
    (found,) = (each for each in books.all(Round).values() if each.place == table)
    return found


def entry_at(books, table, kind):
    (found,) = (
        each for each in books.all(Movement).values() if (each.place, each.fact.type) == (table, kind)
    )
    return found


@pytest.mark.parametrize(
    "change",
    [
        lambda books: choose_preset(books, "korea"),
        lambda books: save_details(books, pin=""),
        lambda books: add_guest(books, "7", "Renamed"),
        lambda books: add_guest(books, "8", "New"),
        lambda books: books.put(Table(name="Mine"), "t1"),
        lambda books: books.put(Table(name="Another"), "t9"),
        lambda books: void_round(books, round_at(books, "t2"), "why not"),
        lambda books: void_movement(books, entry_at(books, "t2", "fill"), "why not"),
        lambda books: void_movement(books, entry_at(books, "t1", "opener"), "the bank entered it"),
        lambda books: correct_movement(books, (e := entry_at(books, "t1", "fill")), "t2", e.fact, "away"),
        lambda books: correct_movement(books, (e := entry_at(books, "t2", "fill")), "t1", e.fact, "here"),
        lambda books: move(books, "fill", 100, "t2"),
        lambda books: move(books, "cash-out", 100, BANK, guest="7"),
    ],
)
def test_it_is_refused_until_the_laptop_is_made_the_bank(night, change):
    books, _other = night
    records = books.journal.last_id()
    with pytest.raises(BanksToChange):
        change(books)
    assert books.journal.last_id() == records
    make_bank(books)
    change(books)
    assert books.journal.last_id() > records + 1


def test_no_record_made_elsewhere_can_be_replaced_even_under_this_tables_name(night):
    books, _other = night
    elsewhere = [
        record
        for page in books.journal.pages()
        for record in page
        if made_at(books, record) != "Made at: Table 1" and record.kind not in ("rule-book", "bank")
    ]
    assert {record.kind for record in elsewhere} == {"event", "table", "guest", "movement", "round"}
    for record in elsewhere:
        for place in (record.place, "t1"):
            with pytest.raises(BanksToChange):
                books.write([Change(read_fact(KINDS[record.kind], record), record.subject, place)])


def test_its_own_stay_its_own_after_a_restart_and_pass_to_a_spare(room, night):
    again = room.laptop(folder=night[0].path.parent)
    void_movement(again, entry_at(again, "t1", "fill"), "twice")
    room.event_file = room.export(room.bank)
    spare = room.laptop("t1")
    void_round(spare, round_at(spare, "t1"), "cocked")
    assert room.carry(again, spare).rounds == 1


def test_moving_to_another_table_gives_no_hold_on_its_rounds(night):
    books, _other = night
    take_table(books, "t2")
    with pytest.raises(BanksToChange):
        void_round(books, round_at(books, "t2"), "mine now")
    assert void_round(books, house_takes(books, 50), "cocked").fact.result is None


def test_every_version_says_where_it_was_made(room, night):
    void_round(room.bank, round_at(room.bank, "t2"), "cocked")
    versions = room.bank.history(Round, round_at(room.bank, "t2").subject)
    assert [made_at(room.bank, each.record) for each in versions] == ["Made at: Table 2", "Made at: Bank"]


def test_commands_are_held_to_it_too(room, night, tmp_path):
    books, _other = night
    (tmp_path / "list.csv").write_text("badge,name\n7,Renamed\n")
    stranger = room.laptop()
    house_takes(stranger, 500)
    before = figures(books), books.journal.last_id()
    for command in (
        ("record", "--rules", "korea"),
        ("guests", "import", tmp_path / "list.csv"),
        ("merge", "--adopt", room.export(stranger)),
    ):
        assert "Only the bank" in run("--data", books.path.parent, *command, status=1).stderr
    assert (figures(books), books.journal.last_id()) == before
    run("--data", books.path.parent, "record", stdin='{"game": "darts", "total": 3}')
    assert figures(books)["rounds"] == 3


def test_a_bank_restored_from_its_snapshot_is_still_the_bank(room, night):
    snapshot = back_up(room.bank)
    room.bank.close()
    room.bank.path.unlink()
    restored, _aside = recover(room.bank.path, snapshot)
    with restored:
        void_round(restored, round_at(restored, "t2"), "cocked")
        assert figures(restored)["rounds"] == 1
