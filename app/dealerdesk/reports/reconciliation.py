"""The night's one report: what the trays, the log and the bank each say."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import partial

from dealerdesk.core.chips import ChipSet
from dealerdesk.core.i18n import _
from dealerdesk.core.progress import Progress, ignore_progress
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.details import EventDetails, event_details
from dealerdesk.event.books.rule_books import rules_in_force
from dealerdesk.event.books.tables import all_tables, heirs, place_names
from dealerdesk.event.books.versions import Version, history_of
from dealerdesk.event.chips.movements import (
    WITH_SLIP,
    ChipEntry,
    Movement,
    all_movements,
    at_heirs,
    counts_total,
    under_one_badge,
)
from dealerdesk.event.chips.sides import Sides, matched
from dealerdesk.event.chips.stock import shortage_note, stocks
from dealerdesk.event.guests.door import arrivals
from dealerdesk.event.guests.roster import Guest, aliases, known_guests, label_in, on_roster
from dealerdesk.event.laptops.conflicts import laptop_questions
from dealerdesk.event.prizes.ceremony import GoAhead, Reveal, go_aheads, reveals
from dealerdesk.event.prizes.prize_list import Prize, Ranking, prize_list, prize_rules
from dealerdesk.event.prizes.raffle import Draw, draws_by_guest
from dealerdesk.event.questions.guests import (
    guest_questions,
    not_checked_in_questions,
    returned_bag_questions,
    same_guest_questions,
    staked_in_person,
)
from dealerdesk.event.questions.proportion import proportion_questions, scale_of_night
from dealerdesk.event.questions.question import Question, settled_keys
from dealerdesk.event.questions.trays import tray_questions
from dealerdesk.event.questions.wording import Wording
from dealerdesk.event.rounds.scan import scan_rounds
from dealerdesk.reports.attendance import Attendance, attendance
from dealerdesk.reports.balance import Balance, balance
from dealerdesk.reports.rule_changes import RuleChange, rule_changes
from dealerdesk.reports.standings import Standings, standings
from dealerdesk.reports.suspects import Search, Suspect, suspects
from dealerdesk.reports.table_questions import table_questions
from dealerdesk.reports.tables import TableReport, table_reports
from dealerdesk.reports.total_questions import miscount_question, more_back_questions
from dealerdesk.reports.winners import Placing, nameless_score_questions, podium_questions, podiums


class Outcome(StrEnum):
    """How the books stand."""

    WAITING = auto()
    BALANCED = auto()
    SHORT = auto()
    OVER = auto()
    MISCOUNTED = auto()
    """Nothing is missing, but an entry is wrong and has not been found."""


@dataclass
class Report:
    """The whole night. `names` is by place."""

    details: EventDetails
    chips: ChipSet
    tables: list[TableReport]
    names: dict[str, str]
    entries: list[ChipEntry]
    """Every chip entry: void ones, and second counts."""
    movements: list[Sides]
    """Those that count."""
    replaced: list[ChipEntry]
    """The earlier versions of those that were corrected or voided."""
    balance: Balance
    note: str
    guests: dict[str, Guest]
    attendance: Attendance
    standings: Standings
    podiums: dict[Ranking, list[Placing]]
    prizes: dict[str, Prize]
    reveals: list[Reveal]
    go_aheads: list[Version[GoAhead]]
    draws: list[Draw]
    rule_changes: list[RuleChange]
    questions: list[Question]
    """Those that are open."""
    suspects: list[Suspect] = field(default_factory=list)

    @property
    def unreturned_counts(self) -> dict[int, int]:
        flows = self.balance
        values = sorted({*self.chips.denominations, *flows.out, *flows.back})
        return {value: flows.out[value] - flows.back[value] for value in values}

    @property
    def unreturned(self) -> int:
        return counts_total(self.balance.not_back)

    @property
    def rounds(self) -> int:
        return sum(table.tally.rounds for table in self.tables)

    @property
    def unsettled(self) -> list[str]:
        """Why the entries may still change."""
        reasons = [] if self.tables else [_("No table has been played at or counted yet.")]
        if still_open := [table.name for table in self.tables if not table.closer]:
            reasons.append(_("Not closed: {tables}.").format(tables=", ".join(still_open)))
        if self.questions:
            reasons.append(_("Questions to answer: {count}.").format(count=len(self.questions)))
        return reasons

    @property
    def provisional(self) -> list[str]:
        """Why the figures may still change. Empty when they are final."""
        stock = self.balance.stock
        if stock.before and not stock.after and not self.unsettled:
            return [_("The bank counted its chips before, and has still to count them after.")]
        return self.unsettled

    @property
    def shortage(self) -> int:
        """Only the bank's count can show that some of what is not back, such as an unclaimed bag, is not
        lost.
        """
        return counts_total(self.balance.missing) if self.balance.is_counted else self.unreturned

    @property
    def verdict(self) -> Outcome:
        if self.provisional:
            return Outcome.WAITING
        if self.shortage:
            return Outcome.SHORT if self.shortage > 0 else Outcome.OVER
        return Outcome.MISCOUNTED if self.balance.miscount else Outcome.BALANCED


def _ask_about_totals(report: Report, words: Wording, settled: set[str]) -> None:
    """Until every table is in and every entry agreed, a difference in the totals says nothing."""
    if report.unsettled:
        return
    flows = report.balance
    agreeing = {
        entry.subject for table in report.tables if table.variance == 0 for entry in table.of_kind(*WITH_SLIP)
    }
    doubtful = [sides[0] for sides in report.movements if sides[0].subject not in agreeing]
    found = list(more_back_questions(flows, doubtful, words))
    if flows.miscount:
        search = Search(report.movements, report.tables, flows, words)
        report.suspects = suspects(search, report.attendance.not_cashed_out)
        found.insert(0, miscount_question(flows, report.suspects))
    report.questions += [question for question in found if question.key not in settled][:1]


def build_report(books: Books, progress: Progress = ignore_progress) -> Report:
    scan = scan_rounds(books, progress)
    known = all_tables(books)
    every_guest = known_guests(books)
    joined_to = aliases(every_guest)
    entries = under_one_badge(at_heirs(all_movements(books), heirs(known)), joined_to)
    guests = on_roster(every_guest)
    names = place_names(books)
    words = Wording(names, partial(label_in, guests))
    settled = settled_keys(books)

    def still_open(questions: Iterable[Question]) -> list[Question]:
        return [question for question in questions if question.key not in settled]

    second_counts = still_open([*tray_questions(entries, settled, words), *guest_questions(entries, words)])
    set_aside = {subject for question in second_counts for subject in question.set_aside}
    movements = matched(entry for entry in entries if entry.subject not in set_aside)
    standing = [sides[0] for sides in movements]
    tables = table_reports(known, scan.rows, movements)
    arrived = {joined_to.get(badge, badge) for badge in arrivals(books)}
    present = attendance(guests, arrived, standing)
    ranked = standings(standing, guests, present, prize_rules(books))
    corrected = books.versions(Movement, (entry.subject for entry in entries if entry.record.revision))
    report = Report(
        details=event_details(books),
        chips=rules_in_force(books).house.chip_set,
        tables=tables,
        names=names,
        entries=entries,
        movements=movements,
        replaced=[old for records in corrected.values() for old in history_of(Movement, records)[:-1]],
        balance=balance(standing, present.unclaimed, stocks(books)),
        note=shortage_note(books),
        guests=guests,
        attendance=present,
        standings=ranked,
        podiums=podiums(books, ranked, guests),
        prizes=prize_list(books),
        reveals=reveals(books),
        go_aheads=go_aheads(books),
        draws=draws_by_guest(books),
        rule_changes=list(rule_changes(books, tables)),
        questions=[
            *still_open(laptop_questions(books, scan, entries)),
            *still_open(proportion_questions(standing, scale_of_night(books, standing), words)),
            *still_open(same_guest_questions(guests, words)),
            *second_counts,
            *still_open(
                not_checked_in_questions(
                    standing if arrived else (), arrived | staked_in_person(standing), words
                )
            ),
            *still_open(returned_bag_questions(entries, set(present.came), words)),
            *still_open(table_questions(books, tables)),
        ],
    )
    _ask_about_totals(report, words, settled)
    report.questions += still_open(podium_questions(report.podiums, report.reveals, guests))
    report.questions += still_open(
        nameless_score_questions(books, report.podiums, report.prizes.values(), names)
    )
    return report
