"""Making chip entries, confirming the other side's, and correcting them."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.event.books.books import Books, Change
from dealerdesk.event.books.details import night_shape
from dealerdesk.event.books.tables import BANK, current_table_names, table_changes
from dealerdesk.event.chips.ledger import Ledger
from dealerdesk.event.chips.movements import (
    WITH_GUEST,
    WITH_SLIP,
    ChipEntry,
    Movement,
    MovementType,
    changed_entry,
    clean_slip,
    reopening,
    slip_text,
    some_counts,
    voiding,
)
from dealerdesk.event.chips.sides import matched
from dealerdesk.event.guests.editing import naming_guests
from dealerdesk.event.guests.roster import guest_label, roster
from dealerdesk.event.rounds.round import next_number
from dealerdesk_db.record import new_id

MAY_BE_EMPTY = (MovementType.CLOSER, MovementType.COUNT, MovementType.CASH_OUT)


def _checked(books: Books, movement: Movement, place: str, subject: str = "") -> Movement:
    """Return the movement tidied for storing, or refuse it with the reason."""
    kind = movement.type
    slip = clean_slip(movement.slip) if kind in WITH_SLIP else ""
    if place == BANK and kind not in WITH_GUEST:
        raise InputError(_("Choose the table."))
    if kind in (MovementType.TOP_UP, MovementType.CASH_OUT) and not movement.guest:
        raise InputError(_("Say which guest."))
    if not movement.amount and kind not in MAY_BE_EMPTY:
        raise InputError(_("Enter the chips."))
    ledger = Ledger.of(books)
    if slip and any(
        (other.fact.slip, other.fact.by_table) == (slip, movement.by_table) and other.subject != subject
        for other in ledger.of_table(place, kind)
    ):
        raise InputError(_("Slip {slip} has already been entered on this side.").format(slip=slip_text(slip)))
    if kind == MovementType.STAKE and any(
        other.subject != subject for other in ledger.of_guest(movement.guest, kind)
    ):
        text = _("{badge} already has a starting stake. Enter a top-up instead.")
        raise InputError(text.format(badge=guest_label(books, movement.guest)))
    return replace(movement, slip=slip, counts=some_counts(movement.counts))


def is_tables_side(books: Books, place: str) -> bool:
    """Return whether an entry made here is the table's count. With one laptop, all are the bank's."""
    return place == books.table and not night_shape(books).one_laptop


def new_entry(books: Books, place: str, movement: Movement) -> Change:
    """Return the change that would store a movement from this laptop, without writing it."""
    mine = replace(movement, by_table=is_tables_side(books, place), dealer=books.dealer)
    if place == books.table and mine.type != MovementType.CASH_OUT:
        mine = replace(mine, last_round=next_number(books) - 1)
    return Change(_checked(books, mine, place), new_id(), place)


def write_entries(books: Books, entries: Sequence[Change]) -> None:
    """Write entries, after the records of any table or guest that they are the first to name."""
    at_own_table = any(entry.place == books.table for entry in entries)
    guests = naming_guests(books, (each.fact.guest for each in entries if isinstance(each.fact, Movement)))
    books.write([*(table_changes(books) if at_own_table else ()), *guests, *entries])


def enter_movement(books: Books, place: str, movement: Movement) -> ChipEntry:
    entry = new_entry(books, place, movement)
    write_entries(books, [entry])
    return Ledger.of(books).versions[entry.subject]


def correct_movement(books: Books, entry: ChipEntry, place: str, movement: Movement, reason: str) -> None:
    kept = replace(
        entry.fact,
        type=movement.type,
        counts=movement.counts,
        total=movement.total,
        guest=movement.guest,
        slip=movement.slip,
        void=False,
        bag=entry.fact.bag and movement.type == MovementType.STAKE,
        # A table's laptop speaks only for its own table.
        by_table=entry.fact.by_table if place == entry.place else is_tables_side(books, place),
    )
    write_entries(books, [changed_entry(entry, _checked(books, kept, place, entry.subject), reason, place)])


def void_movement(books: Books, entry: ChipEntry, reason: str) -> None:
    """Void an entry. If the other side entered the movement too, that becomes a question."""
    if entry.fact.void:
        raise InputError(_("This entry is already void."))
    books.write(voiding([entry], reason))


def reopen_table(books: Books, table: str) -> None:
    closing_counts = Ledger.of(books).of_table(table, MovementType.CLOSER)
    if not closing_counts:
        raise InputError(_("This table is already open."))
    books.write(reopening(closing_counts))


def guests_without_stake(books: Books) -> list[str]:
    ledger = Ledger.of(books)
    return [badge for badge in roster(books) if not ledger.of_guest(badge, MovementType.STAKE)]


def issue_stakes(books: Books, place: str, counts: dict[int, int], total: int = 0) -> int:
    """Make up a bag for every guest who has no starting stake, and return how many that was."""
    bag = Movement(
        type=MovementType.STAKE, counts=counts, total=total, by_table=is_tables_side(books, place), bag=True
    )
    bag = _checked(books, bag, place)
    badges = guests_without_stake(books)
    write_entries(books, [Change(replace(bag, guest=badge), new_id(), place) for badge in badges])
    return len(badges)


def tables_without_float(books: Books) -> list[str]:
    ledger = Ledger.of(books)
    return [table for table in current_table_names(books) if not ledger.of_table(table, MovementType.OPENER)]


def issue_floats(books: Books, floats: Mapping[str, Mapping[int, int]]) -> None:
    """Enter an opening float for each table, given its chips under the table's id."""
    entries = [
        new_entry(books, table, Movement(type=MovementType.OPENER, counts=dict(counts)))
        for table, counts in floats.items()
    ]
    write_entries(books, entries)


def unconfirmed(books: Books, place: str, kind: MovementType) -> list[ChipEntry]:
    """Return the table's entries of this kind that the other side has made, and this side has not."""
    entries = Ledger.of(books).of_table(place, kind) if kind in WITH_SLIP else []
    by_table = is_tables_side(books, place)
    return [sides[0] for sides in matched(entries) if all(each.fact.by_table != by_table for each in sides)]


def is_one_of_several_counts(books: Books, entry: ChipEntry) -> bool:
    """Return whether another entry counts the same chips as this one."""
    entries = Ledger.of(books).of_table(entry.place, entry.fact.type)
    return any(len(sides) > 1 and entry in sides for sides in matched(entries))
