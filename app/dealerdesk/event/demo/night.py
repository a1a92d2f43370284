"""A whole night on a bank's laptop and one for each table."""

from collections import Counter
from datetime import date, datetime, time
from itertools import cycle
from pathlib import Path
from random import Random

from dealerdesk.core.errors import InputError
from dealerdesk.core.i18n import N_, _
from dealerdesk.event.books.books import Books, Change
from dealerdesk.event.books.details import EventDetails
from dealerdesk.event.books.rule_books import rules_in_force
from dealerdesk.event.books.tables import BANK, Table, numbered_table, take_table
from dealerdesk.event.chips.entering import enter_movement, issue_stakes
from dealerdesk.event.chips.movements import Movement, MovementType, counts_total, some_counts
from dealerdesk.event.chips.stock import Stocktaking, save_stock
from dealerdesk.event.guests.door import Arrival
from dealerdesk.event.guests.roster import Guest
from dealerdesk.event.laptops.data_folder import open_books
from dealerdesk.event.laptops.exchange import SUFFIX, export_books, merge_files
from dealerdesk.event.prizes.prize_list import Contest, Prize
from dealerdesk.event.rounds.round import (
    Round,
    WrongPayment,
    new_round,
    record_rounds,
    retype_round,
    set_wrong_payments,
)
from dealerdesk.event.rounds.table_log import BooksLog
from dealerdesk.games.interface.demo import LARGEST_DEMO_LOSS
from dealerdesk.games.interface.game import AnyGame
from dealerdesk.games.registry import GAMES
from dealerdesk_db.record import new_id

# Each holds enough small chips that any amount can be made up at the end.
STAKE = {500: 1, 100: 10, 50: 8, 25: 3, 5: 5}
FLOAT = {500: 40, 100: 70, 50: 40, 25: 32, 5: 40}
TOP_UP = {500: 2, 100: 10}
LOW_TRAY = 5000
NO_SHOW_SHARE = 15
LEAVER_SHARE = 50
"""One guest in so many never comes, and one in so many leaves without cashing out."""
SOUVENIRS = 5
"""How many guests keep one of their smallest chips."""
NIGHT_MS = 3 * 3600 * 1000
MOST_COMMITS = 1000
"""The most commits for the rounds of one night. A longer night commits them in batches."""
ROUNDS_IN_A_SERIES = 28


def take_share(floor: Counter[int], amount: int) -> dict[int, int]:
    """Take an amount out of the chips on the floor, in about the mix of colours that is there."""
    whole = counts_total(floor) or 1
    counts = {value: count * amount // whole for value, count in floor.items()}
    left = amount - counts_total(counts)
    for value in sorted(floor, reverse=True):
        more = min(left // value, floor[value] - counts[value])
        counts[value] += more
        left -= more * value
    floor.subtract(counts)
    return some_counts(counts)


def demo_prizes() -> tuple[Prize, ...]:
    return (
        Prize(contest=Contest.PLACE, name=_("Trophy")),
        Prize(contest=Contest.PLACE, name=_("Medal"), place=2, quantity=2),
        Prize(contest=Contest.RAFFLE, name=_("Gift voucher"), quantity=5),
    )


def check_empty(folder: Path) -> None:
    if folder.exists() and any(folder.iterdir()):
        raise InputError(
            _("{folder} is not empty. The demonstration needs a folder of its own.").format(folder=folder)
        )


class _Laptop:
    def __init__(self, books: Books, game: AnyGame) -> None:
        self.books = books
        self.game = game
        self.tray = self.number = 0
        self.series = ""
        self.unsaved: dict[str, Round] = {}


class SimulatedNight:
    """The bank, the tables and every guest's wallet, from the first float to the last count."""

    def __init__(self, folder: Path, tables: int, guests: int, seed: int, flawless: bool) -> None:
        self.flawless = flawless
        self.folder = folder
        self.random = Random(seed)
        self.bank = open_books(folder / "bank")
        self.rules = rules_in_force(self.bank)
        self.start = self.now = int(datetime.combine(date.today(), time(19)).timestamp() * 1000)
        self.roster = [f"{number:03}" for number in range(1, guests + 1)]
        no_shows = set(self.random.sample(self.roster, 0 if flawless else guests // NO_SHOW_SHARE))
        self.badges = [badge for badge in self.roster if badge not in no_shows]
        self.wallets = dict.fromkeys(self.badges, counts_total(STAKE))
        self.issued = Counter({value: count * len(self.badges) for value, count in STAKE.items()})
        self.laptops = self._set_up(tables)

    def _set_up(self, table_count: int) -> list[_Laptop]:
        bank = self.bank
        bank.clock = self.now
        details = EventDetails(
            name=_("Demonstration night"), date=date.today().isoformat(), starting_stake=counts_total(STAKE)
        )
        teams = cycle((_("Spades"), _("Hearts"), _("Clubs"), _("Diamonds")))
        guests = [
            Change(Guest(name=_("Guest {badge}").format(badge=badge), team=next(teams)), badge)
            for badge in self.roster
        ]
        games = zip(range(1, table_count + 1), cycle(GAMES), strict=False)
        tables = {
            new_id(): Table(
                name=numbered_table(number).name,
                game=game,
                dealers=(_("Dealer {number}").format(number=number),),
            )
            for number, game in games
        }
        bank.write(
            [Change(details, bank.event), *guests, *(Change(table, key) for key, table in tables.items())]
        )

        event_file = self.folder / f"event{SUFFIX}"
        export_books(bank, event_file)
        issue_stakes(bank, BANK, STAKE)
        bank.write(Change(prize, new_id()) for prize in demo_prizes())
        bank.write(Change(Arrival(), badge) for badge in self.badges)
        laptops = []
        for number, (key, table) in enumerate(tables.items(), 1):
            books = open_books(self.folder / f"table-{number:02}")
            merge_files(books, [event_file])
            take_table(books, key)
            laptops.append(_Laptop(books, GAMES[table.game]))
            self._send(laptops[-1], MovementType.OPENER, 1)
        event_file.unlink()
        return laptops

    def _enter(
        self, books: Books, place: str, kind: MovementType, counts: dict[int, int], guest: str = ""
    ) -> None:
        books.clock = self.now
        enter_movement(books, place, Movement(type=kind, counts=counts, guest=guest))

    def _send(self, laptop: _Laptop, kind: MovementType, floats: int) -> None:
        """Send floats to a table, and enter them both at the bank and there."""
        counts = {value: count * floats for value, count in FLOAT.items()}
        for books in (self.bank, laptop.books):
            self._enter(books, laptop.books.table, kind, counts)
        self.issued.update(counts)
        laptop.tray += counts_total(counts)

    def _seat_guests(self, scale: int) -> list[str]:
        guests = self.random.sample(self.badges, min(self.random.randint(2, 6), len(self.badges)))
        for badge in guests:
            if self.wallets[badge] < LARGEST_DEMO_LOSS:
                counts = {value: count * scale for value, count in TOP_UP.items()}
                self._enter(self.bank, BANK, MovementType.TOP_UP, counts, badge)
                self.issued.update(counts)
                self.wallets[badge] += counts_total(counts)
        return guests

    def _play_round(self, laptop: _Laptop, scale: int) -> None:
        guests = self._seat_guests(scale)
        play = laptop.game.random_play(self.random, guests)
        if laptop.game.demo_series and laptop.number % (ROUNDS_IN_A_SERIES * scale) == 0:
            laptop.books.clock = self.now
            laptop.series = laptop.game.demo_series(BooksLog(laptop.books, laptop.game))
        laptop.number += 1
        entered = play if self.flawless else play.result_only()
        logged = laptop.unsaved[new_id()] = new_round(
            laptop.books, laptop.number, entered, self.rules, series=laptop.series
        )
        result = logged.result if entered is play else self.rules.house.settle(play)
        assert result
        for badge, net in zip(play.guests(), result.nets, strict=True):
            self.wallets[str(badge)] += net
        laptop.tray += result.house
        while laptop.tray < LOW_TRAY:
            self._send(laptop, MovementType.FILL, scale)

    def _save(self, laptop: _Laptop) -> None:
        laptop.books.clock = self.now
        record_rounds(laptop.books, self.rules, laptop.unsaved)
        laptop.unsaved = {}

    def _make_mistakes(self, laptop: _Laptop) -> None:
        """Add a void round and a corrected one, and at the first table a wrong payment."""
        books = laptop.books
        subject = next(reversed(laptop.unsaved))
        real = laptop.unsaved[subject]
        typo = laptop.game.random_play(self.random, self.badges[:2])
        laptop.unsaved[subject] = new_round(books, real.number, typo, self.rules, series=real.series)
        laptop.number += 1
        laptop.unsaved[new_id()] = new_round(
            books, laptop.number, typo, self.rules, void=N_("Entered twice"), series=real.series
        )
        self._save(laptop)
        fixed = retype_round(books, books.some(Round, [subject])[subject], real.play)
        if laptop is self.laptops[0]:
            set_wrong_payments(
                books, fixed, (WrongPayment(paid=150, due=100, guest=self.badges[0]),), N_("Miscounted")
            )
            laptop.tray -= 50
            self.wallets[self.badges[0]] += 50

    def play(self, rounds: int) -> None:
        scale = rounds // MOST_COMMITS // 4 + 1
        batch = 1 if scale == 1 else rounds // MOST_COMMITS
        halfway = range(rounds // 2, rounds // 2 + len(self.laptops))
        for index, laptop in zip(range(rounds), cycle(self.laptops), strict=False):
            self.now = self.start + (index + 1) * NIGHT_MS // rounds
            self._play_round(laptop, scale)
            if index in halfway:
                self._make_mistakes(laptop)
                counts = take_share(self.issued.copy(), laptop.tray)
                self._enter(laptop.books, laptop.books.table, MovementType.COUNT, counts)
            elif len(laptop.unsaved) >= batch:
                self._save(laptop)

    def _cash_out(self) -> Counter[int]:
        """Cash the guests out, and return the chips that they take home."""
        leavers = self.random.sample(self.badges, 0 if self.flawless else len(self.badges) // LEAVER_SHARE)
        keepers = [] if self.flawless else self.random.sample(self.badges, min(SOUVENIRS, len(self.badges)))
        gone: Counter[int] = Counter()
        for (badge, wallet), laptop in zip(self.wallets.items(), cycle(self.laptops), strict=False):
            self.now += 2000
            counts = take_share(self.issued, wallet)
            if badge in leavers:
                gone.update(counts)
                continue
            if badge in keepers and counts:
                counts[min(counts)] -= 1
                gone[min(counts)] += 1
            self._enter(laptop.books, laptop.books.table, MovementType.CASH_OUT, counts, badge)
        return gone

    def close(self) -> list[Path]:
        """Count the cash-outs, the trays and the stock, and return the data folders, the bank's first."""
        for laptop in self.laptops:
            if laptop.unsaved:
                self._save(laptop)
        stock = Counter(
            {value: count * 2 + len(self.roster) * STAKE[value] for value, count in self.issued.items()}
        )
        gone = self._cash_out()
        for laptop in self.laptops:
            counts = take_share(self.issued, laptop.tray)
            self._enter(laptop.books, laptop.books.table, MovementType.CLOSER, counts)
        save_stock(self.bank, Stocktaking.BEFORE, stock)
        save_stock(self.bank, Stocktaking.AFTER, stock - gone)
        every = [self.bank, *(laptop.books for laptop in self.laptops)]
        for books in every:
            books.close()
        return [books.path.parent for books in every]


def simulate_night(
    folder: Path,
    *,
    tables: int = 8,
    guests: int = 150,
    rounds: int = 1600,
    seed: int = 1,
    flawless: bool = False,
) -> list[Path]:
    """Play a typical night, and return the laptops' data folders, the bank's first.

    On a `flawless` night everybody comes, every bet is tracked and no chip is lost.
    """
    check_empty(folder)
    night = SimulatedNight(folder, tables, guests, seed, flawless)
    night.play(rounds)
    return night.close()


def export_each(folders: list[Path]) -> list[Path]:
    files = [folder.with_suffix(SUFFIX) for folder in folders]
    for folder, file in zip(folders, files, strict=True):
        with open_books(folder) as books:
            export_books(books, file)
    return files
