"""The open round on disk, so that it comes back after a crash."""

from pathlib import Path

import msgspec

from dealerdesk.core.files import replacing
from dealerdesk.event.books.books import Books


class Draft(msgspec.Struct, omit_defaults=True):
    subject: str
    """The round's id, made before its first key, so that saving it twice is harmless."""
    tokens: list[str] = []
    rules: str = ""
    correcting: bool = False
    reason: str = ""
    number: int = 0
    """Of the round being corrected."""
    tracked: bool = False
    practice: bool = False


def _path(books: Books, name: str) -> Path:
    return books.path.with_suffix(f".{name}.draft")


def save_drafts(books: Books, name: str, drafts: list[Draft]) -> None:
    """`drafts` is the open round, then any correction that has interrupted it."""
    with replacing(_path(books, name), durable=False) as scratch:
        scratch.write_bytes(msgspec.json.encode(drafts))


def load_drafts(books: Books, name: str) -> list[Draft]:
    try:
        return msgspec.json.decode(_path(books, name).read_bytes(), type=list[Draft])
    except (OSError, ValueError, RecursionError):
        return []
