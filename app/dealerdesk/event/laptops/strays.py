"""Brings in what a laptop logged tonight under another event, and nothing else of that event.

Its records are copied into streams of their own. The copy depends only on the source and the `Stray`, so
any laptop makes the same bytes, and the merge takes each record once however often that is done.
"""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from hashlib import sha256
from itertools import chain
from pathlib import Path
from typing import NamedTuple, Self

from msgspec.structs import replace

from dealerdesk.core.i18n import N_
from dealerdesk.event.books.books import Books, Change
from dealerdesk.event.books.rule_books import RuleBook
from dealerdesk.event.books.tables import BANK, Table, all_tables, changing_table, numbered_table
from dealerdesk.event.books.versions import Version, read_fact
from dealerdesk.event.chips.movements import Movement, voiding
from dealerdesk.event.laptops.fact_text import movement_text
from dealerdesk.event.laptops.kinds import Stray, check_incoming
from dealerdesk.event.rounds.round import Round, voiding_rounds
from dealerdesk.event.rounds.text import summary
from dealerdesk.games.registry import GAMES, game_title
from dealerdesk_db.export_file import Header, checked_records
from dealerdesk_db.merging import KindCounts, merging
from dealerdesk_db.record import Record, chain_hash, new_id

NEW_SITTING_MS = 6 * 3600 * 1000
MOST_STARTS = 200
_KINDS = {Round.KIND, Movement.KIND, *(kind.KIND for game in GAMES.values() for kind in game.facts)}


class StraySource(NamedTuple):
    """Another event's books, as one laptop has them."""

    event: str
    table: str
    records: Callable[[], Iterable[Record]]

    @property
    def subject(self) -> str:
        return f"{self.event}:{self.table}"

    @classmethod
    def of_file(cls, path: Path, header: Header) -> Self:
        return cls(header.event, header.table, partial(checked_records, path))

    @classmethod
    def of_data_file(cls, path: Path) -> Self:
        def records() -> Iterator[Record]:
            with Books(path) as books:
                yield from chain.from_iterable(books.journal.pages())

        with Books(path) as books:
            return cls(books.event, books.table if books.has(Table, books.table) else BANK, records)

    def is_own(self, record: Record) -> bool:
        """Return whether a record begins a round, a chip entry or a shoe at that laptop's table."""
        return record.kind in _KINDS and not record.revision and record.place in (self.table, BANK)


class Start(NamedTuple):
    """A point from which a laptop's records may be tonight's. Times are by that laptop's own clock."""

    ref: str
    at: int
    rounds: int
    """How many rounds there are from here to the end."""
    entries: int
    after_break: bool
    """Whether it is the first record, or the first after some hours."""
    what: str


def _record_text(record: Record) -> str:
    if record.kind == Round.KIND:
        logged = read_fact(Round, record)
        return f"#{logged.number} {summary(logged)}"
    if record.kind == Movement.KIND:
        movement = read_fact(Movement, record)
        return movement_text(movement, "", movement.guest)
    return game_title(record.topic) if record.topic in GAMES else ""


def possible_starts(source: StraySource) -> list[Start]:
    """Return the latest records and those after a long break, latest first."""
    latest: deque[tuple[Record, Start]] = deque(maxlen=MOST_STARTS)
    breaks: deque[tuple[Record, Start]] = deque(maxlen=MOST_STARTS)
    tally: Counter[str] = Counter()
    for record in filter(source.is_own, source.records()):
        after_break = not latest or abs(record.at - latest[-1][0].at) > NEW_SITTING_MS
        if len(latest) == MOST_STARTS and latest[0][1].after_break:
            breaks.append(latest[0])
        latest.append(
            (record, Start(record.ref, record.at, tally[Round.KIND], tally[Movement.KIND], after_break, ""))
        )
        tally[record.kind] += 1
    starts = [
        start._replace(
            rounds=tally[Round.KIND] - start.rounds,
            entries=tally[Movement.KIND] - start.entries,
            what=_record_text(record),
        )
        for record, start in (*breaks, *latest)
    ]
    return starts[::-1]


def _digest(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()


def _stream_prefix(subject: str, stray: Stray) -> str:
    return _digest(subject, stray.table, stray.since, stray.attempt)[:12]


def copies(source: StraySource, stray: Stray) -> list[Record]:
    """Return the laptop's records from tonight, chained afresh as those of the table that it was at."""
    prefix = _stream_prefix(source.subject, stray)
    subjects: dict[tuple[str, str], str] = {}
    refs: dict[str, str] = {}
    ends: dict[str, tuple[int, str]] = {}
    copied = []
    begun = False
    for record in source.records():
        begun = begun or record.ref == stray.since
        key = (record.kind, record.subject)
        if record.kind == RuleBook.KIND:
            subjects[key] = record.subject
        elif begun and source.is_own(record):
            # After an undo the first copy is void, so the next attempt needs other names. Rounds name a shoe.
            renamed = record.kind in (Round.KIND, Movement.KIND)
            subjects[key] = _digest(record.subject, stray.attempt)[:24] if renamed else record.subject
        if key not in subjects:
            continue
        stream = prefix + record.stream
        seq, previous = ends.get(stream, (0, ""))
        copy = record._replace(
            stream=stream,
            seq=seq + 1,
            subject=subjects[key],
            place=stray.table if record.place else BANK,
            replaces=" ".join(refs[ref] for ref in record.replaces.split() if ref in refs),
        )
        copy = copy._replace(hash=chain_hash(previous, copy[:-1]))
        ends[stream] = (copy.seq, copy.hash)
        refs[record.ref] = copy.ref
        copied.append(copy)
    return copied


def standing_strays(books: Books) -> dict[str, Version[Stray]]:
    return {subject: each for subject, each in books.all(Stray).items() if not each.fact.undone}


def take_later_records(books: Books, source: StraySource) -> KindCounts | None:
    """Merge what a laptop has logged since it was brought in. Return None if it never was."""
    stray = standing_strays(books).get(source.subject)
    if stray is None:
        return None
    records = copies(source, stray.fact)
    with merging(books.journal, check_incoming) as merge:
        return merge.add([records])


def bring_in(books: Books, source: StraySource, table: str, since: str) -> KindCounts | None:
    """Take the source's records from `since` on as those of `table`, or with none, of a new table."""
    earlier = books.get(Stray, source.subject)
    if earlier is None or earlier.fact.undone:
        attempt = earlier.fact.attempt + 1 if earlier else 0
        stray = Stray(table=table or new_id(), since=since, attempt=attempt, own_table=not table)
        made = [Change(numbered_table(len(all_tables(books)) + 1), stray.table)] if stray.own_table else []
        books.write([*made, Change(stray, source.subject, stray.table)])
    return take_later_records(books, source)


def _subjects_of(books: Books, stray: Version[Stray]) -> set[str]:
    return {each.subject for each in books.journal.in_streams(_stream_prefix(stray.subject, stray.fact))}


def rounds_brought(books: Books, stray: Version[Stray]) -> int:
    return len(books.versions(Round, _subjects_of(books, stray)))


def undo_stray(books: Books, stray: Version[Stray]) -> None:
    """Void the rounds and chip entries of a laptop that was brought in. It can be brought in again."""
    reason = N_("Brought in by mistake")
    subjects = _subjects_of(books, stray)
    changes = voiding_rounds(books.some(Round, subjects).values(), reason)
    changes += voiding(books.some(Movement, subjects).values(), reason)
    if stray.fact.own_table:
        changes += changing_table(books, stray.fact.table, removed=True)
    undone = Change(replace(stray.fact, undone=True), stray.subject, stray.place, seen=stray.record)
    books.write([*changes, undone])
