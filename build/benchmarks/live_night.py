"""A night on nine laptops that keep in step through a synced folder, which may deliver late."""

import heapq
from itertools import count
from pathlib import Path
from random import Random

from dealerdesk.event.books.books import Books
from dealerdesk.event.books.details import save_details
from dealerdesk.event.books.roles import make_bank
from dealerdesk.event.books.rule_books import rules_in_force
from dealerdesk.event.books.tables import numbered_table, take_table
from dealerdesk.event.laptops.data_folder import open_books
from dealerdesk.event.laptops.event_folder import EventFolder, start_event_folder, sync_through
from dealerdesk.event.rounds.round import new_round, next_number, record_rounds
from dealerdesk.games.registry import GAMES
from dealerdesk_db.record import new_id

TABLES = 8


def log_round(books: Books, random: Random) -> None:
    rules = rules_in_force(books)
    play = GAMES["sicbo"].random_play(random, ["1", "2"])
    record_rounds(books, rules, {new_id(): new_round(books, next_number(books), play, rules)})


def segment_names(folder: Path) -> set[str]:
    return {f"{path.parent.name}/{path.name}" for path in folder.glob("*/*.records")}


class LiveNight:
    """Each laptop has a copy of the folder, which a new or deleted file reaches up to `lateness` rounds late.

    With no lateness they share one folder.
    """

    def __init__(self, scratch: Path, random: Random, lateness: int = 0) -> None:
        self._random = random
        self._lateness = lateness
        self._post: list[tuple[int, int, Path, bytes | None]] = []
        self._posted = count()
        self._deleted: set[Path] = set()
        self._now = 0
        self.written = 0
        """How many files."""
        self.laptops = [open_books(scratch / f"laptop-{number}") for number in range(TABLES + 1)]
        bank, *dealers = self.laptops
        save_details(bank, name="Live")
        make_bank(bank)
        for number in range(TABLES):
            bank.put(numbered_table(number + 1), f"t{number}")
        self.folders = []
        for number in range(TABLES + 1):
            (place := scratch / f"copy-{number if lateness else 0}").mkdir(exist_ok=True)
            self.folders.append(start_event_folder(bank, place))
        sync_through(bank, self.folders[0])
        for number, books in enumerate(dealers):
            sync_through(books, self.folders[0])
            take_table(books, f"t{number}")
        self._pass_on(0, set())
        self._deliver(lateness)
        self.links = [EventFolder(*each) for each in zip(self.laptops, self.folders, strict=True)]

    def _pass_on(self, number: int, before: set[str]) -> None:
        source = self.folders[number]
        after = segment_names(source)
        self.written += len(after - before)
        for name in sorted(after ^ before):
            data = (source / name).read_bytes() if name in after else None
            for folder in sorted(set(self.folders) - {source}):
                due = self._now + self._random.randint(0, self._lateness)
                heapq.heappush(self._post, (due, next(self._posted), folder / name, data))

    def _deliver(self, until: int) -> None:
        while self._post and self._post[0][0] <= until:
            _due, _order, path, data = heapq.heappop(self._post)
            if data is None:
                self._deleted.add(path)
                path.unlink(missing_ok=True)
            elif path not in self._deleted:
                path.parent.mkdir(exist_ok=True)
                path.write_bytes(data)

    def exchange(self, number: int) -> None:
        before = segment_names(self.folders[number])
        self.links[number].exchange()
        self._pass_on(number, before)

    def play(self, rounds: int, restarts: float = 0, onlookers: int = 1) -> None:
        """`restarts` is the chance of one before a round. After each, `onlookers` others exchange too."""
        for _round in range(rounds):
            self._now += 1
            self._deliver(self._now)
            number = self._random.randint(1, TABLES)
            if self._random.random() < restarts:
                self.laptops[number].close()
                self.laptops[number] = open_books(self.laptops[number].path.parent)
                self.links[number] = EventFolder(self.laptops[number], self.folders[number])
            log_round(self.laptops[number], self._random)
            for each in (number, *self._random.sample(range(TABLES + 1), onlookers)):
                self.exchange(each)

    def settle(self) -> None:
        """Deliver everything, and let every laptop exchange until nothing more is written."""
        written = -1
        while written != self.written or self._post:
            written = self.written
            self._deliver(self._now + self._lateness)
            for number in range(TABLES + 1):
                self.exchange(number)

    def close(self) -> None:
        for books in self.laptops:
            books.close()
