"""The night's one report: what the trays, the log and the bank each say."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from dealerdesk.core.chips import ChipSet
from dealerdesk.core.i18n import _
from dealerdesk.event.books.details import EventDetails
from dealerdesk.event.books.versions import Version
from dealerdesk.event.chips.movements import (
    ChipEntry,
    counts_total,
)
from dealerdesk.event.chips.sides import Sides
from dealerdesk.event.guests.roster import Guest
from dealerdesk.event.prizes.ceremony import GoAhead, Reveal
from dealerdesk.event.prizes.prize_list import Prize, Ranking
from dealerdesk.event.prizes.raffle import Draw
from dealerdesk.event.questions.evidence import Evidence
from dealerdesk.event.questions.question import Question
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


@dataclass(kw_only=True)
class Report(Evidence):
    """The whole night. `names` is by place."""

    details: EventDetails
    chips: ChipSet
    tables: list[TableReport]
    names: dict[str, str]
    scan: RoundScan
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
    questions: list[Question] = field(default_factory=list)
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
