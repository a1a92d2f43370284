import pytest

from dealerdesk.core.errors import InputError
from dealerdesk.event.books.details import Shape
from dealerdesk.event.books.roles import make_bank, shape_night
from dealerdesk.event.chips.entering import void_movement
from dealerdesk.event.chips.movements import Movement, MovementType
from dealerdesk.event.guests.roster import roster
from dealerdesk.event.laptops.withdrawing import withdrawing
from dealerdesk.event.questions.question import answer
from dealerdesk.event.rounds.round import retype_round, void_round
from dealerdesk.reports.reconciliation import build_report
from support.guests import add_guest
from support.laptops import figures
from support.rounds import bet, house_takes, move, play_of


def settle(room, kind, option):
    """Gives the answer with this text, after giving it once and taking it back."""
    before = figures(room.bank)
    for is_final in (False, True):
        report = build_report(room.bank)
        (question,) = report.questions
        assert (question.kind, "Questions to answer: 1." in report.provisional) == (kind, True)
        (chosen,) = [index for index, each in enumerate(question.options) if option in each.text]
        answer(room.bank, question, chosen)
        if not is_final:
            room.bank.write(withdrawing(room.bank, question.key))
            assert figures(room.bank) == before
    report = build_report(room.bank)
    assert report.questions == []
    return report


@pytest.mark.parametrize(("option", "score"), [("500", 500), ("700", 700), ("Both count", 1200)])
def test_one_badge_cashed_out_at_two_tables(room, option, score):
    first, second = room.laptop("t1"), room.laptop("t2")
    move(first, "cash-out", 500, guest="041")
    move(second, "cash-out", 700, guest="041")
    room.carry(first, second)
    assert settle(room, "cash-out-twice", option).standings.guests[0].score == score


@pytest.mark.parametrize(
    ("option", "names"), [("Guest A", {"Guest A"}), ("different people", {"Guest A", "Guest B"})]
)
def test_one_badge_given_twice(room, option, names):
    first, second = room.laptop("t1"), room.laptop("t2")
    add_guest(first, "001", "Guest A")
    add_guest(second, "001", "Guest B")
    room.carry(first, second)
    settle(room, "two-guest-versions", option)
    assert {guest.name for guest in roster(room.bank).values()} == names


@pytest.mark.parametrize(("option", "winners_only"), [("Just the winners", True), ("every chip", False)])
def test_two_banks_that_shape_the_night_differently(room, option, winners_only):
    second = room.laptop("t1")
    make_bank(second)
    shape_night(room.bank, Shape(winners_only=True))
    shape_night(second, Shape(one_laptop=True))
    answer(room.bank, room.carry(second).questions[0], 0)
    assert settle(room, "two-shape-versions", option).shape.winners_only == winners_only


def test_the_same_guest_entered_on_two_laptops_is_no_conflict(room):
    first, second = room.laptop("t1"), room.laptop("t2")
    for books in (first, second):
        add_guest(books, "9", "Guest A")
    assert room.carry(first, second).questions == []


@pytest.mark.parametrize(("option", "win"), [("Void", 0), ("6-6-5", -100)])
def test_two_corrections_of_one_round(room, option, win):
    table = room.laptop("t1")
    logged = house_takes(table, 100)
    room.carry(table)
    void_round(room.bank, logged, "disputed")
    for dice in ([6, 6, 4], [6, 6, 5]):
        logged = retype_round(
            table, logged, play_of({"game": "sicbo", "dice": dice, "bets": [bet("big", 100)]})
        )
    room.carry(table)
    assert settle(room, "two-round-versions", option).tables[0].logged_win == win
    assert room.carry(room.bank, to=table).questions == []


@pytest.mark.parametrize(("option", "wins"), [("All of them", [500, 0]), ("2 rounds", [100, 400, 0])])
def test_two_laptops_on_one_table(room, option, wins):
    first, second = room.laptop("t1"), room.laptop("t1")
    for books, amount in ((first, 100), (second, 200), (second, 200)):
        house_takes(books, amount)
    room.carry(first, second)
    assert [table.logged_win for table in settle(room, "two-laptops", option).tables] == wins


def test_a_slip_confirmed_by_the_other_side_counts_once(room):
    table = room.laptop("t1")
    slip = move(room.bank, "fill", 5000, "t1", slip="12345678").fact.slip
    assert build_report(room.bank).tables[0].total(MovementType.FILL) == 5000
    move(table, "fill", 5000, slip=f"{slip[:4]}-{slip[4:]}")
    with pytest.raises(InputError, match="already been entered"):
        move(table, "fill", 5000, slip=slip)
    report = room.carry(table)
    assert (report.tables[0].total(MovementType.FILL), report.unreturned, report.questions) == (
        5000,
        5000,
        [],
    )


@pytest.mark.parametrize(("option", "amount"), [("bank's", 5000), ("dealer's", 4500)])
def test_a_slip_whose_two_sides_differ(room, option, amount):
    table = room.laptop("t1")
    move(room.bank, "fill", 5000, "t1", slip="7")
    move(table, "fill", 4500, slip="7")
    assert room.carry(table).tables[0].total(MovementType.FILL) == 4500
    assert settle(room, "slip-differs", option).tables[0].total(MovementType.FILL) == amount


def fills(report):
    return [table.total(MovementType.FILL) for table in report.tables]


def test_equal_counts_from_both_sides_are_one_movement_and_two_on_one_side_are_two(room):
    table = room.laptop("t1")
    for books, times in ((room.bank, 3), (table, 2)):
        for _fill in range(times):
            move(books, "fill", 5000, "t1")
    report = room.carry(table)
    assert (fills(report), report.questions) == ([15_000, 0], [])


@pytest.mark.parametrize(("option", "amount"), [("bank's", 5000), ("dealer's", 4500), ("both count", 9500)])
def test_a_fill_that_each_side_holds_and_the_other_lacks(room, option, amount):
    table = room.laptop("t1")
    move(room.bank, "fill", 5000, "t1")
    move(table, "fill", 4500)
    assert fills(room.carry(table)) == [4500, 0]
    assert fills(settle(room, "same-movement", option)) == [amount, 0]


@pytest.mark.parametrize(("option", "amount"), [("count it once", 5000), ("both count", 10_000)])
def test_equal_fills_under_two_slip_numbers(room, option, amount):
    table = room.laptop("t1")
    move(room.bank, "fill", 5000, "t1", slip="1")
    move(table, "fill", 5000, slip="2")
    room.carry(table)
    assert fills(settle(room, "same-movement", option)) == [amount, 0]


def test_slip_numbers_belong_to_their_table(room):
    for table in ("t1", "t2"):
        move(room.bank, "fill", 2000, table, slip="1")
    report = build_report(room.bank)
    assert (fills(report), report.questions) == ([2000, 2000], [])


@pytest.mark.parametrize(("option", "amounts"), [("bank's", [0, 2000]), ("dealer's", [2000, 0])])
def test_one_slip_put_down_to_two_tables(room, option, amounts):
    table = room.laptop("t1")
    move(table, "fill", 2000, slip="41")
    move(room.bank, "fill", 2000, "t2", slip="41")
    room.carry(table)
    assert fills(settle(room, "same-movement", option)) == amounts


@pytest.mark.parametrize("slip", ["", "5"])
@pytest.mark.parametrize(("option", "amount"), [("Yes", 2000), ("No", 0)])
def test_a_fill_voided_on_one_side(room, slip, option, amount):
    table = room.laptop("t1")
    move(room.bank, "fill", 2000, "t1", slip=slip)
    void_movement(table, move(table, "fill", 2000, slip=slip), "never arrived")
    room.carry(table)
    assert fills(settle(room, "void-on-one-side", option)) == [amount, 0]


@pytest.mark.parametrize(
    ("option", "figures"), [("bank's", (7000, 0)), ("dealer's", (6500, 0)), ("a fill", (6500, 7000))]
)
def test_a_second_opening_float_never_adds(room, option, figures):
    table = room.laptop("t1")
    for books, count in ((table, 13), (table, 13), (room.bank, 14)):
        move(books, "opener", {500: count}, "t1")
    (question,) = room.carry(table).questions
    assert "The dealer counted 13 of the 500s and the bank counted 14. Which is right?" in question.text
    first = settle(room, "slip-differs", option).tables[0]
    assert (first.total(MovementType.OPENER), first.total(MovementType.FILL)) == figures


def test_two_laptops_that_answer_differently_are_asked_again(room):
    first, second = room.laptop("t1"), room.laptop("t2")
    move(first, "cash-out", 500, guest="041")
    move(second, "cash-out", 700, guest="041")
    room.carry(first, second)
    room.carry(room.bank, to=first)
    for option, books in enumerate((room.bank, first)):
        answer(books, build_report(books).questions[0], option)
    report = room.carry(first)
    assert (report.standings.guests, [each.kind for each in report.questions]) == ([], ["two-answers"])
    answer(room.bank, report.questions[0], 0)
    assert settle(room, "cash-out-twice", "700").standings.guests[0].score == 700


def test_an_answer_is_not_taken_back_over_a_later_correction(room):
    table = room.laptop("t1")
    move(table, "opener", 1000)
    subject = move(room.bank, "opener", 1100, "t1").subject
    (question,) = room.carry(table).questions
    answer(room.bank, question, 0)
    void_movement(room.bank, room.bank.get(Movement, subject), "typo")
    with pytest.raises(InputError, match="changed again"):
        withdrawing(room.bank, question.key)
