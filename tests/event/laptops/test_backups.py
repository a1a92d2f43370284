import pytest

from dealerdesk.event.laptops import backups
from dealerdesk.event.laptops.data_folder import open_books
from dealerdesk.event.laptops.verifying import verify_books
from dealerdesk.event.rounds.log import oldest_first
from dealerdesk_db.errors import Damaged
from support.rounds import house_takes


def test_snapshots_are_taken_when_the_books_grow_and_old_ones_go(books, tmp_path):
    stick = tmp_path / "stick"
    stick.mkdir()
    assert backups.back_up(books) is None
    for _round in range(12):
        house_takes(books, 50)
        newest = backups.back_up(books, str(stick))
    assert backups.back_up(books, str(stick)) == newest == backups.snapshots(books.path)[0]
    assert len(backups.snapshots(books.path)) == len(list(stick.iterdir())) == 10
    assert max(stick.iterdir()).read_bytes() == newest.read_bytes()


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: b"\xff" * 100 + data[100:], lambda data: data[:5000]],
    ids=["empty", "header", "cut"],
)
def test_a_damaged_file_is_set_aside_and_the_newest_good_snapshot_restored(books, folder, damage):
    for amount in (50, 100, 200):
        house_takes(books, amount)
        newest = backups.back_up(books)
    newest.write_bytes(newest.read_bytes()[:-9])
    books.close()
    damaged = damage(books.path.read_bytes())
    books.path.write_bytes(damaged)
    with pytest.raises(Damaged):
        open_books(folder)
    restored, aside = backups.recover(books.path, backups.newest_good_snapshot(books.path))
    assert [version.fact.house for version in oldest_first(restored)] == [50, 100]
    assert (restored.event, restored.table, aside.read_bytes()) == (books.event, books.table, damaged)
    assert house_takes(restored, 50).fact.number == 3


def test_rounds_after_the_snapshot_are_saved_from_the_damaged_file(books):
    house_takes(books, 50)
    snapshot = backups.back_up(books)
    for _round in range(60):
        house_takes(books, 100)
    with books.journal.file.reading() as connection:
        page = connection.exec_driver_sql(
            "SELECT rootpage FROM sqlite_master WHERE name = 'record_by_subject'"
        ).scalar()
    books.close()
    with books.path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))
    restored, _aside = backups.recover(books.path, snapshot)
    assert (len(list(oldest_first(restored))), verify_books(restored)) == (61, [])
