"""What left the bank and what came back, by colour, beside the bank's own counts."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from dealerdesk.event.chips.movements import ChipEntry, bank_direction, chips_in, counts_less
from dealerdesk.event.chips.stock import Stocks


class Balance(NamedTuple):
    """Each field counts chips by denomination."""

    out: Counter[int]
    back: Counter[int]
    unclaimed: Counter[int]
    """In bags that are still at the bank."""
    miscount: dict[int, int]
    """How many more the entries leave out than the bank's count does. Empty if it did not count."""
    stock: Stocks

    @property
    def is_counted(self) -> bool:
        return bool(self.stock.at_start and self.stock.after)

    @property
    def not_back(self) -> dict[int, int]:
        return counts_less(self.out, self.back)

    @property
    def missing(self) -> dict[int, int]:
        """What has really gone, by the bank's count if there is one."""
        if self.is_counted:
            return counts_less(self.stock.at_start, self.stock.after)
        return counts_less(self.not_back, self.unclaimed)

    @property
    def lost(self) -> dict[int, int]:
        """The colours of which some are missing."""
        return {value: count for value, count in self.missing.items() if count > 0}


def _chip_count(counts: Mapping[int, int]) -> int:
    return sum(map(abs, counts.values()))


def balance(entries: Sequence[ChipEntry], unclaimed_bags: Iterable[ChipEntry], stock: Stocks) -> Balance:
    """`entries` has each movement once."""
    flows = Balance(
        out=chips_in(entry for entry in entries if bank_direction(entry) > 0),
        back=chips_in(entry for entry in entries if bank_direction(entry) < 0),
        unclaimed=chips_in(bag for bag in unclaimed_bags if bank_direction(bag)),
        miscount={},
        stock=stock,
    )
    if not flows.is_counted:
        return flows
    bags_left_out = counts_less(flows.not_back, counts_less(stock.at_start, stock.after))
    bags_counted = counts_less(bags_left_out, flows.unclaimed)
    # The bank is asked to count the unclaimed bags in, but may plainly have left them out.
    were_left_out = 4 * _chip_count(bags_left_out) < _chip_count(bags_counted)
    return flows._replace(miscount=bags_left_out if were_left_out else bags_counted)
