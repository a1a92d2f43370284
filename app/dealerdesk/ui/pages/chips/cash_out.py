"""The Cash-out tab, where each guest's chips are entered at the end of the night."""

from functools import partial
from itertools import islice

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QKeyEvent
from PySide6.QtWidgets import QStackedLayout

from dealerdesk.core.chips import amount_text
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.log import logging_failure
from dealerdesk.core.text import joined, plain, whole_number_in
from dealerdesk.core.times import clock_text
from dealerdesk.event.books.details import Shape
from dealerdesk.event.books.roles import LaptopRole, is_unshaped, laptop_role, own_place, shape_night
from dealerdesk.event.books.tables import BANK, place_choices
from dealerdesk.event.chips.arriving import entries_of
from dealerdesk.event.chips.ledger import Ledger
from dealerdesk.event.chips.movements import CASH_OUT_BEGUN, ChipEntry, MovementType
from dealerdesk.event.chips.stock import colours_in_play
from dealerdesk.event.chips.tray import TrayState, tray_state
from dealerdesk.event.guests.directory import Directory
from dealerdesk.event.guests.door import Door, cashed_out_text, who_came
from dealerdesk.event.guests.roster import NAME_MARK
from dealerdesk.event.prizes.ceremony import reveals
from dealerdesk.event.prizes.raffle import all_draws
from dealerdesk.reports.at_entry import first_question
from dealerdesk.ui.commands import Callback
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.buttons import Keypad, refuse_focus
from dealerdesk.ui.forms.dialogs import interrupt
from dealerdesk.ui.forms.grid import Column, Grid
from dealerdesk.ui.forms.labels import Note, Role, label, relabel, set_role
from dealerdesk.ui.forms.layouts import STRETCH, card, column, row, weighted, widget_of
from dealerdesk.ui.keys import key_name
from dealerdesk.ui.pages.chips.amount import AmountFields, cut_short_text, unsaved_text
from dealerdesk.ui.pages.chips.bags import cash_out_bag_text
from dealerdesk.ui.pages.chips.correcting import entry_buttons
from dealerdesk.ui.pages.chips.saving import save_entry
from dealerdesk.ui.pages.guest_field import (
    NAME_AND_NUMBER,
    GuestField,
    ask_to_tell_apart,
    guest_hint,
    with_guest,
)
from dealerdesk.ui.pages.page import Page
from dealerdesk.ui.pages.shaping import WINNERS_ONLY, ShapeCard
from dealerdesk_db.errors import JournalError

CASH_OUTS_LISTED = 200
BY_COLOUR = "cash_out_by_colour"
"""The key under which this laptop remembers whether cash-outs were last counted by colour."""


class CashOutPage(Page):
    """Enters cash-outs. The guest is settled before the chips are typed, so that the name is seen first."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._badge = ""
        self._then: Callback | None = None
        self._directory = Directory()
        self._elsewhere: dict[str, str] = {}
        self.question = ShapeCard(WINNERS_ONLY, lambda answer: self.attempt(partial(self._shape, answer)))
        self.guest = GuestField()
        set_role(self.guest, Role.FIGURE)
        self.hint = label()
        self.amount = AmountFields()
        self.bag = Note(Role.HEADING)
        self.progress = label(role=Role.HEADING)
        self.entries: Grid[ChipEntry] = Grid(
            Column(_("Time"), lambda each: clock_text(each.since), 1),
            Column(_("Guest"), self._guest_text, 3.4),
            Column(_("Cash-out"), lambda each: amount_text(each.fact.amount), 1.6, numeric=True),
        )
        show_winners = partial(desk.shell.tabs.show_results, "podium")
        self._winners = self.button(_("Show the winners") + "  →", show_winners)
        self._go_on = self.button(_("Nobody is waiting: count the tray") + "  →", self._leave, Role.PRIMARY)
        self._for_an_entry = entry_buttons(self, self.entries, self._corrected)
        self._namesakes = ("", "")
        self._rename = self.button(_("Tell the namesakes apart"), self._tell_apart)
        self._rename.hide()
        clear = self.button(_("Clear") + "  Esc", self._clear)
        refuse_focus(self.entries, self._winners, self._go_on, self._rename, clear, *self._for_an_entry)
        self._take_up_cut_short()
        self.guest.textChanged.connect(self._forget_guest)
        self.guest.returnPressed.connect(
            lambda: self.attempt(partial(self._with_guest, self.amount.setFocus))
        )
        self.amount.finished.connect(partial(self.attempt, self.save))
        self.amount.left_upwards.connect(self._back_to_guest)
        self.amount.left_downwards.connect(self.amount.wait_at_save)
        self.amount.switched.connect(partial(self.attempt, self._switched))
        chips = weighted(row(self.amount, weighted(column(Keypad(), STRETCH), 2, 1), gap=20), 5, 3)
        foot = weighted(row(self.amount.state, self.amount.sum, clear, self.amount.save, gap=14), 1)
        asking = card(weighted(column(self.guest, self.hint, chips, foot, self.bag), 0, 0, 1))
        top = weighted(row(self.progress, self._winners, self._go_on), 1)
        listing = column(top, self.entries, row(self._rename, STRETCH, *self._for_an_entry))
        self._form = widget_of(weighted(row(asking, listing, gap=12, margin=12), 4, 3))
        later = label(_("You can change this later under Setup, and nothing is lost."), Role.HINT)
        later.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        self._first_question = widget_of(column(STRETCH, self.question, later, STRETCH, margin=100))
        self._stack = QStackedLayout(self)
        self._stack.addWidget(self._form)
        self._stack.addWidget(self._first_question)
        self.setFocusProxy(self.guest)
        others = (*self.amount.ways.buttons, *self._for_an_entry, self._winners, self._go_on, self._rename)
        self.menu_buttons = (*self.question.answers.buttons, *others)

    def _guest_text(self, entry: ChipEntry) -> str:
        """Name an entry's guest, and the place if it was taken elsewhere."""
        return joined(self._directory.label(entry.fact.guest), self._elsewhere.get(entry.place))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if key_name(event) == "Esc" and (self.guest.text() or self.amount.is_typed):
            self._clear()
            return
        self.amount.keyPressEvent(event)
        if not event.isAccepted():
            super().keyPressEvent(event)

    def lead_on_to(self, then: Callback | None) -> None:
        """Show a button that calls `then`, which leads a closing table on to its count."""
        self._then = then
        self._go_on.setVisible(then is not None)

    def check_saved(self) -> None:
        """Refuse to go on from a cash-out that has been begun and not saved."""
        if self._badge or self.amount.is_typed:
            raise InputError(unsaved_text(self._directory.label(self._badge) or self.guest.text() or "?"))

    def _leave(self) -> None:
        self.check_saved()
        if self._then:
            self._then()

    def _take_up_cut_short(self) -> None:
        """Go back to the guest whose cash-out was being typed when the program last stopped."""
        if badge := self.books.journal.local.get(CASH_OUT_BEGUN):
            self._badge = badge
            self.guest.setText(Directory.of(self.books).label(badge))
            self.guest.selectAll()
            self.desk.status.warn(cut_short_text(MovementType.CASH_OUT, self.guest.text()))

    def _settle_on(self, badge: str) -> None:
        """Settle whose cash-out is being typed, on disk too, so that a dead battery cannot hide it."""
        if badge != self._badge:
            self._badge = badge
            with logging_failure("Noting a cash-out that has begun", JournalError):
                self.books.journal.remember(**{CASH_OUT_BEGUN: badge})

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._then = None
            self.attempt(self.check_saved)

    def _shape(self, winners_only: bool) -> None:
        shape_night(self.books, Shape(winners_only=winners_only, one_laptop=True))
        self.setFocus()

    def refresh(self) -> None:
        books = self.books
        ledger = Ledger.of(books)
        is_first = is_unshaped(books) and not (ledger.cashed_out or self.desk.event.practising)
        self._stack.setCurrentWidget(self._first_question if is_first else self._form)
        next_field = self.amount if self._badge else self.guest
        self.setFocusProxy(self._first_question if is_first else next_field)
        self.amount.forget_if_changed(ledger)
        self.amount.offer(self.desk.rules.chip_set, colours_in_play(books))
        # An event from before nights had a shape goes on counting by colour.
        by_colour = bool(books.journal.local.get(BY_COLOUR, not books.has(Shape, books.event)))
        if by_colour != self.amount.by_colour and not self.amount.is_typed:
            self.amount.set_amount({}, by_colour=by_colour)
        self._directory = directory = Directory.of(books)
        came = directory.standing(who_came(directory.guests.keys(), Door.of(books).arrived, ledger.seen))
        count = len(directory.standing(ledger.cashed_out))
        is_table = laptop_role(books) == LaptopRole.TABLE
        knows_who_came = len(came) > count and not is_table
        self.progress.setText(
            cashed_out_text(count, len(came))
            if knows_who_came
            else _("Cashed out: {count}").format(count=count)
        )
        here = own_place(books)
        self.bag.say(cash_out_bag_text(books, here))
        self._go_on.setVisible(self._then is not None)
        self._winners.setVisible(count > 0 and not is_table and self._then is None)
        set_role(self._winners, Role.PLAIN if knows_who_came else Role.PRIMARY)
        self._elsewhere = {key: name for key, name in place_choices(books).items() if key != here}
        latest = (
            each
            for each in reversed(ledger.versions.values())
            if each.fact.type == MovementType.CASH_OUT and not each.fact.void
        )
        self.entries.show_rows(list(islice(latest, CASH_OUTS_LISTED)))
        self._show_hint()

    def _switched(self) -> None:
        self.books.journal.remember(**{BY_COLOUR: "yes" if self.amount.by_colour else ""})
        if not self._badge:
            self.guest.setFocus()

    def _forget_guest(self) -> None:
        self._settle_on("")
        self._show_hint()

    def _back_to_guest(self) -> None:
        self.guest.setFocus()
        self.guest.selectAll()

    def _show_hint(self) -> None:
        books = self.books
        badge = self._badge or self._directory.find(self.guest.text())
        is_known = badge in self._directory.guests
        who = self._directory.describe(badge) if badge and is_known else guest_hint(books, self.guest.text())
        if earlier := entries_of(books, badge or "", MovementType.CASH_OUT):
            amount = amount_text(sum(each.fact.amount for each in earlier))
            who = joined(who, "⚠ " + _("Already cashed out {amount}").format(amount=amount))
        prompt = _("Type the guest's name or number, or scan the badge, and press Enter.")
        relabel(self.hint, who or prompt, Role.HEADING if who else Role.HINT)

    def _with_guest(self, then: Callback) -> None:
        def chosen(badge: str) -> None:
            self._settle_on(badge)
            self._show_hint()
            then()

        if self._badge:
            then()
        elif self.guest.text().strip():
            with_guest(self, self.guest.text(), chosen, self._as_name_and_total())
        else:
            self.guest.setFocus()

    def _as_name_and_total(self) -> list[tuple[str, Callback]]:
        """Return an answer that saves "Ann Lee 1500" as a name and a total, if the guest was typed so."""
        match = NAME_AND_NUMBER.fullmatch(plain(self.guest.text()))
        if not match or self.amount.is_typed or (total := whole_number_in(match["number"])) is None:
            return []
        name = match["name"].strip()

        def enter() -> None:
            self.guest.setText(name)
            self.amount.set_amount({}, by_colour=False)
            self.amount.total.insert(str(total))
            self.save()

        return [(_("{guest}, with a total of {amount}").format(guest=name, amount=amount_text(total)), enter)]

    def scanned(self, number: str) -> bool:
        if self.amount.is_typed and self._badge not in ("", number, self._directory.find(number)):
            interrupt(self, unsaved_text(self._directory.label(self._badge)))
            return True
        self.guest.setText(number)
        self._with_guest(self.amount.setFocus)
        return self._form.isVisible()

    def save(self) -> None:
        movement = self.amount.movement(MovementType.CASH_OUT)
        place = own_place(self.books)

        def enter() -> None:
            save_entry(self, self.books, place, replace(movement, guest=self._badge), self._entered)

        self._with_guest(partial(self.with_pin, enter) if place == BANK else enter)

    def _clear(self) -> None:
        self.desk.status.notify("")
        self.amount.clear()
        self.guest.clear()
        self.guest.setFocus()

    def _entered(self, entry: ChipEntry) -> None:
        fact = entry.fact
        text = joined(self._directory.label(fact.guest), amount_text(fact.amount), fact.void and _("Void"))
        cash_outs = entries_of(self.books, fact.guest, MovementType.CASH_OUT)
        if any(each.subject != entry.subject for each in cash_outs) and not first_question(self.books, entry):
            in_all = amount_text(sum(each.fact.amount for each in cash_outs))
            text = joined(text, _("{amount} in all").format(amount=in_all))
        if fact.guest != self._badge and fact.guest.startswith(NAME_MARK):
            # The answer to a question has given the entry to a new guest of the same name. A dialog
            # for the names must not open unasked, since it would take the next voucher.
            self._namesakes = (self._badge, fact.guest)
            self._rename.show()
        self._clear()
        self.amount.show_saved(text if fact.void else f"✓ {text}", entry)
        self.entries.selectRow(0)
        self._warn_if_late()

    def _corrected(self) -> None:
        self.guest.setFocus()
        self._warn_if_late()

    def _warn_if_late(self) -> None:
        books = self.books
        if laptop_role(books) == LaptopRole.TABLE:
            if tray_state(books, books.table) == TrayState.CLOSED:
                self.desk.status.warn(_("This table has closed. Take the stick to the bank again."))
        elif reveals(books) or all_draws(books):
            self.desk.status.warn(_("Prizes have been given. Open Results to see if this changes them."))

    def _tell_apart(self) -> None:
        dialog = ask_to_tell_apart(self, *self._namesakes)
        dialog.accepted.connect(self.amount.state.clear)
        dialog.accepted.connect(self._rename.hide)
