"""What a check looks at: the records, and the size of the night against which an entry is judged."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from dealerdesk.core.chips import ChipSet
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.details import Shape, event_details
from dealerdesk.event.books.rule_books import rules_in_force
from dealerdesk.event.books.tables import current_table_names
from dealerdesk.event.chips.movements import ChipEntry, Flows, MovementType
from dealerdesk.event.chips.stock import Stocks, stocks
from dealerdesk.event.questions.question import Lead, Question
from dealerdesk.event.questions.wording import Wording

FEWEST_COMPARED = 3


class Scale(NamedTuple):
    """What is known of the size of the night."""

    stake: int
    """The usual starting stake."""
    good_cash_out: int
    """The amount that a quarter of the cash-outs exceed. It is 0 while there are too few to say."""
    floats: Mapping[str, int]
    """Each table's opening float."""
    closing_counts: Mapping[str, ChipEntry]
    stocks: Stocks
    flows: Flows | None
    """None until all that left the bank is known, and once the bank's own count says more."""
    chips: ChipSet
    colours: Sequence[int]
    """The chips in play, largest first."""
    shape: Shape | None
    """None for an event from before the organiser was asked for one."""


def night_scale(
    books: Books, trays: Sequence[ChipEntry], flows: Flows, stake: int, cash_outs: Sequence[int]
) -> Scale:
    """Work out the size of the night from its trays, its flows and its guests' amounts.

    `trays` has each movement once, and `cash_outs` are the amounts above 0, smallest first.
    """
    floats = {each.place: each.fact.amount for each in trays if each.fact.type == MovementType.OPENER}
    closed = {each.place: each for each in trays if each.fact.type == MovementType.CLOSER}
    tables = current_table_names(books).keys()
    chips = rules_in_force(books).house.chip_set
    stock = stocks(books)
    shape = books.fact(Shape, books.event)
    knows_all_out = tables and ((stake and floats.keys() >= tables) or closed.keys() >= tables)
    is_judged = knows_all_out and not stock.after and not (shape and shape.winners_only)
    return Scale(
        stake=event_details(books).starting_stake or stake,
        good_cash_out=cash_outs[(len(cash_outs) - 1) * 3 // 4] if len(cash_outs) >= FEWEST_COMPARED else 0,
        floats=floats,
        closing_counts=closed,
        stocks=stock,
        flows=flows if is_judged else None,
        colours=stock.in_play(chips),
        chips=chips,
        shape=shape,
    )


def scale_of_night(books: Books, entries: Sequence[ChipEntry], flows: Flows) -> Scale:
    """Work out the size of the night from all its entries, which must hold each movement once."""
    stakes = sorted(each.fact.amount for each in entries if each.fact.type == MovementType.STAKE)
    cash_outs = sorted(each.fact.amount for each in entries if each.fact.type == MovementType.CASH_OUT)
    usual = stakes[len(stakes) // 2] if stakes else 0
    return night_scale(books, entries, flows, usual, list(filter(None, cash_outs)))


@dataclass(kw_only=True)
class Evidence:
    """What a check looks at: the whole night, or for a form the entries of one guest or table."""

    books: Books
    words: Wording
    settled: set[str]
    """The keys of the questions that have been answered."""
    entries: list[ChipEntry]
    """The chip entries, with void ones and second counts."""
    counted: list[ChipEntry]
    """The entries that count, one for each movement."""
    scale: Scale
    arrived: set[str] | None
    """The badges that were checked in, or None if nobody was or this laptop may not have heard."""
    questions: list[Question] = field(default_factory=list)
    """The open questions that earlier checks have found."""
    trays_over: list[Lead] = field(default_factory=list)
    """The trays that hold more than their rounds say. A form knows nothing of rounds."""
    proven: set[str] = field(default_factory=set)
    """The subjects of the entries of trays that agree with their rounds."""
