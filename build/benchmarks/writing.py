"""The report's files, each beside the report as JSON."""

from collections.abc import Iterator
from functools import partial

from benchmarks.measure import Row, best_of
from benchmarks.nights import USUAL, command, scratch_folder, stored

ROUNDS = 100_000
TARGETS = {"pdf": None, "xlsx": None, "csv": 2.5}


def run() -> Iterator[Row]:
    for rounds in (USUAL, ROUNDS):
        report = partial(command, "--data", stored(rounds), "report")
        writers = (partial(report, f"--{kind}", scratch_folder() / f"night.{kind}") for kind in TARGETS)
        plain, *written = best_of(2, partial(report, "--json"), *writers)
        for (kind, target), taken in zip(TARGETS.items(), written, strict=True):
            what = f"`report --{kind}`, {rounds:,} rounds"
            yield Row(what, taken, "`report --json`", plain, target if rounds == ROUNDS else None)
