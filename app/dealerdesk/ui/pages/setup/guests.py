"""The Guests section, where the roster is searched, changed and imported."""

from functools import partial

from PySide6.QtWidgets import QApplication

from dealerdesk.core.i18n import _
from dealerdesk.event.books.details import night_shape
from dealerdesk.event.chips.movements import MovementType
from dealerdesk.event.guests.directory import Directory
from dealerdesk.event.guests.editing import change_guest, join_guests, remove_guest, separate_guests
from dealerdesk.event.guests.roster import Guest, staff_number, worn_number
from dealerdesk.event.guests.roster_file import read_roster, text_roster
from dealerdesk.ui.commands import Callback
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.dialogs import FormDialog, confirm
from dealerdesk.ui.forms.fields import text_field
from dealerdesk.ui.forms.files import file_to_open
from dealerdesk.ui.forms.grid import Column, Grid
from dealerdesk.ui.forms.labels import Role, label
from dealerdesk.ui.forms.layouts import STRETCH, column, form, row, weighted
from dealerdesk.ui.pages.guest_field import GuestField, ask_for_walk_in, guest_typed, with_hint
from dealerdesk.ui.pages.own_place import as_organiser
from dealerdesk.ui.pages.page import Page
from dealerdesk.ui.pages.setup.guest_import import ImportPreview


class GuestsSection(Page):
    """Lists the guests, and adds or changes them."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._directory = Directory()
        self.search = text_field(placeholder=_("Search by number, name or team"))
        self.count = label(role=Role.HINT, wrap=False)
        self.search.textEdited.connect(self._list)
        self.setFocusProxy(self.search)
        self.grid: Grid[str] = Grid(
            Column(_("Number"), lambda badge: worn_number(self._directory.guests, badge)),
            Column(_("Name"), lambda badge: self._guest(badge).name, 2),
            Column(_("Team"), lambda badge: self._guest(badge).team, 2),
            Column(_("Staff number"), lambda badge: staff_number(badge, self._guest(badge)), 1.4),
        )
        for_chosen = self.grid.for_chosen
        for_a_guest = (
            self.button(_("Change"), for_chosen(self._ask_change)),
            self.pin_button(_("Listed twice"), for_chosen(self._ask_join)),
            self.pin_button(_("Remove"), for_chosen(self._ask_removal), Role.DANGER),
        )
        self.grid.set_row_buttons(*for_a_guest)
        imports = (
            self.button(_("Import a file"), partial(as_organiser, self, self._import_file), Role.PRIMARY),
            self.button(_("Paste from a spreadsheet"), partial(as_organiser, self, self._paste)),
        )
        self._stakes = self.button(
            _("Bag the starting stakes beforehand"),
            partial(desk.shell.tabs.enter_chips, MovementType.STAKE),
        )
        top = weighted(row(self.search, *imports, self.button(_("Add a walk-in"), self._ask_walk_in)), 1)
        self.setLayout(column(top, self.grid, row(*for_a_guest, self.count, STRETCH, self._stakes)))

    def _guest(self, badge: str) -> Guest:
        return self._directory.versions[badge].fact

    def refresh(self) -> None:
        self._directory = Directory.of(self.books)
        self.count.setText(_("Guests: {count}").format(count=f"{len(self._directory.guests):,}"))
        self._stakes.setVisible(not night_shape(self.books).winners_only)
        self._list()

    def _list(self) -> None:
        self.grid.show_rows(self._directory.search(self.search.text()))

    def _import_file(self) -> None:
        if path := file_to_open(self, _("Import a file"), "*.xlsx *.xls *.csv *.tsv *.txt"):
            self.run_with_progress(path.name, partial(read_roster, path), partial(ImportPreview, self, path))

    def _paste(self) -> None:
        ImportPreview(self, None, text_roster(QApplication.clipboard().text()))

    def scanned(self, number: str) -> bool:
        self.search.setText(number)
        self._list()
        return True

    def _ask_walk_in(self) -> None:
        def tell_number(badge: str) -> None:
            guest = self._guest(badge)
            self.desk.status.notify(
                _("{name} has badge {badge}.").format(name=guest.name, badge=guest.number)
            )

        ask_for_walk_in(self, tell_number)

    def _ask_join(self, kept: str) -> None:
        books = self.books
        other = GuestField()
        answers: dict[str, Callback] = {
            _("Join two records"): lambda: join_guests(books, kept, guest_typed(books, other.text()))
        }
        if self._directory.records_of(kept)[1:]:
            answers[_("They are two people after all")] = partial(separate_guests, books, kept)
        text = label(_("Which other record is the same person? Their chips are then counted together."))
        FormDialog(
            self, self._directory.describe(kept), text, with_hint(books, other), answers=answers, width=640
        )

    def _ask_change(self, badge: str) -> None:
        guest = self._guest(badge)
        name = text_field(guest.name)
        team = text_field(guest.team)
        fields = form((_("Name"), name), (_("Team"), team))
        answers = {_("Save"): lambda: change_guest(self.books, badge, guest, name.text(), team.text())}
        FormDialog(self, self._directory.label(badge), fields, answers=answers)

    def _ask_removal(self, badge: str) -> None:
        remove = partial(remove_guest, self.books, badge, self._guest(badge))
        text = _("Any chips entered for this badge still count.")
        confirm(self, self._directory.label(badge), text, _("Remove"), remove)
