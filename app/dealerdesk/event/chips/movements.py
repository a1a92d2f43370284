"""Chips moving between the bank, the tables and the guests, counted by denomination."""

import secrets
from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import Annotated, ClassVar

from msgspec import Meta
from msgspec.structs import replace

from dealerdesk.core.chips import amount_text
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import N_, _
from dealerdesk.core.schema import MAX_NAME, Fact, Name, PositiveAmount
from dealerdesk.core.text import plain
from dealerdesk.event.books.books import Books, Change
from dealerdesk.event.books.tables import BANK, table_changes
from dealerdesk.event.books.versions import Version, precedence
from dealerdesk.event.guests.roster import roster
from dealerdesk.event.rounds.round import MAX_REASON, Reason, need_reason, next_number
from dealerdesk_db.record import new_id

MAX_COUNT = 10_000_000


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
    MovementType.OPENER: N_("Opener"),
    MovementType.FILL: N_("Fill"),
    MovementType.CREDIT: N_("Credit"),
    MovementType.COUNT: N_("Tray count"),
    MovementType.CLOSER: N_("Closer"),
    MovementType.STAKE: N_("Starting stake"),
    MovementType.TOP_UP: N_("Top-up"),
    MovementType.CASH_OUT: N_("Cash-out"),
}
TO_TABLE = (MovementType.OPENER, MovementType.FILL)
FROM_TABLE = (MovementType.CREDIT, MovementType.CLOSER)
WITH_SLIP = (*TO_TABLE, *FROM_TABLE)
TO_GUEST = (MovementType.STAKE, MovementType.TOP_UP)
WITH_GUEST = (*TO_GUEST, MovementType.CASH_OUT)


class Movement(Fact, frozen=True, kw_only=True):
    """Its place is the table whose tray it concerns, or where the guest stood."""

    KIND: ClassVar[str] = "movement"
    type: MovementType
    counts: dict[PositiveAmount, Annotated[int, Meta(ge=0, le=MAX_COUNT)]]
    guest: Name = ""
    slip: Name = ""
    by_table: bool = False
    """Entered on the table's own laptop, not at the bank."""
    adds: bool = False
    """A further cash-out that is meant to count beside the guest's first."""
    last_round: int | None = None
    """If it was entered at its table: the number of the round before it."""
    dealer: Name = ""
    void: bool = False
    reason: Reason = ""

    @property
    def amount(self) -> int:
        return counts_total(self.counts)


ChipEntry = Version[Movement]


def counts_total(counts: Mapping[int, int]) -> int:
    return sum(value * count for value, count in counts.items())


def counts_text(counts: Mapping[int, int]) -> str:
    return ", ".join(f"{amount_text(value)}×{count}" for value, count in sorted(counts.items(), reverse=True))


def clean_slip(typed: str) -> str:
    return "".join(filter(str.isalnum, plain(typed))).upper()[:MAX_NAME]


def slip_text(slip: str) -> str:
    return f"{slip[:4]}-{slip[4:]}" if len(slip) == 8 and slip.isdecimal() else slip


def all_movements(books: Books) -> list[ChipEntry]:
    """Void ones too, oldest first."""
    return sorted(books.all(Movement).values(), key=lambda entry: (entry.since, entry.subject))


def by_slip(entries: Iterable[ChipEntry]) -> dict[str, list[ChipEntry]]:
    """The sides of each movement that is not void. The one that stands, the table's, comes first."""
    slips: dict[str, list[ChipEntry]] = {}
    for entry in entries:
        if not entry.fact.void:
            slips.setdefault(entry.fact.slip or entry.subject, []).append(entry)
    for sides in slips.values():
        sides.sort(key=lambda entry: (not entry.fact.by_table, precedence(entry.record)))
    return slips


def counted(entries: Iterable[ChipEntry]) -> list[ChipEntry]:
    """Each movement once, however many sides entered it."""
    return sorted(
        (sides[0] for sides in by_slip(entries).values()), key=lambda entry: (entry.since, entry.subject)
    )


def cash_outs(entries: Iterable[ChipEntry], badge: str) -> list[ChipEntry]:
    return [
        e
        for e in entries
        if e.fact.type == MovementType.CASH_OUT and e.fact.guest == badge and not e.fact.void
    ]


def closers(entries: Iterable[ChipEntry], table: str) -> list[ChipEntry]:
    return [e for e in entries if e.fact.type == MovementType.CLOSER and e.place == table and not e.fact.void]


def _checked(movement: Movement, place: str, others: list[ChipEntry]) -> Movement:
    kind = movement.type
    slip = clean_slip(movement.slip) if kind in WITH_SLIP else ""
    if place == BANK and kind not in WITH_GUEST:
        raise InputError(_("Choose the table."))
    if kind in (MovementType.TOP_UP, MovementType.CASH_OUT) and not movement.guest:
        raise InputError(_("Enter the guest's badge."))
    if not movement.amount and kind not in (MovementType.CLOSER, MovementType.COUNT, MovementType.CASH_OUT):
        raise InputError(_("Enter how many chips of each colour."))
    standing = [entry for entry in others if not entry.fact.void]
    if slip and any((e.fact.slip, e.fact.by_table) == (slip, movement.by_table) for e in standing):
        raise InputError(_("Slip {slip} has already been entered on this side.").format(slip=slip_text(slip)))
    if kind == MovementType.CLOSER and any(
        e.fact.by_table == movement.by_table for e in closers(standing, place)
    ):
        raise InputError(_("This table is already closed. Reopen it, or correct its closer."))
    if (
        kind == MovementType.STAKE
        and movement.guest
        and any((e.fact.type, e.fact.guest) == (kind, movement.guest) for e in standing)
    ):
        raise InputError(
            _("{badge} already has a starting stake. Enter a top-up instead.").format(badge=movement.guest)
        )
    if kind in WITH_SLIP and not slip:
        # Random, because laptops that never meet must not give out the same number.
        slip = str(10**7 + secrets.randbelow(9 * 10**7))
    return replace(
        movement, slip=slip, counts={value: count for value, count in movement.counts.items() if count}
    )


def enter_movement(
    books: Books, place: str, movement: Movement, known: list[ChipEntry] | None = None
) -> Movement:
    """Returns it as stored, with its slip number. `known` is `all_movements`, if the caller has it."""
    mine = replace(movement, by_table=place == books.table, dealer=books.dealer)
    if mine.by_table and mine.type != MovementType.CASH_OUT:
        mine = replace(mine, last_round=next_number(books) - 1)
    stored = _checked(mine, place, all_movements(books) if known is None else known)
    books.write([*(table_changes(books) if mine.by_table else ()), Change(stored, new_id(), place)])
    return stored


def correct_movement(books: Books, entry: ChipEntry, place: str, movement: Movement, reason: str) -> None:
    others = [other for other in all_movements(books) if other.subject != entry.subject]
    kept = replace(
        entry.fact,
        type=movement.type,
        counts=movement.counts,
        guest=movement.guest,
        slip=movement.slip,
        void=False,
    )
    corrected = replace(_checked(kept, place, others), reason=need_reason(reason)[:MAX_REASON])
    books.write([Change(corrected, entry.subject, place, seen=entry.record)])


def voiding(entries: Iterable[ChipEntry], reason: str) -> list[Change]:
    reason = need_reason(reason)[:MAX_REASON]
    return [
        Change(replace(entry.fact, void=True, reason=reason), entry.subject, entry.place, seen=entry.record)
        for entry in entries
    ]


def void_movement(books: Books, entry: ChipEntry, reason: str) -> None:
    """Voids both sides of its slip."""
    sides = by_slip(all_movements(books)).get(entry.fact.slip or entry.subject)
    if not sides or entry.fact.void:
        raise InputError(_("This entry is already void."))
    books.write(voiding([entry, *(side for side in sides if side.subject != entry.subject)], reason))


def replace_cash_out(books: Books, place: str, movement: Movement) -> Movement:
    earlier = cash_outs(all_movements(books), movement.guest)
    stored = _checked(replace(movement, by_table=place == books.table, dealer=books.dealer), place, [])
    first = table_changes(books) if stored.by_table else []
    books.write([*first, *voiding(earlier, N_("Replaced by a new count")), Change(stored, new_id(), place)])
    return stored


def add_cash_out(books: Books, place: str, movement: Movement) -> Movement:
    return enter_movement(books, place, replace(movement, adds=True))


def reopen_table(books: Books, table: str) -> None:
    """The closer's chips are back in play, so it becomes a tray count. The closer stays in the log."""
    sides = sorted(closers(all_movements(books), table), key=lambda entry: not entry.fact.by_table)
    if not sides:
        raise InputError(_("This table is already open."))
    first, *other_sides = sides
    count = replace(first.fact, type=MovementType.COUNT, slip="", reason=N_("Table reopened"))
    books.write([Change(count, first.subject, table), *voiding(other_sides, N_("Table reopened"))])


def guests_without_stake(books: Books) -> list[str]:
    staked = {
        e.fact.guest for e in all_movements(books) if e.fact.type == MovementType.STAKE and not e.fact.void
    }
    return [badge for badge in roster(books) if badge not in staked]


def issue_stakes(books: Books, place: str, counts: dict[int, int]) -> int:
    """Gives a starting stake to every guest who has none, and returns how many that was."""
    stake = _checked(
        Movement(type=MovementType.STAKE, counts=counts, by_table=place == books.table), place, []
    )
    badges = guests_without_stake(books)
    first = table_changes(books) if stake.by_table else []
    books.write([*first, *(Change(replace(stake, guest=badge), new_id(), place) for badge in badges)])
    return len(badges)
