"""A night of real chips changing hands, what each laptop would enter of it, and the mistakes to plant.

It keeps its own books, in chips, and uses none of the product's arithmetic.
"""

from collections import Counter
from dataclasses import dataclass, replace
from random import Random

from dealerdesk.event.books.books import Change
from dealerdesk.event.books.details import EventDetails
from dealerdesk.event.books.tables import Table
from dealerdesk.event.chips.movements import Movement
from dealerdesk.event.chips.stock import Stock
from dealerdesk.event.guests.door import Arrival
from dealerdesk.event.guests.roster import Guest

BANK = ""
STOCK = {500: 3000, 100: 6000, 50: 4000, 25: 2000, 5: 2000}
STAKE = {500: 2, 100: 7, 50: 6}
TOP_UP = {500: 1, 100: 5}
FLOAT = {500: 30, 100: 80, 50: 60, 25: 40, 5: 60}
FILLS = ({500: 10, 100: 50}, {100: 40, 50: 40}, {500: 20})
OUT = ("opener", "fill", "stake", "top-up")


@dataclass(frozen=True)
class Entry:
    id: str
    laptop: str
    kind: str
    place: str
    counts: dict
    guest: str = ""

    def movement(self):
        by_table = self.laptop == self.place != BANK
        return Movement(
            type=self.kind, counts=self.counts, guest=self.guest, by_table=by_table, bag=self.kind == "stake"
        )


class CountedNight:
    def __init__(self, seed, guests=150, tables=8):
        self.random = random = Random(seed)
        self.tables = [f"t{number}" for number in range(1, tables + 1)]
        self.roster = [f"{number:03}" for number in range(1, guests + 1)]
        self.came = [badge for badge in self.roster if random.random() > 0.07]
        self.habits = {table: random.choice(([BANK], [table], [BANK, table])) for table in self.tables}
        self.bank, self.entries, self.trays = Counter(STOCK), [], {}
        self.loses_chips = seed % 2
        self.hands = {badge: Counter(STAKE) for badge in self.came}
        for badge in self.roster:
            self.enter([BANK], "stake", BANK, STAKE, badge)
        for _bag in range(len(self.roster) - len(self.came)):
            self.bank.update(STAKE)
        for table in self.tables:
            self.trays[table] = Counter(FLOAT)
            self.enter(self.habits[table], "opener", table, FLOAT)
        for _bet in range(25 * guests):
            self.bet(random.choice(self.came), random.choice(self.tables))
        self.close()

    def enter(self, laptops, kind, place, counts, guest=""):
        counts = dict(+Counter(counts))
        (self.bank.subtract if kind in OUT else self.bank.update)(counts)
        for laptop in laptops:
            self.entries.append(Entry(f"e{len(self.entries):05}", laptop, kind, place, counts, guest))

    def pay(self, table, hand, amount):
        tray = self.trays[table]
        for value in STOCK:
            count = min(amount // value, tray[value])
            tray[value] -= count
            hand[value] += count
            amount -= count * value

    def bet(self, badge, table):
        random, hand, tray = self.random, self.hands[badge], self.trays[table]
        chips = [value for value in (500, 100, 50, 25, 5) if hand[value]]
        if not chips:
            if random.random() < 0.5:
                hand.update(TOP_UP)
                self.enter([BANK], "top-up", BANK, TOP_UP, badge)
            return
        stake = random.choice(chips)
        if random.random() < 0.47:
            self.pay(table, hand, stake * random.choice((95, 100, 100, 100, 100, 100, 100, 200)) // 500 * 5)
        else:
            hand[stake] -= 1
            tray[stake] += 1
        if random.random() < 0.003:
            fill = random.choice(FILLS)
            tray.update(fill)
            self.enter(self.habits[table], "fill", table, fill)
        elif random.random() < 0.001 and tray[100] > 60:
            spare = {100: random.choice((20, 40, 60))}
            tray.subtract(spare)
            self.enter(self.habits[table], "credit", table, spare)

    def close(self):
        random = self.random
        for badge, hand in self.hands.items():
            if self.loses_chips and random.random() < 0.05 and +hand:
                hand[min(+hand)] -= 1
            if +hand and not (self.loses_chips and random.random() < 0.02):
                where = random.choice([BANK, *self.tables])
                self.enter([where], "cash-out", where, hand, badge)
        for table in self.tables:
            self.enter(dict.fromkeys([*self.habits[table], table]), "closer", table, self.trays[table])

    def set_up(self, books):
        tables = [Change(Table(name=f"Table {table[1:]}"), table) for table in self.tables]
        guests = [Change(Guest(name="Guest"), badge) for badge in self.roster]
        stock = Change(Stock(counts=STOCK), "before")
        books.write(
            [Change(EventDetails(name="Gala", starting_stake=2000), books.event), stock, *tables, *guests]
        )

    def write(self, books, entries):
        """As the bank holds it all in the end. Whoever was asked about an entry saved it regardless."""
        self.set_up(books)
        changes = [Change(entry.movement(), entry.id, entry.place) for entry in entries]
        books.write(
            [
                *changes,
                *(Change(Arrival(), badge) for badge in self.came),
                Change(Stock(counts=dict(self.bank)), "after"),
            ]
        )

    # Each mistake returns the entries as they were then made, and the ids of those that hold it.

    def _pick(self, *kinds):
        """Every kind of entry as often as another, however few there are of it."""
        entries = [
            each for each in self.entries if each.counts and (not each.guest or each.guest in self.came)
        ]
        kind = self.random.choice(sorted({each.kind for each in entries if not kinds or each.kind in kinds}))
        return self.random.choice([each for each in entries if each.kind == kind])

    def _with(self, entry, **fields):
        return [replace(each, **fields) if each is entry else each for each in self.entries], {entry.id}

    def _recounted(self, change):
        entry = self._pick()
        value = self.random.choice(list(entry.counts))
        counts = Counter(entry.counts | {value: change(entry.counts[value], value)})
        return self._with(entry, counts=dict(+counts) or {value: entry.counts[value] + 1})

    def entered_twice(self):
        entry = self._pick()
        return [*self.entries, replace(entry, id="twice")], {entry.id, "twice"}

    def wrong_side(self):
        entry = self._pick("fill", "credit", "top-up", "cash-out")
        opposite = {"fill": "credit", "credit": "fill", "top-up": "cash-out", "cash-out": "top-up"}
        return self._with(entry, kind=opposite[entry.kind])

    def wrong_table(self):
        entry = self._pick("opener", "fill", "credit", "closer")
        return self._with(
            entry, place=self.random.choice([each for each in self.tables if each != entry.place])
        )

    def wrong_guest(self):
        entry = self._pick("top-up", "cash-out")
        return self._with(
            entry, guest=self.random.choice([each for each in self.roster if each != entry.guest])
        )

    def miscounted(self):
        return self._recounted(lambda count, _value: count + self.random.choice((-2, -1, -1, 1, 1, 2, 20)))

    def digit_slipped(self):
        def slip(count, _value):
            digits = str(count)
            slips = {digits + digits[-1], digits + "0", digits[:-1] or "0", digits[::-1]}
            return self.random.choice(sorted({int(each) for each in slips} - {count}))

        return self._recounted(slip)

    def value_for_count(self):
        return self._recounted(lambda count, value: count * value)

    def wrong_line(self):
        entry = self._pick()
        value = self.random.choice(list(entry.counts))
        beside = self.random.choice([each for each in STOCK if each != value])
        swapped = {value: entry.counts.get(beside, 0), beside: entry.counts[value]}
        return self._with(entry, counts=dict(+Counter(entry.counts | swapped)))

    def forgotten(self):
        entry = self._pick()
        return [each for each in self.entries if each is not entry], set()

    def laptop_missing(self):
        table = self.random.choice(self.tables)
        return [each for each in self.entries if each.laptop != table], set()


MISTAKES = (
    "entered_twice",
    "wrong_side",
    "wrong_table",
    "wrong_guest",
    "miscounted",
    "digit_slipped",
    "value_for_count",
    "wrong_line",
    "forgotten",
    "laptop_missing",
)
