"""The tables' part of the report."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.core.text import joined
from dealerdesk.core.times import local_time
from dealerdesk.event.books.admission import banks_of
from dealerdesk.event.books.authority import origin_names
from dealerdesk.event.chips.movements import TO_GUEST, ChipEntry, MovementType, counts_text
from dealerdesk.event.chips.sides import agree
from dealerdesk.event.questions.wording import Wording
from dealerdesk.event.rounds.text import reason_text
from dealerdesk.reports.report import Report
from dealerdesk.reports.sheets import Cell, Sheet
from dealerdesk.reports.tables import TableReport
from dealerdesk_db.record import origin_of

Figures = list[tuple[str, Callable[[TableReport], Cell]]]
"""Columns of a sheet of tables: each has its heading, and the way to its cell."""


def _sheet(title: str, tables: Iterable[TableReport], figures: Figures, first_number: int = 1) -> Sheet:
    heading = (_("Table"), *(name for name, _cell in figures))
    rows = [(table.name, *(cell(table) for _name, cell in figures)) for table in tables]
    return Sheet(title, heading, rows, range(first_number, len(heading)))


def tracked_text(table: TableReport) -> str:
    """Return the share of rounds that were tracked, rounded down so that 100% means every one."""
    return f"{100 * table.tally.tracked // table.tally.rounds}%" if table.tally.tracked else ""


def win_cell(table: TableReport) -> Cell:
    return _("not closed") if table.counted_win is None else table.counted_win


def _wins(report: Report) -> Figures:
    return [
        (_("Dealers"), lambda t: ", ".join(t.dealers)),
        (_("Rounds"), lambda t: t.tally.rounds or None),
        (_("The table's win"), lambda t: None if report.shape.winners_only else win_cell(t)),
    ]


def _logged() -> Figures:
    return [
        (_("Logged win"), lambda t: t.logged_win if t.tally.tracked else None),
        (_("Variance"), lambda t: t.variance),
    ]


def _trays() -> Figures:
    return [
        (_("Opening float"), lambda t: t.total(MovementType.OPENER)),
        (_("Fills"), lambda t: t.total(MovementType.FILL)),
        (_("Returns to bank"), lambda t: t.total(MovementType.CREDIT)),
        (_("Stakes handed out"), lambda t: t.total(*TO_GUEST)),
        (_("Closing count"), lambda t: t.total(MovementType.CLOSER) if t.closer else None),
    ]


def _mistakes(report: Report) -> Figures:
    changed = Counter(entry.place for entry in report.entries if entry.record.revision)
    return [
        (_("Fees"), lambda t: t.tally.fees),
        (_("Tips"), lambda t: t.tally.tips),
        (_("Voids"), lambda t: t.tally.voids),
        (_("Corrections"), lambda t: t.tally.corrections),
        (_("Warnings"), lambda t: t.tally.warnings),
        (_("Wrong payments"), lambda t: len(t.wrong_payments)),
        (_("Chip entries changed"), lambda t: changed[t.id]),
    ]


def wins_sheet(report: Report) -> Sheet:
    return _sheet(_("Tables"), report.tables, _wins(report), 2)


def tracked_sheet(report: Report) -> Sheet:
    tables = (table for table in report.tables if table.fully_tracked)
    return _sheet(
        _("Tables where every round was tracked"), tables, [(_("The table's win"), win_cell), *_logged()]
    )


def trays_sheet(report: Report) -> Sheet:
    return _sheet(_("Trays"), report.tables, _trays())


def mistakes_sheet(report: Report) -> Sheet:
    has_fees = any(table.tally.fees or table.tally.tips for table in report.tables)
    title = _("Fees, tips and recorded mistakes") if has_fees else _("Recorded mistakes")
    return _sheet(title, report.tables, _mistakes(report))


def tables_sheet(report: Report) -> Sheet:
    """List every figure of every table, side by side."""
    figures = [*_wins(report), (_("Tracked"), tracked_text), *_logged(), *_trays(), *_mistakes(report)]
    return _sheet(_("Tables"), report.tables, figures, 2)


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
    """List the changes to entries and rules, oldest first. A bag that went back unclaimed is none."""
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
                _change_text(old, entry, report.words),
                reason_text(entry.fact.reason),
                where and _("Made at: {place}").format(place=where),
            )
            found.append(Amendment(entry.record.at, text, entry.place, (entry.subject,)))
    return sorted(found, key=lambda each: each.at)


def amendments_sheet(report: Report) -> Sheet:
    rows = [(local_time(each.at), each.text) for each in amendments(report)]
    return Sheet(_("Changed entries and rules"), (_("Time"), _("What changed")), rows)
