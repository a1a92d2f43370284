"""The open round on disk, so that it comes back after a crash."""

import msgspec

from dealerdesk.core.files import move, replacing
from dealerdesk.core.log import logging_failure
from dealerdesk.event.books.books import Books


class Draft(msgspec.Struct, omit_defaults=True):
    """A round that has not closed. Its inputs are left undecoded until they are known to be needed."""

    subject: str
    """The round's id, made before its first key, so that saving it twice is harmless."""
    inputs: list[msgspec.Raw] = msgspec.field(default_factory=list, name="tokens")
    surplus: list[msgspec.Raw] = []
    rules: str = ""
    correcting: bool = False
    withdrawn: bool = False
    """It was saved, and then turned out not to be over."""
    practice: bool = False
    start: msgspec.Raw = msgspec.Raw(b"null")
    """The entry that the inputs went on from, such as a table with its players seated."""


class DraftFile:
    """Holds the open round of one way of entry, then any correction that has interrupted it."""

    def __init__(self, books: Books, name: str) -> None:
        self._path = books.path.with_suffix(f".{name}.draft")

    def save(self, drafts: list[Draft]) -> None:
        with replacing(self._path, durable=False) as scratch:
            scratch.write_bytes(msgspec.json.encode(drafts))

    def load(self) -> list[Draft]:
        if not self._path.exists():
            return []
        return msgspec.json.decode(self._path.read_bytes(), type=list[Draft])

    def set_aside(self) -> None:
        """Keeps what could not be restored, where the next draft will not overwrite it."""
        with logging_failure("Setting a draft aside", OSError):
            move(self._path, self._path.with_suffix(".unreadable"))
