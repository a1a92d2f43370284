"""Seeded nights on several laptops. Each must end with the books of a ledger that is kept beside them."""

import shutil
from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from dealerdesk.event.books.details import event_details, save_details
from dealerdesk.event.books.tables import BANK, Table
from dealerdesk.event.laptops import event_folder
from dealerdesk.event.laptops.data_folder import open_books
from dealerdesk.event.laptops.event_folder import sync_through
from dealerdesk.event.laptops.exchange import export_books, merge_files
from dealerdesk.event.laptops.strays import StraySource, bring_in, possible_starts
from dealerdesk.event.laptops.verifying import verify_books
from dealerdesk.event.rounds.round import void_round
from dealerdesk.reports.reconciliation import build_report
from support.lengths import length
from support.rounds import house_takes, move

HOUR = 3_600_000
TABLES = ("t1", "t2", "t3")


class Night:
    def __init__(self, folder, random, monkeypatch):
        self.folder = folder
        self.random = random
        self.monkeypatch = monkeypatch
        self.made = 0
        self.takes = {}
        """The ledger: each round's table and what the house took, and each guest's cash-out."""
        self.cash_outs = {}
        self.sticks = [self.new_folder() for _stick in range(2)]
        self.bank = self.laptop()
        save_details(self.bank, name="Tonight")
        for table in TABLES:
            self.bank.put(Table(name=table), table)
        self.old = self.laptop()
        save_details(self.old, name="Last month")
        house_takes(self.old, 1000)
        move(self.old, "cash-out", 9900, guest="1")
        self.old.clock += 700 * HOUR
        for stick in self.sticks:
            sync_through(self.bank, stick)
            sync_through(self.old, stick)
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
        sync_through(books, self.sticks[0], self.bank.event)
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

    def carry(self):
        sync_through(
            self.random.choice([self.bank, *self.dealers, self.old]), self.random.choice(self.sticks)
        )

    def pull_too_soon(self):
        """The file is left missing, or under its own name with only some of its bytes."""

        def fail(path, data):
            if self.random.random() < 0.5:
                path.write_bytes(data[: self.random.randrange(len(data) + 1)])
            raise OSError("the stick has gone")

        with self.monkeypatch.context() as patch, suppress(OSError):
            patch.setattr(event_folder, "_write_through", fail)
            self.carry()

    def spoil(self):
        path = self.random.choice(
            sorted(
                self.random.choice(self.sticks).rglob("*.records"), key=lambda path: path.stat().st_mtime_ns
            )
        )
        shutil.copy(path, path.with_name(f"{path.stem} (conflicted copy).records"))
        path.write_bytes(path.read_bytes()[:-9])

    def restart(self):
        books = self.dealers.pop(self.random.randrange(len(self.dealers)))
        books.close()
        self.dealers.append(self.laptop(books.path.parent))

    def clone(self):
        source = self.random.choice(self.dealers).path.parent
        self.dealers.append(self.laptop(shutil.copytree(source, self.new_folder(), dirs_exist_ok=True)))

    def die(self):
        """Its stick was in, so a spare can take over."""
        dead = self.dealers.pop(self.random.randrange(len(self.dealers)))
        for stick in self.sticks:
            sync_through(dead, stick)
        dead.close()
        self.dealers.append(self.joined(dead.table))

    def bring_in_the_stray(self):
        path = self.new_folder() / "stray.dealerdesk"
        export_books(self.old, path)
        (outcome,) = merge_files(self.bank, [path])
        if outcome.other_event:
            source = StraySource.of_file(path, outcome.header)
            *tonight, _last_month = (start for start in possible_starts(source)[0] if start.after_break)
            if tonight:
                bring_in(self.bank, source, "t3", tonight[-1].ref)

    def run(self):
        events = {
            self.play: 12,
            self.cash_out: 3,
            self.carry: 8,
            self.pull_too_soon: 3,
            self.spoil: 1,
            self.restart: 1,
            self.clone: 0.5,
            self.die: 0.5,
            self.bring_in_the_stray: 1,
        }
        for event in self.random.choices(list(events), events.values(), k=40):
            event()
        self.bring_in_the_stray()
        laptops = [self.bank, *self.dealers]
        stick = self.random.choice(self.sticks)
        for _trip in range(2):
            for books in self.random.sample(laptops, len(laptops)):
                sync_through(books, stick)
        return laptops


@pytest.mark.parametrize("seed", range(length(12, 400)))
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
        books.close()
    assert event_details(night.old).name == "Last month"
    night.old.close()
