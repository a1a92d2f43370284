"""Checking an installed copy."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from dealerdesk.cli.options import Options, allow_no_screen, pass_options
from dealerdesk.core.i18n import _


@click.command("self-test")
@pass_options
def self_test(options: Options) -> None:
    """Play a round of every game in the real window, on a scratch folder, and read them back."""
    allow_no_screen()
    from dealerdesk.ui.shell.self_test import run_self_test

    # Qt reports an exception in a slot to this hook, and carries on.
    raised: list[BaseException] = []
    sys.excepthook = lambda _kind, error, _trace: raised.append(error)
    with TemporaryDirectory(prefix="dealerdesk-self-test-", ignore_cleanup_errors=True) as folder:
        run_self_test(Path(folder), options.language or "en")
    if raised:
        raise raised[0]
    click.echo(_("The self-test passed."))
