"""Writing files so that a reader sees the old one or the new one, never half."""

import os
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def replacing(
    path: Path, *, durable: bool = True, check: Callable[[Path], object] | None = None
) -> Iterator[Path]:
    """Yields a scratch name beside `path`. What is written there replaces `path` if the block succeeds."""
    scratch = path.with_name(f"{path.name}.{secrets.token_hex(3)}.part")
    try:
        yield scratch
        if durable:
            with scratch.open("r+b") as file:
                os.fsync(file.fileno())
        if check:
            check(scratch)
        scratch.replace(path)
        if durable and os.name == "posix":
            folder = os.open(path.parent, os.O_RDONLY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)
        elif durable:
            # Windows cannot sync a folder. Flushing the file under its new name writes that name through.
            with path.open("r+b") as file:
                os.fsync(file.fileno())
    except BaseException as error:
        with suppress(OSError):
            scratch.unlink()
        if isinstance(error, OSError):
            error.filename = str(path)
        raise
