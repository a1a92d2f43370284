"""What a laptop is told about an event before it joins."""

from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from dealerdesk.core.text import joined, natural_order
from dealerdesk.core.times import local_time, now_ms
from dealerdesk.event.books.details import EventDetails, event_title
from dealerdesk.event.books.tables import Table
from dealerdesk.event.books.versions import standing
from dealerdesk.event.laptops.event_folder import event_folders
from dealerdesk.event.laptops.staleness import is_old, latest_play
from dealerdesk.event.rounds.round import Round
from dealerdesk.games.registry import GAMES, game_title
from dealerdesk_db.errors import Damaged
from dealerdesk_db.record import Record
from dealerdesk_db.segment_files import every_record

MOST_OFFERED = 3


class FoundEvent(NamedTuple):
    """An event that a laptop could join."""

    event: str
    path: Path
    title: str = ""
    """Its name and its date. Empty while the folder's first files are missing or cannot be read."""
    tables: tuple[tuple[str, str], ...] = ()
    """The id and the name of each table that has a laptop."""
    is_old: bool = False


def _with_game(table: Table) -> str:
    game = game_title(table.game) if table.game in GAMES else ""
    return table.name if game in table.name else joined(table.name, game)


def describe_event(event: str, path: Path) -> FoundEvent:
    kept = defaultdict[str, list[Record]](list)
    played = []
    for record in every_record(path):
        if record.kind in (Table.KIND, EventDetails.KIND):
            kept[record.kind].append(record)
        elif record.kind == Round.KIND and not record.revision:
            played.append(record.at)
    with suppress(Damaged):
        stored = standing(EventDetails, kept[EventDetails.KIND]).get(event)
        details = stored.fact if stored else EventDetails()
        tables = [
            (key, _with_game(table.fact))
            for key, table in standing(Table, kept[Table.KIND]).items()
            if not (table.fact.removed or table.fact.no_laptop)
        ]
        if stored or tables:
            now = now_ms()
            last = latest_play(played, now)
            day = details.date or (local_time(last).date().isoformat() if last else "")
            tables.sort(key=lambda table: natural_order(table[1]))
            title = joined(event_title(details), day)
            return FoundEvent(event, path, title, tuple(tables), is_old(details.date, played, now))
    return FoundEvent(event, path)


def events_in(place: Path) -> list[FoundEvent]:
    """Describe the newest events in a stick or folder, the newest first. An id begins with its time."""
    folders = {event: path for path, event in event_folders(place).items()}
    return [describe_event(*each) for each in sorted(folders.items(), reverse=True)[:MOST_OFFERED]]
