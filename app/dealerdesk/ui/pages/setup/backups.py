"""Snapshots, the second folder, checking the data, and erasing it after the night."""

from functools import partial
from pathlib import Path

from dealerdesk.core.i18n import _
from dealerdesk.core.times import time_text
from dealerdesk.event.books.roles import is_confined
from dealerdesk.event.laptops.backups import back_up, snapshots
from dealerdesk.event.laptops.data_folder import backup_folder
from dealerdesk.event.laptops.verifying import verify_books
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.dialogs import FormDialog, tell
from dealerdesk.ui.forms.files import folder_to_use
from dealerdesk.ui.forms.grid import Column, Grid
from dealerdesk.ui.forms.labels import Note, Role, label
from dealerdesk.ui.forms.layouts import STRETCH, card, column, row, weighted
from dealerdesk.ui.pages.page import Page
from dealerdesk.ui.pages.setup.erasing import erase_place, hand_back

FAULTS_LISTED = 8


class BackupsSection(Page):
    """Where snapshots go, and those taken so far."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.where = label(role=Role.HINT)
        self.second = label()
        self.problem = Note(Role.ERROR)
        self.grid: Grid[tuple[str, str]] = Grid(
            Column(_("Snapshot"), lambda s: s[0], 2), Column(_("Time"), lambda s: s[1])
        )
        self._forget = self.button(_("Stop using it"), partial(self._use, ""))
        spare = _("If this laptop dies, open its newest snapshot on a spare one, under Laptops, and deal on.")
        second = card(
            label(_("Second folder"), Role.HEADING),
            weighted(row(self.second, self.button(_("Choose a folder"), self._choose), self._forget), 1),
            self.problem,
            label(spare, Role.HINT),
        )
        buttons = row(
            self.button(_("Back up now"), self._back_up, Role.PRIMARY),
            self.button(_("Check the data"), self._verify),
            STRETCH,
        )
        self._erase_place = self.pin_button(_("Erase a stick or folder"), partial(erase_place, self))
        names = label(_("The guests' names stay on each laptop and stick until you erase them."), Role.HINT)
        give_back = self.pin_button(_("Hand this laptop back"), partial(hand_back, self))
        erasing = card(
            label(_("After the night"), Role.HEADING), weighted(row(names, give_back, self._erase_place), 1)
        )
        taken = card(label(_("Snapshots"), Role.HEADING), self.where, self.grid, buttons)
        self.setLayout(weighted(column(erasing, second, taken, gap=12), 0, 0, 1))
        desk.status.changed.connect(self._reload)

    def refresh(self) -> None:
        books = self.desk.event.real_books
        where = _("Taken every two minutes of play and on closing, in {folder}")
        self.where.setText(where.format(folder=backup_folder(books.path)))
        second = self.desk.preferences.settings.backup_folder
        self.second.setText(second or _("None. Choose a USB stick to keep a copy off this laptop."))
        self._forget.setEnabled(bool(second))
        self._erase_place.setVisible(not is_confined(books))
        self.problem.say(self.desk.status.backup_problem)
        self.grid.show_rows(
            [(each.name, time_text(int(each.stat().st_mtime * 1000))) for each in snapshots(books.path)]
        )

    def _choose(self) -> None:
        if folder := folder_to_use(self, _("Second folder")):
            self._use(str(folder))
            self._back_up()

    def _use(self, folder: str) -> None:
        self.desk.preferences.settings.backup_folder = folder
        self.desk.preferences.save()
        self.desk.status.update(backup_problem="")
        self.refresh()

    def _back_up(self) -> None:
        def done(_snapshot: Path | None) -> None:
            self.desk.status.update(backup_problem="")
            self.refresh()
            self.desk.status.notify(_("The backup is up to date."))

        work = partial(back_up, self.desk.event.real_books, self.desk.preferences.settings.backup_folder)
        self.run_with_progress(_("Back up now"), work, done)

    def _verify(self) -> None:
        books = self.desk.event.real_books
        title = _("Check the data")

        def done(faults: list[str]) -> None:
            if faults:
                listed = label("\n".join(faults[:FAULTS_LISTED]), Role.ERROR)
                question = FormDialog(self, title, listed, answers={_("Repair"): lambda: None})
                question.accepted.connect(self.desk.shell.offer_recovery)
            else:
                tell(self, title, _("All {count} records are intact.").format(count=books.journal.last_id()))

        self.run_with_progress(title, partial(verify_books, books), done)
