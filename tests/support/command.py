"""Runs the installed command, and finds the outside test data."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
COMMAND = [sys.executable, "-m", "dealerdesk"]


def run(*arguments, stdin="", status=0):
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)], input=stdin, capture_output=True, encoding="utf-8"
    )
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
