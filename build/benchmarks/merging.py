"""Merging every laptop's file, beside copying the same rows with nothing checked."""

import sqlite3
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

from benchmarks.measure import Row, best_of
from benchmarks.nights import HUGE, LONG, SIZES, data_file, exports, laptops, scratch_folder
from dealerdesk.event.laptops.data_folder import open_books
from dealerdesk.event.laptops.exchange import merge_files
from dealerdesk_db.record import Record

_PEAK = """
import atexit
atexit.register(lambda: print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0]))
import dealerdesk.__main__
"""


def _merge(files: list[Path]) -> None:
    with open_books(scratch_folder()) as books:
        merge_files(books, files)


def _bare_copy(folders: list[Path]) -> None:
    """SQLite copies each laptop's rows into the same table and indexes, and none passes through Python."""
    with (
        open_books(scratch_folder()) as books,
        closing(sqlite3.connect(books.path, isolation_level=None)) as target,
    ):
        columns = ", ".join(Record._fields)
        target.executescript("PRAGMA synchronous=OFF; PRAGMA cache_size=-65536")
        for folder in folders:
            target.execute("ATTACH ? AS source", (str(data_file(folder)),))
            target.executescript(
                f"INSERT OR IGNORE INTO record ({columns}) SELECT {columns} FROM source.record; DETACH source"
            )
        target.executescript("PRAGMA journal_mode=TRUNCATE; PRAGMA synchronous=FULL; PRAGMA user_version=1")


def run() -> Iterator[Row]:
    each = {}
    for rounds in SIZES:
        ours, bare = best_of(3, partial(_merge, exports(rounds)), partial(_bare_copy, laptops(rounds)))
        each[rounds] = ours / rounds
        what = f"Merging {len(laptops(rounds)) - 1} tables, {rounds:,} rounds"
        yield Row(what, ours, "a bare SQLite copy", bare, 4 if rounds == HUGE else None)
    yield Row("Merging, a round, at 200,000", each[HUGE], "at 20,000", each[LONG], 1.2)
    merge = [
        sys.executable,
        "-c",
        _PEAK,
        "--data",
        str(scratch_folder()),
        "merge",
    ]
    peak_kib = int(
        subprocess.run([*merge, *exports(HUGE)], capture_output=True, check=True).stdout.split()[-1]
    )
    yield Row("`merge`, 200,000 rounds: peak memory", peak_kib * 1024 / 1e6, "the limit", 300, 1, "MB")
