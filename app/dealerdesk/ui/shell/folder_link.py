"""Keeps this laptop in step with every event folder in sight. `LinkState` decides, and this does the work."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from dealerdesk.core.i18n import _
from dealerdesk.core.log import logging_failure
from dealerdesk.core.progress import Cancelled, Progress
from dealerdesk.event.books.books import AWAITED
from dealerdesk.event.books.failures import report_failure
from dealerdesk.event.books.roles import LaptopRole, laptop_role
from dealerdesk.event.laptops.link_state import LinkState, Visit
from dealerdesk.ui.desk import drives
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.desk.job import Job
from dealerdesk.ui.shell.background import gently
from dealerdesk_db.errors import JournalError

if TYPE_CHECKING:
    from dealerdesk.event.laptops.found_event import FoundEvent
    from dealerdesk.event.laptops.places import Place

LOOK_MS = 1000
SOON_MS = 400
"""The wait after a record, so that the payout is painted first and a quick change goes in the same file."""


class FolderLink(QObject):
    """Visits each place on a worker of its own, so one that hangs holds up neither play nor another."""

    found_event = Signal(object)
    """Carries a `FoundEvent` that this laptop has not been asked about."""

    def __init__(self, parent: QObject, desk: Desk) -> None:
        super().__init__(parent)
        self._desk = desk
        self._state = self._first_state()
        self._jobs: dict[Path, Job] = {}
        self._places: dict[Path, Place] = {}
        """Kept from one visit to the next, since they remember which files have been checked."""
        self.timer = QTimer(self, singleShot=True)
        self.timer.timeout.connect(self.look)
        desk.event.changed.connect(self._show)
        desk.event.arrived.connect(self._show)
        desk.event.switched.connect(self._restart)
        desk.preferences.places_changed.connect(self._restart)
        self.timer.start(SOON_MS)

    def _first_state(self) -> LinkState:
        # After a restart, what the stick holds is not known until it is seen again.
        has_had_stick = self._desk.preferences.has_had_stick(self._desk.event.real_books.event)
        return LinkState(on_stick=0 if has_had_stick else None)

    @property
    def _records(self) -> int:
        return self._desk.event.real_books.journal.announced

    def _restart(self) -> None:
        self._state = self._first_state()
        self._enter(self._state)
        self.timer.start(0)

    def _enter(self, state: LinkState) -> None:
        """Take the next state, stop working on the places that it no longer has, and show it."""
        books = self._desk.event.real_books
        if state.lost_a_stick_early(self._state, self._records):
            self._desk.status.warn(_("The stick came out before it was up to date. Put it in again."))
        if state.on_stick is not None:
            self._desk.preferences.note_stick(books.event)
        for root in self._jobs.keys() - state.places.keys():
            self._jobs.pop(root).abandon()
            self._places.pop(root, None)
        if AWAITED in books.journal.local:
            from dealerdesk.event.laptops.missing import missing_records

            with logging_failure("Reading what is missing", JournalError):
                state = state._replace(missing=missing_records(books))
        self._state = state
        self._show()

    def _show(self) -> None:
        self._desk.status.update(folder=self._state.status(self._records))
        if self._state.is_behind(self._records) and self.timer.remainingTime() > SOON_MS:
            self.timer.start(SOON_MS)

    def look(self) -> None:
        """See which sticks are in, and visit every place that is not being visited already."""
        self.timer.start(LOOK_MS)
        self._desk.event.look_for_outside_commits()
        shared = [Path(each) for each in self._desk.preferences.settings.event_places]
        self._enter(self._state.looked(drives.drives(), shared))
        for root in self._state.places:
            if not (root in self._jobs and self._jobs[root].running):
                self._visit(root)

    def _visit(self, root: Path) -> None:
        desk = self._desk
        state = self._state
        books = desk.event.real_books
        settings = desk.preferences.settings
        known = self._places.get(root)

        def work(progress: Progress) -> "tuple[Place, Visit, FoundEvent | None]":
            from dealerdesk.event.laptops.found_event import describe_event
            from dealerdesk.event.laptops.places import Place

            place = known or Place(books, root, settings.stick_places, is_stick=state.places[root].is_stick)
            visit = place.visit(gently(desk, progress))
            is_stale = bool(desk.status.stale_event)
            event = state.event_to_offer(root, visit, settings.events_declined, is_stale=is_stale)
            is_wanted = event and not desk.event.practising
            return place, visit, describe_event(event, visit.others[event]) if is_wanted else None

        self._jobs[root] = Job(
            self, work, lambda done: self._visited(root, *done), partial(self._failed, root)
        )
        self._jobs[root].progressed.connect(lambda: self._enter(self._state.heard_from(root)))

    def _visited(self, root: Path, place: "Place", visit: Visit, found: "FoundEvent | None") -> None:
        before = self._state.places[root]
        found = None if self._desk.event.practising else found
        self._places[root] = place
        self._enter(self._state.visited(root, visit, found))
        if visit.exchanged and visit.exchanged.added:
            from dealerdesk.event.laptops.fact_text import guest_news, news_text

            # A dealer is not told of other tables' play, nor the bank of each round as it comes.
            is_bank = laptop_role(self._desk.event.real_books) == LaptopRole.BANK
            tell = news_text if is_bank and not before.visit.folders else guest_news
            if news := tell(visit.exchanged.added):
                self._desk.status.add_news(news)
        if found and found not in before.offered:
            self.found_event.emit(found)

    def _failed(self, root: Path, error: Exception) -> None:
        if not isinstance(error, Cancelled):
            visit = Visit([root], problem=report_failure(error, self._desk.folder))
            self._enter(self._state.visited(root, visit))
