"""How long work reports on itself."""

from collections.abc import Callable

Progress = Callable[[float], None]
"""Called with the share done, from 0 to 1. It raises Cancelled to stop the work."""


class Cancelled(Exception):
    """The user stopped the work."""


def ignore_progress(_share: float) -> None:
    pass


def part_of(progress: Progress, start: float, end: float) -> Progress:
    """Return the progress function of one stage, which runs from `start` to `end` of the whole."""
    return lambda share: progress(start + share * (end - start))
