"""Chip entries as a question names them."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined
from dealerdesk.core.times import clock_text
from dealerdesk.event.books.tables import BANK
from dealerdesk.event.chips.movements import TYPES, ChipEntry, counts_less, piles_text, slip_text

MOST_COLOURS_NAMED = 2


class Wording(NamedTuple):
    """The names of places and guests, and who is being asked."""

    places: Mapping[str, str]
    guest: Callable[[str], str]
    """Returns a guest's number and name, given the badge."""
    mine: str = ""
    """The subject of the entry that the person being asked has just made."""

    def place(self, entry: ChipEntry) -> str:
        return _("Bank") if entry.place == BANK else self.places.get(entry.place, "?")

    def title(self, entry: ChipEntry) -> str:
        """Name an entry by its guest or table, and its kind."""
        whose = self.guest(entry.fact.guest) if entry.fact.guest else self.place(entry)
        return joined(whose, _(TYPES[entry.fact.type]))

    def with_amount(self, entry: ChipEntry) -> str:
        return f"{self.title(entry)} {amount_text(entry.fact.amount)}"

    def with_time(self, entry: ChipEntry) -> str:
        """Name an entry so that it can be told from an equal one: with its slip number and its time."""
        return joined(self.with_amount(entry), slip_text(entry.fact.slip), clock_text(entry.since))

    def whose_count(self, entry: ChipEntry, other: ChipEntry) -> str:
        """Return the text of a button that picks this count over the other."""
        if entry.subject == self.mine:
            text = _("Mine: {amount}")
        elif entry.fact.by_table == other.fact.by_table:
            text = _("Entered at {time}: {amount}")
        else:
            text = _("The dealer's: {amount}") if entry.fact.by_table else _("The bank's: {amount}")
        return text.format(amount=amount_text(entry.fact.amount), time=clock_text(entry.since))

    def two_counts(self, first: ChipEntry, second: ChipEntry) -> str:
        """Say how two counts differ: by colour, or by their totals if many colours differ."""
        colours = list(counts_less(first.fact.counts, second.fact.counts))
        one, other = (
            {value: entry.fact.counts.get(value, 0) for value in colours} for entry in (first, second)
        )
        is_by_colour = not (first.fact.total or second.fact.total)
        if is_by_colour and (len(colours) <= MOST_COLOURS_NAMED or first.fact.amount == second.fact.amount):
            at_first = piles_text(one)
            again = piles_text(other) if len(colours) > 1 else amount_text(other[colours[0]])
        else:
            at_first = amount_text(first.fact.amount)
            again = amount_text(second.fact.amount)
        start = _("The dealer counted {chips}") if first.fact.by_table else _("The bank counted {chips}")
        if first.fact.by_table == second.fact.by_table:
            start = _("The first entry has {chips}")
        if second.subject == self.mine:
            end = _("you counted {chips}")
        elif first.fact.by_table == second.fact.by_table:
            end = _("a second count found {chips}")
        else:
            end = _("the dealer counted {chips}") if second.fact.by_table else _("the bank counted {chips}")
        return _("{first} and {second}.").format(
            first=start.format(chips=at_first), second=end.format(chips=again)
        )
