"""Exchanging through an event folder: it must cost what is new, however long the night."""

from collections.abc import Iterator
from random import Random
from statistics import median

from benchmarks.measure import Row, seconds
from benchmarks.nights import HUGE, scratch_folder, stored
from dealerdesk.event.books.books import Books
from dealerdesk.event.books.rule_books import rules_in_force
from dealerdesk.event.laptops.data_folder import open_books
from dealerdesk.event.laptops.event_folder import EventFolder, start_event_folder
from dealerdesk.event.rounds.round import new_round, next_number, record_rounds
from dealerdesk.games.registry import GAMES
from dealerdesk_db.record import new_id

TIMES = 60
BARELY_NOTICEABLE = 0.05


def _log_round(books: Books, random: Random) -> None:
    rules = rules_in_force(books)
    play = GAMES["sicbo"].random_play(random, ["1", "2"])
    record_rounds(books, rules, {new_id(): new_round(books, next_number(books), play, rules)})


def run() -> Iterator[Row]:
    random = Random()
    with open_books(stored(0)) as empty, open_books(stored(HUGE)) as full:
        path = start_event_folder(full, scratch_folder())
        links = {
            empty: EventFolder(empty, start_event_folder(empty, scratch_folder())),
            full: EventFolder(full, path),
        }
        links[full].exchange()
        idle = median(seconds(lambda: EventFolder(full, path).exchange()) for _time in range(TIMES))
        timings: dict[Books, list[float]] = {empty: [], full: []}
        for _time in range(TIMES):
            for books, link in links.items():
                _log_round(books, random)
                timings[books].append(seconds(link.exchange))
    yield Row("An exchange with nothing new, 200,000 rounds", idle, "the limit", BARELY_NOTICEABLE, 1)
    yield Row(
        "An exchange of one round, 200,000 rounds",
        median(timings[full]),
        "on an empty night",
        median(timings[empty]),
        1.5,
    )
