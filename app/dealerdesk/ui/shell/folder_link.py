"""Keeps this laptop in step with every event folder in sight, and says how that stands."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from dealerdesk.core.i18n import _
from dealerdesk.core.progress import Progress
from dealerdesk.event.books.failures import EXPECTED, failure_text
from dealerdesk.event.books.tables import at_bank
from dealerdesk.event.laptops.error_log import report_failure
from dealerdesk.ui.desk import drives
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.desk.job import Job
from dealerdesk.ui.shell.background import gently
from dealerdesk_db.journal import Commit

if TYPE_CHECKING:
    from dealerdesk.event.laptops.event_folder import Exchanged, FoundEvent
    from dealerdesk.event.laptops.places import Places, Sighting

LOOK_MS = 2000
SOON_MS = 400
"""After a record: the payout is painted first, and a quick change goes in the same file."""


class FolderLink(QObject):
    """Looks, and then exchanges, each on a worker. Play never waits for either."""

    found_event = Signal(object)
    """Carries a `FoundEvent` that this laptop has not been asked about."""

    def __init__(self, parent: QObject, desk: Desk) -> None:
        super().__init__(parent)
        self._desk = desk
        self._job: Job | None = None
        self._places: Places | None = None
        self._ours: list[Sighting] = []
        self._asked: set[str] = set()
        self._writing = False
        self._problem = ""

        self._not_on_stick = self._has_had_stick
        """The stick has gone, and lacks records that are here. After a restart it may."""
        self.timer = QTimer(self, singleShot=True)
        self.timer.timeout.connect(self.look)
        desk.event.changed.connect(self._follow_commit)
        desk.event.arrived.connect(self._fall_behind)
        desk.event.switched.connect(self._restart)
        desk.preferences.places_changed.connect(self._restart)
        self.timer.start(SOON_MS)

    def _restart(self) -> None:
        if self._job:
            self._job.abandon()
        self._job = None
        self._places = None
        self._ours = []
        self._writing = False
        self._not_on_stick = False
        self._show()
        self.timer.start(0)

    @property
    def _has_had_stick(self) -> bool:
        return self._desk.preferences.has_had_stick(self._desk.event.real_books.event)

    def _follow_commit(self, commit: Commit) -> None:
        if commit.kinds and not self._desk.event.practising:
            self._not_on_stick = self._has_had_stick
            self._fall_behind()
            self._show()

    def _fall_behind(self) -> None:
        if self._ours and not self._writing:
            self._writing = True
            self._show()
            self.timer.start(SOON_MS)

    def look(self) -> None:
        if self._job:
            return
        desk = self._desk
        desk.event.look_for_outside_commits()
        books = desk.event.real_books
        shared = list(map(Path, desk.preferences.settings.event_places))
        not_to_ask = {books.event, *self._asked, *desk.preferences.settings.events_declined}
        known = self._places
        is_stale = bool(desk.status.stale_event)

        def work(_progress: Progress) -> "tuple[Places, list[Sighting], FoundEvent | None]":
            from dealerdesk.event.laptops.event_folder import describe_event
            from dealerdesk.event.laptops.places import Places

            places = known or Places(books)
            seen = places.look(drives.drives(), shared)
            at_home = any(each.event == books.event for each in seen) and not is_stale
            # An event's id begins with the time that it was made, so the newest is offered first.
            others = [
                each for each in sorted(seen, reverse=True) if each.event not in not_to_ask and not at_home
            ]
            return (
                places,
                seen,
                next(filter(None, (describe_event(each.event, each.path) for each in others)), None),
            )

        self._job = Job(self, work, lambda found: self._looked(*found), self._failed)

    def _looked(self, places: "Places", seen: "list[Sighting]", other: "FoundEvent | None") -> None:
        self._job = None
        self._places = places
        ours = [each for each in seen if each.event == self._desk.event.real_books.event]
        if self._writing and any(each.on_stick and each not in ours for each in self._ours):
            self._desk.status.warn(_("The stick came out before it was up to date. Put it in again."))
        is_new = any(each not in self._ours for each in ours)
        self._ours = ours
        self._writing = bool(ours) and (self._writing or is_new)
        self._asked &= {each.event for each in seen}
        self._problem = self._problem if ours else ""
        self._show()
        if ours:
            work = partial(self._exchange, places, ours)
            self._job = Job(self, work, partial(self._exchanged, tell_all=is_new), self._failed)
        else:
            self.timer.start(LOOK_MS)
        if other and not self._desk.event.practising:
            self._asked |= {each.event for each in seen}
            self.found_event.emit(other)

    def _exchange(self, places: "Places", ours: "list[Sighting]", progress: Progress) -> "list[Exchanged]":
        """One place that fails does not keep the others behind."""
        exchanges = []
        failure: OSError | None = None
        for each in ours:
            try:
                exchanges.append(places.exchange(each.path, gently(self._desk, progress)))
            except OSError as error:
                failure = error
        if failure:
            raise failure
        return exchanges

    def _exchanged(self, exchanges: "list[Exchanged]", *, tell_all: bool) -> None:
        self._job = None
        self._problem = ""
        records = self._desk.event.real_books.journal.last_id()
        self._writing = any(each.records < records for each in exchanges)
        if any(each.on_stick for each in self._ours):
            self._desk.preferences.note_stick(self._desk.event.real_books.event)

            self._not_on_stick = self._writing
        self._show()
        self.timer.start(0 if self._writing else LOOK_MS)
        for each in exchanges:
            self._tell(each, tell_all=tell_all)

    def _tell(self, exchanged: "Exchanged", *, tell_all: bool) -> None:
        """A dealer is not told of other tables' play, nor the bank of each round as it comes."""
        from dealerdesk.event.laptops.news import guest_news, news_text

        status = self._desk.status
        if exchanged.added:
            tell = news_text if tell_all and at_bank(self._desk.event.real_books) else guest_news
            if news := tell(exchanged.added, exchanged.revised):
                status.add_news(news)
        if exchanged.passed_over:
            status.warn(exchanged.passed_over[0])

    def _failed(self, error: Exception) -> None:
        self._job = None
        self._problem = (
            failure_text(error) if isinstance(error, EXPECTED) else report_failure(error, self._desk.folder)
        )
        self._show()
        self.timer.start(LOOK_MS)

    def _state(self) -> str:
        on_stick = any(each.on_stick for each in self._ours)
        if self._not_on_stick and not self._ours:
            return _("Not on the stick yet")
        if not self._ours:
            return _("Folder not reached") if self._desk.preferences.settings.event_places else ""
        if self._problem:
            return _("Stick not written") if on_stick else _("Folder not written")
        if self._writing:
            return _("Writing")
        return _("Stick up to date") if on_stick else _("Folder up to date")

    def _show(self) -> None:
        self._desk.status.set_folder(
            self._state(),
            self._problem,
            [str(each.path) for each in self._ours],
            up_to_date=(bool(self._ours) or self._has_had_stick)
            and not (self._problem or self._writing or self._not_on_stick),
        )
