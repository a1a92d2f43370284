"""The steps of a night, of which its shape leaves some out."""

from enum import StrEnum, auto

from dealerdesk.core.i18n import N_
from dealerdesk.event.books.details import Shape


class Chore(StrEnum):
    """The steps of a night, in order. A step of the set-up has the key of its section."""

    EVENT = auto()
    GUESTS = auto()
    STOCK = auto()
    TABLES = auto()
    PRIZES = auto()
    PRINT = auto()
    LAPTOPS = auto()
    DOOR = auto()
    CASH_OUTS = auto()
    CLOSING = auto()
    WINNERS = auto()
    STATEMENT = auto()
    BACKUPS = auto()


CHORES = {
    Chore.EVENT: N_("Event"),
    Chore.GUESTS: N_("Guests"),
    Chore.STOCK: N_("Chips and rules"),
    Chore.TABLES: N_("Tables"),
    Chore.PRIZES: N_("Prize list"),
    Chore.PRINT: N_("Print"),
    Chore.LAPTOPS: N_("Laptops"),
    Chore.DOOR: N_("The door"),
    Chore.CASH_OUTS: N_("Cash-outs"),
    Chore.CLOSING: N_("Closing counts"),
    Chore.WINNERS: N_("Winners"),
    Chore.STATEMENT: N_("Statement"),
    Chore.BACKUPS: N_("Handing back"),
}


def chores(shape: Shape) -> list[Chore]:
    left_out: set[Chore] = set()
    if shape.winners_only:
        left_out |= {Chore.STOCK, Chore.DOOR, Chore.CLOSING, Chore.STATEMENT}
    if shape.one_laptop:
        left_out.add(Chore.LAPTOPS)
    if shape.winners_only and shape.one_laptop:
        left_out.add(Chore.TABLES)
    return [chore for chore in Chore if chore not in left_out]
