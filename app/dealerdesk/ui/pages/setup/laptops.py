"""Moving the event between laptops on a stick."""

from collections.abc import Collection
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtGui import QDragEnterEvent, QDropEvent

from dealerdesk.core.i18n import _
from dealerdesk.core.times import clock_text
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.details import event_details, event_title, save_details
from dealerdesk.event.books.tables import own_place_name
from dealerdesk.event.laptops.data_folder import new_event_file
from dealerdesk.event.laptops.exchange import SUFFIX, MergeOutcome, export_books, is_set_up, merge_files
from dealerdesk.reports.reconciliation import Report, TableReport
from dealerdesk.ui import theme
from dealerdesk.ui.commands import Callback, Command
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.dialogs import FormDialog, tell
from dealerdesk.ui.forms.files import file_to_save, files_to_open
from dealerdesk.ui.forms.grid import Column, Grid
from dealerdesk.ui.forms.labels import Role, label
from dealerdesk.ui.forms.layouts import STRETCH, card, column, row, weighted
from dealerdesk.ui.pages.pin import with_pin
from dealerdesk.ui.pages.progress_dialog import run_with_progress
from dealerdesk.ui.pages.results.section import ReportSection
from dealerdesk.ui.pages.setup.hub import HubCard
from dealerdesk.ui.pages.setup.table_picker import ask_for_table


def _table_state(table: TableReport) -> tuple[str, str]:
    if not table.has_reported:
        return _("Missing: nothing from its laptop yet"), theme.ERROR_TEXT
    if table.closer and table.closer.fact.by_table:
        return _("Closed and complete"), theme.GOOD
    latest = max([row.since for row in table.rows[-1:]] + [entry.since for entry in table.entries])
    return _("May be stale: open, last record {time}").format(time=clock_text(latest)), theme.AMBER


class LaptopsSection(ReportSection):
    """Hands the event out, takes tables' files in, and shows which are missing."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.setAcceptDrops(True)
        self.outcomes: Grid[MergeOutcome] = Grid(
            Column(_("File"), lambda outcome: outcome.path.stem),
            Column(
                _("What it added"),
                lambda o: o.text,
                2,
                colour=lambda o: theme.ERROR_TEXT if o.added is None else None,
            ),
        )
        self.tables: Grid[TableReport] = Grid(
            Column(_("Table"), lambda t: t.name),
            Column(_("State"), lambda t: _table_state(t)[0], 2.6, colour=lambda t: _table_state(t)[1]),
        )
        hints = (
            _("Organiser: the rules, chips, tables and roster, for every laptop to open."),
            _("The event file, other tables' exports or a snapshot. Files can be dropped here too."),
            _("Dealer: everything logged so far, for the organiser. Do it as often as you like."),
        )
        steps = [
            card(self.button(c.label, c.run, Role.PRIMARY), label(hint, Role.HINT), STRETCH)
            for c, hint in zip(self.menu_commands(), hints, strict=True)
        ]
        self.hub = HubCard(desk)
        lists = weighted(row(self.outcomes, self.tables), 3, 2)
        self.setLayout(
            weighted(column(weighted(row(*steps), 1, 1, 1), lists, self.status_line(), self.hub), 0, 1)
        )

    def menu_commands(self) -> list[Command]:
        steps = (
            (_("Save the event file"), self._save_event_file),
            (_("Open files"), self._pick_files),
            (_("Export to a stick"), self._export),
        )
        return [Command(title, (), partial(self.attempt, action)) for title, action in steps]

    def present(self, report: Report) -> None:
        self.tables.show_rows(report.tables)

    def _write(self, title: str, name: str) -> None:
        if path := file_to_save(self, title, name + SUFFIX):
            text = _("{count} records written and read back. It is safe to remove the stick.")
            work = partial(export_books, self.desk.event.real_books, path)
            run_with_progress(
                self, title, work, lambda count: tell(self, path.name, text.format(count=count))
            )

    def _save_event_file(self) -> None:
        books = self.desk.event.real_books
        if not is_set_up(books):
            save_details(books)
        self._write(_("Save the event file"), event_title(event_details(books)))

    def _export(self) -> None:
        """The name differs from laptop to laptop, so that one stick can go round them all."""
        books = self.desk.event.real_books
        self._write(
            _("Export to a stick"), f"{own_place_name(books)} {datetime.now():%H%M} {books.table[-4:]}"
        )

    def _pick_files(self) -> None:
        if paths := files_to_open(self, _("Open files"), f"*{SUFFIX}"):
            self.merge(paths)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasUrls())

    def dropEvent(self, event: QDropEvent) -> None:
        self.merge([Path(url.toLocalFile()) for url in event.mimeData().urls()])

    def merge(self, paths: list[Path], adopt: Collection[Path] = ()) -> None:
        books = self.desk.event.real_books
        earlier = [outcome for outcome in self.outcomes.rows if outcome.path not in paths] if adopt else []
        done = partial(self._merged, books.event, earlier)
        run_with_progress(
            self,
            _("Open files"),
            lambda progress: merge_files(books, paths, adopt=adopt, progress=progress),
            done,
        )

    def _merged(self, event_before: str, earlier: list[MergeOutcome], outcomes: list[MergeOutcome]) -> None:
        self.outcomes.show_rows(earlier + outcomes)
        books = self.desk.event.real_books
        refused = [f"{o.path.name}: {o.problem}" for o in outcomes if o.added is None and not o.other_event]
        if refused:
            self.desk.status.warn(" ".join(refused[:3]))
        if strangers := [outcome for outcome in outcomes if outcome.other_event]:
            self._ask_adoption(strangers)
        elif books.event != event_before:
            ask_for_table(
                self, next((o.header.table for o in outcomes if o.header and len(outcomes) == 1), "")
            )

    def _ask_adoption(self, strangers: list[MergeOutcome]) -> None:
        paths = [outcome.path for outcome in strangers]
        answers: dict[str, Callback] = {
            _("It is the same night: combine them"): lambda: with_pin(self, partial(self.merge, paths, paths))
        }
        if any(outcome.header and outcome.header.set_up for outcome in strangers):
            separate = {
                _("Open it as a separate event"): lambda: with_pin(self, partial(self._open_apart, paths))
            }
            answers = dict(
                separate | answers if is_set_up(self.desk.event.real_books) else answers | separate
            )
        lines = [label(f"{outcome.path.name}: {outcome.problem}") for outcome in strangers[:8]]
        text = _("Combining keeps every record from both, and cannot be undone.")
        FormDialog(
            self,
            _("These records are from another event"),
            *lines,
            label(text, Role.HINT),
            answers=answers,
            width=700,
        )

    def _open_apart(self, paths: list[Path]) -> None:
        desk = self.desk
        desk.check_not_practising()
        desk.open_event(Books(new_event_file(desk.folder)))
        desk.shell.tabs.merge_files(paths)
