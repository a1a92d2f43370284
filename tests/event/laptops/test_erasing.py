"""Handing a laptop back, and erasing a stick, from the command line."""

import shutil

import pytest

from dealerdesk.event.books.details import save_details
from dealerdesk.event.books.roles import make_bank
from dealerdesk.event.books.rule_books import rules_in_force
from dealerdesk.event.laptops.backups import back_up
from dealerdesk.event.laptops.data_folder import Settings, start_event
from dealerdesk.event.laptops.event_folder import sync_through
from dealerdesk.event.laptops.exchange import export_books, merge_files
from dealerdesk.event.laptops.practice import practice_books
from support.command import ROOT, run
from support.guests import add_guest
from support.laptops import figures, files_holding
from support.rounds import house_takes

NAME = "Zephyrine Quackenbush"


@pytest.fixture
def stick(tmp_path):
    (tmp_path / "stick").mkdir()
    return tmp_path / "stick"


@pytest.fixture
def table(room, stick):
    """A table's laptop with the roster, and a round that is not on the stick yet."""
    make_bank(room.bank)
    add_guest(room.bank, "7", NAME)
    sync_through(room.bank, stick)
    books = room.laptop("t1")
    sync_through(books, stick)
    house_takes(books, 50)
    return books


def erase(books, *arguments, status=0):
    books.close()
    return run("--data", books.path.parent, "erase", *arguments, status=status)


def test_nothing_with_a_name_is_left_and_the_stick_has_every_round(room, table, stick, tmp_path):
    folder = table.path.parent
    seconds = [tmp_path / "earlier second", tmp_path / "second"]
    for second in seconds:
        second.mkdir()
        back_up(table, str(second))
    back_up(room.bank, str(seconds[1]))
    Settings(backup_folder=str(seconds[1]), event_places=[str(stick)]).save(folder)
    for suffix in (".sqlite3.format-0002", ".sqlite3.damaged-1"):
        shutil.copy(table.path, table.path.with_suffix(suffix))
    for name in ("event-001.darts.draft", "event-001.darts.unreadable", "dealerdesk.log", "dealerdesk.log.1"):
        (folder / name).write_text(NAME)
    with practice_books(folder) as practice:
        add_guest(practice, "7", NAME)
    assert len(files_holding(NAME, folder)) == 9
    assert f"Every record is also in {stick}" in erase(table).stdout
    assert [path.name for path in folder.rglob("*") if path.is_file()] == ["settings.json"]
    assert [len(files_holding(NAME, second)) for second in seconds] == [0, 1], "the bank's own stays"
    assert Settings.load(folder) == Settings(events_declined=[room.bank.event])
    sync_through(room.bank, stick)
    assert figures(room.bank)["rounds"] == 1


def test_without_a_whole_copy_nothing_is_erased(room, table, stick, tmp_path):
    folder = table.path.parent
    export_books(room.bank, lacks_the_round := tmp_path / "bank.dealerdesk")
    own_snapshot = back_up(table)
    export_books(table, beside := table.path.with_suffix(".dealerdesk"))
    for copies in (
        (),
        ("--copy", lacks_the_round),
        ("--copy", own_snapshot),
        ("--copy", beside),
    ):
        assert "No other copy" in erase(table, *copies, status=1).stdout
        assert table.path in files_holding(NAME, folder)
    erase(table, "--copy", room.export(table))
    assert files_holding(NAME, folder) == []


def test_a_second_folder_that_is_out_of_reach_is_named(table, stick, tmp_path):
    (second := tmp_path / "second").mkdir()
    back_up(table, str(second))
    second.rename(tmp_path / "unplugged")
    assert f"{second} is not in reach" in erase(table, "--copy", stick, status=1).stdout
    erase(table, "--anyway")
    assert files_holding(NAME, table.path.parent) == []


def test_earlier_events_are_checked_and_erased_only_when_asked_for(room, table, stick):
    folder = table.path.parent
    with start_event(folder, rules_in_force(table).house) as tonight:
        save_details(tonight, name="Tonight")
        sync_through(tonight, stick)
    Settings(event_file=tonight.path.name).save(folder)
    (folder / "backups").mkdir()
    shutil.copy(room.export(table), folder / "backups/other-1a2b3c4d-event-001-000000009.dealerdesk")
    assert "Earlier events still on it: 2" in erase(table, "--copy", stick).stdout
    assert run("--data", folder, "history").stdout == ""
    assert "What is left of an event" in erase(table, "--all", "--copy", stick, status=1).stdout
    erase(table, "--all", "--anyway")
    assert files_holding(NAME, folder) == []


def test_the_copy_made_by_an_upgrade_is_whole_and_is_erased_too(folder):
    folder.mkdir()
    shutil.copy(ROOT / "tests/event/books/formats/0002.sqlite3", folder / "event-001.sqlite3")
    history = run("--data", folder, "history").stdout
    shutil.copy(folder / "event-001.sqlite3.format-0002", folder / "event-001.sqlite3")
    assert (run("--data", folder, "history").stdout, history.count("\n") >= 20) == (history, True)
    run("--data", folder, "erase", "--anyway")
    assert [path.name for path in folder.iterdir()] == ["settings.json"]


def test_the_bank_erases_a_stick_after_taking_in_and_saving_all_that_is_on_it(room, table, stick, tmp_path):
    sync_through(table, stick)
    (event_folder,) = stick.iterdir()
    shutil.copytree(event_folder, stick / "Backup" / "Gala")
    (event_folder / "desktop.ini").touch()
    (photo := stick / "Backup" / "Gala" / "20270102" / "photo.jpg").parent.mkdir()
    photo.touch()
    house_takes(table, 100)
    export_books(table, stick / "Table 1.dealerdesk")
    other = room.laptop()
    house_takes(other, 500)
    sync_through(other, stick)
    copy = tmp_path / "Gala.dealerdesk"
    assert "Only the bank" in erase(table, stick, "--save", copy, status=1).stderr
    assert "somewhere other" in erase(room.bank, stick, "--save", stick / "Gala.dealerdesk", status=1).stderr
    assert "--save" in erase(room.bank, stick, status=2).stderr
    assert "Other events are still there: 1" in erase(room.bank, stick, "--save", copy).stdout
    assert files_holding(NAME, stick) == []
    assert sorted(path.name for path in stick.iterdir()) == ["Backup", f"DealerDesk event {other.event}"]
    assert photo.exists()
    merge_files(reader := room.laptop(), [copy])
    assert figures(reader)["rounds"] == 2


def test_a_stick_with_records_that_cannot_be_taken_in_is_not_erased(room, table, stick, tmp_path):
    before = set(stick.rglob("*.records"))
    sync_through(table, stick)
    (damaged,) = set(stick.rglob("*.records")) - before
    damaged.write_bytes(damaged.read_bytes()[:-9])
    refused = erase(room.bank, stick, "--save", tmp_path / "Gala.dealerdesk", status=1).stderr
    assert (refused.startswith("Nothing was erased. A file from Table 1"), damaged.exists()) == (True, True)


def test_commands_refuse_what_would_destroy_or_mislead(table, tmp_path):
    folder = table.path.parent
    before = table.path.read_bytes()
    for command in (("report", "--csv"), ("report", "--xlsx"), ("report", "--pdf"), ("export",)):
        for path in (table.path, f"{table.path}-journal"):
            assert "name of a data file" in run("--data", folder, *command, path, status=1).stderr
        assert "empty" in run("--data", folder, *command, "", status=2).stderr
    assert table.path.read_bytes() == before
    assert "empty" in run("--data", "", "history", status=2).stderr
    mistyped, export = tmp_path / "dtaa", tmp_path / "out.dealerdesk"
    for command in (("export", export), ("erase",)):
        assert "no data" in run("--data", mistyped, *command, status=1).stderr
    assert not mistyped.exists()
    run("--data", mistyped, "history")
    assert "no data" in run("--data", mistyped, "export", export, status=1).stderr
    assert not export.exists()
