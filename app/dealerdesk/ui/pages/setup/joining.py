"""Joining an event: its records go into books of their own, and the event that was open stays as it is."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.progress import Progress
from dealerdesk.core.times import now_ms
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.details import event_details, event_title
from dealerdesk.event.books.tables import BANK, at_bank
from dealerdesk.event.laptops.data_folder import books_of_event, event_files, has_no_event
from dealerdesk.event.laptops.event_folder import EventFolder
from dealerdesk.event.laptops.exchange import merge_files
from dealerdesk.event.laptops.found_event import FoundEvent, events_in
from dealerdesk.event.laptops.strays import Start, StraySource, possible_starts, take_later_records
from dealerdesk.ui import theme
from dealerdesk.ui.commands import Callback, Command
from dealerdesk.ui.desk import drives
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.dialogs import FormDialog
from dealerdesk.ui.forms.files import folder_to_use
from dealerdesk.ui.pages.page import Page
from dealerdesk.ui.pages.setup.which_table import ask_about_stray, ask_for_table, sit_and_show
from dealerdesk.ui.painted.overlay import Menu

RECENT_MS = 12 * 3600 * 1000


def joining_answers(desk: Desk, found: list[FoundEvent]) -> dict[str, Callback]:
    text = _("Join {event}")
    return {
        text.format(event=each.title or each.path.name): partial(desk.shell.joining.offer, each)
        for each in found
    }


class EventJoiner(Page):
    """Moves this laptop to another event. It is never shown, and lets its questions outlast the pages."""

    def __init__(self, window: QWidget, desk: Desk) -> None:
        super().__init__(desk)
        self.setParent(window)
        self.hide()
        self.setStyleSheet(theme.style_sheet(1))

    def offer(self, found: FoundEvent) -> None:
        """Ask whether to join, and as which table. The lines have two digits, so typed dice choose none."""

        def fill(books: Books, progress: Progress) -> None:
            EventFolder(books, found.path).exchange(progress)

        if not found.title:
            text = _(
                "An event's first files are missing from {folder}, or cannot be read, so it cannot be joined."
            )
            self.desk.status.warn(text.format(folder=found.path.parent))
            return
        items = [
            Command(
                _("No, stay in this event"), (), partial(self.desk.preferences.decline_event, found.event)
            ),
            *(
                Command(name, (), partial(self._join, found.event, fill, partial(self._sit, found, key)))
                for key, name in (*found.tables, (BANK, _("Bank")))
            ),
        ]
        title = _("Join {event}? Which table is this?")
        if found.is_old:
            title = _("Old event? {event}. Join it anyway?")
        self.desk.shell.ask(Menu(title.format(event=found.title), items, range(len(items)), unasked=True))

    def join_from_folder(self) -> None:
        """Ask where the organiser's event is, and offer to join it. This never starts a folder there."""
        self.desk.check_not_practising()
        title = _("Join an event that is set up on another laptop")

        def offer(found: list[FoundEvent]) -> None:
            if not found:
                text = _("There is no event in {folder}. Choose the stick or folder that the organiser uses.")
                raise InputError(text.format(folder=place))
            if found[1:]:
                FormDialog(self, title, answers=joining_answers(self.desk, found), width=700)
            else:
                self.offer(found[0])

        if place := folder_to_use(self, title, drives.latest()):
            self.run_with_progress(title, lambda _progress: events_in(place), offer)

    def join_from_files(self, event: str, paths: list[Path], table: str) -> None:
        def fill(books: Books, progress: Progress) -> None:
            outcomes = merge_files(books, paths, progress=progress)
            if all(outcome.added is None for outcome in outcomes):
                raise InputError(outcomes[0].problem)

        def ask_table(earlier: Path | None) -> None:
            self.desk.preferences.places_changed.emit()
            ask_for_table(self, table, partial(self._look_back, earlier))

        self._join(event, fill, ask_table)

    def bring_in_earlier_event(self) -> None:
        """Offer the rounds of the event that this laptop used before the open one."""
        others = set(event_files(self.desk.folder)) - {self.desk.event.real_books.path}
        self._look_back(max(others, key=lambda path: path.stat().st_mtime_ns, default=None), asked_for=True)

    def _join(
        self, event: str, fill: Callable[[Books, Progress], None], then: Callable[[Path | None], None]
    ) -> None:
        """Fill the event's books and open them. `then` is given the data file that was left, if any."""
        desk = self.desk
        desk.check_not_practising()
        earlier = desk.event.real_books
        if has_no_event(earlier):
            earlier.journal.remember(event=event)
        books = earlier if earlier.event == event else books_of_event(earlier, event)

        def filled(_nothing: None) -> None:
            if books is not earlier:
                desk.preferences.decline_event(earlier.event)
                desk.open_event(books)
            then(None if books is earlier else earlier.path)

        self.run_with_progress(_("Joining the event"), partial(fill, books), filled)

    def _sit(self, found: FoundEvent, table: str, earlier: Path | None) -> None:
        sit_and_show(self.desk, table)
        self.desk.preferences.remember_place(found.path.parent)
        self._look_back(earlier)

    def _look_back(self, earlier: Path | None, *, asked_for: bool = False) -> None:
        """Offer what this laptop logged in an earlier data file, if that may have been tonight."""
        books = self.desk.event.real_books
        if earlier is None:
            return
        source = StraySource.of_data_file(earlier)
        with Books(earlier) as left:
            about = _("This laptop logged these under {event}. Any that you leave stay there.").format(
                event=event_title(event_details(left))
            )

        def work(_progress: Progress) -> list[Start]:
            if take_later_records(books, source) is not None:
                return []
            starts = possible_starts(source)
            return starts if asked_for or (starts and abs(now_ms() - starts[0].at) < RECENT_MS) else []

        def ask(starts: list[Start]) -> None:
            if asked_for and not starts:
                self.desk.status.notify(_("Nothing new."))
            elif starts:
                ask_about_stray(self, source, starts, about, table="" if at_bank(books) else books.table)

        self.run_with_progress(_("Joining the event"), work, ask)
