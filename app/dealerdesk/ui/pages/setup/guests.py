"""The roster: search, walk-ins, and importing."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QApplication

from dealerdesk.core.i18n import _
from dealerdesk.event.books.books import check_unchanged
from dealerdesk.event.chips.movements import MovementType
from dealerdesk.event.guests.cells import file_rows, text_rows
from dealerdesk.event.guests.roster import Guest, add_guest, roster, search
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.dialogs import FormDialog, confirm
from dealerdesk.ui.forms.fields import text_field
from dealerdesk.ui.forms.files import file_to_open
from dealerdesk.ui.forms.grid import Column, Grid
from dealerdesk.ui.forms.labels import Role, label
from dealerdesk.ui.forms.layouts import STRETCH, column, form, row, weighted
from dealerdesk.ui.pages.page import Page
from dealerdesk.ui.pages.pin import with_pin
from dealerdesk.ui.pages.progress_dialog import run_with_progress
from dealerdesk.ui.pages.setup.guest_import import ImportPreview


class GuestsSection(Page):
    """Lists the guests, and adds or changes them."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._guests: dict[str, Guest] = {}
        self.search = text_field(placeholder=_("Search by badge, name or team"))
        self.count = label(role=Role.HINT, wrap=False)
        self.search.textEdited.connect(self._list)
        self.setFocusProxy(self.search)
        self.grid: Grid[tuple[str, Guest]] = Grid(
            Column(_("Badge"), lambda g: g[0]),
            Column(_("Name"), lambda g: g[1].name, 2),
            Column(_("Team"), lambda g: g[1].team, 2),
        )
        self._for_a_guest = (
            self.button(_("Change"), self._ask_change),
            self.button(_("Remove"), partial(with_pin, self, self._ask_removal), Role.DANGER),
        )
        imports = (
            self.button(_("Import a file"), self._import_file, Role.PRIMARY),
            self.button(_("Paste from a spreadsheet"), self._paste),
        )
        stakes = self.button(
            _("Issue starting stakes"),
            partial(desk.shell.tabs.enter_chips, MovementType.STAKE),
        )
        top = weighted(row(self.search, *imports, self.button(_("Add a walk-in"), self._ask_walk_in)), 1)
        self.setLayout(column(top, self.grid, row(*self._for_a_guest, self.count, STRETCH, stakes)))

    def refresh(self) -> None:
        self._guests = roster(self.desk.books)
        self.count.setText(_("Guests: {count}").format(count=f"{len(self._guests):,}"))
        self._list()

    def _list(self) -> None:
        self.grid.show_rows(search(self._guests, self.search.text()))
        if self.grid.chosen is None:
            self.grid.selectRow(0)
        for button in self._for_a_guest:
            button.setEnabled(bool(self.grid.rows))

    def _import_file(self) -> None:
        if path := file_to_open(self, _("Import a file"), "*.xlsx *.xls *.csv *.tsv *.txt"):
            run_with_progress(
                self, path.name, lambda _progress: file_rows(path), partial(ImportPreview, self)
            )

    def _paste(self) -> None:
        ImportPreview(self, text_rows(QApplication.clipboard().text()))

    def _ask_walk_in(self) -> None:
        name = text_field()
        team = text_field(placeholder=_("optional"))
        badge = text_field(placeholder=_("the next free one"))

        def add() -> None:
            given = add_guest(self.desk.books, badge.text(), name.text(), team.text())
            self.desk.status.notify(_("Added with badge {badge}.").format(badge=given))

        FormDialog(
            self,
            _("Add a walk-in"),
            form((_("Name"), name), (_("Team"), team), (_("Badge"), badge)),
            answers={_("Save"): add},
        )

    def _store(self, badge: str, seen: Guest, guest: Guest) -> None:
        check_unchanged(self.desk.books, badge, seen)
        self.desk.books.put(guest, badge)

    def _ask_change(self) -> None:
        assert self.grid.chosen
        badge, guest = self.grid.chosen
        name = text_field(guest.name)
        team = text_field(guest.team)
        FormDialog(
            self,
            _("Guest {badge}").format(badge=badge),
            form((_("Name"), name), (_("Team"), team)),
            answers={
                _("Save"): lambda: self._store(
                    badge, guest, Guest(name=name.text().strip(), team=team.text().strip())
                )
            },
        )

    def _ask_removal(self) -> None:
        assert self.grid.chosen
        badge, guest = self.grid.chosen
        remove = partial(self._store, badge, guest, replace(guest, removed=True))
        confirm(
            self,
            f"{badge} {guest.name}",
            _("Any chips entered for this badge still count."),
            _("Remove"),
            remove,
        )
