import gzip
import json
import shutil
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dealerdesk.event.books.details import event_details, save_details
from dealerdesk.event.books.rule_books import rules_in_force
from dealerdesk.event.demo.night import export_each, simulate_night
from dealerdesk.event.laptops.data_folder import open_books
from dealerdesk.event.laptops.exchange import export_books, merge_files
from dealerdesk.event.laptops.verifying import verify_books
from dealerdesk.event.rounds.log import oldest_first
from dealerdesk.event.rounds.round import retype_round, void_round
from dealerdesk_db import export_file
from dealerdesk_db.record import NewRecord
from support.command import run
from support.guests import add_guest
from support.laptops import Room, figures
from support.rounds import bet, choose_preset, house_takes, move, play_of
from support.tampering import rewrite

RETYPED = play_of({"game": "sicbo", "dice": [6, 6, 5], "bets": [bet("big", 100)]})


@pytest.fixture(scope="module")
def tangle(tmp_path_factory):
    """Early and late exports of three laptops, with corrections and conflicts between them."""
    room = Room(tmp_path_factory.mktemp("tangle"))
    first, second = room.laptop("t1"), room.laptop("t2")
    disputed = house_takes(first, 100)
    move(first, "cash-out", 500, guest="1")
    files = [room.export(first), room.export(second)]
    room.carry(first)
    first.clock = room.bank.clock = 5000
    void_round(room.bank, disputed, "disputed")
    retype_round(first, disputed, RETYPED)
    house_takes(second, 200)
    move(second, "cash-out", 700, guest="1")
    move(room.bank, "fill", 1000, "t2", slip="77")
    move(second, "fill", 900, slip="77")
    for books, name in ((first, "Guest A"), (second, "Guest B")):
        add_guest(books, "", name)
    files += map(room.export, (first, second, room.bank))
    room.carry(first, second)
    yield files, figures(room.bank)
    room.close()


@settings(max_examples=30)
@given(st.data())
def test_any_order_and_any_repetition_give_the_same_report(tangle, tmp_path_factory, data):
    files, expected = tangle
    order = data.draw(st.permutations(files + data.draw(st.lists(st.sampled_from(files), max_size=3))))
    cut = data.draw(st.integers(0, len(order)))
    with open_books(tmp_path_factory.mktemp("order")) as books:
        for batch in (order[:cut], *([file] for file in order[cut:])):
            merge_files(books, batch)
        assert len(expected["conflicts"]) == 4
        assert figures(books) == expected
        assert verify_books(books) == []


def test_each_file_says_what_it_added_and_later_corrections_flow_through(room):
    table = room.laptop("t1")
    logged = house_takes(table, 100)
    early = room.export(table)
    assert merge_files(room.bank, [early])[0].added["round", False] == 1
    retype_round(table, logged, RETYPED)
    assert room.carry(table).tables[0].logged_win == -100
    assert merge_files(room.bank, [early])[0].text == "Nothing new."
    assert (figures(room.bank)["rounds"], figures(room.bank)["tables"][0]["corrections"]) == (1, 1)


def flip(path):
    data = bytearray(path.read_bytes())
    data[len(data) // 2] ^= 1
    path.write_bytes(data)


def replacing(old, new):
    return lambda path: rewrite(path, lambda lines: [line.replace(old, new) for line in lines])


FAULTS = {
    "cut off": (lambda path: path.write_bytes(path.read_bytes()[:-5]), "cut off"),
    "cut at a line": (lambda path: rewrite(path, lambda lines: lines[:-2]), "cut off"),
    "empty": (lambda path: path.write_bytes(b""), "cut off"),
    "one bit": (flip, "damaged"),
    "edited": (replacing(b":300", b":900"), "edited"),
    "header edited": (replacing(b'"table_name":"Table 1"', b'"table_name":"Table 2"'), "edited"),
    "a record taken out": (lambda path: rewrite(path, lambda lines: lines[:-3] + lines[-2:]), "is missing"),
    "the last record taken out": (
        lambda path: rewrite(path, lambda lines: lines[:-2] + lines[-1:]),
        "edited",
    ),
    "foreign": (lambda path: path.write_text("badge,name"), "not a file that DealerDesk exported"),
    "foreign gzip": (
        lambda path: path.write_bytes(gzip.compress(b"hello\n")),
        "not a file that DealerDesk exported",
    ),
    "newer": (replacing(b'"dealerdesk":"0003"', b'"dealerdesk":"9999"'), "newer DealerDesk"),
    "gone": (lambda path: path.unlink(), "could not be used"),
}


@pytest.mark.parametrize(("spoil", "cause"), FAULTS.values(), ids=FAULTS)
def test_a_bad_file_is_refused_whole_and_the_others_are_taken(room, spoil, cause):
    good, bad = room.laptop("t2"), room.laptop("t1")
    house_takes(good, 50)
    for amount in (100, 200, 300):
        house_takes(bad, amount)
    path = room.export(bad)
    spoil(path)
    refused, taken = merge_files(room.bank, [path, room.export(good)])
    assert (refused.added, taken.added["round", False]) == (None, 1)
    assert cause in refused.problem
    assert [version.fact.house for version in oldest_first(room.bank)] == [50]
    assert verify_books(room.bank) == []


def test_a_well_chained_record_that_makes_no_sense_is_refused(room):
    table = room.laptop("t1")
    table.journal.append([NewRecord("round", "x", '{"number": "one"}')])
    assert "cannot be read" in merge_files(room.bank, [room.export(table)])[0].problem


def test_a_file_over_the_limit_is_refused_packed_or_unpacked(room, monkeypatch):
    path = room.export(room.bank)
    monkeypatch.setattr(export_file, "MAX_BYTES", path.stat().st_size)
    assert "1 GiB" in merge_files(room.laptop(), [path])[0].problem
    monkeypatch.undo()
    with path.open("ab") as file:
        file.truncate(1024**3 + 1)
    assert "1 GiB" in merge_files(room.laptop(), [path])[0].problem


def test_a_cloned_folder_and_a_restored_backup_neither_collide_nor_count_twice(room, tmp_path):
    table = room.laptop("t1")
    house_takes(table, 50)
    clone = room.laptop(folder=shutil.copytree(table.path.parent, tmp_path / "clone"))
    backup = table.path.read_bytes()
    house_takes(table, 100)
    house_takes(clone, 200)
    room.carry(table, clone)
    table.close()
    table.path.write_bytes(backup)
    restored = room.laptop(folder=table.path.parent)
    house_takes(restored, 400)
    report = room.carry(restored)
    assert (report.rounds, report.tables[0].logged_win) == (4, 750)
    assert [conflict.kind for conflict in report.questions] == ["two-laptops"]


def test_a_correction_wins_even_from_a_clock_hours_behind(room):
    table = room.laptop("t1")
    table.clock, room.bank.clock = 10 * 3_600_000, 3_600_000
    logged = house_takes(table, 100)
    room.carry(table)
    retype_round(room.bank, logged, RETYPED)
    report = room.carry(room.bank, to=table)
    assert (report.rounds, report.tables[0].logged_win, report.questions) == (1, -100, [])


def test_a_laptop_that_played_alone_is_adopted_only_on_request_and_loses_nothing(room):
    alone = room.laptop()
    choose_preset(alone, "korea")
    house_takes(alone, 100)
    path = room.export(alone)
    (outcome,) = merge_files(room.bank, [path])
    assert (outcome.other_event, figures(room.bank)["rounds"]) == (True, 0)
    merge_files(room.bank, [path], adopt=[path])
    house_takes(alone, 200)
    assert room.carry(alone).rounds == 2
    assert rules_in_force(room.bank).house.name == "nanjing"
    room.carry(room.bank, to=alone)
    assert (alone.event, figures(alone)) == (room.bank.event, figures(room.bank))
    fresh = room.laptop()
    room.carry(alone, room.bank, to=fresh)
    assert figures(fresh) == figures(room.bank)


def test_a_laptop_that_opens_the_event_file_late_joins_the_event(room):
    late = room.laptop()
    house_takes(late, 100)
    merge_files(late, [room.event_file], adopt=[room.event_file])
    assert (event_details(late).name, room.carry(late).rounds) == ("Gala", 1)


def test_the_commands(room, tmp_path):
    table, other = room.laptop("t1"), room.laptop()
    house_takes(table, 100)
    save_details(other, name="Last year")
    run("--data", table.path.parent, "export", tmp_path / "table.db")
    run("--data", tmp_path / "empty", "merge", tmp_path / "table.db")
    assert (
        "another event (Last year)"
        in run("--data", tmp_path / "empty", "merge", room.export(other), status=1).stderr
    )
    report = json.loads(run("--data", tmp_path / "empty", "report", "--json").stdout)
    assert (report["event"]["name"], report["rounds"]) == ("Gala", 1)
    run("--data", table.path.parent, "export", table.path, status=1)
    assert verify_books(table) == []


def test_a_stick_pulled_mid_export_leaves_no_half_file_and_says_so(room, tmp_path):
    stick = tmp_path / "stick"
    stick.mkdir()
    export_books(room.bank, stick / "bank.dealerdesk")
    before = (stick / "bank.dealerdesk").read_bytes()
    add_guest(room.bank, "", "Guest A")
    with pytest.raises(OSError, match=r"bank\.dealerdesk"):
        export_books(
            room.bank,
            stick / "bank.dealerdesk",
            lambda _share: stick.exists() and stick.rename(tmp_path / "pocket"),
        )
    assert [path.read_bytes() for path in (tmp_path / "pocket").glob("*.dealerdesk")] == [before]


# With a tiny cache, SQLite has already written part of the merge into the data file when the process dies.
DIES_HALF_WAY = """
import os, sys
from pathlib import Path
from dealerdesk.event.laptops.data_folder import open_books
from dealerdesk.event.laptops.exchange import merge_files
from dealerdesk_db import merging
merging.CACHE_KIB = 16
folder, *files = map(Path, sys.argv[1:])
merge_files(open_books(folder), files, progress=lambda share: share > 0.6 and os._exit(9))
"""


def test_a_merge_killed_half_way_leaves_the_books_as_they_were(tmp_path):
    bank, *tables = simulate_night(tmp_path / "night", tables=2, guests=20, rounds=300)
    (data_file,) = bank.glob("*.sqlite3")
    before = data_file.read_bytes()
    assert subprocess.run([sys.executable, "-c", DIES_HALF_WAY, bank, *export_each(tables)]).returncode == 9
    assert data_file.read_bytes() != before
    run("--data", bank, "verify")
    assert data_file.read_bytes() == before
