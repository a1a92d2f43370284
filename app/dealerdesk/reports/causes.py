"""Where to look for a table's variance."""

from collections.abc import Iterator
from itertools import islice, permutations
from typing import NamedTuple

from dealerdesk.core.chips import ChipSet, amount_text, signed_text
from dealerdesk.core.i18n import _
from dealerdesk.core.times import clock_text
from dealerdesk.event.books.books import Books
from dealerdesk.event.chips.movements import TYPES, ChipEntry, MovementType, slip_text
from dealerdesk.event.questions.question import Lead, subjects
from dealerdesk.event.rounds.round import Round
from dealerdesk.event.rounds.scan import RoundRow
from dealerdesk.reports.tables import TableReport, tray_outflow

STACK = 20
FEW_CHIPS = 3
ROUNDS_SEARCHED = 1000
ROUNDS_NAMED = 4


class Cause(NamedTuple):
    """A likely reason for a variance."""

    text: str
    round_number: int | None = None
    """The round to open. Otherwise the table's chip entries are the place to look."""


class Stretch(NamedTuple):
    """The play between two counts of the tray, and the variance that arose in it."""

    start: ChipEntry | None
    end: ChipEntry
    rows: list[RoundRow]
    variance: int


def _is_before(entry: ChipEntry, count: ChipEntry) -> bool:
    """Return whether an entry came before a count, by round number and only then by the clock."""
    if entry.fact.type == MovementType.OPENER:
        return True
    if entry.fact.last_round is None or count.fact.last_round is None:
        return entry.since <= count.since
    return (entry.fact.last_round, entry.since) <= (count.fact.last_round, count.since)


def _rounds_before(rows: list[RoundRow], count: ChipEntry) -> list[RoundRow]:
    last = count.fact.last_round
    return [row for row in rows if (row.since <= count.since if last is None else row.number <= last)]


def stretches(table: TableReport) -> list[Stretch]:
    """Divide a table's play at its tray counts.

    The play stays whole if the bank alone entered a fill or return, since the two clocks may differ.
    """
    moves = [
        entry for entry in table.entries if tray_outflow(entry) and entry.fact.type != MovementType.CLOSER
    ]
    counts = [
        entry for entry in table.entries if entry.fact.type == MovementType.COUNT and entry.fact.by_table
    ]
    if not all(entry.fact.by_table or entry.fact.type == MovementType.OPENER for entry in moves):
        counts = []
    counts.sort(key=lambda count: count.fact.last_round or 0)
    found: list[Stretch] = []
    taken: set[str] = set()
    for count in [*counts, table.closer] if table.closer else counts:
        at_close = count is table.closer
        rows = table.rows if at_close else _rounds_before(table.rows, count)
        moved = sum(tray_outflow(entry) for entry in moves if at_close or _is_before(entry, count))
        so_far = count.fact.amount + moved - sum(row.house or 0 for row in rows)
        before = sum(stretch.variance for stretch in found)
        new_rows = [row for row in rows if row.subject not in taken]
        found.append(Stretch(found[-1].end if found else None, count, new_rows, so_far - before))
        taken.update(row.subject for row in new_rows)
    return found


def _stretch_text(stretch: Stretch) -> str:
    start = clock_text(stretch.start.since) if stretch.start else _("the opening")
    text = _("{amount} arose between {start} and the count at {end}.")
    text = text.format(amount=signed_text(stretch.variance), start=start, end=clock_text(stretch.end.since))
    dealer = stretch.end.fact.dealer
    return text + (" " + _("Dealer: {name}.").format(name=dealer) if dealer else "")


def _movement_causes(table: TableReport, variance: int, chips: ChipSet) -> Iterator[Cause]:
    size = amount_text(abs(variance))
    for entry in table.entries:
        if tray_outflow(entry) == variance:
            what = f"{_(TYPES[entry.fact.type])} {slip_text(entry.fact.slip)}".strip()
            yield Cause(
                _("{entry} is exactly {amount}: it may be entered twice, or never have moved.").format(
                    entry=what, amount=size
                )
            )
            break
    if abs(variance) >= STACK * chips.denominations[0]:
        text = (
            _("A fill of {amount} may never have been recorded.")
            if variance > 0
            else _("A return or stakes of {amount} may have left the tray unrecorded.")
        )
        yield Cause(text.format(amount=size))


def _counting_causes(table: TableReport, closer: ChipEntry, variance: int, chips: ChipSet) -> Iterator[Cause]:
    for value in sorted({value for entry in table.entries for value in entry.fact.counts}, reverse=True):
        count, rest = divmod(abs(variance), value)
        if not rest and (count <= FEW_CHIPS or count == STACK):
            yield Cause(
                _("Count the {value} chips again: the difference is {count} of them.").format(
                    value=amount_text(value), count=count
                )
            )
    for entered, real in permutations(chips.denominations, 2):
        if closer.fact.counts.get(entered, 0) * (entered - real) == variance:
            text = _("The closing count's {entered} chips may really be {real} chips.")
            yield Cause(text.format(entered=amount_text(entered), real=amount_text(real)))


def _bet_causes(books: Books, rows: list[RoundRow], variance: int) -> Iterator[Cause]:
    rounds = books.some(Round, (row.subject for row in rows[-ROUNDS_SEARCHED:]))
    for row in reversed(rows[-ROUNDS_SEARCHED:]):
        result = rounds[row.subject].fact.result
        if row.stands and result and any(transfer.amount == abs(variance) for transfer in result.transfers):
            text = _("Round {number} has a bet or payment of {amount}.")
            yield Cause(text.format(number=row.number, amount=amount_text(abs(variance))), row.number)


def variance_lead(table: TableReport) -> Lead:
    """Say how a tray differs from its rounds, and name the cause if it is the table's own cash-outs."""
    variance = table.variance or 0
    if table.cash_outs_in_tray:
        text = _(
            "{table}: the tray is {amount} over, just what was cashed out there. Was that counted in it?"
        )
    elif variance > 0:
        text = _("{table}: the tray is {amount} over what its rounds say. Check its closing count.")
    else:
        text = _("{table}: the tray is {amount} short of what its rounds say. Check its closing count.")
    text = text.format(table=table.name, amount=amount_text(abs(variance)))
    return Lead(text, subjects(table.closing_counts))


def likely_causes(books: Books, table: TableReport, chips: ChipSet) -> list[Cause]:
    """Suggest where a tracked table's variance arose. Tray counts can show that before it closes."""
    if not table.fully_tracked or table.variance == 0:
        return []
    every = stretches(table)
    suspect = [stretch for stretch in every if stretch.variance]
    causes = (
        [Cause(_stretch_text(stretch)) for stretch in suspect] if len(every) > 1 or not table.closer else []
    )
    if table.cash_outs_in_tray:
        causes.insert(0, Cause(variance_lead(table).text))
    if table.closer and table.variance:
        causes += _movement_causes(table, table.variance, chips)
        causes += _counting_causes(table, table.closer, table.variance, chips)
        rows = [row for stretch in suspect for row in stretch.rows]
        causes += islice(_bet_causes(books, rows, table.variance), ROUNDS_NAMED)
    return causes
