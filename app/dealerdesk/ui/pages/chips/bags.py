"""Chips that are kept in bags: starting stakes made up beforehand, and the cash-outs taken at a table."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QPushButton

from dealerdesk.core.chips import amount_text
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined, read_whole_number
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.details import night_shape
from dealerdesk.event.books.tables import BANK, place_choices
from dealerdesk.event.chips.arriving import attendance, return_bags
from dealerdesk.event.chips.entering import guests_without_stake, issue_stakes, new_entry
from dealerdesk.event.chips.ledger import Ledger
from dealerdesk.event.chips.movements import Movement, MovementType, piles_text, under_one_badge
from dealerdesk.event.chips.sides import counted
from dealerdesk.event.chips.stock import short_of
from dealerdesk.event.guests.directory import Directory
from dealerdesk.event.guests.door import Door
from dealerdesk.event.guests.roster import MAX_GUESTS
from dealerdesk.reports.at_entry import as_if_written, first_question
from dealerdesk.ui.forms.dialogs import FormDialog, SafeQuestion, confirm
from dealerdesk.ui.forms.fields import text_field
from dealerdesk.ui.forms.labels import label
from dealerdesk.ui.forms.layouts import form
from dealerdesk.ui.pages.page import Page


def cash_out_bag_text(books: Books, place: str) -> str:
    """Return a reminder to keep a table's cash-outs out of its tray, or nothing if it has taken none."""
    if place == BANK or night_shape(books).winners_only:
        return ""
    entries = (each.fact for each in Ledger.of(books).versions.values() if each.place == place)
    amount = sum(fact.amount for fact in entries if fact.type == MovementType.CASH_OUT and not fact.void)
    text = _("Keep the {amount} that guests cashed out here in its own bag. It is not part of the tray.")
    return text.format(amount=amount_text(amount)) if amount else ""


def ask_to_issue_stakes(page: Page, place: str, stake: Movement, done: Callable[[str], object]) -> None:
    """Ask before giving the stake to every guest who has none, and then call `done` with a summary."""
    books = page.books
    waiting = len(guests_without_stake(books))
    if not waiting:
        raise InputError(_("Nobody on the roster is without a starting stake."))
    text = _("{count} guests get {amount} each: {total} in all, from {place}.").format(
        count=waiting,
        amount=amount_text(stake.amount),
        total=amount_text(stake.amount * waiting),
        place=place_choices(books)[place],
    )
    doubt = first_question(books, as_if_written(books, new_entry(books, place, stake)))
    lacking = short_of(books, {value: count * waiting for value, count in stake.counts.items()})
    warnings = (
        doubt and doubt.text,
        lacking and _("You are short of {chips}.").format(chips=piles_text(lacking)),
    )

    def issue() -> None:
        issue_stakes(books, place, stake.counts, stake.total)
        done(f"✓ {text}")

    if any(warnings):
        SafeQuestion(page, joined(text, *warnings), [(_("Give to every guest"), issue)])
    else:
        confirm(page, _("Give to every guest"), text, _("Save"), issue)


def _ask_to_return(page: Page) -> None:
    books = page.books
    directory = Directory.of(books)
    entries = counted(under_one_badge(Ledger.of(books).versions.values(), directory.aliases))
    bags = attendance(directory.guests, directory.standing(Door.of(books).arrived), entries).unclaimed
    held = text_field()

    def take_back() -> None:
        count = read_whole_number(held.text(), 0, MAX_GUESTS)
        save = partial(books.write, return_bags(bags, count))
        if count == len(bags):
            save()
            return
        text = _(
            "You hold {held} of the {count} unclaimed bags. Did guests take the rest without checking in?"
        )
        answer = _("Yes: their chips are still out")
        SafeQuestion(page, text.format(held=count, count=len(bags)), [(answer, save)])

    title = _("Return the unclaimed stakes")
    hint = label(_("Count the bags of starting chips that are still at the bank."))
    FormDialog(page, title, hint, form((_("Bags"), held)), answers={title: take_back})


def return_bags_button(page: Page) -> QPushButton:
    return page.pin_button(_("Return the unclaimed stakes"), partial(_ask_to_return, page))
