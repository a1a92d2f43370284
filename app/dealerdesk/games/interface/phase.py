"""The life of a round, which is the same in every game."""

from enum import Enum, auto


class Phase(Enum):
    """Where a round is in its life."""

    ENTERING = auto()
    SAVED = auto()
    """Its result is complete and on disk. It can still be amended."""
    AMENDING = auto()
    """It is on disk, and a change to it is unfinished."""
    SURPLUS = auto()
    """It is on disk, and more pieces of a result have come than it can take."""
    CLOSED = auto()
    UNSAVED = auto()
    """Its result is complete, and the disk refused it."""
    REVIEW = auto()
    """It is an earlier round, shown again."""
