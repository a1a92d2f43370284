"""One mistake in an otherwise honest night. With `-s` it prints how each kind was found."""

from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from dealerdesk.event.books.books import Books
from dealerdesk.event.books.details import save_details
from dealerdesk.event.chips.entering import new_entry, write_entries
from dealerdesk.event.chips.stock import Stock
from dealerdesk.event.laptops.exchange import merge_files
from dealerdesk.event.questions.question import answer
from dealerdesk.reports.at_entry import as_if_written, first_question
from dealerdesk.reports.reconciliation import build_report
from support.counted_night import MISTAKES, STOCK, CountedNight
from support.lengths import length


@pytest.fixture(scope="module")
def report_of(tmp_path_factory):
    def build(night, entries):
        with Books(tmp_path_factory.mktemp("night") / "books.sqlite3") as books:
            night.write(books, entries)
            return build_report(books)

    return build


@pytest.fixture(scope="module")
def honest_night(report_of):
    """Gives a seed's night and its report, which are made once for all the mistakes."""

    @cache
    def make(seed):
        night = CountedNight(seed)
        return night, report_of(night, night.entries)

    return make


def bank_totals(report):
    return report.balance.flows.out, report.balance.flows.back


def wins_and_scores(report):
    return [table.counted_win for table in report.tables], [
        (g.badge, g.score) for g in report.standings.guests
    ]


@pytest.mark.parametrize("seed", range(length(4, 200)))
def test_an_honest_night_raises_no_question_and_says_what_was_really_lost(honest_night, seed):
    night, report = honest_night(seed)
    assert (report.provisional, report.balance.miscount) == ([], {})
    assert report.balance.missing == dict(Counter(STOCK) - night.bank)
    assert len(report.attendance.unclaimed) == len(night.roster) - len(night.came)


@pytest.mark.parametrize("seed", [*range(length(0, 18)), 18, 19])
def test_no_laptop_asks_anything_on_an_honest_night_however_little_it_knows(room, seed):
    night = CountedNight(seed, guests=40, tables=2)
    if seed % 2:
        room.bank.put(Stock(counts=STOCK), "owned")
    save_details(room.bank, starting_stake=2000)
    laptops = {"": room.bank, **{table: room.laptop(table) for table in night.tables}}
    for minute, entry in enumerate(night.entries):
        books = laptops[entry.laptop]
        if entry.laptop and night.random.random() < 0.2:
            merge_files(books, [room.export(room.bank)])
        books.clock = minute * 180_000
        change = new_entry(books, entry.place, entry.movement())
        assert first_question(books, as_if_written(books, change)) is None
        write_entries(books, [change])


@pytest.mark.parametrize("mistake", MISTAKES)
def test_a_mistake_that_changes_the_banks_totals_never_ends_as_final(report_of, honest_night, mistake):
    found = Counter()
    for seed in range(length(4, 200)):
        night, honest = honest_night(seed)
        night.random = Random(f"{mistake} {seed}")
        entries, culprits = getattr(night, mistake)()
        report = report_of(night, entries)
        if not report.provisional:
            assert bank_totals(report) == bank_totals(honest), seed
            found["harmless" if wins_and_scores(report) == wins_and_scores(honest) else "not revealed"] += 1
        elif report.questions and report.questions[0].kind == "miscount":
            first_three = report.questions[0].leads[:3]
            named = any(culprits & set(each.entries) for each in first_three)
            never_entered = not culprits and any(
                "never have been entered" in each.text for each in first_three
            )
            found["among three suspects" if named or never_entered else "lower"] += 1
        else:
            found["asked or waited for"] += 1
    print(mistake, dict(found))
    assert "not revealed" not in found or mistake in ("wrong_table", "wrong_guest")


def test_taking_the_strong_suspect_restores_the_honest_books(books):
    night = CountedNight(2)
    fill = next(each for each in night.entries if each.kind == "fill" and len(night.habits[each.place]) == 1)
    night.write(books, [*night.entries, replace(fill, id="twice")])
    (question,) = build_report(books).questions
    assert "Fill" in question.leads[0].text and "entered twice" in question.leads[0].text
    answer(books, question, 0)
    report = build_report(books)
    assert (report.provisional, report.balance.missing) == ([], {})
