"""One pass over every round, keeping only what the reconciliation needs."""

from sys import intern
from typing import NamedTuple

import msgspec

from dealerdesk.core.progress import Progress, ignore_progress
from dealerdesk.core.settlement import FEE, TIP
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.versions import precedence, read_fact
from dealerdesk.event.rounds.round import Round, WrongPayment
from dealerdesk_db.record import Record


class RoundRow(msgspec.Struct, gc=False):
    """The figures of one round as it stands."""

    subject: str
    place: str
    since: int
    stream: str
    """Of the launch that first recorded it."""
    number: int
    game: str
    house: int | None
    stands: bool
    void: bool
    retyped: bool
    late: bool
    dealer: str
    rules: str
    warned: bool = False
    fee: int = 0
    tip: int = 0
    wrong_payments: tuple[WrongPayment, ...] = ()
    moved: bool = False
    """It was first logged at another table."""


class RoundScan(NamedTuple):
    rows: list[RoundRow]
    """As they stand, in no order."""
    revised: dict[str, list[Record]]
    """Every version of each round that has more than one."""


def _row(record: Record, first: Record) -> RoundRow:
    logged = read_fact(Round, record)
    result = logged.result
    stands = logged.stands
    row = RoundRow(
        subject=record.subject,
        place=record.place,
        since=first.at,
        stream=first.stream,
        number=logged.number,
        game=record.topic,
        house=logged.house,
        stands=stands,
        void=result is None,
        retyped=logged.retyped,
        late=logged.late,
        dealer=intern(logged.dealer),
        rules=intern(logged.rules),
        moved=record.place != first.place,
    )
    if result and stands:
        row.warned = bool(result.warnings)
        row.wrong_payments = logged.wrong_payments
        for transfer in result.transfers:
            if transfer.target == FEE:
                row.fee += transfer.amount
            elif transfer.target == TIP:
                row.tip += transfer.amount
    return row


def scan_rounds(books: Books, progress: Progress = ignore_progress) -> RoundScan:
    rows: dict[str, RoundRow] = {}
    repeated: set[str] = set()
    for page in books.journal.pages(progress=progress):
        for record in page:
            if record.kind == Round.KIND:
                if record.revision or record.subject in rows:
                    repeated.add(record.subject)
                else:
                    rows[record.subject] = _row(record, record)
    revised = books.versions(Round, repeated)
    for subject, versions in revised.items():
        rows[subject] = _row(max(versions, key=precedence), min(versions, key=precedence))
    return RoundScan(list(rows.values()), revised)
