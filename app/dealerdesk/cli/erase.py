"""Erasing an event from a laptop that is handed back, or from a stick or folder."""

from pathlib import Path

import click

from dealerdesk.cli.options import GivenPath, Options, need_data, pass_options
from dealerdesk.core.errors import UserError
from dealerdesk.core.i18n import _
from dealerdesk.event.books.books import Books
from dealerdesk.event.laptops.data_folder import Settings, event_files, new_event_file, open_books
from dealerdesk.event.laptops.erasing import (
    erase_events,
    erase_holdings,
    holdings,
    save_own_copy,
    stored_events,
)
from dealerdesk.ui.desk import drives
from dealerdesk.ui.shell.launch import lock_folder


def _erase_laptop(folder: Path, settings: Settings, copies: list[Path], *, every: bool, anyway: bool) -> None:
    stored = stored_events(folder, drives.drives(), copies)
    chosen = [each for each in stored if every or each.is_current]
    for each in chosen:
        click.echo("\n".join([f"{each.title}: {each.text}", *each.warnings]))
    if not anyway and any(each.warnings or not each.is_safe for each in chosen):
        text = _("Nothing was erased. Put the stick in, name a copy with --copy, or use --anyway.")
        raise UserError(text)
    erase_events(folder, chosen, settings)
    if any(each.is_current for each in chosen):
        settings.event_file = ""
        # An earlier event must not become the current one by default.
        if event_files(folder):
            with Books(new_event_file(folder)) as books:
                settings.event_file = books.path.name
    click.echo(_("Events erased from this laptop: {count}.").format(count=len(chosen)))
    if kept := len(stored) - len(chosen):
        click.echo(_("Earlier events still on it: {count}. To erase them too, use --all.").format(count=kept))


def _erase_place(folder: Path, settings: Settings, place: Path, copy: Path) -> None:
    need_data(folder)
    with open_books(folder) as books:
        held = holdings(books, place.absolute())
        save_own_copy(books, held, copy)
    click.echo(_("Saved {file}.").format(file=copy))
    erase_holdings(held, settings)
    click.echo(held.text)


@click.command()
@click.argument("place", metavar="[FOLDER]", required=False, type=GivenPath(exists=True, file_okay=False))
@click.option("--save", type=GivenPath(dir_okay=False), help="With FOLDER: the file for the bank's own copy.")
@click.option(
    "--copy", "copies", multiple=True, type=GivenPath(exists=True), help="An export or folder to check."
)
@click.option("--all", "every", is_flag=True, help="Earlier events too.")
@click.option("--anyway", is_flag=True, help="Even if no other copy, or the second folder, is in reach.")
@pass_options
def erase(
    options: Options, place: Path | None, save: Path | None, copies: list[Path], every: bool, anyway: bool
) -> None:
    """Erase the event from this laptop, once another copy has all its records, or from a stick or FOLDER."""
    if bool(place) != bool(save) or (place and (copies or every or anyway)):
        raise click.UsageError(_("To erase a folder, give it with --save FILE and no other option."))
    folder = options.folder
    if not folder.is_dir():
        raise UserError(_("There is no data in {folder}.").format(folder=folder))
    lock = lock_folder(folder)
    settings = Settings.load(folder)
    try:
        if place and save:
            _erase_place(folder, settings, place, save)
        else:
            _erase_laptop(folder, settings, copies, every=every, anyway=anyway)
    finally:
        settings.save(folder)
        lock.unlock()
