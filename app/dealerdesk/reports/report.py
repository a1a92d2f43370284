"""The night's one report: what the trays, the log and the bank each say."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from dealerdesk.core.chips import ChipSet
from dealerdesk.core.i18n import _
from dealerdesk.event.books.details import EventDetails
from dealerdesk.event.books.shape import Shape
from dealerdesk.event.books.versions import Version
from dealerdesk.event.chips.movements import ChipEntry
from dealerdesk.event.chips.sides import Sides
from dealerdesk.event.guests.roster import Guest
from dealerdesk.event.prizes.ceremony import GoAhead, Reveal
from dealerdesk.event.prizes.prize_list import Prize, Ranking
from dealerdesk.event.prizes.raffle import Draw
from dealerdesk.event.prizes.ties import TieBreak
from dealerdesk.event.questions.evidence import Evidence
from dealerdesk.event.questions.question import Question, QuestionKind
from dealerdesk.event.rounds.scan import RoundScan
from dealerdesk.reports.attendance import Attendance
from dealerdesk.reports.balance import Balance
from dealerdesk.reports.rule_changes import RuleChange
from dealerdesk.reports.standings import Standings
from dealerdesk.reports.suspects import Suspect
from dealerdesk.reports.tables import TableReport
from dealerdesk.reports.winners import Placing


class Outcome(StrEnum):
    """How the books stand."""

    WAITING = auto()
    BALANCED = auto()
    SHORT = auto()
    OVER = auto()
    MISCOUNTED = auto()
    """Nothing is missing, but an entry is wrong and has not been found."""
    WINNERS_ONLY = "winners-only"
    """The chips are not accounted for, so there is no verdict."""


@dataclass(kw_only=True)
class Report(Evidence):
    """The whole night, as the books stand."""

    details: EventDetails
    shape: Shape
    chips: ChipSet
    tables: list[TableReport]
    scan: RoundScan
    movements: list[Sides]
    """Those that count."""
    replaced: list[ChipEntry]
    """The earlier versions of those that were corrected or voided."""
    balance: Balance
    note: str
    given_up: list[str]
    """A sentence for each laptop whose missing records the organiser gave up."""
    guests: dict[str, Guest]
    attendance: Attendance
    standings: Standings
    podiums: dict[Ranking, list[Placing]]
    prizes: dict[str, Prize]
    reveals: list[Reveal]
    tie_breaks: list[TieBreak]
    go_aheads: list[Version[GoAhead]]
    draws: list[Draw]
    rule_changes: list[RuleChange]
    dismissed: list[tuple[Question, str]] = field(default_factory=list)
    """The questions that the records still raise, each with the answer that left them as they were."""
    suspects: list[Suspect] = field(default_factory=list)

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
        """Why the entries may still change."""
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
        """Why the figures may still change. Empty when they are final."""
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
        return Outcome.MISCOUNTED if self.balance.miscounted else Outcome.BALANCED
