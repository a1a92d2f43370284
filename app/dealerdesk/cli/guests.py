"""The roster."""

from pathlib import Path

import click

from dealerdesk.cli.options import Options, pass_options, print_json
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.event.guests.cells import file_rows
from dealerdesk.event.guests.headers import RosterField
from dealerdesk.event.guests.importing import (
    FIELDS,
    RosterLayout,
    apply_import,
    guess_layout,
    plan_import,
    plan_text,
)
from dealerdesk.event.guests.roster import roster
from dealerdesk.event.laptops.data_folder import open_books


@click.group()
def guests() -> None:
    """Import or list the roster."""


@guests.command("import")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--columns", help="The columns in order, where headings do not say: badge,name,-,team")
@click.option("--first-row", type=click.IntRange(1), help="The row of the first guest.")
@pass_options
def import_(options: Options, file: Path, columns: str | None, first_row: int | None) -> None:
    """Add the guests in an .xlsx, .xls or .csv file. Importing twice adds nobody."""
    rows = file_rows(file)
    guess = guess_layout(rows)
    if not (guess.certain or columns or first_row):
        raise InputError(
            _(
                "The headings do not say where the names are. Head their column Name, or use "
                "--columns and --first-row."
            )
        )
    named = {
        RosterField(field): index
        for index, field in enumerate((columns or "").lower().split(","))
        if field in FIELDS
    }
    layout = RosterLayout(
        first_row - 1 if first_row else guess.first_row, named if columns else guess.columns
    )
    with open_books(options.folder) as books:
        plan = plan_import(books, rows, layout)
        apply_import(books, plan)
    click.echo(plan_text(plan))


@guests.command("list")
@click.option("--json", "as_json", is_flag=True, help="One JSON array.")
@pass_options
def list_(options: Options, as_json: bool) -> None:
    """List the guests in order of badge."""
    with open_books(options.folder) as books:
        listed = [
            {"badge": badge, "name": guest.name, "team": guest.team} for badge, guest in roster(books).items()
        ]
    if as_json:
        print_json(listed)
    else:
        for guest in listed:
            click.echo("\t".join(guest.values()))
