"""What left the bank and what came back, beside the bank's own counts."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from dealerdesk.event.chips.movements import ChipEntry, Flows, counts_less, counts_total
from dealerdesk.event.chips.stock import Stocks


class Balance(NamedTuple):
    """The entries' totals beside the bank's counts. Colours are compared only if every entry has them."""

    flows: Flows
    unclaimed: Flows
    """The bags that are still at the bank."""
    stock: Stocks
    miscounted: int = 0
    """How much more is not back by the entries than is missing by the bank's count."""
    miscount: Mapping[int, int] = {}
    """That difference by colour, where it is known."""

    @property
    def is_counted(self) -> bool:
        return bool(self.stock.at_start and self.stock.after)

    @property
    def has_colours(self) -> bool:
        return not self.flows.totals

    @property
    def not_back(self) -> dict[int, int]:
        return counts_less(self.flows.out, self.flows.back)

    @property
    def missing(self) -> dict[int, int] | None:
        """The missing chips, by the bank's count if there is one. A colour that is over is negative."""
        if self.is_counted:
            return counts_less(self.stock.at_start, self.stock.after)
        return counts_less(self.not_back, self.unclaimed.out) if self.has_colours else None

    @property
    def shortage(self) -> int:
        """The value that is missing. An unclaimed bag is part of it, unless the bank has counted."""
        return counts_total(self.missing or {}) if self.is_counted else self.flows.unreturned

    @property
    def was_changed_up(self) -> bool:
        """Whether some colours are over and others short, so that no one colour can be called missing."""
        counts = (self.missing or {}).values()
        return min(counts, default=0) < 0 < max(counts, default=0)

    @property
    def lost(self) -> dict[int, int]:
        """The chips that the night is short by, or none if they cannot be named."""
        missing = self.missing or {}
        return missing if counts_total(missing) == self.shortage > 0 and not self.was_changed_up else {}


def _chip_count(counts: Mapping[int, int]) -> int:
    return sum(map(abs, counts.values()))


def balance(flows: Flows, unclaimed_bags: Iterable[ChipEntry], stock: Stocks) -> Balance:
    """Set the entries against the bank's count, and work out by how much they were miscounted."""
    found = Balance(flows, Flows().plus(unclaimed_bags), stock)
    if not found.is_counted:
        return found
    # The bank is asked to count the unclaimed bags in, but may plainly have left them out.
    if not found.has_colours:
        left_out = flows.unreturned - found.shortage
        counted_in = left_out - found.unclaimed.unreturned
        return found._replace(miscounted=left_out if 4 * abs(left_out) < abs(counted_in) else counted_in)
    bags_left_out = counts_less(found.not_back, counts_less(stock.at_start, stock.after))
    bags_counted = counts_less(bags_left_out, found.unclaimed.out)
    miscount = bags_left_out if 4 * _chip_count(bags_left_out) < _chip_count(bags_counted) else bags_counted
    # A difference in colours alone is chips that were changed at the bank.
    return found._replace(
        miscounted=counts_total(miscount), miscount=miscount if counts_total(miscount) else {}
    )
