"""Hold'em hands in and out as PHH, the open hand-history format."""

from pathlib import Path
from typing import BinaryIO

import click

from dealerdesk.cli.options import GivenPath, Options, pass_options, print_json
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.text import decode_text
from dealerdesk.games.holdem.phh_reader import MAX_FILE_BYTES, replay_hand, split_hands


@click.command()
@click.argument("file", type=click.File("rb"), default="-")
def replay(file: BinaryIO) -> None:
    """Play the Hold'em hands of a .phh or .phhs file, and print each one's final stacks."""
    data = file.read(MAX_FILE_BYTES + 1)
    name = Path(file.name).name
    if len(data) > MAX_FILE_BYTES:
        size = f"{MAX_FILE_BYTES // 1024:,}"
        raise InputError(_("{file} is larger than {size} KiB.").format(file=name, size=size))
    hands = list(split_hands(decode_text(data, name)))
    if not hands:
        raise InputError(_("{file} holds no hand.").format(file=name))
    failed = False
    for hand, line in hands:
        try:
            print_json({"finishing_stacks": replay_hand(hand, line)}, flush=False)
        except InputError as error:
            failed = True
            message = _("The hand at line {line}: {problem}").format(line=line, problem=error)
            print_json({"error": message}, flush=False)
    click.get_current_context().exit(int(failed))


@click.command()
@click.argument("file", type=GivenPath(dir_okay=False), required=False)
@pass_options
def hands(options: Options, file: Path | None) -> None:
    """Write the logged full Hold'em hands as PHH, to a .phhs file or to standard output."""
    # Imported here so that `replay` does not load the database.
    from dealerdesk.event.books.tables import table_names
    from dealerdesk.event.laptops.data_folder import open_books
    from dealerdesk.event.rounds.table_log import BooksLog
    from dealerdesk.games.holdem.game import GAME
    from dealerdesk.games.holdem.phh_export import export_hands, hands_as_phh

    with open_books(options.folder) as books:
        logged = BooksLog(books, GAME).at_every_table()
        if file:
            count = export_hands(logged, table_names(books), file)
            click.echo(_("Hands written to {file}: {count}.").format(file=file, count=count))
        else:
            click.echo("".join(hands_as_phh(logged, table_names(books))), nl=False)
