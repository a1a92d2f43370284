"""Settling rounds without storing them."""

from typing import BinaryIO

import click

from dealerdesk.cli.options import rules_option
from dealerdesk.cli.round_lines import answer_lines, file_argument, result_json
from dealerdesk.games.rules_file import load_rules


@click.command()
@rules_option
@file_argument
def settle(rules: str, file: BinaryIO) -> None:
    """Settle one JSON round a line, and store nothing."""
    house = load_rules(rules)
    # Whoever feeds a pipe may be waiting for each answer.
    answer_lines(file, lambda play: result_json(play, house.settle(play)), flush=not file.seekable())
