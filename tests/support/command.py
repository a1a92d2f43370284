"""Runs the command, and finds the outside test data."""

import io
import json
import logging
import subprocess
import sys
from pathlib import Path
from unittest.mock import patch

import pytest

from dealerdesk.cli.main import main
from dealerdesk.core.i18n import language, set_language

ROOT = Path(__file__).resolve().parents[2]
COMMAND = [sys.executable, "-m", "dealerdesk"]
STARTS_QT = {"self-test", "--pdf"}
"""A process can have only one Qt application, so these get a process of their own."""


class _Pipe(io.BytesIO):
    name = "<stdin>"


def _in_this_process(arguments, stdin):
    """Call the command's entry point, which saves starting Python and importing everything again."""
    output = {name: io.TextIOWrapper(io.BytesIO(), write_through=True) for name in ("stdout", "stderr")}
    piped = io.TextIOWrapper(io.BufferedReader(_Pipe(stdin.encode())))
    spoken = language()
    with (
        patch.multiple(sys, argv=["dealerdesk", *arguments], stdin=piped, **output),
        patch.object(logging.getLogger("dealerdesk"), "handlers", []),
        pytest.raises(SystemExit) as ending,
    ):
        main()
    set_language(spoken)
    printed = (stream.buffer.getvalue().decode().replace("\r\n", "\n") for stream in output.values())
    # Python prints a sentence that is given to sys.exit, and ends with status 1.
    if isinstance(code := ending.value.code, str):
        return subprocess.CompletedProcess(arguments, 1, next(printed), f"{next(printed)}{code}\n")
    return subprocess.CompletedProcess(arguments, code, *printed)


def run(*arguments, stdin="", status=0):
    arguments = list(map(str, arguments))
    if STARTS_QT.isdisjoint(arguments):
        done = _in_this_process(arguments, stdin)
    else:
        done = subprocess.run([*COMMAND, *arguments], input=stdin, capture_output=True, encoding="utf-8")
    assert "Traceback" not in done.stderr
    assert done.returncode == status, done.stderr or done.stdout
    return done


def as_lines(rounds):
    return "".join(json.dumps(each) + "\n" for each in rounds)


def json_lines(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def outside_data(name):
    path = ROOT.parent / "shared" / "data" / name
    if not path.exists():
        pytest.skip(f"the third-party test file {name} is not on this machine")
    return path
