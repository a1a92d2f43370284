"""The subjects of a kind in the order that they happened, without sorting the journal.

At one place that is the order of arrival, whatever the clock did. Places are interleaved by their clocks.
"""

from collections import defaultdict
from collections.abc import Iterator
from heapq import merge
from operator import itemgetter

from sqlalchemy import bindparam, select, text

from dealerdesk_db.connection import DataFile
from dealerdesk_db.schema import TOPICS, record

FIRST_PAGE = 16
LARGEST_PAGE = 1024

# Jumps along the index from each place to the next, however many records they have.
_SHELVES = text(f"""
    WITH RECURSIVE {TOPICS},
        shelves(topic, place) AS (
            SELECT topic, (SELECT min(place) FROM record WHERE kind = :kind AND topic = topics.topic)
            FROM topics
            UNION ALL
            SELECT topic, (
                SELECT min(place) FROM record
                WHERE kind = :kind AND topic = shelves.topic AND place > shelves.place
            )
            FROM shelves WHERE place IS NOT NULL
        )
    SELECT topic, place FROM shelves WHERE place IS NOT NULL
""")
_ORIGINALS = (
    select(record.c.id, record.c.at, record.c.subject)
    .where(
        record.c.kind == bindparam("kind"),
        record.c.topic == bindparam("topic"),
        record.c.place == bindparam("place"),
        record.c.revision == 0,
    )
    .limit(bindparam("size"))
)
_BACKWARDS = _ORIGINALS.where(record.c.id < bindparam("past")).order_by(record.c.id.desc())
_FORWARDS = _ORIGINALS.where(record.c.id > bindparam("past")).order_by(record.c.id)


def _topics_by_place(file: DataFile, kind: str) -> dict[str, list[str]]:
    topics = defaultdict(list)
    for topic, place in file.rows(_SHELVES, kind=kind):
        topics[place].append(topic)
    return topics


def _walk(file: DataFile, where: dict[str, str], *, backwards: bool) -> Iterator[tuple[int, int, str]]:
    past = 2**62 if backwards else 0
    size = FIRST_PAGE
    while True:
        rows = file.rows(_BACKWARDS if backwards else _FORWARDS, **where, past=past, size=size)
        yield from rows
        if len(rows) < size:
            return
        past = rows[-1][0]
        size = min(size * 4, LARGEST_PAGE)


def subjects_in_order(file: DataFile, kind: str, *, newest_first: bool) -> Iterator[str]:
    places = [
        merge(
            *(
                _walk(file, {"kind": kind, "topic": topic, "place": place}, backwards=newest_first)
                for topic in topics
            ),
            key=itemgetter(0),
            reverse=newest_first,
        )
        for place, topics in sorted(_topics_by_place(file, kind).items())
    ]
    return map(itemgetter(2), merge(*places, key=itemgetter(1), reverse=newest_first))
