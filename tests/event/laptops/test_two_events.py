"""Two events never mix, and a stray laptop brings only tonight's records."""

import pytest
from msgspec.structs import replace

from dealerdesk.event.books.books import Books, ChangedMeanwhile
from dealerdesk.event.books.details import event_details, save_details
from dealerdesk.event.books.rule_books import rules_in_force
from dealerdesk.event.chips.entering import correct_movement, void_movement
from dealerdesk.event.chips.movements import all_movements
from dealerdesk.event.guests.roster import roster
from dealerdesk.event.laptops.backups import back_up, newest_good_snapshot, recover
from dealerdesk.event.laptops.data_folder import current_event_file, new_event_file
from dealerdesk.event.laptops.exchange import merge_files
from dealerdesk.event.laptops.strays import (
    StraySource,
    bring_in,
    possible_starts,
    standing_strays,
    undo_stray,
)
from dealerdesk.event.laptops.table_setup import remove_table
from dealerdesk.event.laptops.verifying import verify_books
from dealerdesk.event.rounds.log import recent_rounds
from dealerdesk.event.rounds.round import (
    Round,
    WrongPayment,
    next_number,
    retype_round,
    set_wrong_payments,
    void_round,
)
from dealerdesk.reports.causes import likely_causes
from dealerdesk_db.export_file import read_header
from support.command import run
from support.guests import add_guest
from support.laptops import figures
from support.rounds import choose_preset, house_takes, move, play_of

MONTH = 30 * 86_400_000


@pytest.fixture
def stray(room):
    """It played last month's event, and two rounds of tonight's."""
    books = room.laptop()
    books.clock = 1_700_000_000_000
    save_details(books, name="Last month", starting_stake=900)
    choose_preset(books, "korea")
    add_guest(books, "7", "Old guest")
    house_takes(books, 1000)
    move(books, "cash-out", 5000, guest="7")
    books.clock += MONTH
    house_takes(books, 100)
    house_takes(books, 200)
    return books


def bring(room, stray, table):
    path = room.export(stray)
    source = StraySource.of_file(path, read_header(path))
    starts = possible_starts(source)
    assert [(start.rounds, start.entries) for start in starts if start.after_break] == [(2, 0), (3, 1)]
    bring_in(room.bank, source, table, next(start.ref for start in starts if start.after_break))


def wins(books):
    return [table["logged_win"] for table in figures(books)["tables"]]


def test_a_laptop_that_combined_tonights_file_cannot_take_the_event_over(room, stray):
    event = room.bank.event
    merge_files(stray, [room.event_file], adopt=[room.event_file])
    (outcome,) = merge_files(room.bank, [room.export(stray)])
    assert (outcome.other_event, room.bank.event, event_details(room.bank).name) == (True, event, "Gala")


def test_only_tonights_records_come_and_later_ones_follow(room, stray):
    bring(room, stray, "t2")
    assert (wins(room.bank), roster(room.bank), all_movements(room.bank)) == ([0, 300], {}, [])
    assert rules_in_force(room.bank).house.name == "nanjing"
    void_round(stray, house_takes(stray, 400), "cocked")
    house_takes(stray, 800)
    report = room.carry(stray)
    assert ([table.name for table in report.tables], report.questions) == (["Table 1", "Table 2"], [])
    assert ([row.number for row in report.tables[1].rows], wins(room.bank)) == ([2, 3, 4, 5], [0, 1100])
    assert verify_books(room.bank) == []


def test_it_can_be_undone_and_done_again(room, stray):
    bring(room, stray, "t2")
    (brought,) = standing_strays(room.bank).values()
    undo_stray(room.bank, brought)
    assert wins(room.bank) == [0, 0]
    assert merge_files(room.bank, [room.export(stray)])[0].other_event
    bring(room, stray, "t1")
    assert (wins(room.bank), figures(room.bank)["conflicts"]) == ([300, 0], [])


def test_a_folded_table_does_not_come_back(room):
    alone = room.laptop()
    house_takes(alone, 100)
    path = room.export(alone)
    merge_files(room.bank, [path], adopt=[path])
    remove_table(room.bank, alone.table, "t2")
    house_takes(alone, 200)
    room.carry(alone)
    assert wins(room.bank) == [0, 300]


def test_a_change_from_a_stale_screen_is_refused(room):
    table = room.laptop("t1")
    seen = house_takes(table, 100)
    move(table, "fill", 500)
    room.carry(table)
    (entry,) = all_movements(room.bank)
    retype_round(table, seen, play_of({"game": "sicbo", "dice": [6, 6, 5]}))
    correct_movement(table, entry, "t1", replace(entry.fact, counts={100: 6}), "recount")
    room.carry(table)
    with pytest.raises(ChangedMeanwhile):
        set_wrong_payments(room.bank, seen, (WrongPayment(paid=5, due=0),), "late")
    with pytest.raises(ChangedMeanwhile):
        void_movement(room.bank, entry, "twice")
    assert room.bank.get(Round, seen.subject).fact.play.dice == (6, 6, 5)


def test_a_bank_clock_an_hour_ahead_blames_nobody(room):
    table = room.laptop("t1")
    table.clock = 1_700_000_000_000
    room.bank.clock = table.clock + 3_600_000
    move(room.bank, "opener", 10_000, "t1")
    move(room.bank, "fill", 10_000, "t1")
    house_takes(table, 100)
    move(table, "count", 20_100)
    report = room.carry(table)
    assert likely_causes(room.bank, report.tables[0], report.chips) == []


def test_a_spares_copies_are_kept_beside_a_dead_laptops(room, tmp_path):
    (second := tmp_path / "second").mkdir()
    dead = room.laptop("t1")
    for _round in range(12):
        house_takes(dead, 50)
        back_up(dead, str(second))
    spare = room.laptop("t1")
    house_takes(spare, 50)
    back_up(spare, str(second))
    assert len(list(second.iterdir())) == 11


def test_restore_never_brings_back_another_event_of_the_same_number(books, folder):
    for _round in range(9):
        house_takes(books, 50)
    back_up(books)
    books.close()
    books.path.unlink()
    assert new_event_file(folder).name == "event-002.sqlite3"
    with Books(books.path) as tonight:
        house_takes(tonight, 500)
        back_up(tonight)
    books.path.write_bytes(b"x" * 5000)
    restored, _aside = recover(books.path, newest_good_snapshot(books.path))
    with restored:
        assert (restored.event, wins(restored)) == (tonight.event, [500])


def test_a_vanished_data_file_is_not_replaced_by_empty_books(books, folder):
    house_takes(books, 50)
    back_up(books)
    books.close()
    books.path.unlink()
    assert "has gone" in run("--data", folder, "history", status=1).stderr
    restored, _aside = recover(books.path, newest_good_snapshot(current_event_file(folder)))
    with restored:
        assert wins(restored) == [50]


def test_it_can_come_from_any_round_to_a_table_of_its_own_which_an_undo_removes(room, stray):
    path = room.export(stray)
    source = StraySource.of_file(path, read_header(path))
    last = possible_starts(source)[0]
    assert last.what.startswith("#3 ")
    bring_in(room.bank, source, "", last.ref)
    assert wins(room.bank) == [0, 0, 200]
    undo_stray(room.bank, *standing_strays(room.bank).values())
    assert wins(room.bank) == [0, 0]


def test_older_rounds_that_arrive_do_not_turn_the_numbers_back(room, stray):
    table = room.laptop("t2")
    for _round in range(5):
        house_takes(table, 50)
    bring(room, stray, "t2")
    room.carry(room.bank, to=table)
    assert (next_number(table), recent_rounds(table, "sicbo", 20)[-1].fact.number) == (6, 5)
