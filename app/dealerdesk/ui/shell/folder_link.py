"""Keeps this laptop in step with every event folder in sight, and says how that stands."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from dealerdesk.core.i18n import _
from dealerdesk.core.log import logging_failure
from dealerdesk.core.progress import Cancelled, Progress
from dealerdesk.event.books.books import AWAITED
from dealerdesk.event.books.roles import LaptopRole, laptop_role
from dealerdesk.event.laptops.error_log import report_failure
from dealerdesk.event.laptops.link_state import LinkState, Visit
from dealerdesk.ui.desk import drives
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.desk.job import Job
from dealerdesk.ui.shell.background import gently
from dealerdesk_db.errors import JournalError
from dealerdesk_db.journal import Commit

if TYPE_CHECKING:
    from dealerdesk.event.laptops.found_event import FoundEvent
    from dealerdesk.event.laptops.places import Place

LOOK_MS = 1000
SOON_MS = 400
"""After a record: the payout is painted first, and a quick change goes in the same file."""
PATIENT_LOOKS = 5
"""A shared folder that has given no sign for so many looks counts as out of reach."""


@dataclass
class _Watch:
    """The work on one stick or shared folder. Each has its own, so one that hangs holds up no other."""

    on_stick: bool
    place: "Place | None" = None
    job: Job | None = None
    silent_looks: int = 0
    told_of: "tuple[FoundEvent, ...]" = ()
    """The other events there that the user has heard of."""

    def goes_on(self, progress: Progress, share: float) -> None:
        self.silent_looks = 0
        progress(share)


class FolderLink(QObject):
    """Visits each place on a worker. Play never waits for one."""

    found_event = Signal(object)
    """Carries a `FoundEvent` that this laptop has not been asked about."""

    def __init__(self, parent: QObject, desk: Desk) -> None:
        super().__init__(parent)
        self._desk = desk
        self._watches: dict[Path, _Watch] = {}
        self._state = self._first_state()
        self.timer = QTimer(self, singleShot=True)
        self.timer.timeout.connect(self.look)
        desk.event.changed.connect(self._follow_commit)
        desk.event.arrived.connect(self._show)
        desk.event.switched.connect(self._restart)
        desk.preferences.places_changed.connect(self._restart)
        self.timer.start(SOON_MS)

    def _first_state(self) -> LinkState:
        preferences = self._desk.preferences
        # After a restart, what the stick holds is not known until it is seen again.
        has_had_stick = preferences.has_had_stick(self._desk.event.real_books.event)
        return LinkState(bool(preferences.settings.event_places), 0 if has_had_stick else None)

    @property
    def _records(self) -> int:
        return self._desk.event.real_books.journal.announced

    def _restart(self) -> None:
        for watch in self._watches.values():
            if watch.job:
                watch.job.abandon()
        self._watches = {}
        self._state = self._first_state()
        self._show()
        self.timer.start(0)

    def _follow_commit(self, commit: Commit) -> None:
        if commit.kinds:
            self._show()

    def look(self) -> None:
        self.timer.start(LOOK_MS)
        self._desk.event.look_for_outside_commits()
        shared = map(Path, self._desk.preferences.settings.event_places)
        roots = dict.fromkeys(shared, False) | dict.fromkeys(drives.drives(), True)
        for root in self._watches.keys() - roots.keys():
            if job := self._watches.pop(root).job:
                job.abandon()
            self._note(root, None)
        for root, on_stick in roots.items():
            watch = self._watches.setdefault(root, _Watch(on_stick))
            watch.silent_looks += 1
            if watch.job is None:
                self._start(root, watch)
            elif watch.silent_looks > PATIENT_LOOKS and not on_stick:
                self._note(root, None)
        self._read_missing()

    def _start(self, root: Path, watch: _Watch) -> None:
        desk = self._desk
        books = desk.event.real_books
        settings = desk.preferences.settings
        heard_of = {*settings.events_declined, *(found.event for found in watch.told_of if found.title)}
        is_stale = bool(desk.status.stale_event)
        at_home = bool(self._state.ours)
        practising = desk.event.practising

        def work(progress: Progress) -> "tuple[Visit, FoundEvent | None]":
            from dealerdesk.event.laptops.found_event import describe_event
            from dealerdesk.event.laptops.places import Place

            watch.place = watch.place or Place(
                books, root, on_stick=watch.on_stick, chosen=settings.stick_places
            )
            visit = watch.place.visit(gently(desk, partial(watch.goes_on, progress)))
            # An event's id begins with the time that it was made, so this is the newest.
            event = max(visit.others.keys() - set(settings.events_declined), default="")
            if practising or not event or event in heard_of or ((at_home or visit.folders) and not is_stale):
                return visit, None
            return visit, describe_event(event, visit.others[event])

        watch.silent_looks = 0
        watch.job = Job(self, work, lambda done: self._visited(root, *done), partial(self._failed, root))

    def _note(self, root: Path, visit: Visit | None) -> None:
        if self._state.note(root, visit, self._records):
            self._desk.status.warn(_("The stick came out before it was up to date. Put it in again."))
        if self._state.on_stick is not None:
            self._desk.preferences.note_stick(self._desk.event.real_books.event)

    def _visited(self, root: Path, visit: Visit, found: "FoundEvent | None") -> None:
        watch = self._watches[root]
        watch.job = None
        is_first = not self._state.visits.get(root, Visit(watch.on_stick)).folders
        self._note(root, visit)
        self._read_missing()
        if visit.exchanged and visit.exchanged.added:
            from dealerdesk.event.laptops.news import guest_news, news_text

            # A dealer is not told of other tables' play, nor the bank of each round as it comes.
            is_bank = laptop_role(self._desk.event.real_books) == LaptopRole.BANK
            tell = news_text if is_first and is_bank else guest_news
            if news := tell(visit.exchanged.added):
                self._desk.status.add_news(news)
        if found and found not in watch.told_of and not self._desk.event.practising:
            watch.told_of += (found,)
            self.found_event.emit(found)

    def _failed(self, root: Path, error: Exception) -> None:
        watch = self._watches[root]
        watch.job = None
        if not isinstance(error, Cancelled):
            self._note(root, Visit(watch.on_stick, [root], problem=report_failure(error, self._desk.folder)))
            self._show()

    def _read_missing(self) -> None:
        books = self._desk.event.real_books
        if AWAITED in books.journal.local:
            from dealerdesk.event.laptops.missing import missing_records

            with logging_failure("Reading what is missing", JournalError):
                self._state.missing = missing_records(books)
        self._show()

    def _show(self) -> None:
        self._desk.status.set_folder(self._state.status(self._records))
        if self._state.is_behind(self._records) and self.timer.remainingTime() > SOON_MS:
            self.timer.start(SOON_MS)
