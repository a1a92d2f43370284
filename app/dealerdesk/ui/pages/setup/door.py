"""The door, where guests are checked in and given their starting stakes."""

from functools import partial
from itertools import islice

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.core.times import clock_text
from dealerdesk.event.books.versions import Version
from dealerdesk.event.chips.arriving import Welcome, check_guest_in, undo_check_in
from dealerdesk.event.chips.ledger import Ledger
from dealerdesk.event.chips.movements import some_counts
from dealerdesk.event.guests.directory import Directory
from dealerdesk.event.guests.door import Arrival, Door, arrived_text
from dealerdesk.planning.floats import usual_stake
from dealerdesk.ui import theme
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.buttons import Keypad, refuse_focus
from dealerdesk.ui.forms.chip_row import CAPTIONED_HEIGHT, ChipRow
from dealerdesk.ui.forms.dialogs import SafeQuestion, sound_wrong
from dealerdesk.ui.forms.grid import Column, Grid
from dealerdesk.ui.forms.labels import Role, label, relabel, set_role
from dealerdesk.ui.forms.layouts import STRETCH, card, column, row, weighted
from dealerdesk.ui.pages.chips.bags import return_bags_button
from dealerdesk.ui.pages.guest_field import GuestField, ask_for_walk_in, guest_hint, with_guest
from dealerdesk.ui.pages.page import Page

ARRIVALS_LISTED = 50


class DoorSection(Page):
    """Checks a guest in by a scan, or by a number and Enter, and shows the chips until the next guest."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.guest = GuestField()
        set_role(self.guest, Role.COUNT)
        self.hint = label(role=Role.HEADING)
        self.name = label(role=Role.FIGURE)
        self.what = label(role=Role.VERDICT)
        self.chips = ChipRow(2 * CAPTIONED_HEIGHT)
        self.count = label(role=Role.HEADING)
        self.arrived: Grid[Version[Arrival]] = Grid(
            Column(_("Time"), lambda each: clock_text(each.record.at)),
            Column(_("Guest"), lambda each: self._directory.label(each.subject), 4),
        )
        self._directory = Directory()
        self._last: Welcome | None = None
        self._undo = self.button(_("Undo the check-in"), self.arrived.for_chosen(self._ask_undo), Role.DANGER)
        self._bags = return_bags_button(self)
        walk_in = self.button(
            _("Add a walk-in"), lambda: ask_for_walk_in(self, self._check_in, self.guest.text())
        )
        self.guest.textChanged.connect(self._show_hint)
        self.guest.textEdited.connect(self._clear_answer)
        refuse_focus(self._undo, self._bags, walk_in, self.arrived)
        self.guest.returnPressed.connect(partial(self.attempt, self._enter))
        self.setFocusProxy(self.guest)
        asking = card(
            weighted(row(self.guest, self.button(_("Check in"), self._enter, Role.PRIMARY), walk_in), 1),
            self.hint,
        )
        answer = card(
            weighted(row(column(self.name, self.what, self.chips, STRETCH), column(STRETCH, Keypad())), 3, 1)
        )
        listing = column(self.count, self.arrived, row(self._undo, STRETCH, self._bags))
        self.setLayout(weighted(row(weighted(column(asking, answer), 0, 1), listing, gap=12), 5, 3))
        self.menu_buttons = (self._undo, self._bags)

    def refresh(self) -> None:
        door = Door.of(self.books)
        self._directory = Directory.of(self.books)
        here = self._directory.standing(door.arrived)
        self.count.setText(arrived_text(len(here), max(len(self._directory.guests), len(here))))
        latest = (each for each in reversed(door.versions.values()) if not each.fact.undone)
        self.arrived.show_rows(list(islice(latest, ARRIVALS_LISTED)))
        self._undo.setEnabled(bool(here))
        self._bags.setVisible(bool(here) and Ledger.of(self.books).stakes.total() > len(here))
        self._show_hint()

    def _show_hint(self) -> None:
        hint = guest_hint(self.books, self.guest.text())
        relabel(
            self.hint,
            hint or _("Scan the badge, or type a number or name and press Enter."),
            Role.HEADING if hint else Role.HINT,
        )

    def scanned(self, number: str) -> bool:
        self._clear_answer()
        self.guest.setText(number)
        self._enter()
        return True

    def _enter(self) -> None:
        if self.guest.text().strip():
            # If the question about this number is dismissed, the next number typed replaces it.
            self.guest.selectAll()
            with_guest(self, self.guest.text(), self._check_in)

    def _check_in(self, badge: str) -> None:
        welcome = check_guest_in(self.books, badge, usual_stake(self.books))
        if welcome.since is not None and self._last and self._last.badge == badge and self._last.amount:
            # The badge may have been scanned twice, before the chips were handed over.
            welcome = self._last
            text = _("Just checked in. Hand over {amount} only once.")
            self._say("⚠ " + text.format(amount=amount_text(welcome.amount)), theme.AMBER)
        elif welcome.since is not None:
            text = _("Already checked in at {time}. No more chips.")
            self._say("⚠ " + text.format(time=clock_text(welcome.since)), theme.ERROR_TEXT)
            sound_wrong(self)
        elif welcome.amount:
            self._say("✓ " + _("Hand over {amount}").format(amount=amount_text(welcome.amount)), theme.GOOD)
        else:
            self._say("✓ " + _("Checked in. No chips to hand over."), theme.GOOD)
        self._last = welcome
        self.name.setText(Directory.of(self.books).describe(badge))
        self.chips.show_counts(some_counts(welcome.stake).items(), self.desk.rules.chip_set)
        self.guest.clear()
        self.guest.setFocus()
        badges = [each.subject for each in self.arrived.rows]
        self.arrived.selectRow(badges.index(badge) if badge in badges else 0)

    def _say(self, text: str, colour: str) -> None:
        self.what.setText(text)
        self.what.setStyleSheet(f"color: {colour}")

    def _clear_answer(self) -> None:
        self.name.clear()
        self.what.clear()
        self.chips.present([])

    def _ask_undo(self, arrival: Version[Arrival]) -> None:
        def undo() -> None:
            undo_check_in(self.books, arrival.subject)
            self._last = None
            self._clear_answer()
            self.name.setText(self._directory.label(arrival.subject))
            self._say(_("Take the starting stake back."), theme.AMBER)

        guest = self._directory.describe(arrival.subject)
        SafeQuestion(self, guest, [(_("Undo the check-in"), undo)]).finished.connect(lambda: self.setFocus())
