"""Seeded nights on several laptops. Each must end with the books of a ledger that is kept beside them.

On the way, no laptop may call its books whole while it lacks a record that it could have known of.
"""

import gzip
import json
import shutil
from collections import Counter, defaultdict
from contextlib import suppress
from functools import lru_cache
from random import Random

import pytest

from benchmarks.live_night import LiveNight, segment_names
from dealerdesk.event.books.details import event_details, save_details
from dealerdesk.event.books.roles import make_bank
from dealerdesk.event.books.rule_books import rules_version
from dealerdesk.event.books.tables import BANK, Table
from dealerdesk.event.laptops import event_folder
from dealerdesk.event.laptops.data_folder import open_books
from dealerdesk.event.laptops.event_folder import sync_through
from dealerdesk.event.laptops.exchange import export_books, merge_files
from dealerdesk.event.laptops.link_state import LinkState, Visit
from dealerdesk.event.laptops.missing import missing_records
from dealerdesk.event.laptops.strays import StraySource, bring_in, possible_starts
from dealerdesk.event.laptops.verifying import verify_books
from dealerdesk.event.rounds.round import Round, void_round
from dealerdesk.reports.reconciliation import build_report
from dealerdesk_db import connection, segments
from support.laptops import figures, locking
from support.lengths import length
from support.rounds import choose_preset, house_takes, move

HOUR = 3_600_000
TABLES = ("t1", "t2", "t3")


@pytest.fixture(autouse=True)
def without_waiting_for_the_disk(monkeypatch):
    """No power is cut here, so syncing each commit and file would only take time."""
    monkeypatch.setattr(connection, "PRAGMAS", connection.PRAGMAS.replace("FULL", "OFF"))
    monkeypatch.setattr("os.fsync", lambda _file: None)


def refs_of(books):
    return {record.ref for page in books.journal.pages() for record in page}


@lru_cache(maxsize=256)
def refs_in(data):
    return {f"{row[0]}:{row[1]}" for row in map(json.loads, gzip.decompress(data).splitlines()[1:-1])}


class Night:
    def __init__(self, folder, random, monkeypatch):
        self.folder = folder
        self.random = random
        self.monkeypatch = monkeypatch
        self.made = 0
        self.takes = {}
        """The ledger: each round's table and what the house took, and each guest's cash-out."""
        self.cash_outs = {}
        self.written = {}
        """For each file, its bytes and every record that its writer had."""
        self.could_know = defaultdict(set)
        self.locked = set()
        self.withheld = []
        self.pulling = False
        self.write_through = event_folder._write_through
        monkeypatch.setattr(segments, "PACK_AT", 4)
        monkeypatch.setattr(segments, "CROWDED", 8)
        self.sticks = [self.new_folder() for _stick in range(2)]
        self.bank = self.laptop()
        save_details(self.bank, name="Tonight")
        make_bank(self.bank)
        for table in TABLES:
            self.bank.put(Table(name=table), table)
        self.old = self.laptop()
        save_details(self.old, name="Last month")
        house_takes(self.old, 1000)
        move(self.old, "cash-out", 9900, guest="1")
        self.old.clock += 700 * HOUR
        for stick in self.sticks:
            self.sync(self.bank, stick)
            self.sync(self.old, stick)
        self.dealers = [self.joined(table) for table in TABLES[:2]]

    def new_folder(self):
        self.made += 1
        (path := self.folder / str(self.made)).mkdir(parents=True)
        return path

    def laptop(self, folder=None):
        books = open_books(folder or self.new_folder())
        books.clock = 1_700_000_000_000 + self.random.randint(-50, 50) * HOUR
        return books

    def joined(self, table):
        books = self.laptop()
        self.sync(books, self.sticks[0])
        books.sit_at(table)
        return books

    def play(self):
        books = self.random.choice([*self.dealers, self.old])
        amount = self.random.choice([-1, 1]) * 5 * self.random.randint(10, 200)
        logged = house_takes(books, amount)
        if self.random.random() < 0.2:
            void_round(books, logged, "cocked")
        else:
            self.takes[logged.subject] = ("t3" if books is self.old else books.table, amount)

    def cash_out(self):
        badge = str(len(self.cash_outs) + 1)
        self.cash_outs[badge] = 100 * self.random.randint(1, 50)
        books = self.random.choice([self.bank, *self.dealers, self.old])
        move(books, "cash-out", self.cash_outs[badge], BANK if books is self.bank else None, guest=badge)

    def correct(self):
        if rounds := [each for each in self.bank.all(Round).values() if each.subject in self.takes]:
            chosen = self.random.choice(sorted(rounds, key=lambda each: list(self.takes).index(each.subject)))
            void_round(self.bank, chosen, "the bank says so")
            del self.takes[chosen.subject]

    def change_rules(self):
        choose_preset(self.bank, self.random.choice(["korea", "nanjing"]))

    def files(self, stick, event):
        """In the order of writing."""
        folder = stick / f"DealerDesk event {event}"
        return [path for path in self.written if folder in path.parents and path.exists()]

    def sync(self, books, stick):
        def write(path, data):
            self.written[path] = data, refs_of(books)
            if not self.pulling:
                return self.write_through(path, data)
            # The file is left missing, or under its own name with only some of its bytes.
            if self.random.random() < 0.5:
                path.write_bytes(data[: self.random.randrange(len(data) + 1)])
            raise OSError("the stick has gone")

        event = self.old.event if books is self.old else self.bank.event
        known = self.could_know[books.path.parent]
        in_doubt = set()
        for path in self.files(stick, event):
            data, writers_books = self.written[path]
            if self.locked.isdisjoint([path, path.parent]) and path.read_bytes() == data:
                known |= writers_books
            else:
                in_doubt |= refs_in(data)
        with self.monkeypatch.context() as patch, locking(self.locked):
            patch.setattr(event_folder, "_write_through", write)
            exchanged = sync_through(books, stick, event)
        self.check(books, stick, exchanged, known | in_doubt)

    def check(self, books, stick, exchanged, known):
        state = LinkState(missing=missing_records(books)).looked([stick], [])
        state = state.visited(stick, Visit([stick], {}, exchanged))
        is_up_to_date = state.status(books.journal.last_id()).state == "Stick up to date"
        is_asked = "records-missing" in figures(books)["conflicts"]
        assert is_up_to_date != is_asked
        held = refs_of(books)
        assert is_asked or known <= held
        assert all(rules_version(books, each.fact.rules) for each in books.all(Round).values())
        whole = [
            path for path in self.files(stick, books.event) if path.read_bytes() == self.written[path][0]
        ]
        assert held <= {ref for path in whole for ref in refs_in(path.read_bytes())}

    def carry(self):
        self.sync(self.random.choice([self.bank, *self.dealers, self.old]), self.random.choice(self.sticks))

    def pull_too_soon(self):
        self.pulling = True
        with suppress(OSError):
            self.carry()
        self.pulling = False

    def some_files(self):
        """One, whether a pack or not, unless the stick has none left."""
        there = self.files(self.random.choice(self.sticks), self.bank.event)
        return self.random.sample(there, min(len(there), 1))

    def spoil(self):
        for path in self.some_files():
            path.write_bytes(path.read_bytes()[:-9])

    def lose(self):
        for path in self.some_files():
            path.unlink()

    def withhold(self):
        for path in self.some_files():
            self.withheld.append((path, path.read_bytes()))
            path.unlink()

    def lock(self):
        self.locked |= {self.random.choice([path, path.parent]) for path in self.some_files()}

    def release(self):
        self.locked.clear()
        while self.withheld:
            path, data = self.withheld.pop()
            path.write_bytes(data)

    def restart(self):
        books = self.dealers.pop(self.random.randrange(len(self.dealers)))
        books.close()
        self.dealers.append(self.laptop(books.path.parent))

    def clone(self):
        source = self.random.choice(self.dealers).path.parent
        self.dealers.append(self.laptop(shutil.copytree(source, self.new_folder(), dirs_exist_ok=True)))
        self.could_know[self.dealers[-1].path.parent] = set(self.could_know[source])

    def exported(self, books):
        export_books(books, path := self.new_folder() / "books.dealerdesk")
        return path

    def die(self):
        """Its stick was in, so a spare can take over."""
        dead = self.dealers.pop(self.random.randrange(len(self.dealers)))
        for stick in self.sticks:
            self.sync(dead, stick)
        # The sticks may yet lose what they hold, and the ledger must stay reachable.
        merge_files(self.bank, [self.exported(dead)])
        dead.close()
        self.dealers.append(self.joined(dead.table))

    def bring_in_the_stray(self):
        path = self.exported(self.old)
        (outcome,) = merge_files(self.bank, [path])
        if outcome.other_event:
            source = StraySource.of_file(path, outcome.header)
            *tonight, _last_month = (start for start in possible_starts(source) if start.after_break)
            if tonight:
                bring_in(self.bank, source, "t3", tonight[-1].ref)

    def run(self):
        events = {
            self.play: 12,
            self.cash_out: 3,
            self.carry: 20,
            self.correct: 1,
            self.change_rules: 0.5,
            self.lose: 2,
            self.withhold: 2,
            self.lock: 2,
            self.release: 1,
            self.pull_too_soon: 3,
            self.spoil: 1,
            self.restart: 1,
            self.clone: 0.5,
            self.die: 0.5,
            self.bring_in_the_stray: 1,
        }
        for event in self.random.choices(list(events), events.values(), k=90):
            event()
        self.bring_in_the_stray()
        self.release()
        laptops = [self.bank, *self.dealers]
        for _trip in range(2):
            for books in self.random.sample(laptops, len(laptops)):
                for stick in self.sticks:
                    self.sync(books, stick)
        return laptops


@pytest.mark.parametrize("seed", range(length(3, 400)))
def test_every_laptop_ends_with_the_ledgers_books(tmp_path, monkeypatch, seed):
    night = Night(tmp_path, Random(seed), monkeypatch)
    laptops = night.run()
    wins = Counter(dict.fromkeys(TABLES, 0))
    for table, amount in night.takes.values():
        wins[table] += amount
    for books in laptops:
        report = build_report(books)
        assert (report.details.name, report.rounds) == ("Tonight", len(night.takes))
        assert {table.id: table.logged_win for table in report.tables} == dict(wins)
        assert {guest.badge: guest.score for guest in report.standings.guests} == night.cash_outs
        assert verify_books(books) == []
        # Only its writer can tell that a file of other laptops' records is no loss, and it may have died.
        assert all("damaged" in each.text for each in missing_records(books))
        books.close()
    assert event_details(night.old).name == "Last month"
    night.old.close()


@pytest.mark.parametrize(("lateness", "restarts"), [(0, 0), (10, 0.02), (60, 0.5)])
def test_a_live_night_leaves_few_files_and_rewrites_nothing(tmp_path, lateness, restarts):
    night = LiveNight(tmp_path, Random(lateness), lateness)
    rounds = length(80, 1600)
    for _stretch in range(rounds // 20):
        night.play(20, restarts)
        assert max(len(segment_names(folder)) for folder in night.folders) <= 200
    night.settle()
    assert night.written <= 1.2 * rounds
    with open_books(tmp_path / "joiner") as joiner:
        sync_through(joiner, night.folders[3])
        assert figures(joiner)["rounds"] == rounds
        for books in night.laptops:
            assert (figures(books), missing_records(books)) == (figures(joiner), [])
    night.close()
