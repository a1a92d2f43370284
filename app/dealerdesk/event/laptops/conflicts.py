"""Disagreements between laptops. They are listed for the organiser to settle, never guessed."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import StrEnum
from functools import partial
from hashlib import sha256
from itertools import product
from typing import ClassVar, NamedTuple

from msgspec.structs import replace

from dealerdesk.core.i18n import N_, _
from dealerdesk.core.schema import Fact
from dealerdesk.core.times import time_text
from dealerdesk.event.books.books import Books, Change
from dealerdesk.event.books.details import EventDetails
from dealerdesk.event.books.rule_books import RulesChoice
from dealerdesk.event.books.tables import Table, place_names
from dealerdesk.event.books.versions import by_subject, heads, read_fact
from dealerdesk.event.chips.movements import (
    WITH_SLIP,
    ChipEntry,
    Movement,
    MovementType,
    by_slip,
    slip_text,
    voiding,
)
from dealerdesk.event.guests.roster import Guest, free_badges
from dealerdesk.event.laptops.fact_text import fact_text, movement_text
from dealerdesk.event.laptops.table_moves import moving
from dealerdesk.event.prizes.raffle import PrizeRules
from dealerdesk.event.rounds.round import Round
from dealerdesk.event.rounds.scan import RoundRow, RoundScan
from dealerdesk.games.registry import game_title
from dealerdesk_db.record import Record, new_id


class LeftAsItIs(Fact, frozen=True, kw_only=True):
    """The organiser has looked at a conflict and found nothing wrong. Its subject is the conflict's key."""

    KIND: ClassVar[str] = "left-as-it-is"


class ConflictKind(StrEnum):
    """Under the names that `report --json` prints."""

    ROUND_VERSIONS = "two-round-versions"
    GUEST_VERSIONS = "two-guest-versions"
    MOVEMENT_VERSIONS = "two-movement-versions"
    TABLE_VERSIONS = "two-table-versions"
    EVENT_VERSIONS = "two-event-versions"
    RULES_VERSIONS = "two-rules-versions"
    PRIZE_RULES_VERSIONS = "two-prize-rules-versions"
    CASH_OUT_TWICE = "cash-out-twice"
    STAKE_TWICE = "stake-twice"
    SLIP_DIFFERS = "slip-differs"
    SAME_MOVEMENT = "same-movement"
    TWO_LAPTOPS = "two-laptops"


class Ruling(NamedTuple):
    """One way to settle a conflict, and the records that it would write."""

    text: str
    changes: Callable[[], list[Change]]


class Conflict(NamedTuple):
    """A disagreement. `key` is the same on every laptop."""

    kind: ConflictKind
    key: str
    title: str
    rulings: list[Ruling]


def _key(*parts: str) -> str:
    return sha256(" ".join(sorted(parts)).encode()).hexdigest()[:24]


def _leave(text: str, key: str) -> Ruling:
    return Ruling(text, lambda: [Change(LeftAsItIs(), key)])


def _keep(text: str) -> str:
    return _("Keep: {version}").format(version=text)


class _Finder:
    def __init__(self, books: Books, scan: RoundScan, entries: Sequence[ChipEntry]) -> None:
        self.books = books
        self.scan = scan
        self.entries = entries
        self.names = place_names(books)
        self.slips = by_slip(entries)

    def _text(self, entry: ChipEntry) -> str:
        return f"{time_text(entry.since)} · {movement_text(entry.fact, self.names.get(entry.place, ''))}"

    def _forks(self, kind: type[Fact], subjects: Mapping[str, list[Record]]) -> Iterator[Conflict]:
        """Two laptops changed one thing, each without seeing the other's change."""
        for subject, versions in sorted(subjects.items()):
            rivals = (
                list({(r.body, r.place): r for r in heads(versions)}.values()) if len(versions) > 1 else []
            )
            if len(rivals) < 2:
                continue
            changes = [Change(read_fact(kind, r), subject, r.place, r.topic, r.score) for r in rivals]
            texts = [
                fact_text(self.books, change.fact, self.names.get(change.place, "")) for change in changes
            ]
            rulings = [
                Ruling(_keep(f"{text} ({time_text(rival.at)})"), partial(list, [change]))
                for rival, change, text in zip(rivals, changes, texts, strict=True)
            ]
            title = _("Two laptops changed the same entry")
            if kind is Round:
                title = _("Two laptops corrected the same round")
            elif kind is Guest:
                title = _("Badge {badge} was given or changed on two laptops").format(badge=subject)
                rulings.append(
                    Ruling(
                        _("They are different people: give the later one a new badge"),
                        partial(self._rebadge, changes),
                    )
                )
            yield Conflict(
                ConflictKind(f"two-{kind.KIND}-versions"), _key(*(r.ref for r in rivals)), title, rulings
            )

    def _rebadge(self, rivals: list[Change]) -> list[Change]:
        badges = free_badges(self.books.all(Guest))
        return [rivals[0], *(rival._replace(subject=next(badges)) for rival in rivals[1:])]

    def forks(self) -> Iterator[Conflict]:
        yield from self._forks(Round, self.scan.revised)
        for kind in (Guest, Movement, Table, EventDetails, RulesChoice, PrizeRules):
            subjects = by_subject(self.books.journal.of_kind(kind.KIND))
            if kind in (EventDetails, RulesChoice, PrizeRules):
                subjects = {self.books.event: subjects.get(self.books.event, [])}
            yield from self._forks(kind, subjects)

    def guests_entered_twice(self) -> Iterator[Conflict]:
        grouped = defaultdict(list)
        for entry in self.entries:
            if (
                entry.fact.type in (MovementType.CASH_OUT, MovementType.STAKE)
                and entry.fact.guest
                and not (entry.fact.void or entry.fact.adds)
            ):
                grouped[entry.fact.type, entry.fact.guest].append(entry)
        for (kind, badge), twins in sorted(grouped.items()):
            if len(twins) > 1:
                key = _key(*(twin.subject for twin in twins))
                reason = N_("Entered twice")
                rulings = [
                    Ruling(_keep(self._text(t)), partial(voiding, [o for o in twins if o is not t], reason))
                    for t in twins
                ]
                title = (
                    _("Badge {badge} cashed out twice")
                    if kind == MovementType.CASH_OUT
                    else _("Badge {badge} had two starting stakes")
                )
                yield Conflict(
                    ConflictKind(f"{kind}-twice"),
                    key,
                    title.format(badge=badge),
                    [*rulings, _leave(_("Both count"), key)],
                )

    @staticmethod
    def _agreeing(right: ChipEntry, sides: Sequence[ChipEntry]) -> list[Change]:
        reason = N_("Settled by the organiser")
        return [
            Change(
                replace(side.fact, type=right.fact.type, counts=right.fact.counts, reason=reason),
                side.subject,
                right.place,
            )
            for side in sides
            if side is not right
        ]

    def slips_that_differ(self) -> Iterator[Conflict]:
        for slip, sides in sorted(self.slips.items()):
            if len({(side.place, side.fact.type, side.fact.amount) for side in sides}) > 1:
                rulings = [
                    Ruling(_keep(self._text(side)), partial(self._agreeing, side, sides)) for side in sides
                ]
                title = _("The two sides of slip {slip} differ").format(slip=slip_text(slip))
                yield Conflict(
                    ConflictKind.SLIP_DIFFERS, _key(*(side.record.ref for side in sides)), title, rulings
                )

    def missing_slip_numbers(self) -> Iterator[Conflict]:
        alone: dict[object, tuple[list[ChipEntry], list[ChipEntry]]] = defaultdict(lambda: ([], []))
        for entry, *others in self.slips.values():
            fact = entry.fact
            if fact.type in WITH_SLIP and not others:
                # A table has one opener and one closer, so two of those are suspect whatever their amounts.
                alone[
                    entry.place,
                    fact.type,
                    fact.type in (MovementType.FILL, MovementType.CREDIT) and fact.amount,
                ][fact.by_table].append(entry)
        for at_bank, at_table in alone.values():
            for bank, table in product(at_bank[:20], at_table[:20]):
                key = _key(bank.subject, table.subject)
                same = Change(
                    replace(bank.fact, slip=table.fact.slip, reason=N_("Entered twice")),
                    bank.subject,
                    bank.place,
                )
                title = _("Entered at both bank and table? {first} / {second}").format(
                    first=self._text(bank), second=self._text(table)
                )
                rulings = [
                    Ruling(_("It is one movement: count it once"), partial(list, [same])),
                    _leave(_("Both count"), key),
                ]
                yield Conflict(ConflictKind.SAME_MOVEMENT, key, title, rulings)

    def _own_table(self, place: str, rows: list[RoundRow]) -> list[Change]:
        table = new_id()
        stream = rows[0].stream
        entries = [entry for entry in self.entries if entry.place == place and entry.record.stream == stream]
        name = _("{table} (second laptop)").format(table=self.names.get(place, "")[:40])
        return [
            Change(Table(name=name), table),
            *moving(self.books, (row.subject for row in rows), entries, table),
        ]

    def shared_tables(self) -> Iterator[Conflict]:
        """Two laptops at one table give out the same round numbers."""
        numbered: dict[tuple[str, int], str] = {}
        clashing = defaultdict[str, set[str]](set)
        for row in self.scan.rows:
            if (
                not (row.moved or row.void)
                and (other := numbered.setdefault((row.place, row.number), row.stream)) != row.stream
            ):
                clashing[row.place] |= {other, row.stream}
        for place, streams in sorted(clashing.items()):
            key = _key(place, *streams)
            runs = defaultdict(list)
            for row in self.scan.rows:
                if row.place == place and row.stream in streams:
                    runs[row.stream].append(row)
            text = _("Move to a table of their own: {game} from {time}, {count} rounds")
            rulings = [
                Ruling(
                    text.format(
                        game=game_title(rows[0].game), time=time_text(rows[0].since), count=len(rows)
                    ),
                    partial(self._own_table, place, rows),
                )
                for rows in runs.values()
            ]
            title = _("Two laptops logged rounds at {table}").format(table=self.names.get(place, ""))
            yield Conflict(
                ConflictKind.TWO_LAPTOPS,
                key,
                title,
                [_leave(_("All of them were played at this table"), key), *rulings],
            )


def find_conflicts(books: Books, scan: RoundScan, entries: Sequence[ChipEntry]) -> list[Conflict]:
    finder = _Finder(books, scan, entries)
    left = books.all(LeftAsItIs)
    searches = (
        finder.forks,
        finder.guests_entered_twice,
        finder.slips_that_differ,
        finder.missing_slip_numbers,
        finder.shared_tables,
    )
    return [conflict for search in searches for conflict in search() if conflict.key not in left]
