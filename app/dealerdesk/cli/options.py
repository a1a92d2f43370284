"""What every command is given, and how it prints."""

import sys
from dataclasses import dataclass
from pathlib import Path

import click

from dealerdesk.core.schema import encode
from dealerdesk.games.interface.game import Preset


@dataclass
class Options:
    """The options that come before the command."""

    folder: Path
    language: str | None = None


pass_options = click.make_pass_decorator(Options)
rules_option = click.option(
    "--rules", default=Preset.NANJING.value, metavar="RULES", help="A preset's name or a TOML file."
)


def print_json(value: object, *, flush: bool = True) -> None:
    sys.stdout.buffer.write(encode(value) + b"\n")
    if flush:
        sys.stdout.buffer.flush()
