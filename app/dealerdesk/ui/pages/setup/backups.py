"""Snapshots, the second folder, and checking the data."""

from functools import partial
from pathlib import Path

from dealerdesk.core.i18n import _
from dealerdesk.event.laptops.backups import back_up, snapshots
from dealerdesk.event.laptops.data_folder import backup_folder
from dealerdesk.event.laptops.verifying import verify_books
from dealerdesk.event.rounds.text import time_text
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.dialogs import Question, folder_to_use, tell
from dealerdesk.ui.forms.grid import Column, Grid
from dealerdesk.ui.forms.widgets import STRETCH, card, column, label, row, weighted
from dealerdesk.ui.pages.page import Page
from dealerdesk.ui.pages.progress_dialog import run_with_progress


class BackupsSection(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.where, self.second, self.problem = label(role="hint"), label(), label(role="error")
        self.grid: Grid[tuple[str, str]] = Grid(
            Column(_("Snapshot"), lambda s: s[0], 2), Column(_("Time"), lambda s: s[1])
        )
        self._forget = self.button(_("Stop using it"), partial(self._use, ""))
        second = card(
            label(_("Second folder"), "heading"),
            weighted(row(self.second, self.button(_("Choose a folder"), self._choose), self._forget), 1),
            self.problem,
            label(
                _(
                    "If this laptop dies, open its newest snapshot on a spare one, under Laptops,"
                    " and deal on."
                ),
                "hint",
            ),
        )
        buttons = row(
            self.button(_("Back up now"), self._back_up, "primary"),
            self.button(_("Check the data"), self._verify),
            STRETCH,
        )
        self.setLayout(
            weighted(
                column(
                    second, card(label(_("Snapshots"), "heading"), self.where, self.grid, buttons), gap=12
                ),
                0,
                1,
            )
        )
        desk.status_changed.connect(self._reload)

    def refresh(self) -> None:
        desk, path = self.desk, self.desk.real_books.path
        self.where.setText(
            _("Taken every two minutes of play and on closing, in {folder}").format(
                folder=backup_folder(path)
            )
        )
        self.second.setText(
            desk.settings.backup_folder or _("None. Choose a USB stick to keep a copy off this laptop.")
        )
        self._forget.setEnabled(bool(desk.settings.backup_folder))
        self.problem.setText(desk.backup_problem)
        self.problem.setVisible(bool(desk.backup_problem))
        self.grid.show_rows(
            [(each.name, time_text(int(each.stat().st_mtime * 1000))) for each in snapshots(path)]
        )

    def _choose(self) -> None:
        if folder := folder_to_use(self, _("Second folder")):
            self._use(str(folder))
            self._back_up()

    def _use(self, folder: str) -> None:
        self.desk.settings.backup_folder = folder
        self.desk.save_settings()
        self.desk.set_backup_problem("")

    def _back_up(self) -> None:
        def done(_snapshot: Path | None) -> None:
            self.desk.set_backup_problem("")
            self.desk.notify(_("The backup is up to date."))

        run_with_progress(
            self,
            _("Back up now"),
            partial(back_up, self.desk.real_books, self.desk.settings.backup_folder),
            done,
        )

    def _verify(self) -> None:
        books = self.desk.real_books

        def done(faults: list[str]) -> None:
            if faults:
                question = Question(
                    self,
                    _("Check the data"),
                    label("\n".join(faults[:8]), "error"),
                    answers={_("Repair"): lambda: None},
                )
                question.accepted.connect(self.desk.damage_found)
            else:
                tell(
                    self,
                    _("Check the data"),
                    _("All {count} records are intact.").format(count=books.journal.last_id()),
                )

        run_with_progress(self, _("Check the data"), partial(verify_books, books), done)
