"""A measurement is a ratio to a baseline timed in the same run."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple


class Row(NamedTuple):
    """One line of the results."""

    what: str
    ours: float
    baseline_name: str
    baseline: float
    target: float | None = None
    """The most that ours ÷ baseline may be."""
    unit: str = "s"


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def best_of(times: int, *works: Callable[[], object]) -> list[float]:
    """The least time of each. They take turns, so that a busy machine slows them alike."""
    return [
        min(timings)
        for timings in zip(*([seconds(work) for work in works] for _ in range(times)), strict=True)
    ]


def resident_mb() -> float:
    """This process's memory, on Linux."""
    return int(Path("/proc/self/statm").read_text().split()[1]) * 4096 / 1e6
