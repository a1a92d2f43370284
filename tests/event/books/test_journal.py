import os
import shutil
import sqlite3

import pytest
from alembic.script import ScriptDirectory

from dealerdesk.event.books.books import Books
from dealerdesk.event.laptops.data_folder import open_books
from dealerdesk.event.laptops.verifying import verify_books
from dealerdesk.event.rounds.log import oldest_first
from dealerdesk_db import schema, upgrade
from dealerdesk_db.errors import NewerFormat
from support.command import run
from support.rounds import house_takes
from support.tampering import tamper


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE record SET body = '{}'",
        "DELETE FROM record",
        "INSERT OR REPLACE INTO record SELECT * FROM record",
    ],
)
def test_records_are_only_ever_appended(books, statement):
    house_takes(books, 50)
    with pytest.raises(Exception, match="only ever appended"), books.journal.file.writing() as connection:
        connection.exec_driver_sql(statement)


def test_commits_are_durable_in_one_file(books):
    with books.journal.file.reading() as connection:
        settings = [
            connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in ("journal_mode", "synchronous")
        ]
    assert settings == ["truncate", 2]


def test_a_folder_with_any_name(tmp_path):
    folder = tmp_path / ("张 김 100% #1" if os.name == "nt" else "张 김 100% #1?")
    with open_books(folder) as books:
        house_takes(books, 50)
    with open_books(folder) as books:
        assert len(list(oldest_first(books))) == 1


def test_a_clock_set_back_changes_no_order(books):
    for books.clock, amount in ((9_000_000, 50), (1_000_000, 100), (5_000_000, 200)):
        house_takes(books, amount)
    assert [(version.fact.number, version.fact.house) for version in oldest_first(books)] == [
        (1, 50),
        (2, 100),
        (3, 200),
    ]
    assert verify_books(books) == []


def test_data_from_a_newer_version_is_refused_untouched(books, folder):
    house_takes(books, 50)
    tamper(books.path, "UPDATE alembic_version SET version_num = '9999'")
    before = books.path.read_bytes()
    with pytest.raises(NewerFormat):
        open_books(folder)
    assert (
        "newer DealerDesk"
        in run("--data", folder, "record", stdin='{"game": "darts", "total": 3}', status=1).stderr
    )
    assert books.path.read_bytes() == before


def test_every_format_has_its_migration():
    assert (
        tuple(script.revision for script in ScriptDirectory(str(upgrade.MIGRATIONS)).walk_revisions())[::-1]
        == schema.FORMATS
    )


@pytest.fixture
def next_format(tmp_path, monkeypatch):
    """Pretends that a later release has one more migration, with the given body."""

    def add(body):
        migrations = shutil.copytree(upgrade.MIGRATIONS, tmp_path / "migrations")
        script = (
            f"from alembic import op\nrevision, down_revision = 'next', {schema.FORMAT!r}\ndef "
            f"upgrade():\n    {body}\n"
        )
        (migrations / "versions" / "next.py").write_text(script)
        monkeypatch.setattr(upgrade, "MIGRATIONS", migrations)
        monkeypatch.setattr(schema, "FORMATS", (*schema.FORMATS, "next"))
        monkeypatch.setattr(schema, "FORMAT", "next")

    return add


def test_an_older_file_is_copied_and_then_migrated(books, next_format):
    house_takes(books, 50)
    before = list(sqlite3.connect(books.path).iterdump())
    next_format("op.execute('CREATE TABLE added (x)')")
    with Books(books.path) as upgraded:
        assert [version.fact.house for version in oldest_first(upgraded)] == [50]
    assert sqlite3.connect(books.path).execute("SELECT count(*) FROM added").fetchone() == (0,)
    assert [list(sqlite3.connect(copy).iterdump()) for copy in books.path.parent.glob("*.format-*")] == [
        before
    ]


def test_a_migration_that_fails_changes_nothing(books, next_format):
    before = books.path.read_bytes()
    next_format("op.execute('CREATE TABLE added (x)'); 1 / 0")
    with pytest.raises(ZeroDivisionError):
        Books(books.path)
    assert books.path.read_bytes() == before


@pytest.mark.parametrize(
    ("statement", "finding"),
    [
        ("UPDATE record SET body = replace(body, '100', '500') WHERE id = 4", ":4 has been edited"),
        ("UPDATE record SET place = 'x' WHERE id = 5", ":5 has been edited"),
        ("DELETE FROM record WHERE id = 4", ":4 is missing"),
        ("DELETE FROM record WHERE id = 5", "removed from the data file: 1"),
    ],
)
def test_verify_finds_edits_and_gaps(books, folder, statement, finding):
    for amount in (50, 100, 200):
        house_takes(books, amount)
    assert "5 records are intact" in run("--data", folder, "verify").stdout
    tamper(books.path, statement)
    assert finding in run("--data", folder, "verify", status=1).stderr


def test_verify_finds_damage(books, folder):
    for _round in range(40):
        house_takes(books, 50)
    data = books.path.read_bytes()
    books.path.write_bytes(data[:-4096] + bytes(4096))
    assert "damaged" in run("--data", folder, "verify", status=1).stderr


def test_looking_for_outside_commits_does_not_wait_for_this_programs_own_merge(books, monkeypatch):
    asked = []
    last_id = books.journal.last_id
    monkeypatch.setattr(books.journal, "last_id", lambda: asked.append("asked") or last_id())
    with books.journal.file.writing():
        books.journal.look_for_outside_commits()
    assert asked == []
    books.journal.look_for_outside_commits()
    assert asked == ["asked"]
