"""The `guests` commands, which import and list the roster."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from dealerdesk.cli.options import GivenPath, Options, pass_options, print_json
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.progress import Progress, part_of
from dealerdesk.core.text import ENCODINGS, excerpt, first_few, folded
from dealerdesk.event.books.roles import is_confined
from dealerdesk.event.guests.choices import Choices, Columns, Doubt, Filters, NotComing, SameName
from dealerdesk.event.guests.headers import RosterField
from dealerdesk.event.guests.importing import apply_import, change_text, plan_text
from dealerdesk.event.guests.listing import Listing, listing_of
from dealerdesk.event.guests.reading import ListReading, chosen_sheets, read_list, unused_text
from dealerdesk.event.guests.replies import answer_key
from dealerdesk.event.guests.roster import is_walk_in, known_guests, roster, worn_number
from dealerdesk.event.guests.roster_file import read_roster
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


def _check_word(word: str, allowed: list[str], option: str) -> None:
    if word not in allowed:
        text = _("{option} does not take {word}. It takes: {words}")
        raise InputError(text.format(option=option, word=excerpt(word), words=" ".join(allowed)))


def _columns(named: str) -> Columns:
    words = [word.strip() or "-" for word in named.casefold().split(",")]
    for word in words:
        _check_word(word, [*RosterField, "-"], "--columns")
    return {field: tuple(at for at, word in enumerate(words) if word == field) for field in RosterField}


def _column(listing: Listing, heading: str) -> int:
    columns = {str(column + 1): column for column in range(listing.width)}
    columns |= {folded(cell): column for column, cell in enumerate(listing.heading) if cell}
    if folded(heading) not in columns:
        raise InputError(_("No column is headed {heading}.").format(heading=excerpt(heading)))
    return columns[folded(heading)]


def _filters(listing: Listing, given: tuple[str, ...]) -> Filters:
    return {
        _column(listing, heading): frozenset(map(answer_key, [values, *values.split(",")]))
        for heading, _equals, values in (each.partition("=") for each in given)
    }


def _same_names(given: tuple[str, ...]) -> dict[str, SameName]:
    words = {folded(name): word for name, _equals, word in (each.rpartition("=") for each in given)}
    for word in words.values():
        _check_word(word, [*SameName], "--same-name")
    return {name: SameName(word) for name, word in words.items()}


def _refusal(doubts: list[Doubt]) -> InputError:
    lines = [_("Nothing was imported. Answer with these options, giving --columns only once.")]
    for doubt in doubts:
        lines += [doubt.question, *(f"  {answer.option}    {answer.text}" for answer in doubt.answers)]
    return InputError("\n".join(lines))


def _tell(reading: ListReading) -> None:
    plan = reading.plan
    click.echo(plan_text(plan))
    notes = [f"{each.badge}: {change_text(each)}" for each in plan.changed]
    notes += [each.text for each in plan.left_out]
    for note in filter(None, [*first_few(notes, LINES_TOLD), unused_text(reading)]):
        click.echo(note, err=True)


@guests.command("import")
@click.argument("file", type=GivenPath(exists=True, dir_okay=False))
@click.option("--columns", help="The columns in order, where headings do not say: badge,name,-,team")
@click.option("--first-row", type=click.IntRange(1), help="The row of the first guest.")
@click.option("--sheet", "sheets", multiple=True, help="A sheet to import. Give it once for each.")
@click.option("--encoding", type=click.Choice(list(ENCODINGS), case_sensitive=False), help="Of a text file.")
@click.option("--only", metavar="HEADING=VALUES", multiple=True, help="Leave the other rows out: RSVP=yes,y")
@click.option("--ignore", metavar="HEADING", multiple=True, help="A column that is to leave nobody out.")
@click.option("--same-name", metavar="[NAME=]WORD", multiple=True, help="last, first or different.")
@click.option("--not-coming", type=click.Choice(NotComing, case_sensitive=False), help="If on the roster.")
@click.option("--skip-bad-rows", is_flag=True, help="Leave out the rows that cannot be read.")
@pass_options
def import_(
    options: Options,
    file: Path,
    columns: str | None,
    first_row: int | None,
    sheets: tuple[str, ...],
    encoding: str | None,
    only: tuple[str, ...],
    ignore: tuple[str, ...],
    same_name: tuple[str, ...],
    not_coming: NotComing | None,
    skip_bad_rows: bool,
) -> None:
    """Add the guests in an .xlsx, .xls or .csv file. Importing twice adds nobody."""
    choices = Choices(
        sheets=sheets,
        first_row=first_row,
        columns=_columns(columns) if columns else {},
        same_name=_same_names(same_name),
        not_coming=not_coming,
        skip_bad_rows=skip_bad_rows,
    )
    with _progress_bar(file) as progress:
        source = read_roster(file, part_of(progress, 0, 0.4), encoding or "")
        if only or ignore:
            listing = listing_of(chosen_sheets(source, choices), choices)
            ignored = frozenset(_column(listing, heading) for heading in ignore)
            choices = choices._replace(only=_filters(listing, only), ignored=ignored)
        with open_books(options.folder) as books:
            reading = read_list(source, choices, known_guests(books), part_of(progress, 0.4, 0.7))
            if reading.doubts:
                raise _refusal(reading.doubts)
            apply_import(books, reading.plan, part_of(progress, 0.7, 1))
    _tell(reading)


@guests.command("list")
@click.option("--json", "as_json", is_flag=True, help="One JSON array.")
@pass_options
def list_(options: Options, as_json: bool) -> None:
    """List the guests in order of badge."""
    with open_books(options.folder) as books:
        # A table's laptop does not show staff numbers.
        is_private = is_confined(books)
        known = roster(books)
    listed = []
    for badge, guest in known.items():
        row = {
            "badge": guest.number if is_private and guest.number else badge,
            "name": guest.name,
            "team": guest.team,
        }
        if is_walk_in(badge, guest) and not as_json:
            # The rest of a walk-in's badge is random, and is printed nowhere.
            row["badge"] = worn_number(known, badge)
        elif guest.number:
            row["number"] = guest.number
        listed.append(row)
    if as_json:
        print_json(listed)
    else:
        for row in listed:
            click.echo("\t".join(row.values()))
