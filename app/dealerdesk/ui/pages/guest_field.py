"""The field and the questions with which a form finds a guest by number, scan or name."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QVBoxLayout

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import MAX_NAME
from dealerdesk.core.text import excerpt, joined, plain, same_badge
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.roles import is_confined
from dealerdesk.event.chips.ledger import Ledger
from dealerdesk.event.guests.directory import MATCHES_HINTED, MOST_MATCHES, Directory, Likeness
from dealerdesk.event.guests.door import Door
from dealerdesk.event.guests.editing import add_walk_in, badge_for_name, change_guest
from dealerdesk.event.guests.roster import clean_badge, is_short, staff_number
from dealerdesk.ui.commands import Callback
from dealerdesk.ui.forms.dialogs import FormDialog
from dealerdesk.ui.forms.fields import Field, text_field
from dealerdesk.ui.forms.labels import Role, label
from dealerdesk.ui.forms.layouts import column, form
from dealerdesk.ui.pages.page import Page

NAME_AND_NUMBER = re.compile(r"(?P<name>.*[^\W\d](?:\s+|[^\W\d]))(?P<number>\d[\d,]*)")
"""Finds a number that is run on to a name. One letter before a number, as in A12, is a badge."""


class GuestField(Field):
    """A field for a guest's number or name. A scan goes into the one that is showing."""

    takes_decimals = False

    def __init__(self, text: str = "") -> None:
        super().__init__(text, placeholderText=_("Number or name"), maxLength=MAX_NAME)
        self.setAccessibleName(_("Guest"))


def ask_for_walk_in(page: Page, then: Callable[[str], object], typed: str = "") -> None:
    """Ask for a new guest's name, add them, and call `then` with their badge."""
    books = page.books
    has_digits = any(map(str.isdigit, typed))
    name = text_field("" if has_digits else typed.strip())
    team = text_field(placeholder=_("optional"))
    number = text_field(typed.strip() if is_short(typed.strip()) else "", _("the next free one"))
    namesakes = label(role=Role.WARNING)
    added: list[str] = []

    def look_for_namesakes() -> None:
        directory = Directory.of(books)
        alike = ", ".join(map(directory.label, directory.matches(name.text())[:MATCHES_HINTED]))
        namesakes.setText(alike and _("Already on the roster: {guests}").format(guests=alike))

    name.textEdited.connect(look_for_namesakes)
    look_for_namesakes()
    fields = form((_("Name"), name), (_("Team"), team), (_("Number"), number))
    answers = {
        _("Add a walk-in"): lambda: added.append(add_walk_in(books, name.text(), team.text(), number.text()))
    }
    dialog = FormDialog(page, _("Add a walk-in"), fields, namesakes, answers=answers)
    dialog.accepted.connect(lambda: page.attempt(partial(then, added[0])))


def ask_to_tell_apart(page: Page, earlier: str, later: str) -> FormDialog:
    """Offer to rename two guests who gave the same name. A table's laptop can rename only the later one."""
    books = page.books
    guests = dict(Directory.of(books).guests)
    fields = {badge: text_field(guests[badge].name) for badge in (earlier, later)}
    fields[earlier].setEnabled(not is_confined(books))

    def save() -> None:
        for badge, field in fields.items():
            if field.text() != guests[badge].name:
                change_guest(books, badge, guests[badge], field.text(), guests[badge].team)
                guests[badge] = Directory.of(books).guests[badge]

    title = _("Add a nickname or team, so that the room can tell the two apart.")
    names = form((_("The earlier guest"), fields[earlier]), (_("This guest"), fields[later]))
    dialog = FormDialog(page, title, names, answers={_("Save"): save})
    fields[later].setFocus()
    fields[later].setSelection(len(guests[earlier].name), MAX_NAME)
    return dialog


def _new_badge(books: Books, typed: str) -> str:
    """Return the badge for what was typed where there is no roster: the number, or one for the name."""
    badge = clean_badge(typed)
    earlier = (each for each in Ledger.of(books).seen | Door.of(books).arrived if same_badge(each, badge))
    is_name = " " in badge or (any(map(str.isalpha, badge)) and not any(map(str.isdigit, badge)))
    return next(earlier, "") or (badge_for_name(books, badge) if is_name else badge)


def guest_hint(books: Books, typed: str) -> str:
    directory = Directory.of(books)
    if directory.has_roster or directory.find(typed) or not (typed.strip() and plain(typed).isprintable()):
        return directory.hint(typed)
    badge = _new_badge(books, typed)
    guest = directory.label(badge)
    return guest if badge in Ledger.of(books).seen else _("New guest: {guest}").format(guest=guest)


def with_guest(
    page: Page, typed: str, then: Callable[[str], object], offers: Sequence[tuple[str, Callback]] = ()
) -> None:
    """Call `then` with the badge, after asking unless only one guest can be meant.

    `offers` are further answers, which come first if there is a question.
    """
    books = page.books
    directory = Directory.of(books)
    badge = directory.find(typed)
    if badge or not typed.strip():
        then(badge or "")
        return
    other: tuple[str, Callback]
    has_number = NAME_AND_NUMBER.match(plain(typed)) is not None
    mistakable = [] if has_number else directory.mistakable_for(typed)
    if directory.has_roster:
        alike = directory.matches(typed)
        other = (_("Add a walk-in"), partial(ask_for_walk_in, page, then, typed))
    else:
        named = directory.named(typed)
        alike = [*named[Likeness.WHOLE], *named[Likeness.START]]
        other = (guest_hint(books, typed), partial(then, _new_badge(books, typed)))
        if not (alike or mistakable or has_number or directory.is_in_another_script(typed)):
            other[1]()
            return
    matches = list(dict.fromkeys([*alike, *mistakable]))[:MOST_MATCHES]

    def described(each: str) -> str:
        staff = "" if is_confined(books) else staff_number(each, directory.guests[each])
        return joined(directory.describe(each), staff)

    ways: list[tuple[str, Callback]] = [
        *offers,
        *((described(each), partial(then, each)) for each in matches),
        other,
    ]
    text = _("{typed} is not on the roster.")
    if matches:
        text = _("Who is {typed}?")
    elif has_number and not directory.has_roster:
        text = _("Is the number in {typed} part of the name? If it is an amount, press Enter before it.")
    elif not directory.has_roster:
        text = _("Is {typed} a name? No other is in Latin letters, so check the keyboard's language.")
    page.ask(text.format(typed=excerpt(typed)), ways)


def guest_typed(books: Books, typed: str) -> str:
    """Return the badge of the guest who was typed in a dialog, or refuse with the likely matches."""
    directory = Directory.of(books)
    badge = directory.find(typed)
    if not badge and directory.has_roster and typed.strip():
        raise InputError(f"{excerpt(typed)}: {directory.hint(typed)}")
    return badge or _new_badge(books, typed)


def with_hint(books: Books, field: GuestField) -> QVBoxLayout:
    """Return the field with a line below it that names the guest."""
    hint = label(guest_hint(books, field.text()), Role.HINT)
    field.textChanged.connect(lambda text: hint.setText(guest_hint(books, text)))
    return column(field, hint, gap=2)
