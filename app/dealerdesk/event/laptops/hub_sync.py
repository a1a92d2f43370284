"""Exchanges new records with a PostgreSQL hub, through the same merge as a file."""

from pathlib import Path
from typing import NamedTuple

from dealerdesk.core.progress import Progress, ignore_progress
from dealerdesk.event.books.books import Books
from dealerdesk.event.laptops.data_folder import event_to_join, has_no_event
from dealerdesk.event.laptops.exchange import accepted_events, is_set_up
from dealerdesk.event.laptops.kinds import check_incoming
from dealerdesk_db.hub import connected
from dealerdesk_db.merging import lead_over, lengths_of, merging, pages_past


class Synced(NamedTuple):
    """How many records one exchange with the hub moved each way."""

    sent: int
    received: int
    apart: bool
    """Whether the hub has other events while nobody has set this one up, so it probably never joined."""


def sync_books(
    books: Books, address: str, password: str, *, event: str = "", progress: Progress = ignore_progress
) -> Synced:
    """Send the hub what it lacks and merge what we lack. A laptop with no event yet joins the hub's.

    The data file is never locked while the network is waited for.
    """
    sent = received = 0
    with connected(address, password) as hub:
        on_hub = hub.stream_lengths()
        if on_hub and has_no_event(books):
            books.journal.remember(event=event_to_join(sorted(on_hub), event))
        theirs = on_hub.get(books.event, {})
        for page in pages_past(books.journal, lengths_of(books.journal), theirs, progress):
            hub.push(books.event, page)
            sent += len(page)

        accepted = accepted_events(books)
        for each in sorted(accepted & set(on_hub)):
            ours = lengths_of(books.journal)
            behind = {stream: ours.get(stream, 0) for stream in lead_over(on_hub[each], ours)}
            for page in hub.pull(each, behind) if behind else ():
                progress(1)
                with merging(books.journal, check_incoming) as merge:
                    received += merge.add([page]).total()
    return Synced(sent, received, apart=bool(set(on_hub) - accepted) and not is_set_up(books))


def _password_file(folder: Path) -> Path:
    return folder / "hub-password"


def keep_password(folder: Path, password: str) -> None:
    """Store the password in a file of its own, which no export, snapshot or log includes."""
    file = _password_file(folder)
    file.unlink(missing_ok=True)
    if password:
        file.touch(0o600)
        file.write_text(password, encoding="utf-8")


def kept_password(folder: Path) -> str:
    file = _password_file(folder)
    return file.read_text(encoding="utf-8") if file.exists() else ""
