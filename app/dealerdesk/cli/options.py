"""What every command is given, how it prints, and its check for a display."""

import os
import sys
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

import click

from dealerdesk.core.errors import UserError
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import encode
from dealerdesk.games.interface.game import Preset


@dataclass
class Options:
    """The options that come before the command."""

    folder: Path
    language: str | None = None


class GivenPath(click.Path):
    """A path argument. An empty one, as from an unset variable, would mean this directory and is refused."""

    def __init__(self, *, exists: bool = False, file_okay: bool = True, dir_okay: bool = True) -> None:
        super().__init__(exists, file_okay, dir_okay, path_type=Path)

    def convert(
        self, value: str | PathLike[str], param: click.Parameter | None, ctx: click.Context | None
    ) -> str | bytes | PathLike[str]:
        if not str(value).strip():
            self.fail("The path is empty.", param, ctx)
        return super().convert(value, param, ctx)


def need_data(folder: Path) -> None:
    """Refuse a mistyped data folder, before opening it would make empty books there."""
    if not any(folder.glob("event-*")) and not (folder / "backups").exists():
        raise UserError(_("There is no data in {folder}.").format(folder=folder))


pass_options = click.make_pass_decorator(Options)
rules_option = click.option(
    "--rules", default=Preset.NANJING.value, metavar="RULES", help="A preset's name or a TOML file."
)


def print_json(value: object, *, flush: bool = True) -> None:
    sys.stdout.buffer.write(encode(value) + b"\n")
    if flush:
        sys.stdout.buffer.flush()


def _headless() -> bool:
    return sys.platform == "linux" and not any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    )


def allow_no_screen() -> None:
    if _headless():
        os.environ["QT_QPA_PLATFORM"] = "offscreen"


def need_screen() -> None:
    if _headless():
        raise UserError(_("There is no display to open the window on."))
