"""Keeping in step through a folder."""

import gzip
import os
import shutil
from pathlib import Path

import pytest

from dealerdesk.event.books.roles import make_bank
from dealerdesk.event.laptops import event_folder
from dealerdesk.event.laptops.event_folder import EventFolder, start_event_folder, sync_through
from dealerdesk.event.laptops.exchange import merge_files
from dealerdesk.event.laptops.found_event import describe_event
from dealerdesk.event.laptops.missing import given_up_texts, missing_records
from dealerdesk.event.laptops.verifying import verify_books
from dealerdesk.event.laptops.withdrawing import withdrawing
from dealerdesk.event.questions.question import answer
from dealerdesk.event.rounds.round import next_number
from dealerdesk.reports.reconciliation import build_report
from dealerdesk_db.export_file import write_export
from dealerdesk_db.segment_files import SegmentHeader, inspect
from support.command import ROOT, run
from support.laptops import figures, locking
from support.rounds import choose_preset, house_takes


@pytest.fixture
def stick(tmp_path):
    (tmp_path / "stick").mkdir()
    return tmp_path / "stick"


def files(place):
    return {path for path in place.rglob("*") if path.is_file()}


def dealt(books, place, amount):
    """Logs a round and returns the file that it went into."""
    sync_through(books, place)
    before = files(place)
    house_takes(books, amount)
    sync_through(books, place)
    (written,) = files(place) - before
    return written


def missing(books):
    return [each.text for each in missing_records(books)]


def test_the_command_starts_the_folder_joins_it_and_leaves_other_events_alone(room, stick, tmp_path):
    other = room.laptop()
    house_takes(other, 500)
    run("--data", room.bank.path.parent, "sync", stick)
    assert "The tables" in run("--data", tmp_path / "new", "sync", stick).stdout
    sync_through(other, stick)
    theirs = files(stick / f"DealerDesk event {other.event}")
    run("--data", tmp_path / "new", "record", stdin='{"game": "darts", "total": 3}')
    run("--data", tmp_path / "new", "sync", stick)
    assert "1 round" in run("--data", room.bank.path.parent, "sync", stick).stdout
    assert run("--data", room.bank.path.parent, "sync", stick).stdout == "Sent 0 records and received 0.\n"
    assert (figures(room.bank)["rounds"], files(stick / f"DealerDesk event {other.event}")) == (1, theirs)
    assert "--event" in run("--data", tmp_path / "third", "sync", stick, status=1).stderr
    run("--data", tmp_path / "third", "sync", stick, "--event", other.event)
    for nowhere in (tmp_path / "gone", "", " "):
        assert "no folder" in run("--data", tmp_path / "new", "sync", nowhere, status=1).stderr


def test_an_exchange_writes_only_what_is_new_and_changes_no_file(room, stick):
    table = room.laptop("t1")
    for _round in range(30):
        house_takes(table, 50)
    sync_through(table, stick)
    before = {path: path.read_bytes() for path in files(stick)}
    house_takes(table, 50)
    assert sync_through(table, stick).sent == 1
    assert sync_through(room.bank, stick).sent == 0
    assert {path: path.read_bytes() for path in before} == before


def cut_short(path):
    path.write_bytes(path.read_bytes()[:-20])


def empty(path):
    path.write_bytes(b"")


def rot_unseen(path):
    """The size and the time stay as they were."""
    stat = path.stat()
    path.write_bytes(path.read_bytes()[:-1] + b"?")
    os.utime(path, ns=(stat.st_atime_ns, stat.st_mtime_ns))


def rename_as_conflict(path):
    path.rename(path.with_name(f"{path.stem} (conflicted copy){path.suffix}"))


@pytest.mark.parametrize("spoil", [cut_short, empty, rot_unseen, Path.unlink])
def test_a_lost_or_spoilt_file_is_named_with_its_table_until_it_heals(room, stick, spoil):
    table = room.laptop("t1")
    spoilt = dealt(table, stick, 50)
    dealt(table, stick, 100)
    spoil(spoilt)
    sync_through(room.bank, stick)
    (text,) = missing(room.bank)
    assert ("Table 1" in text, figures(room.bank)["rounds"]) == (True, 0)
    assert "records-missing" in figures(room.bank)["conflicts"]
    sync_through(table, stick)
    sync_through(room.bank, stick)
    assert (missing(room.bank), figures(room.bank)["tables"][0]["logged_win"]) == ([], 150)


def test_a_damaged_file_of_several_laptops_records_is_cleared_only_by_its_writer(room, stick, tmp_path):
    """Another laptop of the same table has the file's last record, but not the one before it."""
    (tmp_path / "other").mkdir()
    writer, twin = room.laptop("t1"), room.laptop("t1")
    sync_through(writer, stick)
    sync_through(writer, tmp_path / "other")
    dealt(twin, tmp_path / "other", 50)
    house_takes(writer, 100)
    merge_files(writer, [room.export(twin)])
    before = files(stick)
    sync_through(writer, stick)
    (spoilt,) = files(stick) - before
    cut_short(spoilt)
    sync_through(twin, stick)
    assert (spoilt.exists(), "is damaged" in missing(twin)[0]) == (True, True)
    house_takes(writer, 200)
    sync_through(writer, stick)
    sync_through(twin, stick)
    assert (spoilt.exists(), missing(twin), figures(twin)["tables"][0]["logged_win"]) == (False, [], 350)


def test_the_commands_name_what_is_missing_also_once_the_stick_has_gone(room, stick):
    table = room.laptop("t1")
    lost = dealt(table, stick, 50)
    dealt(table, stick, 100)
    lost.unlink()
    bank = ("--data", room.bank.path.parent)
    assert "from Table 1 are missing (at least 2)" in run(*bank, "sync", stick, status=1).stderr
    shutil.rmtree(stick)
    assert "from Table 1 are missing (at least 2)" in run(*bank, "report").stdout
    run(*bank, "merge", room.export(table))
    assert "are missing" not in run(*bank, "report").stdout


def test_records_that_are_given_up_let_the_tables_later_ones_in(room, stick):
    make_bank(room.bank)
    first = room.laptop("t1")
    dealt(first, stick, 50)
    lost = dealt(first, stick, 100)
    dealt(room.laptop(folder=first.path.parent), stick, 200)
    held = lost.read_bytes()
    lost.unlink()
    sync_through(room.bank, stick)
    (question,) = build_report(room.bank).questions
    answer(room.bank, question, 0)
    room.bank.write(withdrawing(room.bank, question.key))
    assert missing(room.bank) == [question.text]
    answer(room.bank, question, 0)
    sync_through(room.bank, stick)
    assert (build_report(room.bank).questions, figures(room.bank)["tables"][0]["logged_win"]) == ([], 250)
    assert given_up_texts(room.bank) == [
        "Records from Table 1 never arrived, and the organiser gave them up."
    ]
    lost.write_bytes(held)
    sync_through(room.bank, stick)
    assert (given_up_texts(room.bank), figures(room.bank)["tables"][0]["logged_win"]) == ([], 350)


@pytest.mark.parametrize("whole_folder", [False, True])
def test_what_cannot_be_read_is_named_and_stops_no_other_table(room, stick, whole_folder):
    first, second = room.laptop("t1"), room.laptop("t2")
    choose_preset(room.bank, "korea")
    sync_through(room.bank, stick)
    locked = dealt(first, stick, 50)
    dealt(second, stick, 100)
    link = EventFolder(room.bank, start_event_folder(room.bank, stick))
    with locking({locked.parent if whole_folder else locked}):
        for _look in range(2):
            link.exchange()
            (text,) = missing(room.bank)
            assert text.startswith("Files from Table 1 cannot be read")
        assert [table["logged_win"] for table in figures(room.bank)["tables"]] == [0, 100]
    link.exchange()
    assert (missing(room.bank), figures(room.bank)["rounds"]) == ([], 2)


def test_a_round_does_not_overtake_the_rules_that_it_names(room, stick):
    first, second = room.laptop("t1"), room.laptop("t2")
    sync_through(second, stick)
    sync_through(first, stick)
    before = files(stick)
    choose_preset(first, "korea")
    sync_through(first, stick)
    with_the_rules = files(stick) - before
    dealt(second, stick, 100)
    with locking(with_the_rules):
        sync_through(room.bank, stick)
    assert ([each.place for each in missing_records(room.bank)], figures(room.bank)["rounds"]) == (
        ["Table 1", "Table 2"],
        0,
    )


def test_a_file_in_a_newer_format_is_never_forgotten_or_deleted(room, stick):
    newer = dealt(room.laptop("t1"), stick, 50)
    newer.write_bytes(gzip.compress(b'{"dealerdesk":"9999"}\n'))
    for _launch in range(2):
        assert "newer DealerDesk" in run("--data", room.bank.path.parent, "sync", stick, status=1).stderr
    assert newer.exists()


def test_a_record_that_makes_no_sense_spoils_only_its_own_file(room, stick):
    first, second = room.laptop("t1"), room.laptop("t2")
    choose_preset(room.bank, "korea")
    sync_through(room.bank, stick)
    edited = dealt(first, stick, 50)
    dealt(second, stick, 100)
    header = inspect(edited)
    assert isinstance(header, SegmentHeader)
    (record,) = first.journal.latest("round", 1, "t1")
    with edited.open("wb") as file:
        write_export(file, header, [[record._replace(body="{}")]])
    sync_through(room.bank, stick)
    assert [each.place for each in missing_records(room.bank)] == ["Table 1"]
    assert [table["logged_win"] for table in figures(room.bank)["tables"]] == [0, 100]


def test_joining_a_folder_whose_first_files_are_gone_fails_and_says_so(room, stick, tmp_path):
    sync_through(room.bank, stick)
    (first,) = files(stick)
    dealt(room.laptop("t1"), stick, 50)
    first.unlink()
    assert "from Bank are missing" in run("--data", tmp_path / "new", "sync", stick, status=1).stderr
    assert describe_event(room.bank.event, first.parents[1]).title == ""


def test_what_windows_and_sync_programs_leave_is_no_damage(room, stick):
    written = dealt(room.laptop("t1"), stick, 50)
    for folder in written.parents[:2]:
        for name in ("desktop.ini", "Thumbs.db", f"._{written.name}", f"{written.name}.1a2b3c.part"):
            (folder / name).write_text("[.ShellClassInfo]")
    shutil.copy(written, written.with_name("Copy.records"))
    rename_as_conflict(written)
    sync_through(room.bank, stick)
    assert (missing(room.bank), figures(room.bank)["rounds"]) == ([], 1)


@pytest.mark.parametrize("name", ["{} - Copy", "Copy of {}", "{} (1)", "Gala 2027", "DealerDesk event 2027"])
def test_a_renamed_or_copied_folder_is_the_same_event(room, stick, tmp_path, name):
    folder = dealt(room.laptop("t1"), stick, 50).parents[1]
    renamed = folder.rename(stick / name.format(folder.name))
    sync_through(joiner := room.laptop(), stick)
    assert (joiner.event, figures(joiner)["rounds"], list(stick.iterdir())) == (room.bank.event, 1, [renamed])
    shutil.copytree(renamed, folder)
    dealt(room.laptop("t2"), folder, 100)
    dealt(room.laptop("t1"), renamed, 200)
    run("--data", tmp_path / "new", "sync", stick)
    for copy in (folder, renamed):
        sync_through(reader := room.laptop(), copy)
        assert figures(reader)["rounds"] == 3


def test_a_file_that_overtakes_the_one_before_it_waits(room, stick, tmp_path):
    """Otherwise a spare would take the first launch's last round for the latest."""
    first = room.laptop("t1")
    spare = room.laptop("t1")
    late = dealt(first, stick, 50)
    dealt(room.laptop(folder=first.path.parent), stick, 100)
    held = shutil.move(late, tmp_path / "in transit")
    for _look in range(3):
        sync_through(spare, stick)
    shutil.move(held, late)
    sync_through(spare, stick)
    assert next_number(spare) == 3


def test_a_stick_that_is_not_there_is_not_made(room, stick):
    link = EventFolder(room.bank, start_event_folder(room.bank, stick))
    link.exchange()
    shutil.rmtree(stick)
    with pytest.raises(FileNotFoundError):
        link.exchange()
    assert not stick.exists()


@pytest.mark.parametrize("spoil", [cut_short, rename_as_conflict, Path.unlink])
def test_a_link_that_is_kept_notices_that_its_own_file_is_spoilt(room, stick, spoil):
    table = room.laptop("t1")
    link = EventFolder(table, start_event_folder(table, stick))
    link.exchange()
    before = files(stick)
    house_takes(table, 50)
    assert (link.exchange().sent > 0, link.exchange().sent) == (True, 0)
    spoil(*(files(stick) - before))
    link.exchange()
    sync_through(room.bank, stick)
    assert (figures(room.bank)["rounds"], missing(room.bank)) == (1, [])


def test_whenever_the_stick_is_pulled_while_packing_it_holds_every_round_written_before(
    room, stick, tmp_path, monkeypatch
):
    """A copy of the stick is taken just before each file is deleted or written."""
    table = room.laptop("t1")
    link = EventFolder(table, start_event_folder(table, stick))
    moments = []
    unlink, write = Path.unlink, event_folder._write_through

    def copying(step):
        def run_step(*arguments, **named):
            moments.append((rounds, shutil.copytree(stick, tmp_path / f"moment-{len(moments)}")))
            step(*arguments, **named)

        return run_step

    for rounds in range(60):  # noqa: B007
        house_takes(table, 50)
        with monkeypatch.context() as patch:
            patch.setattr(Path, "unlink", copying(unlink))
            patch.setattr(link._segments, "_write_file", copying(write))
            link.exchange()
    assert len(moments) > 75
    for written, copy in moments[1::3]:
        sync_through(reader := room.laptop(), copy)
        assert (len(reader.journal.subjects("round")), missing(reader)) == (written, [])


def test_nothing_is_deleted_for_a_pack_that_has_rotted(room, stick):
    table = room.laptop("t1")
    link = EventFolder(table, start_event_folder(table, stick))
    for _round in range(70):
        house_takes(table, 50)
        link.exchange()
        if len(found := files(stick)) == 26:
            rot_unseen(max(found, key=lambda path: path.stat().st_size))
    sync_through(room.bank, stick)
    assert (figures(room.bank)["rounds"], missing(room.bank)) == (70, [])


@pytest.fixture
def old_stick(stick):
    """Written by release 0.2: two tables that each dealt four rounds over two launches, and the bank."""
    shutil.unpack_archive(ROOT / "tests/event/books/formats/0002-folder.zip", stick)
    return stick


def test_a_folder_written_by_the_last_release_opens_whole_and_is_packed(room, old_stick):
    books = room.laptop()
    sync_through(books, old_stick)
    (folder,) = old_stick.iterdir()
    found = describe_event(books.event, folder)
    assert (found.title, dict(found.tables)) == (
        "Spring fair · 2026-05-28",
        {"t1": "Table 1 · has a laptop", "t2": "Table 2 · has a laptop"},
    )
    report = figures(books)
    assert [table["logged_win"] for table in report["tables"]] == [400, 600]
    assert [(guest["name"], guest["score"]) for guest in report["guests"]] == [("Ann Ashworth", 700)]
    assert (missing(books), verify_books(books)) == ([], [])
    books.sit_at("t1")
    assert next_number(books) == 5
    old_folders = set(folder.iterdir())
    for _round in range(50):
        house_takes(books, 50)
        sync_through(books, old_stick)
    sync_through(reader := room.laptop(), old_stick)
    assert (figures(reader), old_folders & set(folder.iterdir())) == (figures(books), set())


def test_a_gap_in_a_folder_of_the_last_release_is_named_with_its_table(room, old_stick):
    def is_second_of_its_launch(path):
        return b'"number\\":3,' in gzip.decompress(path.read_bytes()) and b'"t2"' in gzip.decompress(
            path.read_bytes()
        )

    (lost,) = filter(is_second_of_its_launch, files(old_stick))
    lost.unlink()
    sync_through(books := room.laptop(), old_stick)
    assert "Table 2" in [each.place for each in missing_records(books)]
