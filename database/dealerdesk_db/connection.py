"""Connections to a data file, with the durability and the errors that the journal promises."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import quote

from sqlalchemy import Connection, QueuePool, create_engine
from sqlalchemy.exc import DBAPIError

from dealerdesk_db.errors import Busy, Damaged, DiskFull, JournalError, NotWritable, OldSqlite

BUSY_SECONDS = 10
LEAST_SQLITE = (3, 37)

_ERRORS: dict[int, type[JournalError]] = {
    sqlite3.SQLITE_FULL: DiskFull,
    sqlite3.SQLITE_READONLY: NotWritable,
    sqlite3.SQLITE_CANTOPEN: NotWritable,
    sqlite3.SQLITE_PERM: NotWritable,
    sqlite3.SQLITE_BUSY: Busy,
    sqlite3.SQLITE_CORRUPT: Damaged,
    sqlite3.SQLITE_NOTADB: Damaged,
    # Our statements are fixed, so a plain error means a table or column is not as we left it.
    sqlite3.SQLITE_ERROR: Damaged,
}


class DataFile:
    """An existing SQLite file. Safe to share between threads."""

    def __init__(self, path: Path) -> None:
        if sqlite3.sqlite_version_info < LEAST_SQLITE:
            raise OldSqlite(sqlite3.sqlite_version)
        self.path = path
        self._failed = False
        self.is_writing = False
        """A thread of this program holds the write lock."""
        self._engine = create_engine("sqlite://", creator=self._connect, poolclass=QueuePool, max_overflow=-1)

    def _connect(self) -> sqlite3.Connection:
        # mode=rw: a file that has vanished must fail a save, not start again empty.
        uri = f"file://{quote('/' + self.path.absolute().as_posix().removeprefix('/'), safe='/:')}?mode=rw"
        connection = sqlite3.connect(
            uri, uri=True, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False
        )
        # With the rollback journal, not WAL, a plain copy of the one file holds every record.
        # Truncating it is synced. Deleting it is not on Windows, where a power cut could undo the commit.
        # Recursive triggers stop INSERT OR REPLACE from getting past the ban on deleting.
        try:
            connection.executescript(
                "PRAGMA journal_mode=TRUNCATE; PRAGMA synchronous=FULL; PRAGMA recursive_triggers=ON"
            )
        except sqlite3.Error:
            # Windows cannot set a damaged file aside while it is open.
            connection.close()
            raise
        return connection

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        try:
            with self._engine.connect() as connection:
                yield connection
        except DBAPIError as error:
            self._failed = True
            self._engine.dispose()
            # Text that cannot be decoded is refused by the driver, with no code of SQLite's.
            code = vars(error.orig).get("sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
            raise _ERRORS.get(code, JournalError)(str(error.orig)[:200]) from error

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One transaction, on disk by the time the block ends."""
        if self._failed:
            # A retry must open the file afresh: it may have become writable, or come back.
            self._engine.dispose()
        with self.reading() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            self.is_writing = True
            try:
                yield connection
                connection.commit()
            finally:
                self.is_writing = False
        self._failed = False

    def copy_to(self, path: Path) -> None:
        """Copy through SQLite. On Linux, closing any other handle on the file would drop SQLite's lock."""
        # The source is another connection, since one that holds the write lock cannot be backed up.
        with self.reading() as connection:
            source = connection.connection.driver_connection
            assert source
            path.unlink(missing_ok=True)
            try:
                with closing(sqlite3.connect(path)) as copy:
                    source.backup(copy)
            except sqlite3.Error as error:
                raise DBAPIError(None, None, error) from error

    def close(self) -> None:
        self._engine.dispose()
