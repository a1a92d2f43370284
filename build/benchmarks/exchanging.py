"""Exchanging through an event folder: it must cost what is new, however long the night."""

from collections.abc import Iterator
from random import Random
from statistics import mean, median

from benchmarks.live_night import LiveNight, log_round, segment_names
from benchmarks.measure import Row, best_of, seconds
from benchmarks.nights import HUGE, USUAL, scratch_folder, stored
from dealerdesk.event.books.books import Books
from dealerdesk.event.laptops.data_folder import open_books
from dealerdesk.event.laptops.event_folder import EventFolder, start_event_folder, sync_through
from dealerdesk.event.laptops.exchange import export_books, merge_files

TIMES = 60
MOST_FILES = 200
MOMENTS = 12
"""The files grow and shrink between one pack and the next, so a night is measured at several moments."""


def _one_round(random: Random) -> Row:
    with open_books(stored(0)) as empty, open_books(stored(HUGE)) as full:
        links = {
            books: EventFolder(books, start_event_folder(books, scratch_folder())) for books in (empty, full)
        }
        links[full].exchange()
        timings: dict[Books, list[float]] = {empty: [], full: []}
        for _time in range(TIMES):
            for books, link in links.items():
                log_round(books, random)
                timings[books].append(seconds(link.exchange))
    what = "An exchange of one round, 200,000 rounds"
    return Row(what, median(timings[full]), "on an empty night", median(timings[empty]), 1.5)


def _join_and_merge(night: LiveNight) -> list[float]:
    export = scratch_folder() / "night.dealerdesk"
    export_books(night.laptops[0], export)

    def join() -> None:
        with open_books(scratch_folder()) as books:
            sync_through(books, night.folders[0])

    def merge() -> None:
        with open_books(scratch_folder()) as books:
            merge_files(books, [export])

    return best_of(3, join, merge)


def live_nights(random: Random) -> Iterator[Row]:
    usual = LiveNight(scratch_folder(), random, lateness=10)
    long = LiveNight(scratch_folder(), random, lateness=10)
    usual.play(USUAL, restarts=0.02)
    long.play(10 * USUAL, restarts=0.002, onlookers=0)
    files = []
    joins = []
    idles = []
    for _moment in range(MOMENTS):
        for night in (usual, long):
            night.play(3)
            night.settle()
        files.append(len(segment_names(usual.folders[0])))
        joins.append(_join_and_merge(usual))
        idles.append(best_of(TIMES, *(night.links[0].exchange for night in (long, usual))))
    usual.close()
    long.close()
    yield Row("Files after a live night of 1,600 rounds", max(files), "the limit", MOST_FILES, 1, "files")
    join, merge = map(mean, zip(*joins, strict=True))
    yield Row("Joining that night's folder", join, "merging its export", merge, 1.5)
    idle_long, idle_usual = map(mean, zip(*idles, strict=True))
    yield Row("An exchange with nothing new, 16,000 rounds", idle_long, "at 1,600", idle_usual, 1.5)


def run() -> Iterator[Row]:
    random = Random()
    yield _one_round(random)
    yield from live_nights(random)
