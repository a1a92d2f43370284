"""The night's one report: what the trays, the log and the bank each say."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from dealerdesk.core.chips import ChipSet
from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import _
from dealerdesk.core.progress import Progress, ignore_progress
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.details import EventDetails, event_details
from dealerdesk.event.books.rule_books import rules_in_force
from dealerdesk.event.books.tables import BANK, all_tables, heirs, place_names
from dealerdesk.event.chips.movements import (
    FROM_TABLE,
    TO_GUEST,
    TO_TABLE,
    ChipEntry,
    Movement,
    MovementType,
    all_movements,
    counted,
)
from dealerdesk.event.guests.roster import Guest, roster
from dealerdesk.event.laptops.conflicts import Conflict, ConflictKind, find_conflicts
from dealerdesk.event.prizes.raffle import Draw, all_draws, prize_rules
from dealerdesk.event.rounds.round import WrongPayment
from dealerdesk.event.rounds.scan import RoundRow, scan_rounds
from dealerdesk.reports.standings import Standings, standings


def tray_outflow(entry: ChipEntry) -> int:
    """What a movement adds to a table's counted win. A cash-out never enters the tray."""
    kind = entry.fact.type
    return entry.fact.amount * ((kind in FROM_TABLE or kind in TO_GUEST) - (kind in TO_TABLE))


class Tally(NamedTuple):
    """Counts and sums over a table's rounds."""

    rounds: int = 0
    """Those that stand."""
    tracked: int = 0
    logged_win: int = 0
    fees: int = 0
    tips: int = 0
    voids: int = 0
    corrections: int = 0
    warnings: int = 0


@dataclass
class TableReport:
    """One table's rounds and chip entries, and what they come to."""

    id: str
    name: str
    rows: list[RoundRow] = field(default_factory=list)
    entries: list[ChipEntry] = field(default_factory=list)
    tally: Tally = field(default_factory=Tally)
    wrong_payments: list[tuple[RoundRow, WrongPayment]] = field(default_factory=list)
    last_played: int = 0
    """The number of the last round that was dealt there live."""

    def total(self, *kinds: MovementType) -> int:
        return sum(entry.fact.amount for entry in self.entries if entry.fact.type in kinds)

    def add_up(self) -> None:
        rows = self.rows
        self.wrong_payments = [(row, payment) for row in rows for payment in row.wrong_payments]
        self.last_played = max(
            [row.number for row in rows if row.stands and not (row.late or row.moved)], default=0
        )
        takes = [row.house for row in rows if row.house is not None]
        self.tally = Tally(
            rounds=sum([row.stands for row in rows]),
            tracked=len(takes),
            logged_win=sum(takes),
            fees=sum([row.fee for row in rows]),
            tips=sum([row.tip for row in rows]),
            voids=sum([row.void for row in rows]),
            corrections=sum([row.retyped for row in rows]),
            warnings=sum([row.warned for row in rows]),
        )

    @cached_property
    def closer(self) -> ChipEntry | None:
        return next(
            (entry for entry in reversed(self.entries) if entry.fact.type == MovementType.CLOSER), None
        )

    @property
    def counted_win(self) -> int | None:
        """None until the table has closed."""
        return sum(map(tray_outflow, self.entries)) if self.closer else None

    @property
    def logged_win(self) -> int:
        return self.tally.logged_win

    @property
    def fully_tracked(self) -> bool:
        return 0 < self.tally.rounds == self.tally.tracked

    @property
    def variance(self) -> int | None:
        """None where it is not measured, which is never the same as zero."""
        counted_win = self.counted_win
        unused = counted_win == self.tally.rounds == 0
        return (
            counted_win - self.logged_win
            if counted_win is not None and (self.fully_tracked or unused)
            else None
        )

    @property
    def has_reported(self) -> bool:
        """Whether anything has come from the table's own laptop."""
        return bool(self.rows) or any(entry.fact.by_table for entry in self.entries)

    @property
    def played_after_closing(self) -> bool:
        """Judged by round numbers, since a clock may have been set back."""
        last = self.closer.fact.last_round if self.closer else None
        return last is not None and self.last_played > last


@dataclass
class Report:
    """The whole night. `issued` and `returned` count chips by denomination, and `names` is by place."""

    details: EventDetails
    chips: ChipSet
    tables: list[TableReport]
    names: dict[str, str]
    entries: list[ChipEntry]
    """Every chip entry: void ones, and both sides of a slip."""
    replaced: list[ChipEntry]
    """The earlier versions of those that were corrected or voided."""
    issued: Counter[int]
    returned: Counter[int]
    guests: dict[str, Guest]
    not_cashed_out: list[str]
    standings: Standings
    draws: list[Draw]
    conflicts: list[Conflict]

    @property
    def unreturned_counts(self) -> dict[int, int]:
        values = sorted({*self.chips.denominations, *self.issued, *self.returned})
        return {value: self.issued[value] - self.returned[value] for value in values}

    @property
    def unreturned(self) -> int:
        return sum(value * count for value, count in self.unreturned_counts.items())

    @property
    def rounds(self) -> int:
        return sum(table.tally.rounds for table in self.tables)

    def check_standings(self) -> None:
        """Prizes cannot be taken back, so they wait for any conflict that could change a score."""
        if any(
            conflict.kind
            in (ConflictKind.CASH_OUT_TWICE, ConflictKind.MOVEMENT_VERSIONS, ConflictKind.GUEST_VERSIONS)
            for conflict in self.conflicts
        ):
            raise InputError(
                _("A guest's badge or cash-out is in conflict. Settle it under Conflicts first.")
            )

    @cached_property
    def provisional(self) -> list[str]:
        """Why the figures may still change. Empty when they are final."""
        reasons = (
            (_("Not closed: {tables}."), [t.name for t in self.tables if not t.closer]),
            (
                _("Closed with no opener: {tables}."),
                [t.name for t in self.tables if t.closer and not t.total(*TO_TABLE)],
            ),
            (
                _("Rounds logged after closing: {tables}."),
                [t.name for t in self.tables if t.played_after_closing],
            ),
        )
        texts = [text.format(tables=", ".join(names)) for text, names in reasons if names]
        if self.conflicts:
            texts.append(_("Conflicts to settle: {count}.").format(count=len(self.conflicts)))
        return texts if self.tables else [_("No table has been played at or counted yet."), *texts]


def _bank_flows(entries: Iterable[ChipEntry]) -> tuple[Counter[int], Counter[int]]:
    """The chips that left the bank, and those that came back. Stakes from a tray left with its opener."""
    issued: Counter[int] = Counter()
    returned: Counter[int] = Counter()
    for entry in entries:
        kind = entry.fact.type
        if kind in TO_TABLE or (kind in TO_GUEST and entry.place == BANK):
            issued.update(entry.fact.counts)
        elif kind in FROM_TABLE or kind == MovementType.CASH_OUT:
            returned.update(entry.fact.counts)
    return issued, returned


def build_report(books: Books, progress: Progress = ignore_progress) -> Report:
    scan = scan_rounds(books, progress)
    entries = all_movements(books)
    guests = roster(books)
    standing = counted(entries)
    known = all_tables(books)
    tables = {key: TableReport(key, table.name) for key, table in known.items()}
    heir_of = heirs(known)
    rows_at = defaultdict(list)
    for row in scan.rows:
        rows_at[heir_of.get(row.place, row.place)].append(row)
    for place, rows in rows_at.items():
        tables.setdefault(place, TableReport(place, "?")).rows = rows
    for entry in standing:
        if entry.place != BANK:
            place = heir_of.get(entry.place, entry.place)
            tables.setdefault(place, TableReport(place, "?")).entries.append(entry)
    in_use = [
        t
        for key, t in tables.items()
        if t.entries or not (key in known and known[key].removed and all(row.void for row in t.rows))
    ]

    for table in in_use:
        table.add_up()

    cashed_out = {entry.fact.guest for entry in standing if entry.fact.type == MovementType.CASH_OUT}
    given_chips = sorted({entry.fact.guest for entry in standing if entry.fact.type in TO_GUEST} - {""})
    corrected = (entry for entry in entries if entry.record.revision)
    issued, returned = _bank_flows(standing)
    return Report(
        details=event_details(books),
        chips=rules_in_force(books).house.chip_set,
        tables=in_use,
        names=place_names(books),
        entries=entries,
        replaced=[old for entry in corrected for old in books.history(Movement, entry.subject)[:-1]],
        issued=issued,
        returned=returned,
        guests=guests,
        not_cashed_out=[badge for badge in dict.fromkeys([*guests, *given_chips]) if badge not in cashed_out],
        standings=standings(standing, guests, prize_rules(books)),
        draws=[draw.fact for draw in all_draws(books)],
        conflicts=find_conflicts(books, scan, entries),
    )
