"""The report as plain tables, which the screen, the workbook and the PDF all show."""

from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import datetime
from fractions import Fraction
from typing import NamedTuple

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.core.progress import Progress
from dealerdesk.core.text import joined
from dealerdesk.core.times import local_time
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.details import event_title
from dealerdesk.event.books.rule_books import rules_version
from dealerdesk.event.chips.movements import (
    TO_GUEST,
    TYPES,
    WITH_SLIP,
    ChipEntry,
    MovementType,
    by_slip,
    slip_text,
)
from dealerdesk.event.guests.roster import Guest
from dealerdesk.event.laptops.fact_text import side_text
from dealerdesk.event.rounds.log import oldest_first
from dealerdesk.event.rounds.text import notes, reason_text, summary
from dealerdesk.games.registry import GAMES, game_title, warning_texts
from dealerdesk.reports.reconciliation import Report, TableReport

Cell = str | int | Fraction | datetime | None
Row = tuple[Cell, ...]


class Sheet(NamedTuple):
    """One table of the report."""

    title: str
    heading: tuple[str, ...]
    rows: Iterable[Row]
    numeric: range = range(0)
    """The columns that hold figures."""


def cell_text(cell: Cell) -> str:
    if cell is None or isinstance(cell, str):
        return cell or ""
    if isinstance(cell, datetime):
        return f"{cell:%m-%d %H:%M:%S}"
    return amount_text(cell).replace("-", "−")


def report_title(report: Report) -> str:
    return joined(event_title(report.details), report.details.date)


def status_text(report: Report) -> str:
    if report.provisional:
        return _("Provisional. {reasons}").format(reasons=" ".join(report.provisional))
    return _("Final: every table has closed.")


def tracked_text(table: TableReport) -> str:
    """Rounded down, so that 100% means every round."""
    rounds = table.tally.rounds
    return f"{100 * table.tally.tracked // rounds}%" if rounds else "–"


def counted_cell(table: TableReport) -> Cell:
    return _("not closed") if table.counted_win is None else table.counted_win


def logged_cell(table: TableReport) -> Cell:
    return table.logged_win if table.tally.tracked else "–"


def variance_cell(table: TableReport) -> Cell:
    return _("not measured") if table.variance is None else table.variance


def summary_sheet(report: Report) -> Sheet:
    tables = report.tables
    measured = [table.variance for table in tables if table.variance is not None]
    variance = _("Variance ({measured} of {tables} tables measured)").format(
        measured=len(measured), tables=len(tables)
    )
    rows: list[Row] = [
        (_("Rounds"), report.rounds),
        (_("Counted win of the closed tables"), sum(table.counted_win or 0 for table in tables)),
        (_("Logged win of the tracked rounds"), sum(table.logged_win for table in tables)),
        (variance, sum(measured) if measured else _("not measured")),
        (_("Fees"), sum(table.tally.fees for table in tables)),
        (_("Tips"), sum(table.tally.tips for table in tables)),
        (_("Unreturned chips"), report.unreturned),
        (_("Guests cashed out"), len(report.standings.guests)),
        (_("Guests not cashed out"), len(report.not_cashed_out)),
    ]
    return Sheet(_("Summary"), (_("Figure"), _("Value")), rows, range(1, 2))


def wins_sheet(report: Report) -> Sheet:
    heading = (_("Table"), _("Rounds"), _("Tracked"), _("Counted win"), _("Logged win"), _("Variance"))
    rows = [
        (t.name, t.tally.rounds, tracked_text(t), counted_cell(t), logged_cell(t), variance_cell(t))
        for t in report.tables
    ]
    return Sheet(_("Tables"), heading, rows, range(1, 6))


def trays_sheet(report: Report) -> Sheet:
    heading = (_("Table"), _("Opener"), _("Fills"), _("Credits"), _("Stakes handed out"), _("Closer"))
    rows: list[Row] = [
        (
            t.name,
            t.total(MovementType.OPENER),
            t.total(MovementType.FILL),
            t.total(MovementType.CREDIT),
            t.total(*TO_GUEST),
            t.total(MovementType.CLOSER) if t.closer else None,
        )
        for t in report.tables
    ]
    return Sheet(_("Trays"), heading, rows, range(1, 6))


def events_sheet(report: Report) -> Sheet:
    heading = (
        _("Table"),
        _("Fees"),
        _("Tips"),
        _("Voids"),
        _("Corrections"),
        _("Warnings"),
        _("Wrong payments"),
        _("Chip entries changed"),
    )
    changed = Counter(entry.place for entry in report.entries if entry.record.revision)
    rows: list[Row] = [
        (
            t.name,
            t.tally.fees,
            t.tally.tips,
            t.tally.voids,
            t.tally.corrections,
            t.tally.warnings,
            len(t.wrong_payments),
            changed[t.id],
        )
        for t in report.tables
    ]
    return Sheet(_("Fees, tips and mistakes"), heading, rows, range(1, 8))


def tables_sheet(report: Report) -> Sheet:
    """The three views of the tables, side by side."""
    parts = (wins_sheet(report), trays_sheet(report), events_sheet(report))
    first, *others = parts
    heading = first.heading + tuple(title for part in others for title in part.heading[1:])
    rows = [a + b[1:] + c[1:] for a, b, c in zip(*(part.rows for part in parts), strict=True)]
    return Sheet(first.title, heading, rows, range(1, len(heading)))


def wrong_payments_sheet(report: Report) -> Sheet:
    heading = (_("Table"), "#", _("Paid"), _("Due"), _("Badge"), _("The difference"))
    rows = [
        (
            table.name,
            row.number,
            paid.paid,
            paid.due,
            paid.guest,
            paid.ending,
        )
        for table in report.tables
        for row, paid in table.wrong_payments
    ]
    return Sheet(_("Wrong payments"), heading, rows, range(1, 4))


def unreturned_sheet(report: Report) -> Sheet:
    heading = (_("Chip"), _("Left the bank"), _("Came back"), _("Unreturned"), _("Value"))
    counts = report.unreturned_counts
    rows = [
        (value, report.issued[value], report.returned[value], count, value * count)
        for value, count in counts.items()
    ]
    return Sheet(_("Unreturned chips"), heading, rows, range(5))


def not_cashed_out_sheet(report: Report) -> Sheet:
    guests = ((badge, report.guests.get(badge, Guest())) for badge in report.not_cashed_out)
    return Sheet(
        _("Guests not cashed out"),
        (_("Badge"), _("Name"), _("Team")),
        [(b, g.name, g.team) for b, g in guests],
    )


def guests_sheet(report: Report) -> Sheet:
    heading = (
        _("Place"),
        _("Badge"),
        _("Name"),
        _("Team"),
        _("Cash-out"),
        _("Top-ups"),
        _("Score"),
        _("Tickets"),
    )
    return Sheet(_("Guests"), heading, report.standings.guests, range(4, 8))


def teams_sheet(report: Report) -> Sheet:
    heading = (_("Place"), _("Team"), _("Members"), _("Cashed out"), _("Total"), _("Score"))
    return Sheet(_("Teams"), heading, report.standings.teams, range(2, 6))


def draws_sheet(report: Report) -> Sheet:
    heading = ("#", _("Prize"), _("Badge"), _("Name"), _("Ticket"), _("Of tickets"), _("Notes"))
    rows = [
        (
            d.number,
            d.prize,
            d.winner,
            report.guests.get(d.winner, Guest()).name,
            d.ticket,
            d.tickets,
            _("Absent") if d.absent else "",
        )
        for d in report.draws
    ]
    return Sheet(_("Raffle"), heading, rows, range(4, 6))


def entry_notes(entry: ChipEntry, slips: dict[str, list[ChipEntry]]) -> str:
    movement = entry.fact
    if movement.void:
        return joined(_("Void"), reason_text(movement.reason))
    sides = slips[movement.slip or entry.subject]
    side = movement.type in WITH_SLIP and side_text(movement)
    confirmation = len(sides) > 1 and (
        _("confirmed") if entry is sides[0] else _("confirmation, not counted again")
    )
    return joined(confirmation or side, reason_text(movement.reason))


def movements_sheet(report: Report) -> Sheet:
    """A void or replaced entry, or a confirmation, has no amount, so that the column adds up."""
    values = sorted(
        {*report.chips.denominations, *(value for entry in report.entries for value in entry.fact.counts)}
    )
    heading = (
        _("Time"),
        _("Table"),
        _("Entry"),
        _("Badge"),
        _("Slip"),
        _("Notes"),
        _("Amount"),
        *map(amount_text, values),
    )
    slips = by_slip(report.entries)
    standing = {sides[0].record.ref for sides in slips.values()}
    noted = [(entry, entry_notes(entry, slips)) for entry in report.entries]
    noted += [(old, _("Replaced by a later version")) for old in report.replaced]
    rows: list[Row] = [
        (
            local_time(entry.record.at),
            report.names.get(entry.place),
            _(TYPES[entry.fact.type]),
            entry.fact.guest,
            slip_text(entry.fact.slip),
            note,
            entry.fact.amount if entry.record.ref in standing else None,
            *map(entry.fact.counts.get, values),
        )
        for entry, note in sorted(
            noted, key=lambda pair: (pair[0].since, pair[0].subject, pair[0].record.revision)
        )
    ]
    return Sheet(_("Chip movements"), heading, rows, range(6, len(heading)))


def rounds_sheet(report: Report, books: Books, progress: Progress) -> Sheet:
    """Its rows are read from the books as they are written out."""

    def rows() -> Iterator[Row]:
        for version in oldest_first(books, progress):
            logged = version.fact
            house = rules_version(books, logged.rules).house
            stakes = logged.play.stakes(house.of(GAMES[logged.play.game]))
            warnings = warning_texts(logged.play, logged.result)
            yield (
                local_time(version.since),
                report.names.get(version.place),
                game_title(logged.play.game),
                summary(logged),
                logged.number,
                None if stakes is None else len(stakes),
                None if stakes is None else sum(stakes),
                logged.house,
                logged.dealer,
                joined(*notes(logged), *warnings, logged.result and reason_text(logged.reason)),
            )

    heading = (
        _("Time"),
        _("Table"),
        _("Game"),
        _("Result"),
        "#",
        _("Bets"),
        _("Staked"),
        _("House"),
        _("Dealer"),
        _("Notes"),
    )
    return Sheet(_("Rounds"), heading, rows(), range(4, 8))
