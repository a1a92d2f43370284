"""The files that each release wrote, and what it printed for them."""

import json
import shutil

from support.command import ROOT, json_lines, run

FILES = ROOT / "tests/event/books/formats"


def old_laptop(version, scratch):
    """Return the data folder. The hub's dump is beside it."""
    shutil.unpack_archive(FILES / f"{version}-laptop.zip", scratch)
    return scratch / "data"


def printed_figures(folder):
    commands = ("report --json", "history --json", "guests list --json")
    printed = {command: json_lines(run("--data", folder, *command.split())) for command in commands}
    for line in printed["history --json"]:
        # It depends on the time zone.
        del line["time"]
    return printed


def with_keys_of(old, new):
    """Return `new` without the keys that later releases have added."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: with_keys_of(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(with_keys_of, old, new))
    return new


def check_figures(version, folder):
    run("--data", folder, "verify")
    then = json.loads((FILES / f"{version}-printed.json").read_text(encoding="utf-8"))
    now = printed_figures(folder)
    for printed in (then, now):
        # Rounds that share a millisecond are listed in the order in which they arrived.
        printed["history --json"].sort(key=lambda line: line["id"])
    if version in ("0001", "0002"):
        # Their draw was made from three of the guests' twenty tickets, which nothing asked about then.
        then["report --json"][0]["conflicts"].append("late-tickets")
    assert with_keys_of(then, now) == then
