"""Writes the files of the current format. It refuses to replace any that exist."""

import json
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from dealerdesk.event.books.books import Change
from dealerdesk.event.books.details import Shape
from dealerdesk.event.books.roles import make_bank, shape_night
from dealerdesk.event.books.screen_look import ScreenLook
from dealerdesk.event.chips.stock import ShortageNote
from dealerdesk.event.chips.tray import TrayShortage
from dealerdesk.event.demo.night import simulate_night
from dealerdesk.event.laptops.data_folder import open_books
from dealerdesk.event.laptops.event_folder import sync_through
from dealerdesk.event.laptops.exchange import export_books, merge_files
from dealerdesk.event.laptops.missing import GivenUp
from dealerdesk.event.laptops.strays import StraySource, bring_in, possible_starts
from dealerdesk.event.prizes.ceremony import GoAhead, Reveal, TieBreak
from dealerdesk.event.prizes.prize_list import Contest, PrizeRules, prize_list
from dealerdesk.event.prizes.raffle import draw_prize
from dealerdesk.event.questions.question import answer
from dealerdesk.reports.reconciliation import build_report
from dealerdesk_db.schema import FORMAT
from support.formats import printed_figures
from support.rounds import choose_preset, house_takes, log, move

HERE = Path(__file__).parent
RARER_ROUNDS = [
    {"game": "baccarat", "winner": "banker", "banker_pair": True},
    {"game": "roulette", "number": "17", "bets": [{"spot": "split-17-20", "stake": 50}]},
    {
        "game": "blackjack",
        "dealer": ["A", "8"],
        "hands": [{"cards": ["A", "7", "3"], "stake": 100, "doubled": True}],
    },
    {"game": "darts", "total": 140, "guest": "001"},
    {
        "game": "holdem",
        "seats": [{"seat": 1}, {"seat": 2}, {"seat": 3}],
        "pot": 900,
        "winners": [2],
        "side_pots": [{"winners": [1], "amount": 400}],
    },
]


def add_other_laptops(bank, scratch):
    """One laptop is adopted with its whole event, one is brought in as a stray, and one becomes a bank."""
    with open_books(scratch / "adopted") as adopted, open_books(scratch / "stray") as stray:
        house_takes(adopted, 100)
        export_books(adopted, file := scratch / "adopted.dealerdesk")
        merge_files(bank, [file], adopt=[file])
        for line in RARER_ROUNDS:
            log(stray, line)
    source = StraySource.of_data_file(stray.path)
    bring_in(bank, source, "", possible_starts(source)[-1].ref)
    sync_through(bank, scratch / "stick")
    with open_books(scratch / "door") as door:
        sync_through(door, scratch / "stick")
        make_bank(door)
        move(door, "top-up", {}, "", total=500, guest="002")
        sync_through(door, scratch / "stick")
    sync_through(bank, scratch / "stick")


def add_the_organisers_records(bank):
    table = build_report(bank).tables[0].id
    shape_night(bank, Shape())
    choose_preset(bank, "korea")
    bank.write(
        [
            Change(PrizeRules(ticket_for_coming=True), bank.event),
            Change(ScreenLook(second_language="ko", play_ends="22:30"), bank.event),
            Change(ShortageNote(text="Found under the stage"), bank.event),
            Change(TrayShortage(run_out=(5,)), table, table),
            Change(GivenUp(origin="0123abcd", lengths={"0123abcd-lost": 3}), "lost"),
            Change(GoAhead(despite=("lost",), reason="The band is waiting"), "go"),
        ]
    )
    tie = TieBreak(contest=Contest.PLACE, tied=("001", "002"), ahead=("002",), drawn=True)
    for fact in (tie, Reveal(contest=Contest.PLACE, place=3, winners=("003",))):
        bank.put(fact, fact.subject)
    (raffle,) = (key for key, prize in prize_list(bank).items() if prize.contest == Contest.RAFFLE)
    draw_prize(bank, raffle, {"004": 1})
    answer(bank, *(each for each in build_report(bank).questions if each.kind == "second-bank"), 0)


def write(scratch):
    folders = simulate_night(scratch / "night", tables=6, guests=6, rounds=36, flawless=True)
    (stick := scratch / "stick").mkdir()
    for folder in reversed(folders):
        with open_books(folder) as books:
            sync_through(books, stick)
    with open_books(folders[0]) as bank:
        make_bank(bank)
        add_other_laptops(bank, scratch)
        add_the_organisers_records(bank)
        sync_through(bank, stick)
        export_books(bank, HERE / f"{FORMAT}.dealerdesk")
    shutil.copy(bank.path, HERE / f"{FORMAT}.sqlite3")
    shutil.make_archive(str(HERE / f"{FORMAT}-folder"), "zip", stick)
    (HERE / f"{FORMAT}-printed.json").write_text(json.dumps(printed_figures(folders[0])), encoding="utf-8")


if __name__ == "__main__":
    if any(HERE.glob(f"{FORMAT}*")):
        sys.exit(f"Format {FORMAT} has its files already.")
    with TemporaryDirectory() as temporary:
        write(Path(temporary))
