"""Which entries are counts of the same chips, so that each movement counts once."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from dealerdesk.event.chips.movements import ONCE_A_TABLE, WITH_SLIP, ChipEntry, MovementType, some_counts

Sides = list[ChipEntry]
"""The entries of one movement. The one that stands, the table's, comes first."""


def _in_order(entries: Iterable[ChipEntry]) -> Sides:
    return sorted(entries, key=lambda entry: (not entry.fact.by_table, entry.since, entry.subject))


def agree(first: ChipEntry, second: ChipEntry) -> bool:
    """Return whether two entries count the same chips: by colour, or by value if either is a total."""
    if first.fact.total or second.fact.total:
        return first.fact.amount == second.fact.amount
    return some_counts(first.fact.counts) == some_counts(second.fact.counts)


def _paired_by_count(alone: list[ChipEntry]) -> Iterator[Sides]:
    """Pair equal counts from the two sides as one movement, unless both carry a slip number."""
    # Those with a number or with colours go first, since they have fewer entries to pair with.
    at_bank: dict[int, list[ChipEntry]] = defaultdict(list)
    ordered = sorted(_in_order(alone), key=lambda entry: (not entry.fact.slip, entry.fact.total))
    for entry in ordered:
        if not entry.fact.by_table:
            at_bank[entry.fact.amount].append(entry)
    for entry in ordered:
        if entry.fact.by_table:
            equal = at_bank[entry.fact.amount]
            may_pair = (other for other in equal if not (other.fact.slip and entry.fact.slip))
            twin = next((other for other in may_pair if agree(other, entry)), None)
            if twin:
                equal.remove(twin)
            yield [entry, twin] if twin else [entry]
    yield from ([entry] for unpaired in at_bank.values() for entry in unpaired)


def _fills_or_returns(entries: list[ChipEntry]) -> Iterator[Sides]:
    """Group one table's fills, or its returns, into movements: by slip number and then by count."""
    by_slip = defaultdict(list)
    for entry in entries:
        by_slip[entry.fact.slip or entry.subject].append(entry)
    yield from (_in_order(sides) for sides in by_slip.values() if len(sides) > 1)
    yield from _paired_by_count([sides[0] for sides in by_slip.values() if len(sides) == 1])


def matched(entries: Iterable[ChipEntry]) -> list[Sides]:
    """Group the entries that are not void into movements, oldest first."""
    found: list[Sides] = []
    of_trays: dict[tuple[str, MovementType], list[ChipEntry]] = defaultdict(list)
    for entry in entries:
        if entry.fact.void:
            continue
        if entry.fact.type in WITH_SLIP:
            of_trays[entry.place, entry.fact.type].append(entry)
        else:
            found.append([entry])
    for (_place, kind), alike in of_trays.items():
        found += [_in_order(alike)] if kind in ONCE_A_TABLE else _fills_or_returns(alike)
    return sorted(found, key=lambda sides: (sides[0].since, sides[0].subject))


def counted(entries: Iterable[ChipEntry]) -> list[ChipEntry]:
    """Return one entry for each movement, however many times it was entered."""
    return [sides[0] for sides in matched(entries)]


def by_entry(movements: Iterable[Sides]) -> dict[str, Sides]:
    """Return each entry's movement, under the entry's subject."""
    return {entry.subject: sides for sides in movements for entry in sides}
