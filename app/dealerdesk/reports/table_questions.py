"""Questions about whether a table's records are complete."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from dealerdesk.core.i18n import N_, _
from dealerdesk.event.books.books import Books, Change
from dealerdesk.event.books.tables import Table
from dealerdesk.event.chips.movements import WITH_SLIP, MovementType, reopening
from dealerdesk.event.laptops.check_in import CheckIn
from dealerdesk.event.questions.question import Option, Question, QuestionKind, question_key, subjects
from dealerdesk.event.rounds.round import Round, voiding_rounds
from dealerdesk.reports.report import Report
from dealerdesk.reports.tables import TableReport


def _table_changed(books: Books, table: str, **fields: bool) -> list[Change]:
    return [
        Change(replace(each.fact, **fields), table, seen=each.record)
        for each in books.some(Table, [table]).values()
    ]


def _not_confirmed(books: Books, table: TableReport) -> Iterator[Question]:
    had_laptop = table.has_reported or books.has(CheckIn, table.id)
    if table.is_confirmed or (table.no_laptop and not had_laptop):
        return
    text = _(
        "{table} was closed at the bank, and its laptop has not confirmed that. Close the table there"
        " and bring its stick."
    )
    option = Option(_("It had no laptop"), partial(_table_changed, books, table.id, no_laptop=True))
    # If more comes from that laptop, it is not lost after all.
    heard = f"{len(table.rows)} {sum(entry.fact.by_table for entry in table.entries)}"
    yield Question(
        QuestionKind.NOT_CONFIRMED,
        question_key(QuestionKind.NOT_CONFIRMED, table.id, heard),
        text.format(table=table.name),
        [Option(_("Its laptop is lost: go on without it")) if had_laptop else option],
        subjects(table.closing_counts),
    )


def _voiding_rounds_after(books: Books, table: TableReport, number: int) -> list[Change]:
    later = (
        row.subject
        for row in table.rows
        if row.stands and row.number > number and not (row.late or row.moved)
    )
    return voiding_rounds(books.some(Round, later).values(), N_("Entered after closing"))


def _played_after_closing(books: Books, table: TableReport) -> Iterator[Question]:
    if not table.counts_played_past:
        return
    last = min(entry.fact.last_round or 0 for entry in table.counts_played_past)
    later = [
        entry
        for entry in table.closing_counts
        if entry not in table.counts_played_past and entry.fact.last_round is not None
    ]
    reopen = partial(reopening, table.counts_played_past if later else table.closing_counts)
    text = _(
        "{table} was closed after round {closed}, but its log goes on to round {last}. Were those played?"
    )
    yield Question(
        QuestionKind.PLAYED_AFTER_CLOSING,
        question_key(QuestionKind.PLAYED_AFTER_CLOSING, table.id, f"{last} {table.last_played}"),
        text.format(table=table.name, closed=last, last=table.last_played),
        [
            Option(_("Play went on: the later one stands") if later else _("Yes: reopen the table"), reopen),
            Option(_("Yes, before the count")),
            Option(_("No: void them"), partial(_voiding_rounds_after, books, table, last)),
        ],
        subjects(table.closing_counts),
    )


def _no_float(table: TableReport) -> Iterator[Question]:
    if not table.of_kind(MovementType.OPENER) and table.total(*WITH_SLIP):
        yield Question(
            QuestionKind.NO_FLOAT,
            question_key(QuestionKind.NO_FLOAT, table.id),
            _("{table} has closed with no opening float. Did it have one?").format(table=table.name),
            [Option(_("It had none"))],
            to_enter=(MovementType.OPENER, table.id),
        )


def _not_used(books: Books, table: TableReport) -> Iterator[Question]:
    if not table.entries and not table.tally.rounds:
        yield Question(
            QuestionKind.NOT_USED,
            question_key(QuestionKind.NOT_USED, table.id),
            _("Nothing is entered for {table}. If it was used, its chips are still to come.").format(
                table=table.name
            ),
            [Option(_("It was not used"), partial(_table_changed, books, table.id, removed=True))],
        )


def table_questions(report: Report) -> Iterator[Question]:
    books = report.books
    tables = report.tables
    is_closing = any(table.closer for table in tables)
    for table in () if report.shape.winners_only else tables:
        if table.closer:
            yield from () if report.shape.one_laptop else _not_confirmed(books, table)
            yield from _played_after_closing(books, table)
            yield from _no_float(table)
        elif is_closing:
            yield from _not_used(books, table)
