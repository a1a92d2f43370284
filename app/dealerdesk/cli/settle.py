"""Settles rounds that are given as lines of JSON."""

import io
import json
from collections.abc import Callable, Iterator
from typing import BinaryIO, cast

import click
import msgspec

from dealerdesk.cli.options import print_json, rules_option
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import convert
from dealerdesk.core.settlement import Settlement
from dealerdesk.core.text import plain
from dealerdesk.games.interface.play import AnyPlay
from dealerdesk.games.registry import RegisteredPlay
from dealerdesk.games.rules_file import load_rules

MAX_LINE = 1024 * 1024

file_argument = click.argument("file", type=click.File("rb"), default="-")


def _lines(file: BinaryIO) -> Iterator[str]:
    """Yield the lines that are not blank. One that is too long is cut just past the limit."""
    buffered = cast(io.BufferedReader, file)
    text = io.TextIOWrapper(buffered, json.detect_encoding(buffered.peek(4)[:4]), errors="surrogateescape")
    while line := text.readline(MAX_LINE + 1):
        if len(line) > MAX_LINE or not line.isspace():
            yield line
        while len(line) > MAX_LINE and not line.endswith("\n"):
            line = text.readline(MAX_LINE + 1)


def _tidy(item: object) -> None:
    """Put right the letter case and stray spaces in the names that people type."""
    if isinstance(item, dict):
        for key in ("game", "spot", "winner"):
            if isinstance(item.get(key), str):
                item[key] = plain(item[key]).lower()
        if isinstance(item.get("guest"), str):
            item["guest"] = plain(item["guest"]) or None


def parse_round(line: str) -> AnyPlay:
    if len(line) > MAX_LINE:
        raise InputError(_("The line is longer than 1 MiB."))
    try:
        data = msgspec.json.decode(line)
        if isinstance(data, dict):
            _tidy(data)
            for value in data.values():
                for item in value if isinstance(value, list) else ():
                    _tidy(item)
        return convert(data, RegisteredPlay, strict=False)  # type: ignore[type-abstract]
    except UnicodeError as error:
        raise InputError(_("The line is not UTF-8 text. Save the file as UTF-8.")) from error
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError(_("The line is not valid JSON ({cause}).").format(cause=error)) from error


def result_json(play: AnyPlay, result: Settlement) -> dict[str, object]:
    return {
        "game": play.game,
        "house": result.house,
        "tracked": result.tracked,
        **play.nets_json(result),
        "outcome": result.outcome,
        "warnings": result.warnings,
    }


def answer_lines(file: BinaryIO, answer: Callable[[AnyPlay], dict[str, object]], *, flush: bool) -> None:
    """Print a line for each round. A bad one gets an error line, and the status at the end is 1."""
    failed = False
    for line in _lines(file):
        try:
            print_json(answer(parse_round(line)), flush=flush)
        except InputError as error:
            failed = True
            print_json({"error": str(error)})
    click.get_current_context().exit(int(failed))


@click.command()
@rules_option
@file_argument
def settle(rules: str, file: BinaryIO) -> None:
    """Settle one JSON round a line, and store nothing."""
    house = load_rules(rules)
    # Whoever feeds a pipe may be waiting for each answer.
    answer_lines(file, lambda play: result_json(play, house.settle(play)), flush=not file.seekable())
