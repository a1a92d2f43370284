"""The night's one report: what the trays, the log and the bank each say."""

from enum import StrEnum, auto
from functools import partial

from dealerdesk.core.i18n import _
from dealerdesk.core.progress import Progress
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.details import event_details, night_shape
from dealerdesk.event.books.tables import all_tables, heirs, place_names
from dealerdesk.event.books.versions import history_of
from dealerdesk.event.chips.arriving import attendance
from dealerdesk.event.chips.movements import Flows, Movement, all_movements, at_heirs, under_one_badge
from dealerdesk.event.chips.sides import Sides, matched
from dealerdesk.event.chips.stock import shortage_note
from dealerdesk.event.guests.door import arrivals
from dealerdesk.event.guests.roster import aliases, known_guests, label_in, on_roster
from dealerdesk.event.laptops.missing import given_up_texts
from dealerdesk.event.prizes.ceremony import go_aheads, reveals, tie_breaks
from dealerdesk.event.prizes.prize_list import prize_list, prize_rules
from dealerdesk.event.prizes.raffle import draws_by_guest
from dealerdesk.event.questions.evidence import Evidence, scale_of_night
from dealerdesk.event.questions.guests import guest_questions
from dealerdesk.event.questions.question import Question, QuestionKind, settled_keys
from dealerdesk.event.questions.trays import tray_questions
from dealerdesk.event.questions.wording import Wording
from dealerdesk.event.rounds.scan import scan_rounds
from dealerdesk.reports.balance import balance
from dealerdesk.reports.causes import variance_lead
from dealerdesk.reports.rule_changes import rule_changes
from dealerdesk.reports.standings import standings
from dealerdesk.reports.tables import table_reports, tray_outflow
from dealerdesk.reports.winners import all_scores, podium


class Outcome(StrEnum):
    """How the books stand."""

    WAITING = auto()
    BALANCED = auto()
    SHORT = auto()
    OVER = auto()
    MISCOUNTED = auto()
    """Nothing is missing, but an entry is wrong and has not been found."""
    VARIANCE = auto()
    """The chips balance, but a tracked table's tray differs from its rounds."""
    WINNERS_ONLY = "winners-only"
    """The chips are not accounted for, so there is no verdict."""


class Report(Evidence):
    """The whole night, as the books stand. It has no questions until `build_report` has run the checks."""

    def __init__(self, books: Books, progress: Progress) -> None:
        self.scan = scan_rounds(books, progress)
        known_tables = all_tables(books)
        every_guest = known_guests(books)
        joined_to = aliases(every_guest)
        self.guests = on_roster(every_guest)
        self.books = books
        self.words = Wording(place_names(books), partial(label_in, self.guests))
        self.entries = under_one_badge(at_heirs(all_movements(books), heirs(known_tables)), joined_to)
        self.arrived = {joined_to.get(badge, badge) for badge in arrivals(books)} or None
        self.settled = settled_keys(books)
        self.questions = []
        self.dismissed: list[tuple[Question, str]] = []
        """The questions that the records still raise, each with the answer that left them as they were."""
        self.details = event_details(books)
        self.shape = night_shape(books)
        self.note = shortage_note(books)
        self.given_up = given_up_texts(books)
        """A sentence for each laptop whose missing records the organiser gave up."""

        corrected = books.versions(Movement, (each.subject for each in self.entries if each.record.revision))
        self.replaced = [old for records in corrected.values() for old in history_of(Movement, records)[:-1]]
        """The earlier versions of the entries that were corrected or voided."""
        self.movements = self._movements_that_count()
        self.counted = [sides[0] for sides in self.movements]
        flows = Flows().plus(self.counted)
        self.scale = scale_of_night(books, self.counted, flows)
        self.chips = self.scale.chips
        self.tables = table_reports(known_tables, self.scan.rows, self.movements)
        self.trays_over = [variance_lead(table) for table in self.tables if (table.variance or 0) > 0]
        agreeing = (table for table in self.tables if table.fully_tracked and table.variance == 0)
        self.proven = {each.subject for table in agreeing for each in table.entries if tray_outflow(each)}
        self.rule_changes = list(rule_changes(books, self.tables))
        self.attendance = attendance(self.guests, self.arrived or set(), self.counted)
        self.balance = balance(flows, self.attendance.unclaimed, self.scale.stocks)

        self.prizes = prize_list(books)
        self.reveals = reveals(books)
        self.tie_breaks = tie_breaks(books)
        self.go_aheads = go_aheads(books)
        self.draws = draws_by_guest(books, joined_to)
        self.standings = standings(
            self.counted, self.guests, self.attendance, prize_rules(books), self.tie_breaks
        )
        self.podiums = {
            ranking: podium(ranking, scores, self.guests, self.prizes.values(), self.reveals, self.tie_breaks)
            for ranking, scores in all_scores(
                books, self.standings, every_guest, self.prizes.values()
            ).items()
        }

    def _movements_that_count(self) -> list[Sides]:
        """Return each movement once, without the entries that an open question sets aside."""
        set_aside = {
            subject
            for question in (*tray_questions(self), *guest_questions(self))
            if question.key not in self.settled
            for subject in question.set_aside
        }
        return matched(entry for entry in self.entries if entry.subject not in set_aside)

    @property
    def unreturned_counts(self) -> dict[int, int]:
        flows = self.balance.flows
        values = sorted({*self.chips.denominations, *flows.out, *flows.back})
        return {value: flows.out[value] - flows.back[value] for value in values}

    @property
    def unreturned(self) -> int:
        return self.balance.flows.unreturned

    @property
    def rounds(self) -> int:
        return sum(table.tally.rounds for table in self.tables)

    @property
    def unsettled(self) -> list[str]:
        """The reasons why the entries may still change."""
        still_open = [table.name for table in self.tables if not table.closer]
        reasons = [each.text for each in self.questions if each.kind == QuestionKind.RECORDS_MISSING]
        if not self.tables and not self.shape.winners_only:
            reasons.append(_("No table has been played at or counted yet."))
        if still_open and not self.shape.winners_only:
            reasons.append(_("Not closed: {tables}.").format(tables=", ".join(still_open)))
        if self.questions:
            reasons.append(_("Questions to answer: {count}.").format(count=len(self.questions)))
        return reasons

    @property
    def provisional(self) -> list[str]:
        """The reasons why the figures may still change. There are none once they are final."""
        stock = self.balance.stock
        if stock.before and not stock.after and not (self.unsettled or self.shape.winners_only):
            return [_("The bank counted its chips before, and has still to count them after.")]
        return self.unsettled

    @property
    def shortage(self) -> int:
        return self.balance.shortage

    @property
    def verdict(self) -> Outcome:
        if self.shape.winners_only:
            return Outcome.WINNERS_ONLY
        if self.provisional:
            return Outcome.WAITING
        if self.shortage:
            return Outcome.SHORT if self.shortage > 0 else Outcome.OVER
        if self.balance.miscounted:
            return Outcome.MISCOUNTED
        return Outcome.VARIANCE if any(table.variance for table in self.tables) else Outcome.BALANCED
