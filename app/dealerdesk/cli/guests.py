"""The roster."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from dealerdesk.cli.options import Options, pass_options, print_json
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.progress import Progress, part_of
from dealerdesk.core.text import ENCODINGS, excerpt, folded
from dealerdesk.event.guests.headers import RosterField
from dealerdesk.event.guests.importing import (
    ImportPlan,
    RowFilter,
    apply_import,
    change_text,
    plan_import,
    plan_text,
    unused_text,
)
from dealerdesk.event.guests.lines import RosterSheet
from dealerdesk.event.guests.listing import Columns, Listing, listing_of, without_row_numbers
from dealerdesk.event.guests.roster import known_guests, roster
from dealerdesk.event.guests.roster_file import RosterFile, likely_sheets, read_roster
from dealerdesk.event.laptops.data_folder import open_books

LINES_TOLD = 20
LARGE_FILE_BYTES = 100_000


@click.group()
def guests() -> None:
    """Import or list the roster."""


@contextmanager
def _progress_bar(file: Path) -> Iterator[Progress]:
    is_hidden = not sys.stderr.isatty() or file.stat().st_size < LARGE_FILE_BYTES
    with click.progressbar(length=100, file=sys.stderr, hidden=is_hidden) as bar:

        def progress(share: float) -> None:
            if round(share * 100) > bar.pos:
                bar.update(round(share * 100) - bar.pos)

        yield progress


def _sheets(file: RosterFile, wanted: tuple[str, ...]) -> list[RosterSheet]:
    by_title = {folded(sheet.title): sheet for sheet in file.sheets}
    likely = likely_sheets(file)
    if wanted and all(folded(title) in by_title for title in wanted):
        return [by_title[folded(title)] for title in wanted]
    if wanted or len(likely) > 1:
        text = _("It has these sheets: {sheets}. Name each one to import with --sheet.")
        raise InputError(text.format(sheets=", ".join(sheet.title for sheet in file.sheets)))
    return likely


def _columns(named: str) -> Columns:
    words = [word.strip() for word in named.casefold().split(",")]
    return {field: words.index(field) for field in RosterField if field in words}


def _row_filter(listing: Listing, only: str) -> RowFilter:
    heading, _equals, value = only.partition("=")
    headings = [folded(cell) for cell in listing.heading]
    if folded(heading) not in headings:
        raise InputError(_("No column is headed {heading}.").format(heading=excerpt(heading)))
    return RowFilter(headings.index(folded(heading)), frozenset(map(folded, value.split(","))))


def _tell(plan: ImportPlan, listing: Listing) -> None:
    click.echo(plan_text(plan))
    notes = [f"{each.badge}: {change_text(each)}" for each in plan.changed] + [
        each.text for each in plan.left_out
    ]
    for note in filter(None, [*notes[:LINES_TOLD], "…" * (len(notes) > LINES_TOLD), unused_text(listing)]):
        click.echo(note, err=True)


@guests.command("import")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--columns", help="The columns in order, where headings do not say: badge,name,-,team")
@click.option("--first-row", type=click.IntRange(1), help="The row of the first guest.")
@click.option("--sheet", "sheets", multiple=True, help="A sheet to import. Give it once for each.")
@click.option("--encoding", type=click.Choice(list(ENCODINGS), case_sensitive=False), help="Of a text file.")
@click.option("--only", metavar="HEADING=VALUES", help="Leave the other rows out: RSVP=yes,y")
@pass_options
def import_(
    options: Options,
    file: Path,
    columns: str | None,
    first_row: int | None,
    sheets: tuple[str, ...],
    encoding: str | None,
    only: str | None,
) -> None:
    """Add the guests in an .xlsx, .xls or .csv file. Importing twice adds nobody."""
    with _progress_bar(file) as progress:
        listing = listing_of(
            _sheets(read_roster(file, part_of(progress, 0, 0.4), encoding or ""), sheets), first_row
        )
        with open_books(options.folder) as books:
            known = known_guests(books)
            if columns:
                listing = listing._replace(columns=_columns(columns))
            else:
                listing = without_row_numbers(listing._replace(doubts=()) if first_row else listing, known)
                if listing.doubts:
                    advice = _("Head the columns Badge, Name and Team, or use --columns and --first-row.")
                    raise InputError(" ".join([*listing.doubts, advice]))
            row_filter = _row_filter(listing, only) if only else None
            plan = plan_import(known, listing, row_filter, part_of(progress, 0.4, 0.7))
            if fault := next((each for each in plan.left_out if each.is_fault), None):
                raise InputError(fault.text)
            apply_import(books, plan, part_of(progress, 0.7, 1))
    _tell(plan, listing)


@guests.command("list")
@click.option("--json", "as_json", is_flag=True, help="One JSON array.")
@pass_options
def list_(options: Options, as_json: bool) -> None:
    """List the guests in order of badge."""
    with open_books(options.folder) as books:
        listed = [
            {"badge": badge, "name": guest.name, "team": guest.team}
            | ({"number": guest.number} if guest.number else {})
            for badge, guest in roster(books).items()
        ]
    if as_json:
        print_json(listed)
    else:
        for guest in listed:
            click.echo("\t".join(guest.values()))
