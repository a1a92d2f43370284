"""Taking the books to another laptop in a file, and bringing other laptops' files in."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from dealerdesk.core.errors import InputError
from dealerdesk.core.files import replacing
from dealerdesk.core.i18n import _
from dealerdesk.core.progress import Progress, ignore_progress, part_of
from dealerdesk.event.books.books import Books, Change
from dealerdesk.event.books.details import EventDetails, event_details
from dealerdesk.event.books.failures import failure_text
from dealerdesk.event.books.roles import need_bank
from dealerdesk.event.books.tables import Table
from dealerdesk.event.laptops.fact_text import news_text
from dealerdesk.event.laptops.kinds import Adoption, check_incoming
from dealerdesk.event.laptops.strays import StraySource, take_later_records
from dealerdesk_db.errors import BadFile, BadRecord, BrokenChain, NewerFormat
from dealerdesk_db.export_file import Header, checked_records, read_header, read_records, write_export
from dealerdesk_db.merging import KindCounts, Merge, merging

SUFFIX = ".dealerdesk"
REFUSALS = (BadFile, BadRecord, BrokenChain, NewerFormat, OSError)
"""What is wrong with a file that comes in, as opposed to our own data."""


class MergeOutcome(NamedTuple):
    """What became of one file."""

    path: Path
    header: Header | None = None
    added: KindCounts | None = None
    """How many new records it had, or None if the file was not taken."""
    problem: str = ""
    other_event: bool = False
    """Whether it was left out only because it belongs to another event, and so can be adopted."""

    @property
    def text(self) -> str:
        return self.problem if self.added is None else news_text(self.added)


def is_set_up(books: Books) -> bool:
    return books.has(EventDetails, books.event)


def accepted_events(books: Books) -> set[str]:
    return {books.event, *books.all(Adoption)}


def event_of_export(path: Path) -> str:
    """Return the event that an export or a snapshot belongs to, or nothing if it cannot be read."""
    with suppress(*REFUSALS):
        return read_header(path).event
    return ""


def check_file(path: Path, progress: Progress = ignore_progress) -> Header:
    """Read an export to its end, and raise unless it is whole."""
    header = read_header(path)
    for _record in checked_records(path, progress):
        pass
    return header


def export_books(books: Books, path: Path, progress: Progress = ignore_progress) -> int:
    """Write the books to a file, through to the device, and return how many records it has."""
    if not books.journal.last_id():
        raise InputError(_("There is no data in {folder}.").format(folder=books.path.parent))
    table = books.get(Table, books.table)
    header = Header(
        event=books.event,
        event_name=event_details(books).name,
        set_up=is_set_up(books),
        adopted=tuple(sorted(books.all(Adoption))),
        table=books.table if table else "",
        table_name=table.fact.name if table else "",
        laptop=books.journal.local.get("laptop", ""),
    )
    # The check finds damage in our own records. It reads the cache, so it says nothing of the device.
    checked = replacing(path, check=lambda scratch: check_file(scratch, part_of(progress, 0.6, 1)))
    with checked as scratch, scratch.open("wb") as file:
        return write_export(file, header, books.journal.pages(progress=part_of(progress, 0, 0.6)))


class _Joining:
    """Decides, file by file, whose event this is."""

    def __init__(self, books: Books) -> None:
        self.event = books.event
        self.accepted = accepted_events(books)
        self.empty = not books.journal.last_id()
        self.set_up = is_set_up(books)
        self.adopted: list[str] = []

    def is_foreign(self, header: Header) -> bool:
        """Return whether the file is another event's. One that adopted ours is not, unless ours is set up."""
        invited = not self.set_up and header.set_up and self.event in header.adopted
        return not (self.empty or invited or header.event in self.accepted)

    def took(self, header: Header, merge: Merge) -> None:
        foreign = self.is_foreign(header)
        unknown = header.event not in self.accepted
        # A laptop that played on its own joins the event that an organiser set up, not the other way round.
        joins = self.empty or (unknown and header.set_up and not self.set_up)
        if foreign:
            self.adopted.append(self.event if joins else header.event)
        if self.empty:
            self.accepted.clear()
        if joins:
            self.event = header.event
            self.set_up = header.set_up
            merge.remember({"event": header.event})
        self.empty = False
        self.accepted |= {header.event, *header.adopted}


def _other_event_text(header: Header) -> str:
    if header.set_up:
        return _("It belongs to another event ({name}).").format(name=header.event_name or _("Casino night"))
    return _("It is from a laptop that never joined this event.")


def _as_stray(books: Books, outcome: MergeOutcome) -> MergeOutcome:
    """Take another event's file without a question, if its laptop has been brought in before."""
    if not (outcome.other_event and outcome.header):
        return outcome
    try:
        added = take_later_records(books, StraySource.of_file(outcome.path, outcome.header))
    except REFUSALS as error:
        return MergeOutcome(outcome.path, outcome.header, problem=failure_text(error))
    return outcome if added is None else MergeOutcome(outcome.path, outcome.header, added)


def merge_files(
    books: Books, paths: Sequence[Path], *, adopt: Collection[Path] = (), progress: Progress = ignore_progress
) -> list[MergeOutcome]:
    """Merge exports, each whole or not at all. Empty books join the event of the files."""
    if adopt:
        need_bank(books)
    outcomes: dict[Path, MergeOutcome] = {}
    headers: dict[Path, Header] = {}
    for path in paths:
        try:
            headers[path] = read_header(path)
        except REFUSALS as error:
            outcomes[path] = MergeOutcome(path, problem=failure_text(error))
    joining = _Joining(books)
    # A file that records adoptions goes first, so that the adopted laptops' files are then let in.
    in_order = sorted(headers, key=lambda path: (-len(headers[path].adopted), not headers[path].set_up))
    with merging(books.journal, check_incoming) as merge:
        for index, path in enumerate(in_order):
            header = headers[path]
            if joining.is_foreign(header) and path not in adopt:
                outcomes[path] = MergeOutcome(
                    path, header, problem=_other_event_text(header), other_event=True
                )
                continue
            share = part_of(progress, index / len(in_order), (index + 1) / len(in_order))
            try:
                outcomes[path] = MergeOutcome(path, header, merge.add(read_records(path, share)))
            except REFUSALS as error:
                outcomes[path] = MergeOutcome(path, header, problem=failure_text(error))
            else:
                joining.took(header, merge)
    books.write(Change(Adoption(), event) for event in joining.adopted)
    return [_as_stray(books, outcomes[path]) for path in dict.fromkeys(paths)]
