"""Logging rounds, and listing the log."""

from typing import BinaryIO

import click

from dealerdesk.cli.options import Options, pass_options, print_json
from dealerdesk.cli.settle import answer_lines, file_argument, result_json
from dealerdesk.core.chips import signed_text
from dealerdesk.core.times import local_time, time_text
from dealerdesk.event.books.rule_books import rules_in_force, set_rules
from dealerdesk.event.books.tables import table_names
from dealerdesk.event.books.versions import Version
from dealerdesk.event.laptops.data_folder import open_books
from dealerdesk.event.rounds.log import oldest_first
from dealerdesk.event.rounds.round import Round, new_round, next_number, record_rounds
from dealerdesk.event.rounds.text import notes, summary
from dealerdesk.games.interface.play import AnyPlay
from dealerdesk.games.registry import game_title
from dealerdesk.games.rules_file import load_rules
from dealerdesk_db.record import new_id


@click.command()
@click.option(
    "--rules", metavar="RULES", help="First put these rules in force: a preset's name or a TOML file."
)
@click.option("--late", is_flag=True, help="Mark the rounds as played on paper earlier.")
@file_argument
@pass_options
def record(options: Options, rules: str | None, late: bool, file: BinaryIO) -> None:
    """Settle one JSON round a line under the event's rules, and log each."""
    with open_books(options.folder) as books:
        if rules:
            set_rules(books, load_rules(rules))
        in_force = rules_in_force(books)

        def log(play: AnyPlay) -> dict[str, object]:
            subject = new_id()
            logged = new_round(books, next_number(books), play, in_force, late=late)
            record_rounds(books, in_force, {subject: logged})
            assert logged.result
            return {"id": subject, "number": logged.number, **result_json(play, logged.result)}

        answer_lines(file, log, flush=True)


def _history_json(version: Version[Round], table: str) -> dict[str, object]:
    logged = version.fact
    return {
        "id": version.subject,
        "number": logged.number,
        "time": local_time(version.since).astimezone().isoformat(),
        "table": table,
        "game": logged.play.game,
        "round": logged.play,
        **(result_json(logged.play, logged.result) if logged.result else {}),
        "void": logged.result is None,
        "revision": version.record.revision,
        "correction": logged.correction,
        "reason": logged.reason,
        "wrong_payments": logged.wrong_payments,
        "practice": logged.practice,
        "late": logged.late,
        "rules": logged.rules,
    }


@click.command()
@click.option("--json", "as_json", is_flag=True, help="One JSON object a line.")
@pass_options
def history(options: Options, as_json: bool) -> None:
    """List the logged rounds as they now stand, oldest first."""
    with open_books(options.folder) as books:
        names = table_names(books)
        for version in oldest_first(books):
            logged = version.fact
            table = names.get(version.place, "")
            if as_json:
                print_json(_history_json(version, table), flush=False)
            else:
                house = "" if logged.house is None else signed_text(logged.house)
                heading = (time_text(version.since), table, f"#{logged.number}", game_title(logged.play.game))
                click.echo("\t".join((*heading, summary(logged), house, *notes(logged))))
