import pytest

from dealerdesk.core.errors import InputError
from dealerdesk.event.books.books import Change
from dealerdesk.event.books.tables import BANK
from dealerdesk.event.chips.entering import correct_movement, issue_stakes, reopen_table
from dealerdesk.event.chips.movements import Movement, MovementType, all_movements
from dealerdesk.event.demo.night import export_each, simulate_night
from dealerdesk.event.guests.roster import Guest
from dealerdesk.event.laptops.data_folder import open_books
from dealerdesk.event.laptops.exchange import merge_files
from dealerdesk.event.prizes.prize_list import PrizeRules
from dealerdesk.event.rounds.round import WrongPayment, set_wrong_payments, void_round
from dealerdesk.reports.causes import likely_causes
from dealerdesk.reports.reconciliation import build_report
from dealerdesk.reports.table_sheets import tracked_text
from support.rounds import bet, house_takes, log, move


def only_table(books):
    (table,) = build_report(books).tables
    return table


def causes(books):
    report = build_report(books)
    return " ".join(cause.text for cause in likely_causes(books, report.tables[0], report.chips))


def test_a_simulated_night_of_150_guests_and_8_tables_balances_to_zero(tmp_path):
    with open_books(tmp_path / "all") as books:
        merge_files(books, export_each(simulate_night(tmp_path / "night", rounds=160, seed=7, flawless=True)))
        report = build_report(books)
    assert (
        report.rounds,
        report.provisional,
        report.attendance.not_cashed_out,
        len(report.standings.guests),
    ) == (
        160,
        [],
        [],
        150,
    )
    assert [table.variance for table in report.tables] == [0] * 8
    assert set(report.unreturned_counts.values()) == {0}
    guests_gain = sum(guest.cash_out - guest.top_ups - 2000 for guest in report.standings.guests)
    assert guests_gain == -sum(table.counted_win for table in report.tables) != 0


def test_the_tray_that_is_100_short(books):
    move(books, "opener", 20_000)
    move(books, "fill", 5000)
    house_takes(books, -2500)
    assert (only_table(books).counted_win, only_table(books).variance) == (None, None)
    assert build_report(books).provisional == ["Not closed: Table 1."]
    move(books, "closer", 22_400)
    table = only_table(books)
    assert (table.counted_win, table.logged_win, table.variance, build_report(books).provisional) == (
        -2600,
        -2500,
        -100,
        [],
    )
    assert "Count the 100 chips again: the difference is 1 of them" in causes(books)


def test_a_table_with_results_only_is_not_measured(books):
    move(books, "opener", 1000)
    for _round in range(2):
        log(books, {"game": "sicbo", "dice": [1, 2, 3]})
    house_takes(books, 100)
    void_round(books, log(books, {"game": "sicbo", "dice": [1, 2, 3]}), "slip")
    move(books, "closer", 1100)
    table = only_table(books)
    assert (table.counted_win, table.variance, tracked_text(table)) == (
        100,
        None,
        "33%",
    )
    assert causes(books) == ""


def test_a_table_whose_rounds_were_never_logged_is_not_measured(books):
    move(books, "opener", 1000)
    move(books, "closer", 1500)
    assert (only_table(books).counted_win, only_table(books).variance) == (500, None)


def test_a_wrong_payment_is_variance_until_it_is_known(books):
    move(books, "opener", 5000)
    overpaid = house_takes(books, -300)
    move(books, "closer", 4400)
    assert only_table(books).variance == -300
    assert "Round 1 has a bet or payment of 300" in causes(books)
    set_wrong_payments(books, overpaid, (WrongPayment(paid=600, due=300),), "paid twice")
    table = only_table(books)
    assert (table.variance, table.logged_win, [(p.paid, p.due) for _row, p in table.wrong_payments]) == (
        0,
        -600,
        [(600, 300)],
    )


def test_a_fill_never_recorded_shows_at_the_table_and_at_the_bank(books):
    move(books, "opener", 5000)
    house_takes(books, 100)
    move(books, "closer", 5000 + 100 + 2000)
    assert only_table(books).variance == 2000
    assert "A fill of 2,000 may never have been recorded" in causes(books)
    assert build_report(books).unreturned == -2100


def test_chips_taken_home_are_unreturned_by_denomination_and_no_variance(books):
    books.write([Change(Guest(name="Guest A"), "1"), Change(Guest(name="Guest B"), "2")])
    move(books, "opener", {500: 4})
    assert issue_stakes(books, BANK, {100: 5, 25: 4}) == 2
    assert issue_stakes(books, BANK, {100: 5, 25: 4}) == 0
    house_takes(books, 100)
    move(books, "closer", {500: 4, 100: 1})
    move(books, "cash-out", {100: 4, 25: 1}, guest="1")
    report = build_report(books)
    assert (report.tables[0].variance, report.attendance.not_cashed_out, report.unreturned) == (0, ["2"], 675)
    assert {value: count for value, count in report.unreturned_counts.items() if count} == {100: 5, 25: 7}


def test_stakes_from_a_tray_leave_the_bank_once_and_cash_outs_never_enter_it(books):
    move(books, "opener", 5000)
    move(books, "stake", 1000, guest="1")
    move(books, "top-up", 500, guest="1")
    house_takes(books, 200)
    move(books, "credit", 700)
    move(books, "cash-out", 1300, guest="1")
    move(books, "closer", 3000)
    assert (only_table(books).counted_win, only_table(books).variance, build_report(books).unreturned) == (
        200,
        0,
        0,
    )


def test_counts_show_the_stretch_and_the_dealer_where_a_variance_arose(books):
    steps = [
        ("opener", 5000),
        100,
        ("count", 5100),
        ("fill", 1000),
        200,
        ("count", 5900),
        100,
        ("closer", 6000),
    ]
    for minute, step in enumerate(steps):
        books.clock = minute * 60_000
        books.journal.remember(dealer="second" if minute > 2 else "first")
        house_takes(books, step) if isinstance(step, int) else move(books, *step)
    assert causes(books).count("arose") == 1
    assert ":02 and the count at " in causes(books)
    assert causes(books).startswith("−400 arose")
    assert "Dealer: second" in causes(books)


def test_a_colour_entered_on_the_wrong_line(books):
    move(books, "opener", {100: 10, 25: 7})
    house_takes(books, 100)
    move(books, "closer", {100: 11, 50: 7})
    assert "The closing count's 50 chips may really be 25 chips" in causes(books)


def test_fees_and_tips_are_part_of_the_win_on_lines_of_their_own(books):
    hand = {
        "game": "holdem",
        "seats": [{"seat": 1, "put_in": 500}, {"seat": 2, "put_in": 500}],
        "winners": [1],
    }
    log(books, hand)
    log(books, hand | {"tip": 25})
    log(books, {"game": "sicbo", "dice": [1, 2, 3], "bets": [bet("big", 5)]})
    tally = only_table(books).tally
    assert (tally.fees, tally.tips, tally.logged_win, tally.warnings) == (100, 25, 130, 1)


def test_a_corrected_entry_counts_once_and_the_old_one_is_kept(books):
    move(books, "opener", 500)
    (entry,) = all_movements(books)
    with pytest.raises(InputError, match="reason"):
        correct_movement(books, entry, books.table, Movement(type="opener", counts={100: 50}), " ")
    correct_movement(books, entry, books.table, Movement(type="opener", counts={100: 50}), "typo")
    assert only_table(books).total(MovementType.OPENER) == 5000
    assert [version.fact.amount for version in books.history(Movement, entry.subject)] == [500, 5000]


def test_closing_and_reopening_are_logged(books):
    books.clock = 3000
    move(books, "stake", 100, BANK)
    move(books, "opener", 1000)
    move(books, "closer", 1000)
    books.clock = 2000
    house_takes(books, 100)
    assert build_report(books).provisional == ["Questions to answer: 1."]
    closer = only_table(books).closer
    reopen_table(books, books.table)
    with pytest.raises(InputError, match="already open"):
        reopen_table(books, books.table)
    assert build_report(books).provisional == ["Not closed: Table 1."]
    assert [(v.fact.type, v.fact.reason) for v in books.history(Movement, closer.subject)] == [
        ("closer", ""),
        ("count", "Table reopened"),
    ]
    move(books, "closer", 1100)
    assert (only_table(books).variance, build_report(books).provisional) == (0, [])


@pytest.fixture
def cashed_out(books):
    for badge, team, chips in (
        ("1", "Red", 3000),
        ("2", "Red", 1000),
        ("3", "Blue", 2500),
        ("4", "Red", 2500),
        ("5", "Blue", None),
    ):
        books.put(Guest(team=team), badge)
        if chips:
            move(books, "cash-out", chips, guest=badge)
    move(books, "top-up", 500, guest="1")
    return books


def test_standings_deduct_top_ups_and_ties_share_a_place(cashed_out):
    standings = build_report(cashed_out).standings
    assert [(g.place, g.badge, g.score, g.tickets) for g in standings.guests] == [
        (1, "1", 2500, 5),
        (1, "3", 2500, 5),
        (1, "4", 2500, 5),
        (4, "2", 1000, 2),
    ]
    assert [(t.place, t.team, t.score) for t in standings.teams] == [(1, "Red", 6000), (2, "Blue", 2500)]


def test_the_organiser_may_keep_top_ups_and_rank_teams_by_average(cashed_out):
    cashed_out.put(PrizeRules(keep_top_ups=True, team_average=True, chips_per_ticket=1000), cashed_out.event)
    standings = build_report(cashed_out).standings
    assert [(g.place, g.tickets) for g in standings.guests] == [(1, 3), (2, 2), (2, 2), (4, 1)]
    assert [(t.team, float(t.score)) for t in standings.teams] == [("Blue", 2500), ("Red", 6500 / 3)]
