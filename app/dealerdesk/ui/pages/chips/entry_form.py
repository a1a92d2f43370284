"""The form for every kind of chip entry but the cash-out, which has a page of its own."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent

from dealerdesk.core.chips import amount_text
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import N_, _
from dealerdesk.core.log import logging_failure
from dealerdesk.core.text import joined
from dealerdesk.event.books.roles import is_confined
from dealerdesk.event.books.tables import place_choices
from dealerdesk.event.chips.entering import is_one_of_several_counts, unconfirmed
from dealerdesk.event.chips.ledger import Ledger
from dealerdesk.event.chips.movements import (
    ENTRY_BEGUN,
    TYPES,
    WITH_GUEST,
    WITH_SLIP,
    ChipEntry,
    Movement,
    MovementType,
    clean_slip,
)
from dealerdesk.event.chips.stock import colours_in_play
from dealerdesk.event.guests.directory import Directory
from dealerdesk.event.questions.proportion import WRONG_TAB
from dealerdesk.event.questions.wording import Wording
from dealerdesk.games.registry import GAMES
from dealerdesk.planning.floats import usual_stake
from dealerdesk.ui.commands import Callback
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.buttons import Keypad, Toggles, refuse_focus
from dealerdesk.ui.forms.dialogs import SafeQuestion, interrupt
from dealerdesk.ui.forms.fields import text_field
from dealerdesk.ui.forms.labels import Role, label, relabel
from dealerdesk.ui.forms.layouts import STRETCH, card, column, in_rows, row, weighted
from dealerdesk.ui.keys import key_name
from dealerdesk.ui.pages.chips.amount import SWITCH_KEY, AmountFields, cut_short_text, unsaved_text
from dealerdesk.ui.pages.chips.bags import ask_to_issue_stakes, cash_out_bag_text
from dealerdesk.ui.pages.chips.place_choice import NO_TABLE, PlaceChoice
from dealerdesk.ui.pages.chips.saving import save_entry
from dealerdesk.ui.pages.guest_field import GuestField, guest_hint, with_guest
from dealerdesk.ui.pages.page import Page
from dealerdesk_db.errors import JournalError

EXPLANATIONS: dict[MovementType, str] = {
    MovementType.OPENER: N_("The chips that the bank sends a table to start with."),
    MovementType.FILL: N_("More chips from the bank to a table."),
    MovementType.CREDIT: N_("Spare chips from a table back to the bank."),
    MovementType.COUNT: N_("A count of the tray during play, or at a change of dealer. Nothing moves."),
    MovementType.CLOSER: N_("All that is in the tray at the end. It goes to the bank and closes the table."),
    MovementType.STAKE: N_("The chips that a guest starts with."),
    MovementType.TOP_UP: N_("More chips for a guest."),
}


class EntryForm(Page):
    """Takes the kind of entry, its table or guest, and its chips."""

    entered = Signal(object)
    """Carries the `ChipEntry` that was saved."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.type = MovementType.OPENER
        self._then: Callback | None = None
        self._to_confirm: ChipEntry | None = None
        """The other side's entry that this one would confirm."""
        self.types = Toggles(
            {kind: _(title) for kind, title in TYPES.items()},
            lambda kind: self.attempt(partial(self.choose_type, kind)),
        )
        refuse_focus(*self.types.buttons)
        kinds = in_rows(self.types.buttons, across=4)
        self.place = PlaceChoice(self)
        self.badge = GuestField()
        self.slip = text_field(placeholder=_("Slip number, if it has one"))
        self.hint = label(role=Role.HINT)
        self.amount = AmountFields()
        self.amount.offer(desk.rules.chip_set, colours_in_play(desk.books))
        self.amount.set_amount({}, by_colour=True)
        self.amount.finished.connect(partial(self.attempt, self.save))
        self.amount.left_upwards.connect(self._focus_above)
        self.amount.left_downwards.connect(self._pass_last_colour)
        self.slip.takes_decimals = False
        self.badge.textEdited.connect(self._show_hint)
        for field in (self.badge, self.slip):
            field.installEventFilter(self)
            field.returnPressed.connect(self._go_to_counts)
        self.slip.editingFinished.connect(lambda: self.attempt(self._recall_slip))
        self.to_all = self.pin_button(
            _("Give to every guest"), partial(self.place.if_allowed, self._issue_stakes)
        )
        self.same = self.button("", self._confirm)
        self.place.activated.connect(self._moved)
        self.place.installEventFilter(self)
        foot = row(self.amount.sum, STRETCH, self.to_all, self.same, self.amount.save)
        who = weighted(row(self.place, self.badge, self.slip), 1, 1, 1)
        body = weighted(row(self.amount, weighted(column(STRETCH, Keypad()), 1, 2), gap=12), 8, 5)
        self.setLayout(
            column(card(weighted(column(kinds, who, self.hint, body, self.amount.state, foot), 0, 0, 0, 1)))
        )
        self.amount.edited.connect(self._note_typing)
        self.amount.switched.connect(self._note_typing)
        self._take_up_cut_short()

    def _noted(self) -> str:
        return self.books.journal.local.get(ENTRY_BEGUN, "")

    def _note(self, begun: str) -> None:
        """Note on disk the kind and guest of what is typed, so that a dead battery cannot hide it."""
        if begun != self._noted():
            with logging_failure("Noting an entry that has begun", JournalError):
                self.books.journal.remember(**{ENTRY_BEGUN: begun})

    def _note_typing(self) -> None:
        self._note(f"{self.type} {self.badge.text()}" if self.amount.is_typed else "")

    def _take_up_cut_short(self) -> None:
        """Begin with the entry that was being typed when the program last stopped, if there was one."""
        begun = self._noted()
        kind, _space, guest = begun.partition(" ")
        self._turn_to(MovementType(kind or MovementType.OPENER))
        if begun:
            self._note(begun)
            self.badge.setText(guest)
            self.badge.selectAll()
            directory = Directory.of(self.books)
            self.desk.status.warn(cut_short_text(self.type, directory.label(directory.find(guest) or guest)))

    @property
    def is_begun(self) -> bool:
        """Whether an entry has been typed, now or before a restart, and neither saved nor cleared."""
        return self.amount.is_typed or bool(self._noted())

    def _go_to_counts(self) -> None:
        """Move on to the chips, but not from an empty guest field, where Enter was only pressed twice."""
        if self.badge.text().strip() or not self.badge.hasFocus():
            self.amount.setFocus(Qt.FocusReason.TabFocusReason)

    def _pass_last_colour(self) -> None:
        if self.type in WITH_GUEST:
            self.amount.wait_at_save()
        else:
            self.attempt(self.save)

    def _focus_above(self) -> None:
        for field in (self.badge, self.slip):
            if field.isVisible():
                field.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Make * and F4 work in the fields above the chips too."""
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        key = key_name(event)
        if key == "*":
            self.attempt(self.save)
        elif key == SWITCH_KEY:
            self.amount.keyPressEvent(event)
        else:
            return False
        return True

    def _moved(self) -> None:
        self.setFocus()
        if not self.amount.is_typed:
            self.amount.state.clear()
        self._show_hint()

    def refresh(self) -> None:
        self.amount.forget_if_changed(Ledger.of(self.books))
        self.amount.offer(self.desk.rules.chip_set, colours_in_play(self.books))
        self.place.offer_for(self.type, keep=True)
        self._show_hint()

    def choose_type(self, kind: MovementType) -> None:
        self.types.light(self.type)
        if kind == MovementType.CASH_OUT:
            self.desk.shell.tabs.enter_chips(kind)
        elif self.amount.is_typed and kind != self.type:
            keep = _("They were meant for {kind}").format(kind=_(TYPES[kind]))
            ways = ((_("Clear them"), self._clear_for), (keep, self._turn_to))
            SafeQuestion(self, self._unsaved_text(), [(title, partial(way, kind)) for title, way in ways])
        else:
            self._turn_to(kind)

    def _turn_to(self, kind: MovementType) -> None:
        self.type = kind
        self._then = None
        self.types.light(kind)
        self.badge.setVisible(kind in WITH_GUEST)
        self.slip.setVisible(kind in WITH_SLIP)
        self.to_all.setVisible(kind == MovementType.STAKE and not is_confined(self.books))
        self.place.offer_for(kind, keep=False)
        self._start_again(keep_counts=self.amount.is_typed)

    def _clear_for(self, kind: MovementType) -> None:
        self.amount.clear()
        self._turn_to(kind)

    def ask_for(self, kind: MovementType, table: str | None = None, then: Callback | None = None) -> None:
        """Start a fresh entry of this kind, and call `then` once it is saved. Typed figures come first."""
        if self.is_begun:
            self.attempt(self.check_saved)
            return
        self._clear_for(kind)
        self._then = then
        if table:
            self.place.choose(table)
            self._show_hint()

    def _unsaved_text(self) -> str:
        return _("The figures under {kind} are not saved.").format(kind=_(TYPES[self.type]))

    def check_saved(self) -> None:
        """Refuse to go on from figures that are typed and not saved."""
        if self.is_begun:
            raise InputError(f"{self._unsaved_text()} " + _("Under Chips, press * to save them, or Esc."))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if key_name(event) == "Esc" and self.is_begun:
            clear = partial(self._clear_for, self.type)
            self.ask(self._unsaved_text(), [(_("Save"), self.save), (_("Clear them"), clear)])
        else:
            super().keyPressEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self._then = None
        if not event.spontaneous():
            self.attempt(self.check_saved)

    def _start_again(self, *, keep_counts: bool = False) -> None:
        self.badge.clear()
        self.slip.clear()
        if not keep_counts:
            is_suggested = self.type == MovementType.STAKE and self.amount.by_colour
            self.amount.set_amount(
                usual_stake(self.books) if is_suggested else {}, by_colour=self.amount.by_colour
            )
        first = self.badge if self.type in WITH_GUEST else self.amount
        self.setFocusProxy(first)
        first.setFocus()
        self._note_typing()
        self._show_hint()

    def _unconfirmed(self) -> list[ChipEntry]:
        return unconfirmed(self.books, self.place.value, self.type) if self.place.count() else []

    def _show_hint(self) -> None:
        hint = guest_hint(self.books, self.badge.text())
        if self.type in (MovementType.COUNT, MovementType.CLOSER) and self.place.count():
            hint = cash_out_bag_text(self.books, self.place.value)
        relabel(self.hint, hint or _(EXPLANATIONS[self.type]), Role.HEADING if hint else Role.HINT)
        self._to_confirm = next(reversed(self._unconfirmed()), None)
        self.same.setVisible(self._to_confirm is not None)
        if self._to_confirm:
            same = (
                _("Confirm the dealer's {amount}")
                if self._to_confirm.fact.by_table
                else _("Confirm the bank's {amount}")
            )
            self.same.setText(same.format(amount=amount_text(self._to_confirm.fact.amount)))

    def _recall_slip(self) -> None:
        """Fill in the chips of the slip with this number, if the other side has already entered it."""
        slip = clean_slip(self.slip.text())
        for entry in self._unconfirmed() if slip and not self.amount.is_typed else ():
            if entry.fact.slip == slip:
                self.amount.set_amount(entry.fact.counts, entry.fact.total, by_colour=not entry.fact.total)

    def _confirm(self) -> None:
        if self._to_confirm:
            fact = self._to_confirm.fact
            same = Movement(type=fact.type, counts=fact.counts, total=fact.total, slip=fact.slip)
            self.place.if_allowed(partial(self._enter, same))

    def scanned(self, number: str) -> bool:
        if self.type not in WITH_GUEST:
            return False
        directory = Directory.of(self.books)
        typed = self.badge.text().strip()
        if self.amount.is_typed and typed and directory.find(typed) != directory.find(number):
            interrupt(self, unsaved_text(directory.label(directory.find(typed) or typed)))
            return True
        self.badge.setText(number)
        self._show_hint()
        self.amount.setFocus(Qt.FocusReason.TabFocusReason)
        return True

    def save(self) -> None:
        movement = replace(self.amount.movement(self.type), slip=self.slip.text())

        def enter_for(badge: str) -> None:
            self.place.if_allowed(partial(self._enter, replace(movement, guest=badge)))

        with_guest(self, self.badge.text(), enter_for)

    def _enter(self, movement: Movement) -> None:
        save_entry(self, self.books, self.place.value, movement, self._entered)

    def _entered(self, entry: ChipEntry) -> None:
        books = self.books
        words = Wording(place_choices(books), Directory.of(books).label)
        is_second = is_one_of_several_counts(books, entry)
        text = joined(words.with_amount(entry), entry.fact.void and _("Void"), is_second and _("counts once"))
        if entry.fact.type == MovementType.CLOSER and not is_confined(books):
            self.place.choose(NO_TABLE)
        then = self._then
        self._then = None
        self._done(text if entry.fact.void else f"✓ {text}", entry)
        self.entered.emit(entry)
        if entry.fact.reason == WRONG_TAB:
            self.desk.shell.tabs.show_game(self.desk.preferences.settings.tab or next(iter(GAMES)))
        elif then:
            then()
            self.desk.status.notify(f"✓ {text}")

    def _done(self, text: str, entry: ChipEntry | None = None) -> None:
        self.desk.status.notify("")
        self._start_again()
        self.amount.show_saved(text, entry)

    def _issue_stakes(self) -> None:
        stake = self.amount.movement(MovementType.STAKE)
        ask_to_issue_stakes(self, self.place.value, stake, self._done)
