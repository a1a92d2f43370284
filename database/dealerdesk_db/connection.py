"""Connections to a data file, with the durability and the errors that the journal promises."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import quote

from sqlalchemy import ClauseElement, Connection, QueuePool, create_engine
from sqlalchemy.dialects import sqlite
from sqlalchemy.engine.interfaces import DBAPICursor
from sqlalchemy.exc import DBAPIError

from dealerdesk_db.errors import Busy, Damaged, DiskFull, JournalError, NotWritable, OldSqlite

BUSY_SECONDS = 10
LEAST_SQLITE = (3, 37)

# With the rollback journal, not WAL, a plain copy of the one file holds every record.
# Truncating it is synced. Deleting it is not on Windows, where a power cut could undo the commit.
# Recursive triggers stop INSERT OR REPLACE from getting past the ban on deleting.
PRAGMAS = "PRAGMA journal_mode=TRUNCATE; PRAGMA synchronous=FULL; PRAGMA recursive_triggers=ON"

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


@cache
def _compiled(query: ClauseElement) -> tuple[str, dict[str, object]]:
    """Return a query's SQL, and the values that are written into it."""
    compiled = query.compile(dialect=sqlite.dialect(paramstyle="named"))
    return str(compiled), dict(compiled.params or {})


class DataFile:
    """An existing SQLite file. Safe to share between threads.

    `rows` and `commit_rows` go straight to a pooled connection. They are what a dealer waits for, and
    SQLAlchemy's own execution takes several times as long as a small query.
    """

    def __init__(self, path: Path) -> None:
        if sqlite3.sqlite_version_info < LEAST_SQLITE:
            raise OldSqlite(sqlite3.sqlite_version)
        self.path = path
        self._failed = False
        self.is_writing = False
        """Whether a thread of this program is in a long transaction, such as a merge."""
        self._engine = create_engine("sqlite://", creator=self._connect, poolclass=QueuePool, max_overflow=-1)

    def _connect(self) -> sqlite3.Connection:
        # mode=rw: a file that has vanished must fail a save, not start again empty.
        uri = f"file://{quote('/' + self.path.absolute().as_posix().removeprefix('/'), safe='/:')}?mode=rw"
        connection = sqlite3.connect(
            uri, uri=True, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False
        )
        try:
            connection.executescript(PRAGMAS)
        except sqlite3.Error:
            # Windows cannot set a damaged file aside while it is open.
            connection.close()
            raise
        return connection

    @contextmanager
    def _translating_errors(self) -> Iterator[None]:
        try:
            yield
        except (DBAPIError, sqlite3.Error) as error:
            self._failed = True
            self._engine.dispose()
            cause = error.orig if isinstance(error, DBAPIError) else error
            # Text that cannot be decoded is refused by the driver, with no code of SQLite's.
            code = vars(cause).get("sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
            raise _ERRORS.get(code, JournalError)(str(cause)[:200]) from error

    def _reopen_after_failure(self) -> None:
        """Have a retry open the file afresh, since it may have become writable or come back."""
        if self._failed:
            self._failed = False
            self._engine.dispose()

    @contextmanager
    def _cursor(self) -> Iterator[DBAPICursor]:
        """Lend a cursor and close it. One left in a traceback would keep the file open on Windows."""
        with (
            self._translating_errors(),
            closing(self._engine.raw_connection()) as connection,
            closing(connection.cursor()) as cursor,
        ):
            yield cursor

    def rows(self, query: ClauseElement, **values: object) -> Sequence[Any]:
        """Return a query's rows as tuples. The query is compiled once, so it must be a constant."""
        sql, constants = _compiled(query)
        with self._cursor() as cursor:
            cursor.execute(sql, constants | values)
            return cursor.fetchall()

    def commit_rows(self, sql: str, rows: Sequence[Sequence[object]]) -> None:
        """Run a statement for each row in one transaction, which is on disk when this returns."""
        self._reopen_after_failure()
        with self._cursor() as cursor:
            cursor.execute("BEGIN IMMEDIATE")
            cursor.executemany(sql, rows)
            cursor.execute("COMMIT")

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._translating_errors(), self._engine.connect() as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """Open one transaction, which is on disk by the time the block ends."""
        self._reopen_after_failure()
        with self.reading() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            self.is_writing = True
            try:
                yield connection
                connection.commit()
            finally:
                self.is_writing = False

    def copy_to(self, path: Path) -> None:
        """Copy through SQLite. On Linux, closing any other handle on the file would drop SQLite's lock."""
        path.unlink(missing_ok=True)
        # The source is another connection, since one that holds the write lock cannot be backed up.
        with (
            self._translating_errors(),
            closing(self._connect()) as source,
            closing(sqlite3.connect(path)) as copy,
        ):
            source.backup(copy)

    def close(self) -> None:
        self._engine.dispose()
