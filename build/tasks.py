"""Every developer task. Needs only Python 3.11 or later: python build/tasks.py TASK [arguments]"""

import os
import sys
from collections.abc import Callable

from environment import PYTHON, SCRIPTS, call, prepare


def run(arguments: list[str]) -> None:
    """Open DealerDesk, or run one of its commands."""
    call(SCRIPTS / "dealerdesk", *arguments)


def test(arguments: list[str]) -> None:
    """Run the tests. Arguments go to pytest."""
    call(PYTHON, "-m", "pytest", "-q", *(arguments or ["-n", "auto"]))


def test_windows(arguments: list[str]) -> None:
    """Run the tests with the installer's Windows Python, under Wine."""
    call(PYTHON, "build/windows_tests.py", *(arguments or ["-n", "auto"]))


def lint(arguments: list[str]) -> None:
    """Run ruff, strict mypy and the import rules."""
    call(SCRIPTS / "ruff", "check", *arguments)
    call(SCRIPTS / "ruff", "format", "--check")
    call(SCRIPTS / "mypy")
    call(SCRIPTS / "lint-imports")


def translate(arguments: list[str]) -> None:
    """Add the source's new messages to the catalogues."""
    call(PYTHON, "build/catalogues.py", "--update")


def installer(arguments: list[str]) -> None:
    """Build the Windows installer into dist/ and test it."""
    call(PYTHON, "build/installer.py", *arguments)


def bench(arguments: list[str]) -> None:
    """Time every feature beside its baseline. Arguments choose the benchmarks."""
    call(PYTHON, "build/bench.py", *arguments)


def faults(arguments: list[str]) -> None:
    """Run the tests at full length, on a real disk: 200 kills, and 100,000 random inputs on each tab."""
    os.environ["DEALERDESK_LONG_RUNS"] = "1"
    test(["-n", "auto", "--dist", "worksteal", *arguments])


def screenshots(arguments: list[str]) -> None:
    """Redraw the manual's pictures of the window."""
    call(PYTHON, "tests/screenshots.py")


TASKS: dict[str, Callable[[list[str]], None]] = {
    task.__name__.replace("_", "-"): task
    for task in (run, test, test_windows, lint, translate, installer, bench, faults, screenshots)
}

if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[1] not in TASKS:
        sys.exit("\n".join([str(__doc__), *(f"  {name:12} {task.__doc__}" for name, task in TASKS.items())]))
    prepare(development=sys.argv[1] != "run")
    TASKS[sys.argv[1]](sys.argv[2:])
