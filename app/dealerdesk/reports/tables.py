"""What each table's tray and its log say."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from operator import attrgetter
from typing import NamedTuple

from dealerdesk.event.books.tables import BANK, Table, heirs
from dealerdesk.event.chips.movements import FROM_TABLE, TO_GUEST, TO_TABLE, ChipEntry, MovementType
from dealerdesk.event.chips.sides import Sides
from dealerdesk.event.rounds.scan import RoundRow

UNKNOWN_TABLE = Table(name="?")


def tray_outflow(entry: ChipEntry) -> int:
    """Return what a movement adds to a table's counted win. A cash-out never enters the tray."""
    kind = entry.fact.type
    return entry.fact.amount * ((kind in FROM_TABLE or kind in TO_GUEST) - (kind in TO_TABLE))


class RoundTally(NamedTuple):
    """Counts and sums over a table's rounds."""

    rounds: int
    """How many rounds count: those that are neither void nor practice."""
    tracked: int
    logged_win: int
    fees: int
    tips: int
    voids: int
    corrections: int
    warnings: int


class TableReport:
    """One table's rounds and chip entries, and what they come to."""

    def __init__(
        self, place: str, table: Table, rows: Sequence[RoundRow], movements: Sequence[Sides]
    ) -> None:
        self.id = place
        self.name = table.name
        self.no_laptop = table.no_laptop
        # Sorted here, since one sort of a huge night's rounds would hold the window up.
        self.rows = sorted(rows, key=attrgetter("since", "number", "subject"))
        self.entries = [sides[0] for sides in movements]
        """The entries that count, one for each movement."""
        self.closing_counts = next(
            (each for each in movements if each[0].fact.type == MovementType.CLOSER), []
        )
        """Every count of its tray at the close, whoever made it."""
        self.wrong_payments = [(row, payment) for row in self.rows for payment in row.wrong_payments]
        dealt_live = [row.number for row in rows if row.stands and not (row.late or row.moved)]
        self.last_played = max(dealt_live, default=0)
        takes = [row.house for row in rows if row.house is not None]
        self.logged_win = sum(takes)
        self.tally = RoundTally(
            rounds=sum([row.stands for row in rows]),
            tracked=len(takes),
            logged_win=self.logged_win,
            fees=sum([row.fee for row in rows]),
            tips=sum([row.tip for row in rows]),
            voids=sum([row.void for row in rows]),
            corrections=sum([row.retyped for row in rows]),
            warnings=sum([row.warned for row in rows]),
        )

    def of_kind(self, *kinds: MovementType) -> list[ChipEntry]:
        return [entry for entry in self.entries if entry.fact.type in kinds]

    def total(self, *kinds: MovementType) -> int:
        return sum(entry.fact.amount for entry in self.of_kind(*kinds))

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
    heir_of = heirs(known)
    rows_at = defaultdict(list)
    for row in rows:
        rows_at[heir_of.get(row.place, row.place)].append(row)
    moved_at = defaultdict(list)
    for sides in movements:
        if sides[0].place != BANK:
            moved_at[sides[0].place].append(sides)
    unknown = dict.fromkeys(sorted({*rows_at, *moved_at} - known.keys()), UNKNOWN_TABLE)
    return [
        TableReport(place, table, rows_at[place], moved_at[place])
        for place, table in {**known, **unknown}.items()
        if not table.removed or moved_at[place] or not all(row.void for row in rows_at[place])
    ]
