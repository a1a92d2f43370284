"""Where a form asks for a guest: by number, scan or part of a name."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QVBoxLayout, QWidget

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.schema import MAX_NAME
from dealerdesk.core.text import excerpt
from dealerdesk.event.books.books import Books
from dealerdesk.event.guests.directory import MATCHES_HINTED, Directory
from dealerdesk.event.guests.editing import add_walk_in
from dealerdesk.event.guests.roster import clean_badge, is_short
from dealerdesk.ui.commands import Callback
from dealerdesk.ui.forms.dialogs import FormDialog, SafeQuestion
from dealerdesk.ui.forms.fields import Field, text_field
from dealerdesk.ui.forms.labels import Role, label
from dealerdesk.ui.forms.layouts import column, form


class GuestField(Field):
    """A scan goes into the one that is showing."""

    takes_decimals = False

    def __init__(self, text: str = "") -> None:
        super().__init__(text, placeholderText=_("Number or name"), maxLength=MAX_NAME)
        self.setAccessibleName(_("Guest"))


def ask_for_walk_in(parent: QWidget, books: Books, then: Callable[[str], object], typed: str = "") -> None:
    """`then` is given the badge."""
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
    dialog = FormDialog(parent, _("Add a walk-in"), fields, namesakes, answers=answers)
    dialog.accepted.connect(lambda: then(added[0]))


def with_guest(parent: QWidget, books: Books, typed: str, then: Callable[[str], object]) -> None:
    """Calls `then` with the badge, after asking unless only one guest can be meant.

    Without a roster any will do.
    """
    directory = Directory.of(books)
    badge = directory.find(typed)
    if badge or not typed.strip() or not directory.guests:
        then(badge or clean_badge(typed))
        return
    matches = directory.matches(typed)
    chosen: list[Callback] = []
    answers: list[tuple[str, Callback]] = [
        (directory.describe(each), partial(chosen.append, partial(then, each))) for each in matches
    ]
    answers.append(
        (_("Add a walk-in"), partial(chosen.append, partial(ask_for_walk_in, parent, books, then, typed)))
    )
    text = _("Who is {typed}?") if matches else _("{typed} is not on the roster.")
    dialog = SafeQuestion(parent, text.format(typed=excerpt(typed)), answers, _("Go back"))
    dialog.accepted.connect(lambda: chosen[0]())


def guest_typed(books: Books, typed: str) -> str:
    """For a dialog, which asks no further question and shows the matches as its refusal."""
    directory = Directory.of(books)
    badge = directory.find(typed)
    if not badge and (hint := directory.hint(typed)):
        raise InputError(f"{excerpt(typed)}: {hint}")
    return badge or clean_badge(typed)


def with_hint(books: Books, field: GuestField) -> QVBoxLayout:
    """The field, and below it the name of whoever it holds."""
    hint = label(Directory.of(books).hint(field.text()), Role.HINT)
    field.textChanged.connect(lambda text: hint.setText(Directory.of(books).hint(text)))
    return column(field, hint, gap=2)
