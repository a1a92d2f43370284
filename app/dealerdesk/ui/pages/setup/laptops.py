"""The event folder, and how every table's laptop stands."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtGui import QDragEnterEvent, QDropEvent

from dealerdesk.core.i18n import _
from dealerdesk.core.progress import Progress
from dealerdesk.core.text import joined
from dealerdesk.core.times import clock_text
from dealerdesk.event.books.details import save_details
from dealerdesk.event.books.roles import LaptopRole, is_confined, laptop_role
from dealerdesk.event.books.rule_books import rules_in_force
from dealerdesk.event.books.tables import table_names
from dealerdesk.event.laptops.check_in import lacks_rules, rules_heard_from
from dealerdesk.event.laptops.data_folder import event_files
from dealerdesk.event.laptops.event_folder import event_folders, start_event_folder
from dealerdesk.event.laptops.exchange import is_set_up
from dealerdesk.event.laptops.found_event import FoundEvent, events_in
from dealerdesk.event.laptops.missing import missing_records
from dealerdesk.event.laptops.strays import rounds_brought, standing_strays, undo_stray
from dealerdesk.reports.reconciliation import Report
from dealerdesk.reports.tables import TableReport
from dealerdesk.ui import theme
from dealerdesk.ui.desk import drives
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.dialogs import FormDialog
from dealerdesk.ui.forms.fields import Choice
from dealerdesk.ui.forms.files import folder_to_use
from dealerdesk.ui.forms.grid import Column, Grid
from dealerdesk.ui.forms.labels import Note, Role, label
from dealerdesk.ui.forms.layouts import STRETCH, card, column, row, weighted
from dealerdesk.ui.pages.own_place import as_organiser
from dealerdesk.ui.pages.results.section import ReportSection
from dealerdesk.ui.pages.setup.files import export_file, open_files, pick_files
from dealerdesk.ui.pages.setup.hub import HubCard
from dealerdesk.ui.pages.setup.joining import joining_answers

NEWS_SHOWN = 4


class LaptopState(NamedTuple):
    """One line of the list. Each text comes with its colour."""

    name: str
    state: tuple[str, str | None]
    heard: str
    rules: tuple[str, str | None]


def _state(
    table: TableReport, *, has_joined: bool, is_missing: bool, is_shared: bool
) -> tuple[str, str | None]:
    if is_missing:
        return _("Some of its records are missing"), theme.ERROR_TEXT
    if table.is_confirmed and not table.counts_played_past:
        return _("Closed and complete"), theme.GOOD
    if table.has_reported:
        latest = max((each.number for each in table.rows), default=0)
        return _("Open, at round {number}").format(number=latest), None
    if has_joined:
        return _("Joined"), None
    if table.no_laptop:
        return _("It has no laptop"), theme.MUTED
    if not is_shared:
        return _("Not joined yet"), theme.MUTED
    return _("Missing: nothing from its laptop yet"), theme.ERROR_TEXT


def laptop_states(desk: Desk, tables: Sequence[TableReport]) -> list[LaptopState]:
    """Return a line for each table, or for a dealer only his own. Times are by this laptop's clock."""
    books = desk.books
    has_heard = any(books.journal.last_heard(table.id) for table in tables)
    is_shared = has_heard or bool(desk.status.folder.state or desk.status.hub_state)
    in_force = rules_in_force(books).version
    is_bank = laptop_role(books) == LaptopRole.BANK
    missing = {each.place for each in missing_records(books)}
    states = []
    for table in tables if is_bank else [each for each in tables if each.id == books.table]:
        known = rules_heard_from(books, table.id)
        heard = books.journal.last_heard(table.id) if known or table.has_reported else None
        is_behind = lacks_rules(known, in_force) and table.id != books.table
        states.append(
            LaptopState(
                table.name,
                _state(table, has_joined=bool(known), is_missing=table.name in missing, is_shared=is_shared),
                clock_text(heard) if heard and table.id != books.table else "",
                (_("Lacks the rule change"), theme.AMBER) if is_behind else ("", None),
            )
        )
    return states


class LaptopsSection(ReportSection):
    """Puts the event on a stick or in a folder, and shows which tables have been heard from."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.setAcceptDrops(True)
        self.folder_state = label()
        self.problem = Note(Role.WARNING)
        self.news = Note(Role.HINT)
        self.tables: Grid[LaptopState] = Grid(
            Column(_("Table"), lambda t: t.name),
            Column(_("State"), lambda t: t.state[0], 2.2, colour=lambda t: t.state[1]),
            Column(_("Last heard from"), lambda t: t.heard),
            Column(_("Rules"), lambda t: t.rules[0], 1.4, colour=lambda t: t.rules[1]),
        )
        self.hub = HubCard(desk)
        self.hub.setVisible(bool(desk.preferences.settings.hub))
        use = self.button(_("Use a stick or folder"), self._choose_place, Role.PRIMARY)
        by_file = (
            self.button(_("Open files"), partial(pick_files, self)),
            self.button(_("Export to a file"), partial(export_file, self)),
        )
        self.menu_buttons = (use, *by_file)
        self._stop = self.button(_("Stop using the folder"), partial(desk.preferences.set_event_places, []))
        self._undo = self.pin_button(_("Undo bringing a laptop in"), self._ask_undo)
        self._earlier = self.button(
            _("Bring in rounds from the last event"), lambda: desk.shell.joining.bring_in_earlier_event()
        )
        hint = _(
            "Every laptop that sees it joins with one tap, and then keeps in step by itself. "
            "Carry one stick round, leave one in each laptop, or share a folder."
        )
        folder = card(
            label(_("The event folder"), Role.HEADING),
            label(hint, Role.HINT),
            weighted(row(self.folder_state, self._stop, use), 1),
            self.problem,
        )
        show_hub = self.button(_("Hub"), lambda: self.hub.setVisible(not self.hub.isVisible()))
        rarely = row(*by_file, self._earlier, self._undo, STRETCH, show_hub)
        self.setLayout(
            weighted(column(folder, self.tables, self.news, self.status_line(), rarely, self.hub), 0, 1)
        )
        desk.status.changed.connect(self._show_status)

    def _show_status(self) -> None:
        status = self.desk.status
        state = joined(status.folder.state, *status.folder.folders)
        self.folder_state.setText(state or _("No stick or folder with this event is in sight."))
        self.problem.say(status.folder.problem)
        self.news.say(*status.news[:NEWS_SHOWN])
        self._stop.setVisible(bool(self.desk.preferences.settings.event_places))

    def refresh(self) -> None:
        self._show_status()
        books = self.desk.event.real_books
        self._undo.setVisible(bool(standing_strays(books)) and not is_confined(books))
        self._earlier.setVisible(len(event_files(self.desk.folder)) > 1)
        super().refresh()

    def present(self, report: Report) -> None:
        self.tables.show_rows(laptop_states(self.desk, report.tables))

    def _choose_place(self) -> None:
        self.desk.check_not_practising()
        place = folder_to_use(self, _("Use a stick or folder"), drives.latest())
        if place is None:
            return
        event = self.desk.event.real_books.event

        def search(_progress: Progress) -> list[FoundEvent]:
            return [] if event in event_folders(place).values() else events_in(place)

        self.run_with_progress(_("Use a stick or folder"), search, partial(self._use_place, place))

    def _use_place(self, place: Path, found: list[FoundEvent]) -> None:
        put = partial(as_organiser, self, partial(self._put_event, place))
        if not found:
            put()
            return
        answers = list(joining_answers(self.desk, found).items())
        is_current = is_set_up(self.desk.event.real_books) and not self.desk.status.stale_event
        answers.insert(0 if is_current else len(answers), (_("Put this event there"), put))
        FormDialog(self, _("Another event is there"), answers=dict(answers), width=700)

    def _put_event(self, place: Path) -> None:
        books = self.desk.event.real_books
        if not is_set_up(books) and not is_confined(books):
            save_details(books)
        self.desk.preferences.remember_place(start_event_folder(books, place).parent)

    def _ask_undo(self) -> None:
        books = self.desk.event.real_books
        strays = standing_strays(books)
        names = table_names(books)
        latest_first = sorted(strays, key=lambda key: strays[key].record.at, reverse=True)

        def described(key: str) -> str:
            rounds = _("Rounds: {count}").format(count=rounds_brought(books, strays[key]))
            return joined(names.get(strays[key].fact.table, ""), rounds)

        which = Choice({key: described(key) for key in latest_first})
        hint = label(_("Its rounds and chip entries become void. It can be brought in again."), Role.HINT)
        answers = {_("Undo"): lambda: undo_stray(books, strays[which.value])}
        FormDialog(self, _("Undo bringing a laptop in"), which, hint, answers=answers)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasUrls())

    def dropEvent(self, event: QDropEvent) -> None:
        open_files(self, [Path(url.toLocalFile()) for url in event.mimeData().urls()])
