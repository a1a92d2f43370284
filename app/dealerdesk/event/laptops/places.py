"""Looks for event folders on the sticks that are in and in the shared folders, and exchanges with its own."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from dealerdesk.core.progress import Progress
from dealerdesk.event.books.books import Books
from dealerdesk.event.laptops.event_folder import EventFolder, Exchanged, event_folders, event_folders_on


class Sighting(NamedTuple):
    """An event's folder, and where it was seen."""

    event: str
    path: Path
    on_stick: bool


class Places:
    """Lives as long as one event is open. It is used by one thread at a time."""

    def __init__(self, books: Books) -> None:
        self._books = books
        self._deeper: dict[Path, dict[str, Path]] = {}
        """For each drive, what was found when it went in. After that only its top is watched."""
        self._links: dict[Path, EventFolder] = {}

    def _on_drive(self, drive: Path) -> dict[str, Path]:
        if drive not in self._deeper:
            self._deeper[drive] = event_folders_on(drive)
        still_there = {event: path for event, path in self._deeper[drive].items() if path.is_dir()}
        return still_there | event_folders(drive)

    def look(self, drives: Sequence[Path], shared: Sequence[Path]) -> list[Sighting]:
        self._deeper = {drive: found for drive, found in self._deeper.items() if drive in drives}
        seen: dict[Path, Sighting] = {}
        for place in (*shared, *drives):
            with suppress(OSError):
                found = self._on_drive(place) if place in drives else event_folders(place)
                seen |= {path: Sighting(event, path, place in drives) for event, path in found.items()}
        self._links = {path: link for path, link in self._links.items() if path in seen}
        return list(seen.values())

    def exchange(self, path: Path, progress: Progress) -> Exchanged:
        if path not in self._links:
            self._links[path] = EventFolder(self._books, path)
        return self._links[path].exchange(progress)
