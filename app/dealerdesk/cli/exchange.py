"""Moving records between laptops, and checking them."""

import sys
from pathlib import Path

import click

from dealerdesk.cli.options import GivenPath, Options, need_data, pass_options
from dealerdesk.core.errors import InputError, UserError
from dealerdesk.core.i18n import _
from dealerdesk.event.books.books import Books
from dealerdesk.event.laptops.data_folder import event_files, open_books
from dealerdesk.event.laptops.event_folder import sync_through
from dealerdesk.event.laptops.exchange import export_books, merge_files
from dealerdesk.event.laptops.fact_text import news_text
from dealerdesk.event.laptops.missing import missing_records
from dealerdesk.event.laptops.verifying import verify_books


@click.command()
@click.argument("file", type=GivenPath(dir_okay=False))
@pass_options
def export(options: Options, file: Path) -> None:
    """Write this laptop's event to a file."""
    need_data(options.folder)
    with open_books(options.folder) as books:
        count = export_books(books, file)
    click.echo(_("{count} records written. It is safe to remove the stick.").format(count=count))


def _matching(file: Path) -> list[Path]:
    """Return the files that a name with a * matches, since Windows' shells leave that to the program."""
    found = sorted(file.parent.glob(file.name)) if "*" in file.name else []
    return found or [file]


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=GivenPath())
@click.option("--adopt", is_flag=True, help="Also take files that belong to another event.")
@pass_options
def merge(options: Options, files: tuple[Path, ...], adopt: bool) -> None:
    """Take in other laptops' files. An empty data folder joins their event."""
    paths = [path for file in files for path in _matching(file)]
    with open_books(options.folder) as books:
        outcomes = merge_files(books, paths, adopt=paths if adopt else ())
    for outcome in outcomes:
        hint = " " + _("To take it in all the same, use --adopt.") if outcome.other_event else ""
        click.echo(f"{outcome.path}: {outcome.text}{hint}", err=outcome.added is None)
    sys.exit(int(any(outcome.added is None for outcome in outcomes)))


def _echo_counts(sent: int, received: int) -> None:
    click.echo(_("Sent {sent} records and received {received}.").format(sent=sent, received=received))


def _sync_folder(books: Books, place: Path, event: str) -> None:
    exchanged = sync_through(books, place, event)
    _echo_counts(exchanged.sent, exchanged.added.total())
    if exchanged.added:
        click.echo(news_text(exchanged.added))


def _sync_hub(books: Books, url: str, event: str) -> None:
    from dealerdesk.event.laptops.hub_sync import sync_books
    from dealerdesk_db.hub import split_password

    synced = sync_books(books, *split_password(url), event=event)
    _echo_counts(synced.sent, synced.received)
    if synced.apart:
        click.echo(
            _("The hub's other laptops are on another event. Join it with their stick or export."), err=True
        )


@click.command()
@click.argument("place", metavar="FOLDER|URL")
@click.option("--event", default="", help="Which event an empty data folder joins, if there are several.")
@pass_options
def sync(options: Options, place: str, event: str) -> None:
    """Exchange new records with a stick or shared folder, or with a hub: postgresql://user@host/database"""
    if "://" not in place and not (place.strip() and Path(place).is_dir()):
        # It is not repeated, since a mistyped address may hold a password.
        raise InputError(_("That is no folder, nor a hub's address such as postgresql://user@host/database."))
    with open_books(options.folder) as books:
        if "://" in place:
            _sync_hub(books, place, event)
        else:
            _sync_folder(books, Path(place), event)
        if missing := missing_records(books):
            raise UserError("\n".join(each.text for each in missing))


@click.command()
@pass_options
def verify(options: Options) -> None:
    """Check the journal for damage, edits and gaps."""
    if not event_files(options.folder):
        click.echo(_("There is no data in {folder}.").format(folder=options.folder))
        return
    with open_books(options.folder) as books:
        if faults := verify_books(books):
            raise UserError("\n".join(faults))
        click.echo(_("All {count} records are intact.").format(count=books.journal.last_id()))
