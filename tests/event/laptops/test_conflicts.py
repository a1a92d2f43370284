import pytest

from dealerdesk.core.errors import InputError
from dealerdesk.event.chips.movements import MovementType
from dealerdesk.event.guests.roster import add_guest, roster
from dealerdesk.event.rounds.round import retype_round, void_round
from dealerdesk.reports.reconciliation import build_report
from support.rounds import bet, house_takes, move, play_of


def settle(room, kind, ruling):
    """Picks the ruling with this text, and checks that it ends the conflict."""
    report = build_report(room.bank)
    (conflict,) = report.conflicts
    assert conflict.kind == kind
    assert "Conflicts to settle: 1." in report.provisional
    (chosen,) = [each for each in conflict.rulings if ruling in each.text]
    room.bank.write(chosen.changes())
    report = build_report(room.bank)
    assert report.conflicts == []
    return report


@pytest.mark.parametrize(("ruling", "score"), [("500", 500), ("700", 700), ("Both count", 1200)])
def test_one_badge_cashed_out_at_two_tables(room, ruling, score):
    first, second = room.laptop("t1"), room.laptop("t2")
    move(first, "cash-out", 500, guest="041")
    move(second, "cash-out", 700, guest="041")
    room.carry(first, second)
    assert settle(room, "cash-out-twice", ruling).standings.guests[0].score == score


@pytest.mark.parametrize(
    ("ruling", "names"), [("Guest A", {"Guest A"}), ("different people", {"Guest A", "Guest B"})]
)
def test_one_walk_in_badge_given_twice(room, ruling, names):
    first, second = room.laptop("t1"), room.laptop("t2")
    assert add_guest(first, "", "Guest A") == add_guest(second, "", "Guest B")
    room.carry(first, second)
    settle(room, "two-guest-versions", ruling)
    assert {guest.name for guest in roster(room.bank).values()} == names


def test_the_same_guest_entered_on_two_laptops_is_no_conflict(room):
    first, second = room.laptop("t1"), room.laptop("t2")
    for books in (first, second):
        add_guest(books, "9", "Guest A")
    assert room.carry(first, second).conflicts == []


@pytest.mark.parametrize(("ruling", "win"), [("Void", 0), ("6-6-5", -100)])
def test_two_corrections_of_one_round(room, ruling, win):
    table = room.laptop("t1")
    logged = house_takes(table, 100)
    room.carry(table)
    void_round(room.bank, logged, "disputed")
    for dice in ([6, 6, 4], [6, 6, 5]):
        logged = retype_round(
            table, logged, play_of({"game": "sicbo", "dice": dice, "bets": [bet("big", 100)]})
        )
    room.carry(table)
    assert settle(room, "two-round-versions", ruling).tables[0].logged_win == win
    assert room.carry(room.bank, to=table).conflicts == []


@pytest.mark.parametrize(("ruling", "wins"), [("All of them", [500, 0]), ("2 rounds", [100, 400, 0])])
def test_two_laptops_on_one_table(room, ruling, wins):
    first, second = room.laptop("t1"), room.laptop("t1")
    for books, amount in ((first, 100), (second, 200), (second, 200)):
        house_takes(books, amount)
    room.carry(first, second)
    assert [table.logged_win for table in settle(room, "two-laptops", ruling).tables] == wins


def test_a_slip_confirmed_by_the_other_side_counts_once(room):
    table = room.laptop("t1")
    slip = move(room.bank, "fill", 5000, "t1").slip
    assert build_report(room.bank).tables[0].total(MovementType.FILL) == 5000
    move(table, "fill", 5000, slip=f"{slip[:4]}-{slip[4:]}")
    with pytest.raises(InputError, match="already been entered"):
        move(table, "fill", 5000, slip=slip)
    report = room.carry(table)
    assert (report.tables[0].total(MovementType.FILL), report.unreturned, report.conflicts) == (
        5000,
        5000,
        [],
    )


@pytest.mark.parametrize(("ruling", "amount"), [("at the bank", 5000), ("at the table", 4500)])
def test_a_slip_whose_two_sides_differ(room, ruling, amount):
    table = room.laptop("t1")
    move(table, "fill", 4500, slip=move(room.bank, "fill", 5000, "t1").slip)
    assert room.carry(table).tables[0].total(MovementType.FILL) == 4500
    assert settle(room, "slip-differs", ruling).tables[0].total(MovementType.FILL) == amount


@pytest.mark.parametrize(("ruling", "amount"), [("count it once", 5000), ("Both count", 10_000)])
def test_a_fill_entered_at_both_bank_and_table_without_its_slip_number(room, ruling, amount):
    table = room.laptop("t1")
    move(room.bank, "fill", 5000, "t1")
    move(table, "fill", 5000)
    room.carry(table)
    assert settle(room, "same-movement", ruling).tables[0].total(MovementType.FILL) == amount
