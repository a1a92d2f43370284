"""What has left the bank and what has come back."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from dealerdesk.event.chips.movements import ChipEntry, bank_direction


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
