"""Correcting or voiding a chip entry, from any page."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QLayout, QPushButton, QWidget

from dealerdesk.core.i18n import _
from dealerdesk.event.books.books import Change
from dealerdesk.event.books.details import night_shape
from dealerdesk.event.books.roles import may_write
from dealerdesk.event.books.tables import place_choices, place_names
from dealerdesk.event.chips.entering import correct_movement, void_movement
from dealerdesk.event.chips.movements import TYPES, WITH_GUEST, WITH_SLIP, ChipEntry, MovementType, slip_text
from dealerdesk.event.chips.stock import colours_in_play
from dealerdesk.event.guests.directory import Directory
from dealerdesk.event.guests.roster import public_name, worn_number
from dealerdesk.event.questions.wording import Wording
from dealerdesk.ui.commands import Callback
from dealerdesk.ui.forms.buttons import Keypad
from dealerdesk.ui.forms.dialogs import FormDialog
from dealerdesk.ui.forms.fields import Choice, text_field
from dealerdesk.ui.forms.grid import Grid
from dealerdesk.ui.forms.labels import Role, set_role
from dealerdesk.ui.forms.layouts import column, form, row
from dealerdesk.ui.pages.chips.amount import AmountFields
from dealerdesk.ui.pages.chips.saving import ask_about_entry
from dealerdesk.ui.pages.guest_field import GuestField, guest_typed, with_hint
from dealerdesk.ui.pages.page import Page
from dealerdesk.ui.pages.reason_field import USUAL_REASONS, ReasonField, ask_why


def _correction_dialog(page: Page, entry: ChipEntry) -> FormDialog:
    fact = entry.fact
    books = page.books
    places = place_choices(books) | {entry.place: place_names(books).get(entry.place, "")}
    place = Choice(places, entry.place)
    kind = Choice(
        {key: _(title) for key, title in TYPES.items() if (key in WITH_GUEST) == (fact.type in WITH_GUEST)},
        fact.type,
    )
    guests = Directory.of(books).guests
    shown = worn_number(guests, fact.guest) or public_name(guests, fact.guest)
    badge = GuestField(shown)
    slip = text_field(slip_text(fact.slip))
    reason = ReasonField()
    reason.choose(USUAL_REASONS[0])
    amount = AmountFields()
    amount.offer(page.desk.rules.chip_set, (*colours_in_play(books), *fact.counts))
    amount.set_amount(fact.counts, fact.total, by_colour=bool(fact.counts))
    amount.total.setText("" if fact.counts else str(fact.total))
    amount.total.selectAll()

    def save() -> None:
        guest = fact.guest if badge.text() == shown else guest_typed(books, badge.text())
        fixed = replace(amount.movement(kind.value), guest=guest, slip=slip.text())
        correct_movement(books, entry, place.value, fixed, reason.text())

    which: list[tuple[str, QWidget | QLayout]] = []
    if fact.type in WITH_GUEST:
        which.append((_("Guest"), with_hint(books, badge)))
    if fact.type in WITH_SLIP:
        which.append((_("Slip"), slip))
    if not night_shape(books).winners_only:
        which[:0] = [(_("Entry"), kind), (_("Where"), place)]
    fields = column(form(*which, (_("Reason"), reason)), Keypad(), amount.sum)
    title = _("Correct the entry. Only the new figures will count.")
    answers = {_("Save"): save, _("Void the entry"): lambda: void_movement(books, entry, reason.text())}
    dialog = FormDialog(page, title, row(amount, fields, gap=20), answers=answers, width=760)
    set_role(dialog.buttons[1], Role.DANGER)
    for done in (amount.finished, amount.left_downwards):
        done.connect(partial(dialog.answer, save))
    amount.setFocus()
    return dialog


def _void_dialog(page: Page, entry: ChipEntry) -> FormDialog:
    title = Wording(place_names(page.books), Directory.of(page.books).label).with_amount(entry)
    return ask_why(page, title, _("Void the entry"), partial(void_movement, page.books, entry))


def _change(
    make: Callable[[Page, ChipEntry], FormDialog], page: Page, then: Callback, entry: ChipEntry
) -> None:
    """Open the dialog, behind the PIN unless it is a dealer's own entry and cannot reopen his table."""

    def ask() -> None:
        check = partial(ask_about_entry, page, page.books, entry.subject, lambda _entry: then())
        make(page, entry).accepted.connect(check)

    if entry.place == page.books.table and entry.fact.by_table and entry.fact.type != MovementType.CLOSER:
        ask()
    else:
        page.with_pin(ask)


def ask_to_correct(page: Page, entry: ChipEntry, then: Callback) -> None:
    """Open the entry for correction, and call `then` once it has been changed."""
    _change(_correction_dialog, page, then, entry)


def entry_buttons(page: Page, grid: Grid[ChipEntry], then: Callback) -> tuple[QPushButton, QPushButton]:
    """Return the buttons that correct and void the list's chosen entry, and then call `then`."""
    correct = page.button(_("Correct"), grid.for_chosen(partial(_change, _correction_dialog, page, then)))
    void = page.button(
        _("Void the entry"), grid.for_chosen(partial(_change, _void_dialog, page, then)), Role.DANGER
    )

    def is_ours(entry: ChipEntry) -> bool:
        return may_write(page.books, [Change(entry.fact, entry.subject, entry.place)])

    grid.set_row_buttons(correct, void, only_for=is_ours)
    return correct, void
