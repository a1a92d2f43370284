"""Correcting or voiding a chip entry, from any page."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from dealerdesk.core.i18n import _
from dealerdesk.event.books.tables import place_choices, place_names
from dealerdesk.event.chips.entering import correct_movement, void_movement
from dealerdesk.event.chips.movements import (
    TYPES,
    WITH_GUEST,
    WITH_SLIP,
    ChipEntry,
    Movement,
    MovementType,
    slip_text,
)
from dealerdesk.event.chips.stock import colours_in_play
from dealerdesk.event.guests.directory import Directory
from dealerdesk.event.guests.roster import Guest
from dealerdesk.event.questions.wording import Wording
from dealerdesk.ui.commands import Callback
from dealerdesk.ui.forms.dialogs import FormDialog
from dealerdesk.ui.forms.fields import Choice, text_field
from dealerdesk.ui.forms.keypad import Keypad
from dealerdesk.ui.forms.layouts import column, form, row
from dealerdesk.ui.pages.chips.counts import CountFields
from dealerdesk.ui.pages.chips.saving import ask_about_entry
from dealerdesk.ui.pages.guest_field import GuestField, guest_typed, with_hint
from dealerdesk.ui.pages.page import Page
from dealerdesk.ui.pages.pin import with_pin
from dealerdesk.ui.pages.reason_field import USUAL_REASONS, ReasonField


def _correction_dialog(page: Page, entry: ChipEntry) -> FormDialog:
    fact = entry.fact
    books = page.desk.books
    places = place_choices(books) | {entry.place: place_names(books).get(entry.place, "")}
    place = Choice(places, entry.place)
    kind = Choice(
        {key: _(title) for key, title in TYPES.items() if (key in WITH_GUEST) == (fact.type in WITH_GUEST)},
        fact.type,
    )
    shown = Directory.of(books).guests.get(fact.guest, Guest()).number or fact.guest
    badge = GuestField(shown)
    slip = text_field(slip_text(fact.slip))
    colours = colours_in_play(books)
    reason = ReasonField()
    reason.choose(USUAL_REASONS[0])
    counts = CountFields(page.desk.rules.chip_set, colours, fact.counts or {colours[-1]: 0})

    def save() -> None:
        fixed = Movement(
            type=kind.value,
            counts=counts.counts(),
            guest=fact.guest if badge.text() == shown else guest_typed(books, badge.text()),
            slip=slip.text(),
        )
        correct_movement(books, entry, place.value, fixed, reason.text())

    which: list[tuple[str, QWidget | QLayout]] = []
    if fact.type in WITH_GUEST:
        which.append((_("Guest"), with_hint(books, badge)))
    if fact.type in WITH_SLIP:
        which.append((_("Slip"), slip))
    fields = column(
        form((_("Entry"), kind), (_("Where"), place), *which, (_("Reason"), reason)), Keypad(), counts.total
    )
    dialog = FormDialog(
        page,
        _("Correct the entry. The old one is kept."),
        row(counts, fields, gap=20),
        answers={_("Save"): save},
        width=720,
    )
    counts.finished.connect(partial(dialog.answer, save))
    return dialog


def _void_dialog(page: Page, entry: ChipEntry) -> FormDialog:
    books = page.desk.books
    reason = ReasonField()
    title = Wording(place_names(books), Directory.of(books).label).with_amount(entry)
    answers = {_("Void the entry"): lambda: void_movement(books, entry, reason.text())}
    return FormDialog(page, title, form((_("Reason"), reason)), answers=answers)


def _change(
    make: Callable[[Page, ChipEntry], FormDialog], page: Page, entry: ChipEntry, then: Callback
) -> None:
    """A dealer needs no PIN for his own entries, except the closing count, which can reopen the table."""
    books = page.desk.books

    def ask() -> None:
        check = partial(ask_about_entry, page, books, entry.subject, lambda _entry: then())
        make(page, entry).accepted.connect(check)

    if entry.place == books.table and entry.fact.by_table and entry.fact.type != MovementType.CLOSER:
        ask()
    else:
        with_pin(page, ask)


def ask_to_correct(page: Page, entry: ChipEntry, then: Callback) -> None:
    """`then` is called once it has been changed."""
    _change(_correction_dialog, page, entry, then)


def ask_to_void(page: Page, entry: ChipEntry, then: Callback) -> None:
    _change(_void_dialog, page, entry, then)
