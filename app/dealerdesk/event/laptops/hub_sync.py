"""Exchanges new records with a PostgreSQL hub, through the same merge as a file."""

from pathlib import Path
from typing import NamedTuple

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.progress import Progress, ignore_progress
from dealerdesk.event.books.books import Books
from dealerdesk.event.laptops.exchange import accepted_events, check_incoming, is_set_up
from dealerdesk_db.hub import connected
from dealerdesk_db.merging import first_id_past, merging, stream_lengths


class Synced(NamedTuple):
    """How many records one exchange with the hub moved each way."""

    sent: int
    received: int
    apart: bool
    """The hub has other events, and nobody has set this one up: the laptop probably missed the event file."""


def _lengths(books: Books) -> dict[str, int]:
    with books.journal.file.reading() as connection:
        return stream_lengths(connection)


def _event_to_join(on_hub: list[str], wanted: str) -> str:
    if wanted in on_hub or (len(on_hub) == 1 and not wanted):
        return wanted or on_hub[0]
    text = _(
        "The hub holds these events: {events}. Open the right one's event file first, or name it "
        "with --event."
    )
    raise InputError(text.format(events=", ".join(on_hub[:20])))


def sync_books(
    books: Books, address: str, password: str, *, event: str = "", progress: Progress = ignore_progress
) -> Synced:
    """Empty books join the hub's event. The data file is never locked while the network is waited for."""
    sent = received = 0
    with connected(address, password) as hub:
        on_hub = hub.stream_lengths()
        if on_hub and not books.journal.last_id():
            books.journal.remember(event=_event_to_join(sorted(on_hub), event))
        theirs = on_hub.get(books.event, {})
        with books.journal.file.reading() as connection:
            start = first_id_past(connection, theirs)
        for page in books.journal.pages(start - 1, progress) if start else ():
            if new := [item for item in page if item.seq > theirs.get(item.stream, 0)]:
                hub.push(books.event, new)
                sent += len(new)

        accepted = accepted_events(books)
        for each in sorted(accepted & set(on_hub)):
            ours = _lengths(books)
            behind = {
                stream: ours.get(stream, 0)
                for stream, seq in on_hub[each].items()
                if seq > ours.get(stream, 0)
            }
            for page in hub.pull(each, behind) if behind else ():
                progress(1)
                with merging(books.journal, check_incoming) as merge:
                    received += merge.add([page]).total()
    return Synced(sent, received, apart=bool(set(on_hub) - accepted) and not is_set_up(books))


def _password_file(folder: Path) -> Path:
    return folder / "hub-password"


def keep_password(folder: Path, password: str) -> None:
    """In a file of its own, which no export, snapshot or log includes."""
    file = _password_file(folder)
    file.unlink(missing_ok=True)
    if password:
        file.touch(0o600)
        file.write_text(password, encoding="utf-8")


def kept_password(folder: Path) -> str:
    file = _password_file(folder)
    return file.read_text(encoding="utf-8") if file.exists() else ""
