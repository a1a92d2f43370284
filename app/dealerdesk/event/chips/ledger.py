"""The chip entries so far, by table and by guest."""

from bisect import bisect_left, insort
from collections import Counter, defaultdict

from dealerdesk.event.books.books import Follower
from dealerdesk.event.chips.movements import (
    WITH_GUEST,
    ChipEntry,
    Flows,
    Movement,
    MovementType,
    some_counts,
)


class Ledger(Follower[Movement]):
    """The chip entries, kept in memory with the running totals that a new entry is checked against."""

    _kind = Movement

    def __init__(self) -> None:
        super().__init__()
        self._of_tables: dict[str, dict[str, ChipEntry]] = defaultdict(dict)
        self._of_guests: dict[str, dict[str, ChipEntry]] = defaultdict(dict)
        self.with_guests = Flows()
        self.cash_outs: list[int] = []
        """The amounts of the cash-outs above 0, smallest first."""
        self.stakes: Counter[tuple[tuple[int, int], ...]] = Counter()
        """How many starting stakes were made up in each way."""
        self.cashed_out: set[str] = set()
        self.seen: set[str] = set()
        """The badges whose entries show that they came."""

    def _tally(self, entry: ChipEntry, sign: int) -> None:
        fact = entry.fact
        if fact.void or fact.type not in WITH_GUEST:
            return
        self.with_guests.add(entry, sign)
        if fact.type == MovementType.CASH_OUT and (amount := fact.amount):
            if sign > 0:
                insort(self.cash_outs, amount)
            else:
                del self.cash_outs[bisect_left(self.cash_outs, amount)]
        if fact.type == MovementType.STAKE:
            self.stakes[tuple(some_counts(fact.counts).items())] += sign

    def _shelf(self, entry: ChipEntry) -> dict[str, ChipEntry]:
        is_guests = entry.fact.type in WITH_GUEST
        return self._of_guests[entry.fact.guest] if is_guests else self._of_tables[entry.place]

    def _mark(self, fact: Movement) -> None:
        if fact.void or fact.type not in WITH_GUEST:
            return
        if fact.type == MovementType.CASH_OUT:
            self.cashed_out.add(fact.guest)
        if not fact.bag:
            self.seen.add(fact.guest)

    def _replace(self, old: ChipEntry | None, new: ChipEntry) -> None:
        if old:
            self._tally(old, -1)
            del self._shelf(old)[old.subject]
            self.cashed_out.discard(old.fact.guest)
            self.seen.discard(old.fact.guest)
            for entry in self.of_guest(old.fact.guest):
                self._mark(entry.fact)
        self._tally(new, 1)
        self._shelf(new)[new.subject] = new
        if new.fact.guest:
            self._mark(new.fact)

    def of_guest(self, badge: str, kind: MovementType | None = None) -> list[ChipEntry]:
        """Return a guest's entries, of one kind if it is given, without the void ones."""
        entries = self._of_guests.get(badge, {}).values() if badge else ()
        return [entry for entry in entries if not entry.fact.void and kind in (None, entry.fact.type)]

    def of_table(self, table: str, kind: MovementType) -> list[ChipEntry]:
        """Return a table's entries of a kind, without the void ones."""
        entries = self._of_tables.get(table, {}).values()
        return [entry for entry in entries if entry.fact.type == kind and not entry.fact.void]

    @property
    def of_trays(self) -> dict[str, ChipEntry]:
        """The entries that are not a guest's, by subject, void ones too. They are always few."""
        return {subject: entry for shelf in self._of_tables.values() for subject, entry in shelf.items()}

    def usual_stake(self) -> dict[int, int]:
        """Return the chips of the commonest starting stake, or none if no stake has been given."""
        return next((dict(counts) for counts, times in self.stakes.most_common(1) if times), {})
