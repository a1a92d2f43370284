"""Runs the benchmarks, and prints their table as Markdown: python build/tasks.py bench [NAME...]"""

import os
import sys
from importlib import import_module

from benchmarks.measure import Row

BENCHMARKS = (
    "launch",
    "keys",
    "recording",
    "chips",
    "history",
    "pages",
    "writing",
    "reporting",
    "merging",
    "exchanging",
    "syncing",
    "commands",
    "poker",
    "planning",
)


def figure(value: float, unit: str) -> str:
    if unit != "s":
        return f"{value:,.0f} {unit}"
    for size, name in ((1, "s"), (1e-3, "ms")):
        if value >= size:
            return f"{value / size:.3g} {name}"
    return f"{value * 1e6:.3g} µs"


def line(row: Row) -> str:
    ratio = row.ours / row.baseline
    target = ""
    if row.target is not None:
        target = f"{row.target:g}×" + (" **missed**" if ratio > row.target else "")
    cells = (row.what, figure(row.ours, row.unit), row.baseline_name, figure(row.baseline, row.unit))
    return f"| {' | '.join(cells)} | {ratio:.2g}× | {target} |"


def main(names: list[str]) -> None:
    if set(names) - set(BENCHMARKS):
        sys.exit(f"The benchmarks are: {' '.join(BENCHMARKS)}")
    # An installed copy has its bytecode, so launches are timed with it.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    os.environ.setdefault("QT_LOGGING_RULES", "default.warning=false")
    print(
        "| What | DealerDesk | Baseline | Its figure | Ratio | Target, at most |\n|---|--:|---|--:|--:|--:|"
    )
    for name in names or BENCHMARKS:
        for row in import_module(f"benchmarks.{name}").run():
            print(line(row), flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
