"""The tables' part of the report."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import N_, _
from dealerdesk.core.text import joined
from dealerdesk.core.times import local_time
from dealerdesk.event.books.admission import banks_of
from dealerdesk.event.books.roles import made_at
from dealerdesk.event.chips.movements import TO_GUEST, TYPES, ChipEntry, MovementType, counts_text
from dealerdesk.event.chips.sides import agree
from dealerdesk.event.questions.wording import Wording
from dealerdesk.event.rounds.filter import RoundState
from dealerdesk.event.rounds.text import reason_text
from dealerdesk.reports.report import Report
from dealerdesk.reports.sheets import Cell, Sheet
from dealerdesk.reports.tables import UNKNOWN_TABLE, TableReport, tray_outflow

TRAY_PARTS = {
    N_("Opening float"): (MovementType.OPENER,),
    N_("Fills"): (MovementType.FILL,),
    N_("Returns to bank"): (MovementType.CREDIT,),
    N_("Stakes handed out"): TO_GUEST,
    N_("Closing count"): (MovementType.CLOSER,),
}


class Figure(NamedTuple):
    """One figure of a table, and the chip entries or the rounds behind it."""

    title: str
    cell: Cell
    entries: Sequence[ChipEntry] = ()
    rounds: RoundState | None = None


def tracked_text(table: TableReport) -> str:
    """Return the share of rounds that were tracked, rounded down so that 100% means every one."""
    return f"{100 * table.tally.tracked // table.tally.rounds}%" if table.tally.tracked else ""


def win_figure(table: TableReport) -> Figure:
    win = _("not closed") if table.counted_win is None else table.counted_win
    return Figure(_("The table's win"), win, [entry for entry in table.entries if tray_outflow(entry)])


def tray_figures(table: TableReport) -> Iterator[Figure]:
    for title, kinds in TRAY_PARTS.items():
        is_awaited = MovementType.CLOSER in kinds and not table.closer
        yield Figure(_(title), None if is_awaited else table.total(*kinds), table.of_kind(*kinds))


def mistake_figures(table: TableReport) -> list[Figure]:
    return [
        Figure(_("Fees"), table.tally.fees, rounds=RoundState.FEE),
        Figure(_("Tips"), table.tally.tips, rounds=RoundState.TIP),
        Figure(_("Voids"), table.tally.voids, rounds=RoundState.VOID),
        Figure(_("Corrections"), table.tally.corrections, rounds=RoundState.CORRECTED),
        Figure(_("Warnings"), table.tally.warnings, rounds=RoundState.WARNED),
        Figure(_("Wrong payments"), len(table.wrong_payments), rounds=RoundState.PAID_WRONGLY),
    ]


def _overview(report: Report, table: TableReport) -> list[Figure]:
    win = win_figure(table)
    return [
        Figure(_("Dealers"), ", ".join(table.dealers)),
        Figure(_("Rounds"), table.tally.rounds or None),
        win._replace(cell=None) if report.shape.winners_only else win,
    ]


def _logged(table: TableReport) -> list[Figure]:
    logged_win = table.logged_win if table.tally.tracked else None
    return [Figure(_("Logged win"), logged_win), Figure(_("Variance"), table.variance)]


def _mistakes(report: Report, table: TableReport) -> list[Figure]:
    count = sum(1 for each in report.entries if each.record.revision and each.place == table.id)
    return [*mistake_figures(table), Figure(_("Chip entries changed"), count)]


def _sheet(
    title: str,
    tables: Iterable[TableReport],
    figures: Callable[[TableReport], Iterable[Figure]],
    first_number: int = 1,
) -> Sheet:
    """Lay out a row of figures for each table."""
    heading = (_("Table"), *(each.title for each in figures(TableReport("", UNKNOWN_TABLE, [], []))))
    rows = [(table.name, *(each.cell for each in figures(table))) for table in tables]
    return Sheet(title, heading, rows, range(first_number, len(heading)))


def wins_sheet(report: Report) -> Sheet:
    return _sheet(_("Tables"), report.tables, partial(_overview, report), 2)


def tracked_sheet(report: Report) -> Sheet:
    tables = (table for table in report.tables if table.fully_tracked)
    title = _("Tables where every round was tracked")
    return _sheet(title, tables, lambda table: [win_figure(table), *_logged(table)])


def trays_sheet(report: Report) -> Sheet:
    return _sheet(_("Trays"), report.tables, tray_figures)


def mistakes_sheet(report: Report) -> Sheet:
    has_fees = any(table.tally.fees or table.tally.tips for table in report.tables)
    title = _("Fees, tips and recorded mistakes") if has_fees else _("Recorded mistakes")
    return _sheet(title, report.tables, partial(_mistakes, report))


def tables_sheet(report: Report) -> Sheet:
    """List every figure of every table, side by side."""

    def figures(table: TableReport) -> list[Figure]:
        of_rounds = [Figure(_("Tracked"), tracked_text(table)), *_logged(table)]
        return [*_overview(report, table), *of_rounds, *tray_figures(table), *_mistakes(report, table)]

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
    """Say what an entry was at first, and name only the parts that have changed."""
    parts = (
        (words.place(old), words.place(new)),
        (words.guest(old.fact.guest), words.guest(new.fact.guest)),
        (_(TYPES[old.fact.type]), _(TYPES[new.fact.type])),
        (amount_text(old.fact.amount), amount_text(new.fact.amount)),
    )
    changed = joined(*(now for was, now in parts if was != now))
    if not changed and not agree(old, new):
        changed = counts_text(new.fact.counts) or _("Total")
    if new.fact.void:
        text = _("{entry} was voided")
    else:
        text = _("{entry} was changed to {now}") if changed else _("{entry} is as first entered")
    return text.format(entry=words.with_amount(old), now=changed)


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
    for entry in report.entries:
        old = first_versions.get(entry.subject)
        if old and not (entry.fact.bag and entry.fact.void):
            what = _change_text(old, entry, report.words)
            where = "" if report.shape.one_laptop else made_at(report.books, entry.record)
            text = joined(what, reason_text(entry.fact.reason), where)
            found.append(Amendment(entry.record.at, text, entry.place, (entry.subject,)))
    return sorted(found, key=lambda each: each.at)


def amendments_sheet(report: Report) -> Sheet:
    rows = [(local_time(each.at), each.text) for each in amendments(report)]
    return Sheet(_("Changed entries and rules"), (_("Time"), _("What changed")), rows)
