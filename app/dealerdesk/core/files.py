"""Writing files so that a reader sees the old one or the new one, never half."""

import errno
import os
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _

DATA_SUFFIX = ".sqlite3"
"""Part of the name of every data file, rollback journal and upgrade copy, which nothing may replace."""
PAUSES = (0, 0.005, 0.02, 0.05, 0.1, 0.2, 0.4, 0.8)
"""The seconds to wait before each try at moving a file."""


class FileInUse(PermissionError):
    """Another program, such as Excel, has the file open."""


def move(source: Path, target: Path, *, patient: bool = True) -> None:
    """Move a file over another. A refusal is tried again, since antivirus holds a new file for a moment."""
    for pause in PAUSES if patient else PAUSES[:3]:
        # Even a sleep of nothing hands the processor to another program.
        if pause:
            time.sleep(pause)
        with suppress(PermissionError):
            source.replace(target)
            return
    raise FileInUse(errno.EACCES, os.strerror(errno.EACCES), str(target))


@contextmanager
def replacing(
    path: Path, *, durable: bool = True, check: Callable[[Path], object] | None = None
) -> Iterator[Path]:
    """Yield a scratch name beside `path`. What is written there replaces `path` if the block succeeds.

    A file that need not be durable is written between a dealer's keys, and so is not waited for long.
    """
    if DATA_SUFFIX in path.name.lower():
        raise InputError(_("{file} is the name of a data file. Choose another name.").format(file=path.name))
    scratch = path.with_name(f"{path.name}.{secrets.token_hex(3)}.part")
    try:
        yield scratch
        if durable:
            with scratch.open("r+b") as file:
                os.fsync(file.fileno())
        if check:
            check(scratch)
        move(scratch, path, patient=durable)
        if durable and os.name == "posix":
            folder = os.open(path.parent, os.O_RDONLY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)
        elif durable:
            # Windows cannot sync a folder. Flushing the file under its new name writes that name through.
            # Antivirus may have opened it already, and by then it is whole.
            with suppress(PermissionError), path.open("r+b") as file:
                os.fsync(file.fileno())
    except BaseException as error:
        with suppress(OSError):
            scratch.unlink()
        if isinstance(error, OSError):
            error.filename = str(path)
        raise
