"""The tables' part of the report."""

from collections import Counter
from functools import partial
from typing import NamedTuple

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined
from dealerdesk.core.times import local_time
from dealerdesk.event.books.admission import banks_of
from dealerdesk.event.books.authority import origin_names
from dealerdesk.event.chips.movements import TO_GUEST, ChipEntry, MovementType, counts_text
from dealerdesk.event.chips.sides import agree
from dealerdesk.event.guests.roster import label_in
from dealerdesk.event.questions.wording import Wording
from dealerdesk.event.rounds.text import reason_text
from dealerdesk.reports.reconciliation import Report
from dealerdesk.reports.sheets import Cell, Row, Sheet
from dealerdesk.reports.tables import TableReport
from dealerdesk_db.record import origin_of


def tracked_text(table: TableReport) -> str:
    """Rounded down, so that 100% means every round. Empty where none was."""
    return f"{100 * table.tally.tracked // table.tally.rounds}%" if table.tally.tracked else ""


def win_cell(table: TableReport) -> Cell:
    return _("not closed") if table.counted_win is None else table.counted_win


def wins_sheet(report: Report) -> Sheet:
    heading = (_("Table"), _("Dealers"), _("Rounds"), _("The table's win"))
    rows = [
        (
            t.name,
            ", ".join(t.dealers),
            t.tally.rounds or None,
            None if report.shape.winners_only else win_cell(t),
        )
        for t in report.tables
    ]
    return Sheet(_("Tables"), heading, rows, range(2, 4))


def tracked_sheet(report: Report) -> Sheet:
    heading = (_("Table"), _("The table's win"), _("Logged win"), _("Variance"))
    rows = [(t.name, win_cell(t), t.logged_win, t.variance) for t in report.tables if t.fully_tracked]
    return Sheet(_("Tables where every round was tracked"), heading, rows, range(1, 4))


def trays_sheet(report: Report) -> Sheet:
    heading = (
        _("Table"),
        _("Opening float"),
        _("Fills"),
        _("Returns to bank"),
        _("Stakes handed out"),
        _("Closing count"),
    )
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


def mistakes_sheet(report: Report) -> Sheet:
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
    return Sheet(_("Fees, tips and recorded mistakes"), heading, rows, range(1, 8))


def tables_sheet(report: Report) -> Sheet:
    """Every figure of every table, side by side."""
    logged = Sheet(
        "",
        ("", _("Tracked"), _("Logged win"), _("Variance")),
        [
            (t.name, tracked_text(t), t.logged_win if t.tally.tracked else None, t.variance)
            for t in report.tables
        ],
    )
    parts = (wins_sheet(report), logged, trays_sheet(report), mistakes_sheet(report))
    first, *others = parts
    heading = first.heading + tuple(title for part in others for title in part.heading[1:])
    rows = [a + b[1:] + c[1:] + d[1:] for a, b, c, d in zip(*(part.rows for part in parts), strict=True)]
    return Sheet(first.title, heading, rows, range(2, len(heading)))


class Amendment(NamedTuple):
    """A change to a chip entry, or to the rules."""

    at: int
    text: str
    place: str = ""
    entries: tuple[str, ...] = ()

    def concerns(self, table: str) -> bool:
        return self.place == table or not (self.place or self.entries)


def _change_text(old: ChipEntry, new: ChipEntry, words: Wording) -> str:
    parts = (
        (words.place(old), words.place(new)),
        (words.title(old), words.title(new)),
        (amount_text(old.fact.amount), amount_text(new.fact.amount)),
    )
    changed = [now for was, now in parts if was != now]
    if new.fact.void:
        changed = [_("Void")]
    elif not changed and not agree(old, new):
        changed = [counts_text(new.fact.counts) or _("Total")]
    return f"{words.with_amount(old)} → " + (joined(*changed) or _("as first entered"))


def amendments(report: Report) -> list[Amendment]:
    """Oldest first. Bags that went back unclaimed are no change to anybody's entry."""
    words = Wording(report.names, partial(label_in, report.guests))
    first_versions = {old.subject: old for old in reversed(report.replaced)}
    found: list[Amendment] = []
    for change in report.rule_changes:
        found += [Amendment(change.at, joined(_("Rules"), line)) for line in change.settings]
        found += [Amendment(change.at, text, table) for table, text in change.tables.items()]
    early = _("The prizes were given before everything was in: {reason}")
    found += [
        Amendment(each.since, early.format(reason=reason_text(each.fact.reason))) for each in report.go_aheads
    ]
    found += [
        Amendment(each.since, joined(_("Another laptop was made the bank"), each.fact.was_at))
        for each in banks_of(report.books.journal)[1:]
    ]
    origins = origin_names(report.books)
    for entry in report.entries:
        old = first_versions.get(entry.subject)
        if old and not (entry.fact.bag and entry.fact.void):
            where = origins.get(origin_of(entry.record.stream))
            text = joined(
                _change_text(old, entry, words),
                reason_text(entry.fact.reason),
                where and _("Made at: {place}").format(place=where),
            )
            found.append(Amendment(entry.record.at, text, entry.place, (entry.subject,)))
    return sorted(found, key=lambda each: each.at)


def amendments_sheet(report: Report) -> Sheet:
    rows = [(local_time(each.at), each.text) for each in amendments(report)]
    return Sheet(_("Changed entries and rules"), (_("Time"), _("What changed")), rows)
