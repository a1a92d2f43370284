"""The `dealerdesk` command: its options, its subcommands and how it fails."""

import gc
import io
import os
import sys
from importlib import import_module
from pathlib import Path

import click
import platformdirs

from dealerdesk import __version__
from dealerdesk.cli.options import GivenPath, Options, need_screen
from dealerdesk.core.i18n import LANGUAGES, set_language

# Each command's module is imported only when it runs, so that `settle` loads neither Qt nor SQLAlchemy.
COMMANDS = {
    "settle": "settle",
    "record": "log",
    "history": "log",
    "self-test": "self_test",
    "replay": "phh",
    "hands": "phh",
    "odds": "odds",
    "guests": "guests",
    "export": "exchange",
    "merge": "exchange",
    "sync": "exchange",
    "verify": "exchange",
    "erase": "erase",
    "report": "report",
    "demo": "demo",
}


class LazyGroup(click.Group):
    """Imports a command's module only when that command is wanted."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = import_module(f"dealerdesk.cli.{COMMANDS[cmd_name]}")
        command: click.Command = vars(module)[cmd_name.replace("-", "_")]
        return command


@click.group(cls=LazyGroup, invoke_without_command=True)
@click.option("--data", type=GivenPath(file_okay=False), metavar="DIR", help="The data folder.")
@click.option(
    "--lang", type=click.Choice(list(LANGUAGES)), help="The language of the window, messages and reports."
)
@click.version_option(__version__, prog_name="DealerDesk", message="%(prog)s %(version)s")
@click.pass_context
def dealerdesk(context: click.Context, data: Path | None, lang: str | None) -> None:
    """A dealer's assistant for casino nights. With no command it opens the window."""
    options = context.ensure_object(Options)
    options.folder = data or options.folder
    options.language = lang
    set_language(lang or "en")
    if context.invoked_subcommand is None:
        need_screen()
        # Launch makes little garbage, and looking for it is slow. The window turns this on again.
        gc.disable()
        from dealerdesk.ui.shell.launch import run_window

        context.exit(run_window(options.folder, lang))


def main() -> None:
    for name in ("stdout", "stderr"):
        # A windowed build has no standard streams, and a Windows pipe is not UTF-8 by default.
        stream = getattr(sys, name) or Path(os.devnull).open("w")  # noqa: SIM115
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
        setattr(sys, name, stream)
    options = Options(platformdirs.user_data_path("DealerDesk", appauthor=False))
    try:
        # On Windows click would expand every argument, and so change $$ in a password or [1] in a name.
        sys.exit(
            dealerdesk.main(
                prog_name="dealerdesk", obj=options, standalone_mode=False, windows_expand_args=False
            )
            or 0
        )
    except click.Abort:
        sys.exit(130)
    except click.ClickException as error:
        click.echo(error.format_message(), err=True)
        sys.exit(error.exit_code)
    except Exception as error:
        from dealerdesk.event.books.failures import report_failure, start_log

        start_log(options.folder)

        sys.exit(report_failure(error, options.folder))
