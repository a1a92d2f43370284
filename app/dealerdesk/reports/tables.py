"""What each table's tray and its log say."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from dealerdesk.event.books.tables import BANK, Table, heirs
from dealerdesk.event.chips.movements import FROM_TABLE, TO_GUEST, TO_TABLE, ChipEntry, MovementType
from dealerdesk.event.chips.sides import Sides
from dealerdesk.event.rounds.round import WrongPayment
from dealerdesk.event.rounds.scan import RoundRow


def tray_outflow(entry: ChipEntry) -> int:
    """Return what a movement adds to a table's counted win. A cash-out never enters the tray."""
    kind = entry.fact.type
    return entry.fact.amount * ((kind in FROM_TABLE or kind in TO_GUEST) - (kind in TO_TABLE))


class RoundTally(NamedTuple):
    """Counts and sums over a table's rounds."""

    rounds: int = 0
    """How many rounds count: those that are neither void nor practice."""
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
    """The entries that count, one for each movement."""
    closing_counts: list[ChipEntry] = field(default_factory=list)
    """Every count of its tray at the close, whoever made it."""
    no_laptop: bool = False
    tally: RoundTally = field(default_factory=RoundTally)
    wrong_payments: list[tuple[RoundRow, WrongPayment]] = field(default_factory=list)
    last_played: int = 0
    """The number of the last round that was dealt there live."""

    def of_kind(self, *kinds: MovementType) -> list[ChipEntry]:
        return [entry for entry in self.entries if entry.fact.type in kinds]

    def total(self, *kinds: MovementType) -> int:
        return sum(entry.fact.amount for entry in self.of_kind(*kinds))

    def add_up(self) -> None:
        rows = self.rows
        self.wrong_payments = [(row, payment) for row in rows for payment in row.wrong_payments]
        self.last_played = max(
            [row.number for row in rows if row.stands and not (row.late or row.moved)], default=0
        )
        takes = [row.house for row in rows if row.house is not None]
        self.tally = RoundTally(
            rounds=sum([row.stands for row in rows]),
            tracked=len(takes),
            logged_win=sum(takes),
            fees=sum([row.fee for row in rows]),
            tips=sum([row.tip for row in rows]),
            voids=sum([row.void for row in rows]),
            corrections=sum([row.retyped for row in rows]),
            warnings=sum([row.warned for row in rows]),
        )

    @property
    def closer(self) -> ChipEntry | None:
        return self.closing_counts[0] if self.closing_counts else None

    @property
    def dealers(self) -> list[str]:
        names = [row.dealer for row in self.rows]
        names += [entry.fact.dealer for entry in self.entries if entry.fact.by_table]
        return list(filter(None, dict.fromkeys(names)))

    @property
    def counted_win(self) -> int | None:
        """The table's win by its chip entries, or None until it has closed."""
        return sum(map(tray_outflow, self.entries)) if self.closer else None

    @property
    def logged_win(self) -> int:
        return self.tally.logged_win

    @property
    def fully_tracked(self) -> bool:
        return 0 < self.tally.rounds == self.tally.tracked

    @property
    def variance(self) -> int | None:
        """The counted win less the logged win, or None where it is not measured."""
        counted_win = self.counted_win
        if counted_win is not None and (self.fully_tracked or counted_win == self.tally.rounds == 0):
            return counted_win - self.logged_win
        return None

    @property
    def cash_outs_in_tray(self) -> list[ChipEntry]:
        """The cash-outs counted here that the tray is over by, whether one of them or all together."""
        cash_outs = [each for each in self.of_kind(MovementType.CASH_OUT) if each.fact.amount]
        if self.variance == self.total(MovementType.CASH_OUT):
            return cash_outs
        return [each for each in cash_outs if each.fact.amount == self.variance][:1]

    @property
    def has_reported(self) -> bool:
        """Whether anything has come from the table's own laptop."""
        return any(not row.void for row in self.rows) or any(entry.fact.by_table for entry in self.entries)

    @property
    def counts_played_past(self) -> list[ChipEntry]:
        """The closing counts that rounds followed, going by round numbers since a clock may be wrong."""
        return [
            entry
            for entry in self.closing_counts
            if entry.fact.last_round is not None and entry.fact.last_round < self.last_played
        ]

    @property
    def is_confirmed(self) -> bool:
        """Whether its own laptop has entered a closing count, and so has sent all that came before."""
        return any(entry.fact.by_table for entry in self.closing_counts)


def table_reports(
    known: Mapping[str, Table], rows: Iterable[RoundRow], movements: Iterable[Sides]
) -> list[TableReport]:
    """Report on each table. A removed one is left out unless something still counts at it."""
    tables = {key: TableReport(key, table.name, no_laptop=table.no_laptop) for key, table in known.items()}
    heir_of = heirs(known)
    rows_at = defaultdict(list)
    for row in rows:
        rows_at[heir_of.get(row.place, row.place)].append(row)
    for place, its_rows in rows_at.items():
        tables.setdefault(place, TableReport(place, "?")).rows = its_rows
    for sides in movements:
        if (place := sides[0].place) != BANK:
            table = tables.setdefault(place, TableReport(place, "?"))
            table.entries.append(sides[0])
            if sides[0].fact.type == MovementType.CLOSER:
                table.closing_counts = sides
    in_use = [
        table
        for key, table in tables.items()
        if table.entries or not (key in known and known[key].removed and all(row.void for row in table.rows))
    ]
    for table in in_use:
        table.add_up()
    return in_use
