"""Changes a data file or an export behind the program's back."""

import gzip
import sqlite3
from contextlib import closing


def tamper(data_file, statement):
    with closing(sqlite3.connect(data_file)) as connection:
        # On Windows the open books keep their journal from being deleted.
        connection.execute("PRAGMA journal_mode=TRUNCATE")
        connection.executescript(
            f"DROP TRIGGER IF EXISTS record_no_update; DROP TRIGGER IF EXISTS record_no_delete; {statement}"
        )


def rewrite(export, change):
    """`change` takes the export's lines and returns new ones."""
    export.write_bytes(
        gzip.compress(b"".join(change(gzip.decompress(export.read_bytes()).splitlines(keepends=True))))
    )
