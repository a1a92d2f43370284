"""What a laptop is told about an event before it joins."""

from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined, natural_order
from dealerdesk.core.times import local_time, now_ms
from dealerdesk.event.books.details import EventDetails, event_title
from dealerdesk.event.books.tables import Table
from dealerdesk.event.books.versions import standing
from dealerdesk.event.chips.movements import Movement, MovementType
from dealerdesk.event.laptops.check_in import CheckIn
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
    """The id and the name of each table that needs a laptop, marked if it is taken or closed."""
    is_old: bool = False


def _with_game(table: Table) -> str:
    game = game_title(table.game) if table.game in GAMES else ""
    return table.name if game in table.name else joined(table.name, game)


def describe_event(event: str, path: Path) -> FoundEvent:
    kept = defaultdict[str, list[Record]](list)
    played = []
    taken = set()
    for record in every_record(path):
        if record.kind in (CheckIn.KIND, Round.KIND):
            taken.add(record.place)
        if record.kind in (Table.KIND, EventDetails.KIND, Movement.KIND):
            kept[record.kind].append(record)
        elif record.kind == Round.KIND and not record.revision:
            played.append(record.at)
    with suppress(Damaged):
        stored = standing(EventDetails, kept[EventDetails.KIND]).get(event)
        details = stored.fact if stored else EventDetails()
        states = dict.fromkeys(taken, _("has a laptop"))
        for entry in standing(Movement, kept[Movement.KIND]).values():
            if entry.fact.type == MovementType.CLOSER and not entry.fact.void:
                states[entry.place] = _("closed")
        tables = [
            (key, joined(_with_game(table.fact), states.get(key)))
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
