"""The one form for every kind of chip entry."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QLineEdit

from dealerdesk.core.chips import amount_text
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import N_, _
from dealerdesk.core.text import joined
from dealerdesk.event.books.details import event_details
from dealerdesk.event.books.tables import BANK, at_bank, place_choices
from dealerdesk.event.chips import movements
from dealerdesk.event.chips.movements import TYPES, WITH_GUEST, WITH_SLIP, Movement, MovementType
from dealerdesk.event.guests.roster import Guest, add_guest, clean_badge, find_badge, roster
from dealerdesk.planning.floats import starting_chips
from dealerdesk.ui.commands import Callback
from dealerdesk.ui.desk.desk import Desk
from dealerdesk.ui.forms.buttons import Toggles
from dealerdesk.ui.forms.dialogs import FormDialog, confirm
from dealerdesk.ui.forms.fields import Choice, text_field
from dealerdesk.ui.forms.keypad import Keypad
from dealerdesk.ui.forms.labels import Role, label
from dealerdesk.ui.forms.layouts import STRETCH, card, column, row, weighted
from dealerdesk.ui.keys import key_name
from dealerdesk.ui.pages.chips.counts import CountFields
from dealerdesk.ui.pages.page import Page
from dealerdesk.ui.pages.pin import with_pin

EXPLANATIONS: dict[MovementType, str] = {
    MovementType.OPENER: N_("The chips that the bank sends a table to start with."),
    MovementType.FILL: N_("More chips from the bank to a table."),
    MovementType.CREDIT: N_("Spare chips from a table back to the bank."),
    MovementType.COUNT: N_("A count of the tray during play, or at a change of dealer. Nothing moves."),
    MovementType.CLOSER: N_("All that is in the tray at the end. It goes to the bank and closes the table."),
    MovementType.STAKE: N_("The chips that a guest starts with."),
    MovementType.TOP_UP: N_("More chips for a guest."),
    MovementType.CASH_OUT: N_("A guest's chips at the end. Keep them out of the tray."),
}


class EntryForm(Page):
    """The kind of entry, where and for whom, and the count."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.type = MovementType.OPENER
        self._guests: dict[str, Guest] = {}
        self._own_place = BANK
        self._chips = desk.rules.chip_set
        self.types = Toggles(
            {kind: _(title) for kind, title in TYPES.items()},
            lambda kind: self.attempt(partial(self.choose_type, kind)),
        )
        kinds = QGridLayout()
        kinds.setSpacing(5)
        for index, button in enumerate(self.types.buttons):
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            kinds.addWidget(button, index // 4, index % 4)
        self.place = Choice[str]()
        self.badge = text_field(placeholder=_("Badge"))
        self.slip = text_field(placeholder=_("Slip number, if it has one"))
        self.relief = text_field(placeholder=_("Next dealer, if any"))
        self.hint = label(role=Role.HINT)
        self.saved = label(role=Role.GOOD)
        self.counts = self._count_fields()
        self.badge.takes_decimals = self.slip.takes_decimals = False
        self.badge.textEdited.connect(self._show_hint)
        for field in (self.badge, self.slip, self.relief):
            field.setAccessibleName(field.placeholderText())
            field.installEventFilter(self)
            field.returnPressed.connect(lambda: self.counts.setFocus(Qt.FocusReason.TabFocusReason))
        self.slip.editingFinished.connect(lambda: self.attempt(self._recall_slip))
        self.to_all = self.button(_("Give to every guest"), partial(with_pin, self, self._ask_issue))
        self._foot = row(
            self.counts.total, STRETCH, self.to_all, self.button(_("Save") + "  *", self.save, Role.PRIMARY)
        )
        who = weighted(row(self.place, self.badge, self.slip, self.relief), 1, 1, 1, 1)
        self._body = weighted(row(self.counts, weighted(column(STRETCH, Keypad()), 1, 2), gap=12), 8, 5)
        self.setLayout(column(card(kinds, who, self.hint, self._body, self.saved, self._foot)))
        self.choose_type(MovementType.OPENER)

    def _count_fields(self) -> CountFields:
        counts = CountFields(self._chips)
        counts.finished.connect(partial(self.attempt, self.save))
        counts.left_upwards.connect(self._focus_above)
        return counts

    def _focus_above(self) -> None:
        next(field for field in (self.badge, self.slip, self.relief) if field.isVisible()).setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """* saves from the fields above the counts too."""
        saving = (
            event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent) and key_name(event) == "*"
        )
        if saving:
            self.attempt(self.save)
        return saving

    def refresh(self) -> None:
        self._guests = roster(self.desk.books)
        chips = self.desk.rules.chip_set
        if chips.colours != self._chips.colours:
            old = self.counts
            self._chips = chips
            self.counts = self._count_fields()
            self._body.replaceWidget(old, self.counts)
            self._foot.replaceWidget(old.total, self.counts.total)
            for widget in (old, old.total):
                widget.hide()
                widget.deleteLater()
            self.choose_type(self.type)
        self._offer_places(keep=True)

    def _offer_places(self, *, keep: bool) -> None:
        books = self.desk.books
        places = {
            key: name for key, name in place_choices(books).items() if key != BANK or self.type in WITH_GUEST
        }
        own = BANK if at_bank(books) else books.table
        self.place.offer(places, None if (keep and own == self._own_place) or own not in places else own)
        self._own_place = own

    def choose_type(self, kind: MovementType) -> None:
        # A count that was typed under the wrong kind is kept. A suggested starting stake is not.
        typed = any(field.isModified() for field in self.counts.fields.values())
        self.type = kind
        self.types.light(kind)
        shown = (
            (self.badge, kind in WITH_GUEST),
            (self.slip, kind in WITH_SLIP),
            (self.relief, kind == MovementType.COUNT),
            (self.to_all, kind == MovementType.STAKE),
        )
        for widget, visible in shown:
            widget.setVisible(visible)
        self._offer_places(keep=False)
        self.saved.hide()
        self._start_again(keep_counts=typed)

    def _start_again(self, *, keep_counts: bool = False) -> None:
        for field in (self.badge, self.slip, self.relief):
            field.clear()
        if not keep_counts:
            self.counts.set_counts(self._usual_stake() if self.type == MovementType.STAKE else {})
        first: QLineEdit | CountFields = self.badge if self.type in WITH_GUEST else self.counts
        self.setFocusProxy(first)
        first.setFocus()
        self._show_hint()

    def _usual_stake(self) -> dict[int, int]:
        books = self.desk.books
        stakes = [
            e.fact.counts
            for e in movements.all_movements(books)
            if e.fact.type == MovementType.STAKE and not e.fact.void
        ]
        return (
            stakes[-1]
            if stakes
            else dict(starting_chips(event_details(books).starting_stake, self.desk.rules))
        )

    def _show_hint(self) -> None:
        typed = self.badge.text()
        text = _(EXPLANATIONS[self.type])
        if typed.strip() and typed.isprintable() and self._guests:
            badge = find_badge(typed, self._guests)
            text = (
                joined(badge, self._guests[badge].name, self._guests[badge].team)
                if badge
                else _("Not on the roster.")
            )
        self.hint.setText(text)

    def _recall_slip(self) -> None:
        """Confirming a slip that has already arrived from the other side needs only its number."""
        sides = movements.by_slip(movements.all_movements(self.desk.books)).get(
            movements.clean_slip(self.slip.text())
        )
        if sides and self.counts.is_blank and sides[0].fact.type == self.type:
            self.place.choose(sides[0].place)
            self.counts.set_counts(sides[0].fact.counts)

    def save(self) -> None:
        typed = clean_badge(self.badge.text())
        badge = find_badge(typed, self._guests)
        movement = Movement(
            type=self.type, counts=self.counts.counts(), guest=badge or typed, slip=self.slip.text()
        )
        enter = partial(self._enter, movement)
        if typed and self._guests and not badge:
            title = _("Badge {badge} is not on the roster").format(badge=typed)
            answers = {_("Add as a walk-in"): lambda: add_guest(self.desk.books, typed, "")}
            FormDialog(self, title, answers=answers).accepted.connect(partial(self._as_bank, enter))
        else:
            self._as_bank(enter)

    def _as_bank(self, action: Callback) -> None:
        """Anything but this table's own business is the bank's, and takes the PIN."""
        if self.place.value == self.desk.books.table:
            self.attempt(action)
        else:
            with_pin(self, action)

    def _enter(self, movement: Movement) -> None:
        books = self.desk.books
        place = self.place.value
        earlier = (
            movements.cash_outs(movements.all_movements(books), movement.guest)
            if self.type == MovementType.CASH_OUT
            else []
        )
        if not earlier:
            self._entered(movements.enter_movement(books, place, movement))
            return
        title = _("Badge {badge} has already cashed out {amount}")
        FormDialog(
            self,
            title.format(
                badge=movement.guest, amount=amount_text(sum(entry.fact.amount for entry in earlier))
            ),
            label(
                _("Does this count of {amount} replace that, or add to it?").format(
                    amount=amount_text(movement.amount)
                )
            ),
            answers={
                _("Replace it"): lambda: self._entered(movements.replace_cash_out(books, place, movement)),
                _("Add to it"): lambda: self._entered(movements.add_cash_out(books, place, movement)),
            },
        )

    def _entered(self, stored: Movement) -> None:
        if relief := self.relief.text().strip():
            self.desk.books.journal.remember(dealer=relief)
        slip = stored.slip and _("Slip {slip}").format(slip=movements.slip_text(stored.slip))
        self._done(joined(f"✓ {_(TYPES[stored.type])} {amount_text(stored.amount)}", stored.guest, slip))

    def _done(self, text: str) -> None:
        self.saved.setText(text)
        self.saved.show()
        self._start_again()

    def _ask_issue(self) -> None:
        books = self.desk.books
        counts = self.counts.counts()
        place = self.place.value
        waiting = len(movements.guests_without_stake(books))
        if not waiting:
            raise InputError(_("Nobody on the roster is without a starting stake."))
        amount = movements.counts_total(counts)
        text = _("{count} guests get {amount} each: {total} in all, from {place}.").format(
            count=waiting,
            amount=amount_text(amount),
            total=amount_text(amount * waiting),
            place=self.place.currentText(),
        )

        def issue() -> None:
            movements.issue_stakes(books, place, counts)
            self._done(f"✓ {text}")

        confirm(self, _("Give to every guest"), text, _("Save"), issue)
