"""Records that this laptop knows to exist and does not have.

What an event folder has shown is remembered beside the journal, so it outlasts the stick and a restart.
"""

import os
import threading
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import ClassVar, NamedTuple

import msgspec

from dealerdesk.core.chips import amount_text
from dealerdesk.core.i18n import N_, _
from dealerdesk.core.schema import Fact
from dealerdesk.event.books.admission import place_origin
from dealerdesk.event.books.books import AWAITED, Books, Change
from dealerdesk.event.books.roles import origin_names
from dealerdesk.event.questions.evidence import Evidence
from dealerdesk.event.questions.question import Option, Question, QuestionKind, question_key
from dealerdesk_db.merging import lead_over, lengths_of
from dealerdesk_db.record import origin_of
from dealerdesk_db.segment_files import Fault, is_held, writer_of

_FAULTS = {
    Fault.UNREADABLE: N_(
        "Files from {place} cannot be read. If OneDrive or the like syncs them, check that it is running."
    ),
    Fault.DAMAGED: N_("A file from {place} is damaged. Let that laptop see the stick or folder again."),
    Fault.NEWER: N_("Files from {place} are from a newer DealerDesk. Upgrade this laptop."),
}
_NOT_COME = N_(
    "Records from {place} are missing (at least {count}). Let that laptop see the stick or folder."
)
_noting = threading.Lock()


class _Awaited(msgspec.Struct, omit_defaults=True):
    lengths: dict[str, int] = {}
    """The lengths of the streams that were seen to be longer than ours."""
    files: dict[str, dict[str, Fault]] = {}
    """For each folder, the files that were of no use when it was last seen."""


class GivenUp(Fact, frozen=True, kw_only=True):
    """Records that the organiser has stopped waiting for. They still count if they come."""

    KIND: ClassVar[str] = "given-up"
    origin: str = ""
    lengths: dict[str, int] = msgspec.field(default_factory=dict)
    files: tuple[str, ...] = ()


class Missing(NamedTuple):
    """What has not come from one laptop."""

    place: str
    """The name of that laptop's table, or of the bank."""
    text: str
    extent: GivenUp


def _awaited(books: Books) -> _Awaited:
    return msgspec.json.decode(books.journal.local.get(AWAITED, "{}"), type=_Awaited)


def note_folder(books: Books, folder: Path, known: Mapping[str, int], faults: Mapping[str, Fault]) -> None:
    """Remember what a folder has just shown to be missing, and forget what has come."""
    have = lengths_of(books.journal)
    with _noting:
        before = _awaited(books)
        longest = dict(sorted([*before.lengths.items(), *known.items()]))
        # A stick may come back under another letter.
        files = before.files | {os.path.splitdrive(folder.absolute())[1]: dict(faults)}
        now = _Awaited(
            {stream: seq for stream, seq in longest.items() if seq > have.get(stream, 0)},
            {path: found for path, found in files.items() if found},
        )
        if now != before:
            books.note_awaited(msgspec.json.encode(now).decode())


def given_up_lengths(books: Books) -> dict[str, int]:
    return dict(sorted(each for given in books.all(GivenUp).values() for each in given.fact.lengths.items()))


def _origin(books: Books, stream: str) -> str:
    """Return where a stream was written: by its name, or before format 0003 by its records."""
    if origin := origin_of(stream):
        return origin
    places = [record.place for record in books.journal.in_streams(stream) if record.place]
    return place_origin(places[-1]) if places else ""


def _place_name(books: Books, origin: str) -> str:
    return origin_names(books).get(origin) or _("another laptop")


def missing_records(books: Books) -> list[Missing]:
    """Return what is known to be missing and has not been given up, laptop by laptop."""
    awaited = _awaited(books)
    if not (awaited.lengths or awaited.files):
        return []
    have = lengths_of(books.journal)
    excused = given_up_lengths(books)
    streams = defaultdict[str, dict[str, int]](dict)
    for stream, seq in awaited.lengths.items():
        if seq > max(have.get(stream, 0), excused.get(stream, 0)):
            streams[_origin(books, stream)][stream] = seq
    excused_files = {name for given in books.all(GivenUp).values() for name in given.fact.files}
    files = defaultdict[str, dict[str, Fault]](dict)
    for found in awaited.files.values():
        for name, fault in found.items():
            if name not in excused_files and not is_held(name, books.journal):
                files[writer_of(name)][name] = fault

    missing = []
    for origin in sorted({*streams, *files}):
        place = _place_name(books, origin)
        sentences = [_(_FAULTS[fault]).format(place=place) for fault in sorted(set(files[origin].values()))]
        if not sentences:
            count = sum(lead_over(streams[origin], have).values())
            sentences.append(_(_NOT_COME).format(place=place, count=amount_text(count)))
        extent = GivenUp(origin=origin, lengths=streams[origin], files=tuple(sorted(files[origin])))
        missing.append(Missing(place, " ".join(sentences), extent))
    return sorted(missing, key=lambda each: each.place)


def missing_record_questions(night: Evidence) -> Iterator[Question]:
    for each in missing_records(night.books):
        extent = each.extent
        key = question_key(*(f"{stream}:{seq}" for stream, seq in extent.lengths.items()), *extent.files)
        give_up = Option(
            _("Give them up: the books go on without them"), partial(list, [Change(extent, key)])
        )
        yield Question(QuestionKind.RECORDS_MISSING, key, each.text, [give_up])


def given_up_texts(books: Books) -> list[str]:
    """Return a sentence for each laptop whose records were given up and have not come since."""
    given = [each.fact for each in books.all(GivenUp).values()]
    have = lengths_of(books.journal) if given else {}
    origins = {
        each.origin
        for each in given
        if lead_over(each.lengths, have) or any(not is_held(name, books.journal) for name in each.files)
    }
    text = _("Records from {place} never arrived, and the organiser gave them up.")
    return sorted(text.format(place=_place_name(books, origin)) for origin in origins)
