"""The report as plain tables, which the screen, the workbook and the PDF all show."""

from collections.abc import Collection, Iterable, Iterator, Sequence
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
from dealerdesk.event.books.tables import place_names
from dealerdesk.event.chips.movements import (
    TYPES,
    WITH_SLIP,
    ChipEntry,
    MovementType,
    counts_total,
    slip_text,
    some_counts,
)
from dealerdesk.event.chips.sides import agree, by_entry
from dealerdesk.event.guests.roster import Guest, public_name, worn_number
from dealerdesk.event.laptops.fact_text import side_text
from dealerdesk.event.prizes.raffle import Draw
from dealerdesk.event.questions.question import Question
from dealerdesk.event.rounds.log import oldest_first
from dealerdesk.event.rounds.text import notes, reason_text, summary
from dealerdesk.games.registry import GAMES, game_title, warning_texts
from dealerdesk.reports.report import Report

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
    """Return the night's name and date. A night that was given no date has that of its first cash-out."""
    times = [each.since for each in report.counted if each.fact.type == MovementType.CASH_OUT]
    date = f"{local_time(min(times)):%Y-%m-%d}" if times else ""
    return joined(event_title(report.details), report.details.date or date)


def without_empty_columns(sheet: Sheet) -> Sheet:
    """Drop the columns with nothing in them, which are noise to a reader."""
    rows = list(sheet.rows)
    kept = [index for index in range(len(sheet.heading)) if not index or any(row[index] for row in rows)]
    numeric = [place for place, index in enumerate(kept) if index in sheet.numeric]
    return Sheet(
        sheet.title,
        tuple(sheet.heading[index] for index in kept),
        [tuple(row[index] for index in kept) for row in rows] if kept[1:] else [],
        range(numeric[0], numeric[-1] + 1) if numeric else range(0),
    )


def missing_sheet(report: Report) -> Sheet:
    """List the chips that went out, came back and are missing, by colour."""
    found = report.balance
    flows = found.flows
    missing = found.missing
    rows: list[Row] = []
    if missing is not None and not report.shape.winners_only:
        for value in some_counts(flows.out + flows.back) | missing:
            moved = (flows.out[value], flows.back[value]) if found.has_colours else (None, None)
            rows.append((value, *moved, missing.get(value, 0), value * missing.get(value, 0)))
        if bags := found.shortage - counts_total(missing):
            rows.append((_("Never claimed"), None, None, None, bags))
        rows.append((_("Total"), None, None, None, found.shortage))
    heading = (_("Chip"), _("Out"), _("Back"), _("Short, or over (−)"), _("Value"))
    return Sheet(_("Chips by colour"), heading, rows, range(5))


def questions_sheet(report: Report, stated: Collection[tuple[Question, str]] = ()) -> Sheet:
    """List the questions and their answers, but for those that the same paper has `stated` already."""
    rows: list[Row] = [(question.text, _("Not answered yet")) for question in report.questions]
    answered = (each for each in report.dismissed if each not in stated)
    rows += [(question.text, given or _("Left as it is")) for question, given in answered]
    rows += [(text, "") for text in report.given_up]
    return Sheet(_("Questions"), (_("Question"), _("Answer")), rows)


def wrong_payments_sheet(report: Report) -> Sheet:
    heading = (_("Table"), "#", _("Paid"), _("Due"), _("Guest"), _("The difference"))
    rows = [
        (table.name, row.number, paid.paid, paid.due, report.words.guest(paid.guest or ""), paid.ending)
        for table in report.tables
        for row, paid in table.wrong_payments
    ]
    return Sheet(_("Wrong payments"), heading, rows, range(1, 4))


def _guest_cells(report: Report, badge: str) -> Row:
    """Return the number on a guest's badge, their name and their team."""
    guest = report.guests.get(badge, Guest())
    number = worn_number(report.guests, badge)
    name = public_name(report.guests, badge)
    return "" if number == name else number, name, guest.team


def not_cashed_out_sheet(report: Report) -> Sheet:
    return Sheet(
        _("Guests not cashed out"),
        (_("Badge"), _("Name"), _("Team")),
        [_guest_cells(report, badge) for badge in report.attendance.not_cashed_out],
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
    rows = [
        (each.place, *_guest_cells(report, each.badge), each.cash_out, each.top_ups, each.score, each.tickets)
        for each in report.standings.guests
    ]
    return Sheet(_("Guests"), heading, rows, range(4, 8))


def teams_sheet(report: Report) -> Sheet:
    heading = (_("Place"), _("Team"), _("Members"), _("Cashed out"), _("Total"), _("Score"))
    return Sheet(_("Teams"), heading, report.standings.teams, range(2, 6))


def ranking_sheets(report: Report) -> list[Sheet]:
    """Return the guests' and the teams' rankings for a reader, without columns that only repeat the score."""
    brief = []
    for sheet, source in ((guests_sheet(report), _("Cash-out")), (teams_sheet(report), _("Total"))):
        at = sheet.heading.index(source)
        if all(row[at] == row[sheet.heading.index(_("Score"))] for row in sheet.rows):
            sheet = sheet._replace(rows=[(*row[:at], None, *row[at + 1 :]) for row in sheet.rows])
        brief.append(without_empty_columns(sheet))
    return brief


def draw_notes(draw: Draw) -> str:
    return joined(draw.absent and _("Absent"), draw.void and _("Void"), reason_text(draw.void))


def draws_sheet(report: Report) -> Sheet:
    heading = ("#", _("Prize"), _("Badge"), _("Name"), _("Ticket"), _("Of tickets"), _("Notes"))
    rows = [
        (d.number, d.prize, *_guest_cells(report, d.winner)[:2], d.ticket, d.tickets, draw_notes(d))
        for d in report.draws
    ]
    return Sheet(_("Raffle"), heading, rows, range(4, 6))


def entry_notes(entry: ChipEntry, sides: Sequence[ChipEntry]) -> str:
    """Say whether an entry counts. It has no `sides` while a question keeps it from counting."""
    movement = entry.fact
    if movement.void:
        note = _("Void")
    elif not sides:
        note = _("in question, not counted")
    elif not all(agree(side, entry) for side in sides):
        note = _("the counts differ")
    elif len(sides) > 1:
        note = _("confirmed") if entry.subject == sides[0].subject else _("counts once")
    else:
        note = side_text(movement) if movement.type in WITH_SLIP else ""
    return joined(note, reason_text(movement.reason))


def movements_sheet(report: Report) -> Sheet:
    """List every chip entry. Only those that count have an amount, so that the column adds up."""
    values = sorted(
        {*report.chips.denominations, *(value for entry in report.entries for value in entry.fact.counts)},
        reverse=True,
    )
    heading = (
        _("Time"),
        _("Table"),
        _("Entry"),
        _("Guest"),
        _("Slip"),
        _("Notes"),
        _("Amount"),
        *map(amount_text, values),
    )
    sides_of = by_entry(report.movements)
    counted = {sides[0].record.ref for sides in report.movements}
    noted = [(entry, entry_notes(entry, sides_of.get(entry.subject, ()))) for entry in report.entries]
    noted += [(old, _("Replaced by a later version")) for old in report.replaced]
    rows: list[Row] = [
        (
            local_time(entry.record.at),
            report.words.places.get(entry.place),
            _(TYPES[entry.fact.type]),
            report.words.guest(entry.fact.guest),
            slip_text(entry.fact.slip),
            note,
            entry.fact.amount if entry.record.ref in counted else None,
            *map(entry.fact.counts.get, values),
        )
        for entry, note in sorted(
            noted, key=lambda pair: (pair[0].since, pair[0].subject, pair[0].record.revision)
        )
    ]
    return Sheet(_("Chip movements"), heading, rows, range(6, len(heading)))


def rounds_sheet(books: Books, progress: Progress) -> Sheet:
    """List every round, reading each from the books as it is written out."""
    names = place_names(books)
    titles = {key: game_title(key) for key in GAMES}

    def rows() -> Iterator[Row]:
        for version in oldest_first(books, progress):
            logged = version.fact
            house = rules_version(books, logged.rules).house
            stakes = logged.play.stakes(house.of(GAMES[logged.play.game]))
            warnings = warning_texts(logged.play, logged.result)
            yield (
                local_time(version.since),
                names.get(version.place),
                titles[logged.play.game],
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
