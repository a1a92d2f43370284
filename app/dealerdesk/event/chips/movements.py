"""Chips moving between the bank, the tables and the guests, as a count by colour or just a total."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from operator import mul
from typing import Annotated, ClassVar

from msgspec import Meta
from msgspec.structs import replace

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import N_, _
from dealerdesk.core.schema import MAX_NAME, Amount, Fact, Name, PositiveAmount
from dealerdesk.core.text import plain
from dealerdesk.event.books.books import Books, Change, need_reason
from dealerdesk.event.books.tables import BANK
from dealerdesk.event.books.versions import Version
from dealerdesk.event.rounds.round import MAX_REASON, Reason

MAX_COUNT = 10_000_000
REOPENED = N_("Table reopened")

Counts = dict[PositiveAmount, Annotated[int, Meta(ge=0, le=MAX_COUNT)]]
"""How many chips there are of each denomination."""

CASH_OUT_BEGUN = "cash_out_begun"
ENTRY_BEGUN = "entry_begun"
"""The keys under which a laptop remembers a cash-out, or another entry, that is typed and not yet saved."""


class MovementType(StrEnum):
    """What a count of chips was for, under its stored name."""

    OPENER = "opener"
    FILL = "fill"
    CREDIT = "credit"
    CLOSER = "closer"
    COUNT = "count"
    STAKE = "stake"
    TOP_UP = "top-up"
    CASH_OUT = "cash-out"


TYPES: dict[MovementType, str] = {
    MovementType.OPENER: N_("Opening float"),
    MovementType.FILL: N_("Fill"),
    MovementType.CREDIT: N_("Return to bank"),
    MovementType.COUNT: N_("Tray count"),
    MovementType.CLOSER: N_("Closing count"),
    MovementType.STAKE: N_("Starting stake"),
    MovementType.TOP_UP: N_("Top-up"),
    MovementType.CASH_OUT: N_("Cash-out"),
}
TO_TABLE = (MovementType.OPENER, MovementType.FILL)
FROM_TABLE = (MovementType.CREDIT, MovementType.CLOSER)
WITH_SLIP = (*TO_TABLE, *FROM_TABLE)
ONCE_A_TABLE = (MovementType.OPENER, MovementType.CLOSER)
TO_GUEST = (MovementType.STAKE, MovementType.TOP_UP)
WITH_GUEST = (*TO_GUEST, MovementType.CASH_OUT)


class Movement(Fact, frozen=True, kw_only=True):
    """One chip entry. Its place is the table whose tray it concerns, or where the guest stood."""

    KIND: ClassVar[str] = "movement"
    type: MovementType
    counts: Counts
    total: Amount = 0
    """The value of the chips, where they were not counted by colour."""
    guest: Name = ""
    slip: Name = ""
    """The number of a paper slip, which means something only at its own table."""
    by_table: bool = False
    """Whether it was entered on the table's own laptop, and not at the bank."""
    adds: bool = False
    """Whether it is a further cash-out that is meant to count beside the guest's first."""
    bag: bool = False
    """Whether it is a starting stake made up before its guest came, which may never be claimed."""
    last_round: int | None = None
    """The number of the round before it, if it was entered at its table."""
    dealer: Name = ""
    void: bool = False
    reason: Reason = ""

    @property
    def amount(self) -> int:
        return self.total or counts_total(self.counts)


ChipEntry = Version[Movement]


def counts_total(counts: Mapping[int, int]) -> int:
    return sum(map(mul, counts, counts.values()))


def some_counts(counts: Mapping[int, int]) -> dict[int, int]:
    """Return the counts with the largest chip first, and without the colours that have none."""
    return {value: count for value, count in sorted(counts.items(), reverse=True) if count}


def counts_less(first: Mapping[int, int], second: Mapping[int, int]) -> dict[int, int]:
    """Subtract the second count from the first, leaving out the colours in which they agree."""
    return some_counts({value: first.get(value, 0) - second.get(value, 0) for value in {*first, *second}})


def counts_text(counts: Mapping[int, int]) -> str:
    return ", ".join(f"{amount_text(value)}×{count:,}" for value, count in some_counts(counts).items())


def pile_text(value: int, count: int) -> str:
    return _("{count} of the {value}s").format(count=amount_text(count), value=amount_text(value))


def piles_text(counts: Mapping[int, int]) -> str:
    return ", ".join(pile_text(value, count) for value, count in counts.items())


def bank_direction(entry: ChipEntry) -> int:
    """Return 1 if the chips left the bank, −1 if they came back, and 0 for a tray's own stakes or counts."""
    kind = entry.fact.type
    if kind in TO_TABLE or (kind in TO_GUEST and entry.place == BANK):
        return 1
    return -1 if kind in FROM_TABLE or kind == MovementType.CASH_OUT else 0


def at_heirs(entries: Iterable[ChipEntry], heirs: Mapping[str, str]) -> list[ChipEntry]:
    """Move each entry of a removed table to the table that took it over."""
    return [
        replace(entry, record=entry.record._replace(place=heirs[entry.place]))
        if entry.place in heirs
        else entry
        for entry in entries
    ]


def changed_entry(entry: ChipEntry, fact: Movement, reason: str, place: str | None = None) -> Change:
    """Return the change that replaces an entry with a new version, and gives the reason."""
    revised = replace(fact, reason=need_reason(reason)[:MAX_REASON])
    return Change(revised, entry.subject, entry.place if place is None else place, seen=entry.record)


def changing(entries: Iterable[ChipEntry], reason: str, **fields: object) -> list[Change]:
    """Return the changes that give each of the entries these values."""
    return [changed_entry(entry, replace(entry.fact, **fields), reason) for entry in entries]


def clean_slip(typed: str) -> str:
    return "".join(filter(str.isalnum, plain(typed))).upper()[:MAX_NAME]


def slip_text(slip: str) -> str:
    return f"{slip[:4]}-{slip[4:]}" if len(slip) == 8 and slip.isdecimal() else slip


def all_movements(books: Books) -> list[ChipEntry]:
    """Return every chip entry, void ones too, oldest first."""
    return sorted(books.all(Movement).values(), key=lambda entry: (entry.since, entry.subject))


def voiding(entries: Iterable[ChipEntry], reason: str) -> list[Change]:
    return changing(entries, reason, void=True)


def reopening(closing_counts: Iterable[ChipEntry]) -> list[Change]:
    """Return the changes that turn closing counts into tray counts, since their chips are back in play."""
    return changing(closing_counts, REOPENED, type=MovementType.COUNT)


def chips_in(entries: Iterable[ChipEntry]) -> Counter[int]:
    chips: Counter[int] = Counter()
    for entry in entries:
        chips.update(entry.fact.counts)
    return chips


def under_one_badge(entries: Iterable[ChipEntry], aliases: Mapping[str, str]) -> list[ChipEntry]:
    """Move each entry of a guest's joined record to the badge that now stands for the guest."""
    return [
        replace(entry, fact=replace(entry.fact, guest=aliases[entry.fact.guest]))
        if entry.fact.guest in aliases
        else entry
        for entry in entries
    ]


@dataclass
class Flows:
    """The chips that have left the bank and come back, by value and, where entries have them, by colour."""

    unreturned: int = 0
    out: Counter[int] = field(default_factory=Counter)
    back: Counter[int] = field(default_factory=Counter)
    totals: int = 0
    """How many of the entries are only a total. With any, the colours cannot be reconciled."""

    def add(self, entry: ChipEntry, sign: int = 1) -> None:
        """Count an entry in, or with a sign of −1 take it out again."""
        if direction := bank_direction(entry):
            self.unreturned += sign * direction * entry.fact.amount
            self.totals += sign * bool(entry.fact.total)
            colours = self.out if direction > 0 else self.back
            for value, count in entry.fact.counts.items():
                colours[value] += sign * count

    def plus(self, entries: Iterable[ChipEntry]) -> "Flows":
        """Return a copy with these entries added. They must hold each movement once."""
        flows = Flows(self.unreturned, self.out.copy(), self.back.copy(), self.totals)
        for entry in entries:
            flows.add(entry)
        return flows
