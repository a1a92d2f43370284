"""The table's state on disk, so that it comes back after a crash."""

import logging

from dealerdesk.core.errors import InputError
from dealerdesk.core.files import move, replacing
from dealerdesk.core.i18n import _
from dealerdesk.core.log import logging_failure
from dealerdesk.event.books.books import Books
from dealerdesk.event.rounds.dealing import Dealing, MomentT
from dealerdesk.games.table.events import Pause
from dealerdesk.games.table.state import Alert, Entering, Fixing

_UNREADABLE = (OSError, InputError, ValueError, LookupError, RecursionError)
_log = logging.getLogger(__name__)


class DraftFile:
    """One game's draft, beside the data file."""

    def __init__(self, books: Books, game: str) -> None:
        self._path = books.path.with_suffix(f".{game}-table.draft")
        self._written = b""

    def save(self, dealing: Dealing[MomentT]) -> None:
        data = dealing.draft()
        if data != self._written:
            with replacing(self._path, durable=False) as scratch:
                scratch.write_bytes(data)
            self._written = data

    def restore(self, dealing: Dealing[MomentT]) -> None:
        """Brings the table back as it was. A draft that cannot be read is reported, and kept aside."""
        try:
            if self._path.exists():
                dealing.restore(self._path.read_bytes())
        except _UNREADABLE:
            _log.warning("The open round in %s could not be restored", self._path.name, exc_info=True)
            with logging_failure("Setting a draft aside", OSError):
                move(self._path, self._path.with_suffix(".unreadable"))
            text = _("The round that was open when DealerDesk last closed could not be read. Enter it again.")
            dealing.send(Alert(text, _("Round not restored"), wrong=True))
        dealing.send(Pause())
        now = dealing.now
        if isinstance(now.phase, Entering | Fixing) and now.round.has_pieces and not now.state.alert:
            text = _("This round was being entered when DealerDesk stopped. Compare it with the table.")
            dealing.send(Alert(text))
