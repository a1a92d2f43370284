"""The night in a dozen lines, the same on screen, on paper and in the workbook."""

from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import _
from dealerdesk.core.text import first_few, joined
from dealerdesk.core.times import clock_text
from dealerdesk.event.chips.arriving import NEVER_CLAIMED
from dealerdesk.event.chips.movements import MovementType, bank_direction, counts_total
from dealerdesk.event.chips.sides import Sides
from dealerdesk.event.chips.stock import STOCKTAKINGS, Stocktaking
from dealerdesk.event.guests.door import cashed_out_text
from dealerdesk.event.questions.question import Question, QuestionKind, subjects
from dealerdesk.reports.causes import variance_lead
from dealerdesk.reports.report import Outcome, Report
from dealerdesk.reports.sheets import Row, Sheet, report_title
from dealerdesk.reports.winners_sheet import prize_remarks, winners_sheet

SUSPECTS_STATED = 3
ANSWERS_STATED = 3


class Level(StrEnum):
    """How far a line of the statement is indented, and how it is set."""

    TOTAL = auto()
    PART = auto()
    REMARK = auto()


class StatementLine(NamedTuple):
    """A figure, and the chip entries behind it."""

    level: Level
    title: str
    amount: int | None = None
    entries: tuple[str, ...] = ()

    @property
    def indented(self) -> str:
        return "    " * list(Level).index(self.level) + self.title


def verdict_text(report: Report) -> str:
    wording = {
        Outcome.WAITING: _("Not final yet"),
        Outcome.BALANCED: _("Final: the night balances"),
        Outcome.SHORT: _("Final: short by {amount}"),
        Outcome.OVER: _("Final: over by {amount}"),
        Outcome.MISCOUNTED: _("Final: nothing is missing, but an entry is wrong"),
        Outcome.VARIANCE: _("Final: nothing is missing, but a tray is off"),
        Outcome.WINNERS_ONLY: _("Just the winners"),
    }
    return wording[report.verdict].format(amount=amount_text(abs(report.shortage)))


def basis_text(report: Report) -> str:
    """Say what the verdict waits for, or else what it rests on."""
    if report.provisional or report.shape.winners_only:
        return " ".join(report.provisional)
    if not report.balance.is_counted:
        return _("This goes by the entries alone. To check them, count all the chips at the bank.")
    if report.balance.miscounted:
        return _("The bank's count of its stock differs from the entries.")
    return _("The bank's count of its stock agrees with the entries.")


def _line(level: Level, title: str, movements: Sequence[Sides]) -> StatementLine:
    amount = sum(sides[0].fact.amount for sides in movements)
    return StatementLine(level, title, amount, subjects(entry for sides in movements for entry in sides))


def _flow(
    report: Report, title: str, direction: int, parts: dict[MovementType, str]
) -> Iterator[StatementLine]:
    movements = [sides for sides in report.movements if bank_direction(sides[0]) == direction]
    yield _line(Level.TOTAL, title, movements)
    for kind, name in parts.items():
        if of_kind := [sides for sides in movements if sides[0].fact.type == kind]:
            yield _line(Level.PART, name, of_kind)


def _explanations(report: Report) -> Iterator[StatementLine]:
    """Take what is not back apart into its known causes, and the rest."""
    balance = report.balance
    present = report.attendance
    rest = report.unreturned - balance.unclaimed.unreturned - balance.miscounted
    if unclaimed := [[bag] for bag in present.unclaimed if bank_direction(bag)]:
        yield _line(
            Level.PART, _("Starting stakes never claimed: {count}").format(count=len(unclaimed)), unclaimed
        )
    if report.provisional:
        if still_out := rest + balance.miscounted:
            title = (
                _("Still out, or not entered yet") if still_out > 0 else _("More back than is entered as out")
            )
            yield StatementLine(Level.PART, title, still_out)
        return
    waiting = set(present.not_cashed_out)
    given = [entry for entry in report.counted if entry.fact.guest in waiting]
    for title, count, entries in (
        (_("Starting stakes taken without checking in: {count}"), len(present.taken), present.taken),
        (_("Guests who came and never cashed out: {count}"), len(waiting), given),
    ):
        # They may have lost it all at the tables, so they explain no more than is missing.
        if kept := min(sum(entry.fact.amount for entry in entries), max(rest, 0)):
            yield StatementLine(Level.PART, title.format(count=count), kept, subjects(entries))
            rest -= kept
    if balance.miscounted:
        asked = (each for each, _answer in report.dismissed if each.kind == QuestionKind.MISCOUNT)
        likeliest = [lead for each in asked for lead in each.leads[:SUSPECTS_STATED]]
        behind = tuple(subject for suspect in likeliest for subject in suspect.entries)
        yield StatementLine(
            Level.PART, _("A miscount that the bank's count reveals"), balance.miscounted, behind
        )
        yield from (StatementLine(Level.REMARK, each.text, None, each.entries) for each in likeliest)
    if rest:
        title = _("Not explained: a miscounted tray or cash-out, or chips taken home")
        if rest < 0:
            title = _("More came back than left, not explained")
        elif balance.is_counted:
            title = _("Not explained, such as chips taken home")
        yield StatementLine(Level.PART, title, rest)
    if balance.was_changed_up:
        yield StatementLine(
            Level.REMARK, _("Colours that are over have been set against those that are short.")
        )


def _bank_counts(report: Report) -> Iterator[StatementLine]:
    """State what was counted at the bank: the bags that went back, and the stock before and after."""
    bags = [each for each in report.entries if each.fact.void and each.fact.reason == NEVER_CLAIMED]
    taken = report.attendance.taken
    if len(bags) > len(taken):
        amount = sum(each.fact.amount for each in bags) - sum(each.fact.amount for each in taken)
        text = _("Unclaimed starting stakes taken back, and not counted above: {count}, worth {amount}")
        text = text.format(count=len(bags) - len(taken), amount=amount_text(amount))
        yield StatementLine(Level.REMARK, text, None, subjects(bags))
    if report.balance.is_counted:
        stock = report.balance.stock
        for which, counts in ((stock.first, stock.at_start), (Stocktaking.AFTER, stock.after)):
            yield StatementLine(Level.TOTAL, _(STOCKTAKINGS[which]), counts_total(counts))


def kept_as_typed(report: Report) -> list[tuple[Question, str]]:
    """Return the answers that changed nothing, with those about no one entry first."""
    dismissed = (each for each in report.dismissed if each[0].kind != QuestionKind.PODIUM_CHANGED)
    return sorted(dismissed, key=lambda each: bool(each[0].entries))


def _variances(report: Report) -> Iterator[StatementLine]:
    """List every tray that differs from its rounds. They have no total, in which they might cancel."""
    tables = [table for table in report.tables if table.variance]
    if tables:
        yield StatementLine(Level.TOTAL, _("Trays that differ from their rounds"))
    for table in tables:
        lead = variance_lead(table)
        yield StatementLine(Level.PART, table.name, table.variance, lead.entries)
        if table.variance == -report.shortage or table.cash_outs_in_tray:
            yield StatementLine(Level.REMARK, lead.text, None, lead.entries)


def _answer_remarks(report: Report) -> Iterator[StatementLine]:
    """List what was given up, the first few answers that changed nothing, and remarks on the prizes."""
    yield from (StatementLine(Level.TOTAL, text) for text in report.given_up)
    if dismissed := kept_as_typed(report):
        title = _("Questions answered, with the entries kept as typed: {count}")
        yield StatementLine(Level.TOTAL, title.format(count=len(dismissed)))
    for question, given in dismissed[:ANSWERS_STATED]:
        yield StatementLine(
            Level.REMARK, " → ".join(filter(None, (question.text, given))), None, question.entries
        )
    if remarks := prize_remarks(report):
        yield StatementLine(Level.TOTAL, _("Prizes"))
        yield from (StatementLine(Level.REMARK, text) for text in remarks)


def _rule_remarks(report: Report) -> Iterator[StatementLine]:
    for change in report.rule_changes:
        if change.tables:
            when = _("The rules were changed at {time}").format(time=clock_text(change.at))
            yield StatementLine(Level.TOTAL, joined(when, change.where))
            what = change.name or joined(*first_few(change.settings, 1))
            yield from (StatementLine(Level.REMARK, text) for text in (what, *change.tables.values()))


def statement(report: Report) -> list[StatementLine]:
    if report.shape.winners_only:
        winners = (StatementLine(Level.PART, joined(*row)) for row in winners_sheet(report).rows)
        return [*winners, *_answer_remarks(report), *_rule_remarks(report)]
    out = {
        MovementType.STAKE: _("Starting stakes"),
        MovementType.TOP_UP: _("Top-ups"),
        MovementType.OPENER: _("Opening floats"),
        MovementType.FILL: _("Fills"),
    }
    back = {
        MovementType.CASH_OUT: _("Cash-outs"),
        MovementType.CREDIT: _("Returns to bank"),
        MovementType.CLOSER: _("Closing counts"),
    }
    return [
        *_flow(report, _("Left the bank"), 1, out),
        *_flow(report, _("Came back to the bank"), -1, back),
        StatementLine(Level.TOTAL, _("Not back"), report.unreturned),
        *_explanations(report),
        *_bank_counts(report),
        *_variances(report),
        *([StatementLine(Level.REMARK, _("Note: {note}").format(note=report.note))] if report.note else []),
        *_answer_remarks(report),
        *_rule_remarks(report),
    ]


def progress_text(report: Report) -> str:
    present = report.attendance
    came = len(present.came) + len(present.taken)
    return cashed_out_text(len(present.came) - len(present.not_cashed_out), came) if came else ""


def statement_sheet(report: Report) -> Sheet:
    """Return the statement as plain cells, with the parts of a total indented."""
    rows: list[Row] = [
        (text, None) for text in (verdict_text(report), basis_text(report), progress_text(report)) if text
    ]
    rows += [(line.indented, line.amount) for line in statement(report)]
    return Sheet(_("Summary"), (report_title(report), _("Value")), rows, range(1, 2))
