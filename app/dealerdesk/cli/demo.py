"""A simulated night, to look at or to test with."""

from pathlib import Path
from tempfile import TemporaryDirectory

import click

from dealerdesk.cli.options import GivenPath, Options, need_screen, pass_options
from dealerdesk.event.demo.night import export_each, simulate_night
from dealerdesk.event.demo.small_night import simulate_small_night
from dealerdesk.event.guests.roster import MAX_GUESTS
from dealerdesk.event.laptops.data_folder import open_books
from dealerdesk.event.laptops.exchange import merge_files


@click.command()
@click.argument("folder", metavar="[DIR]", required=False, type=GivenPath(file_okay=False))
@click.option("--tables", default=8, type=click.IntRange(1, 200), show_default=True)
@click.option("--guests", type=click.IntRange(2, MAX_GUESTS), help="150, or 30 with --small.")
@click.option("--rounds", default=1600, type=click.IntRange(0, 1_000_000), show_default=True)
@click.option("--seed", default=1, show_default=True)
@click.option("--flawless", is_flag=True, help="Track every bet, and lose no chip.")
@click.option("--small", is_flag=True, help="A small party: one laptop, and just the winners.")
@pass_options
def demo(
    options: Options, /, folder: Path | None, flawless: bool, small: bool, guests: int | None, **size: int
) -> None:
    """Simulate a night. With DIR, write a data folder there for each laptop; without, open the window."""

    def simulate(place: Path) -> list[Path]:
        if small:
            return [simulate_small_night(place, guests or 30, size["seed"])]
        return simulate_night(place, flawless=flawless, guests=guests or 150, **size)

    if folder:
        for laptop in simulate(folder):
            click.echo(laptop)
        return
    need_screen()
    from dealerdesk.ui.shell.launch import run_window

    with TemporaryDirectory(prefix="dealerdesk-demo-", ignore_cleanup_errors=True) as scratch:
        laptops = simulate(Path(scratch))
        # The first table's, where there is one.
        shown = laptops.pop(min(len(laptops) - 1, 1))
        with open_books(shown) as books:
            merge_files(books, export_each(laptops))
        click.get_current_context().exit(run_window(shown, options.language))
