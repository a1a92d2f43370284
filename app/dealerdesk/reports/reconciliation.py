"""Builds the report from the books."""

from functools import partial

from dealerdesk.core.progress import Progress, ignore_progress
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.details import event_details
from dealerdesk.event.books.rule_books import rules_in_force
from dealerdesk.event.books.shape import night_shape
from dealerdesk.event.books.tables import all_tables, heirs, place_names
from dealerdesk.event.books.versions import history_of
from dealerdesk.event.chips.flows import Flows
from dealerdesk.event.chips.movements import Movement, all_movements, at_heirs, under_one_badge
from dealerdesk.event.chips.scale import scale_of_night
from dealerdesk.event.chips.sides import matched
from dealerdesk.event.chips.stock import shortage_note, stocks
from dealerdesk.event.guests.door import arrivals
from dealerdesk.event.guests.roster import aliases, known_guests, label_in, on_roster
from dealerdesk.event.laptops.missing import given_up_texts
from dealerdesk.event.prizes.ceremony import go_aheads, reveals
from dealerdesk.event.prizes.prize_list import prize_list, prize_rules
from dealerdesk.event.prizes.raffle import draws_by_guest
from dealerdesk.event.prizes.ties import tie_breaks
from dealerdesk.event.questions.evidence import Evidence
from dealerdesk.event.questions.guests import guest_questions
from dealerdesk.event.questions.question import Answer, settled_keys
from dealerdesk.event.questions.trays import tray_questions
from dealerdesk.event.questions.wording import Wording
from dealerdesk.event.rounds.scan import scan_rounds
from dealerdesk.reports.attendance import attendance
from dealerdesk.reports.balance import balance
from dealerdesk.reports.checks import CHECKS
from dealerdesk.reports.report import Report
from dealerdesk.reports.rule_changes import rule_changes
from dealerdesk.reports.standings import standings
from dealerdesk.reports.tables import table_reports
from dealerdesk.reports.winners import podiums

__all__ = ["Report", "build_report"]


def build_report(books: Books, progress: Progress = ignore_progress) -> Report:
    scan = scan_rounds(books, progress)
    known = all_tables(books)
    every_guest = known_guests(books)
    joined_to = aliases(every_guest)
    entries = under_one_badge(at_heirs(all_movements(books), heirs(known)), joined_to)
    guests = on_roster(every_guest)
    night = Evidence(
        books=books,
        words=Wording(place_names(books), partial(label_in, guests)),
        settled=settled_keys(books),
        entries=entries,
    )
    set_aside = {
        subject
        for question in (*tray_questions(night), *guest_questions(night))
        if question.key not in night.settled
        for subject in question.set_aside
    }
    movements = matched(entry for entry in entries if entry.subject not in set_aside)
    standing = [sides[0] for sides in movements]
    tables = table_reports(known, scan.rows, movements)
    arrived = {joined_to.get(badge, badge) for badge in arrivals(books)}
    present = attendance(guests, arrived, standing)
    breaks = tie_breaks(books)
    flows = Flows().plus(standing)
    ranked = standings(standing, guests, present, prize_rules(books), breaks)
    corrected = books.versions(Movement, (entry.subject for entry in entries if entry.record.revision))
    night.standing = standing
    night.scale = scale_of_night(books, standing, flows)
    night.arrived = arrived or None
    report = Report(
        **vars(night),
        scan=scan,
        details=event_details(books),
        shape=night_shape(books),
        tie_breaks=breaks,
        chips=rules_in_force(books).house.chip_set,
        tables=tables,
        movements=movements,
        replaced=[old for records in corrected.values() for old in history_of(Movement, records)[:-1]],
        balance=balance(flows, present.unclaimed, stocks(books)),
        given_up=given_up_texts(books),
        note=shortage_note(books),
        guests=guests,
        attendance=present,
        standings=ranked,
        podiums=podiums(books, ranked, guests, breaks),
        prizes=prize_list(books),
        reveals=reveals(books),
        go_aheads=go_aheads(books),
        draws=draws_by_guest(books),
        rule_changes=list(rule_changes(books, tables)),
    )
    answers = books.some(Answer, report.settled)
    for check in CHECKS:
        for question in list(check(report)):
            if question.key in answers:
                report.dismissed.append((question, answers[question.key].fact.answer))
            else:
                report.questions.append(question)
    return report
