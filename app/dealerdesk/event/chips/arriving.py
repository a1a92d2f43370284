"""Checks guests in with their starting stakes, and works out who came."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import N_, _
from dealerdesk.event.books.books import Books, Change
from dealerdesk.event.books.tables import BANK
from dealerdesk.event.chips.entering import new_entry
from dealerdesk.event.chips.ledger import Ledger
from dealerdesk.event.chips.movements import (
    ChipEntry,
    Movement,
    MovementType,
    counts_total,
    under_one_badge,
    voiding,
)
from dealerdesk.event.chips.sides import agree
from dealerdesk.event.guests.directory import Directory
from dealerdesk.event.guests.door import Arrival, Door, who_came
from dealerdesk.event.guests.editing import naming_guests
from dealerdesk_db.record import new_id

NEVER_CLAIMED = N_("Never claimed")
TAKEN_UNSEEN = N_("Taken without checking in")


class Welcome(NamedTuple):
    """What the door is told about a guest."""

    badge: str
    stake: Mapping[int, int]
    """The chips to hand over. It is empty if they have had them, or their bag was entered as a total."""
    amount: int = 0
    since: int | None = None
    """When they were checked in, if it was earlier."""


def entries_of(books: Books, badge: str, kind: MovementType | None = None) -> list[ChipEntry]:
    """Return a guest's entries that are not void, including those under a record joined to theirs."""
    ledger = Ledger.of(books)
    entries = [
        entry for record in Directory.of(books).records_of(badge) for entry in ledger.of_guest(record, kind)
    ]
    return under_one_badge(entries, Directory.of(books).aliases)


def check_guest_in(books: Books, badge: str, stake: Mapping[int, int]) -> Welcome:
    """Check a guest in and enter their stake, unless they have come already or have a stake."""
    door = Door.of(books)
    if earlier := door.arrived.intersection(Directory.of(books).records_of(badge)):
        return Welcome(badge, {}, 0, door.versions[earlier.pop()].record.at)
    given = entries_of(books, badge, MovementType.STAKE)
    changes = [*naming_guests(books, [badge]), Change(Arrival(), badge)]
    amount = counts_total(stake)
    if given:
        stake = given[0].fact.counts if given[0].fact.bag else {}
        amount = given[0].fact.amount if given[0].fact.bag else 0
    elif stake:
        changes.append(
            new_entry(books, BANK, Movement(type=MovementType.STAKE, counts=dict(stake), guest=badge))
        )
    books.write(changes)
    return Welcome(badge, stake, amount)


def undo_check_in(books: Books, badge: str) -> None:
    """Take a check-in back, with the stake that it entered. A bag made up beforehand stays."""
    arrived = books.some(Arrival, Door.of(books).arrived.intersection(Directory.of(books).records_of(badge)))
    times = {each.record.at for each in arrived.values()}
    with_it = [entry for entry in entries_of(books, badge, MovementType.STAKE) if entry.since in times]
    books.write(
        [
            *(Change(Arrival(undone=True), record) for record in arrived),
            *voiding(with_it, N_("Check-in undone")),
        ]
    )


def return_bags(bags: Sequence[ChipEntry], held: int) -> list[Change]:
    """Return the changes that take unclaimed bags back, given how many the bank really holds.

    Nobody knows whose the others were, so each of those stays out as a starting stake with no guest.
    """
    if held > len(bags):
        text = _("Only {count} bags are unclaimed. Count again, or undo the check-in of whoever left theirs.")
        raise InputError(text.format(count=len(bags)))
    if 0 < held < len(bags) and not all(agree(bag, bags[0]) and bag.place == bags[0].place for bag in bags):
        raise InputError(_("The bags are not all alike. Check in the guests who took theirs, and try again."))
    taken = [
        Change(replace(bag.fact, guest="", bag=False, reason=TAKEN_UNSEEN), new_id(), bag.place)
        for bag in bags[held:]
    ]
    return voiding(bags, NEVER_CLAIMED) + taken


def taken_unseen(entries: Iterable[ChipEntry]) -> list[ChipEntry]:
    """Return the starting stakes that were gone when the bags were counted, and still have no guest."""
    return [each for each in entries if each.fact.reason == TAKEN_UNSEEN and not each.fact.void]


class Attendance(NamedTuple):
    """Who came, and who has still to cash out, as badges in the roster's order."""

    came: list[str]
    not_cashed_out: list[str]
    unclaimed: list[ChipEntry]
    """The starting stakes of those who did not come."""
    taken: list[ChipEntry]
    """The starting stakes that somebody took without checking in."""
    has_door: bool
    """Whether guests were checked in, so that it is known who did not come."""

    @property
    def unseen(self) -> int:
        """How many guests may hold a starting stake, although they were never checked in."""
        return len(self.unclaimed) + len(self.taken)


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
        taken_unseen(entries),
        bool(arrived),
    )
