"""Who came, who has cashed out, and whose bag was never claimed."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from dealerdesk.event.chips.movements import ChipEntry, MovementType
from dealerdesk.event.guests.door import who_came


class Attendance(NamedTuple):
    """Who came, and who has still to cash out, as badges in the roster's order."""

    came: list[str]
    not_cashed_out: list[str]
    unclaimed: list[ChipEntry]
    """The starting stakes of those who did not come."""
    has_door: bool
    """Whether guests were checked in, so that it is known who did not come."""


def attendance(guests: Collection[str], arrived: set[str], entries: Sequence[ChipEntry]) -> Attendance:
    """Work out who came from the check-ins and the entries, which must hold each movement once."""
    of_guests = [entry for entry in entries if entry.fact.guest]
    seen = {entry.fact.guest for entry in of_guests if not entry.fact.bag}
    everyone = dict.fromkeys([*guests, *sorted({entry.fact.guest for entry in of_guests})])
    present = who_came(everyone.keys(), arrived, seen)
    came = [badge for badge in everyone if badge in present]
    cashed_out = {entry.fact.guest for entry in of_guests if entry.fact.type == MovementType.CASH_OUT}
    return Attendance(
        came,
        [badge for badge in came if badge not in cashed_out],
        [entry for entry in of_guests if entry.fact.guest not in present],
        bool(arrived),
    )
