"""Keeping in step through a folder."""

import os
import shutil
from pathlib import Path

import pytest

from dealerdesk.event.laptops.event_folder import EventFolder, start_event_folder, sync_through
from dealerdesk.event.rounds.round import next_number
from support.command import run
from support.laptops import figures
from support.rounds import house_takes


@pytest.fixture
def stick(tmp_path):
    (tmp_path / "stick").mkdir()
    return tmp_path / "stick"


def files(place):
    return {path for path in place.rglob("*") if path.is_file()}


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
    assert "no folder" in run("--data", tmp_path / "new", "sync", tmp_path / "gone", status=1).stderr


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


def rot_unseen(path):
    """The size and the time stay as they were."""
    stat = path.stat()
    path.write_bytes(path.read_bytes()[:-1] + b"?")
    os.utime(path, ns=(stat.st_atime_ns, stat.st_mtime_ns))


def rename_as_conflict(path):
    path.rename(path.with_name(f"{path.stem} (conflicted copy){path.suffix}"))


@pytest.mark.parametrize("spoil", [cut_short, rot_unseen, rename_as_conflict])
def test_a_spoilt_file_is_passed_over_with_a_word_and_heals(room, stick, spoil):
    table = room.laptop("t1")
    sync_through(table, stick)
    before = files(stick)
    house_takes(table, 50)
    sync_through(table, stick)
    (spoilt,) = files(stick) - before
    house_takes(table, 100)
    sync_through(table, stick)
    spoil(spoilt)
    (word,) = sync_through(room.bank, stick).passed_over
    assert (spoilt.stem in word, figures(room.bank)["rounds"]) == (True, 0)
    sync_through(table, stick)
    assert sync_through(room.bank, stick).passed_over == []
    assert figures(room.bank)["tables"][0]["logged_win"] == 150


def test_a_file_that_overtakes_the_one_before_it_waits(room, stick, tmp_path):
    """Otherwise a spare would take the first launch's last round for the latest."""
    first = room.laptop("t1")
    sync_through(first, stick)
    spare = room.laptop("t1")
    before = files(stick)
    house_takes(first, 50)
    sync_through(first, stick)
    (late,) = files(stick) - before
    again = room.laptop(folder=first.path.parent)
    house_takes(again, 100)
    sync_through(again, stick)
    held = shutil.move(late, tmp_path / "in transit")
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
    assert figures(room.bank)["rounds"] == 1
