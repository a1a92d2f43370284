"""Simulated nights from fresh seeds, each made once a run."""

import secrets
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

USUAL = 1600
LONG = 20_000
HUGE = 200_000
SIZES = (USUAL, LONG, HUGE)

_scratch = TemporaryDirectory(prefix="dealerdesk-bench-", ignore_cleanup_errors=True)


def scratch_folder() -> Path:
    return Path(mkdtemp(dir=_scratch.name))


def command(*arguments: object, stdin: bytes = b"") -> bytes:
    line = [sys.executable, "-m", "dealerdesk", *map(str, arguments)]
    return subprocess.run(line, input=stdin, stdout=subprocess.PIPE, check=True).stdout


@cache
def laptops(rounds: int) -> list[Path]:
    """The bank's data folder, then each table's: 8 on a usual night, and otherwise 50."""
    folder = scratch_folder()
    tables = 8 if rounds == USUAL else 50
    command(
        "demo",
        folder,
        "--flawless",
        "--tables",
        tables,
        "--rounds",
        rounds,
        "--seed",
        secrets.randbelow(10**6),
    )
    return sorted(folder.iterdir())


@cache
def exports(rounds: int) -> list[Path]:
    from dealerdesk.event.demo.night import export_each

    return export_each(laptops(rounds))


@cache
def _merged(rounds: int) -> Path:
    folder = scratch_folder()
    shutil.copytree(laptops(rounds)[1], folder, dirs_exist_ok=True)
    command("--data", folder, "merge", *exports(rounds))
    return folder


def stored(rounds: int) -> Path:
    """A fresh copy of the first table's laptop, with the whole night merged into it. 0 gives empty books."""
    folder = scratch_folder()
    if rounds:
        shutil.copytree(_merged(rounds), folder, dirs_exist_ok=True)
    return folder


def data_file(folder: Path) -> Path:
    return next(folder.glob("*.sqlite3"))
