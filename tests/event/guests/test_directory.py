import pytest

from dealerdesk.core.errors import InputError
from dealerdesk.event.chips.arriving import check_guest_in, return_bags
from dealerdesk.event.chips.entering import issue_stakes
from dealerdesk.event.chips.movements import all_movements
from dealerdesk.event.guests.directory import Directory
from dealerdesk.event.guests.editing import add_walk_in, join_guests, separate_guests
from dealerdesk.event.prizes.prize_list import PrizeRules
from dealerdesk.event.questions.question import answer
from dealerdesk.reports.reconciliation import build_report
from support.counted_night import BANK
from support.guests import add_guest
from support.rounds import move


@pytest.fixture
def directory(books):
    for badge, name in (("007", "Inés Marín"), ("08", "Søren Holt"), ("008", "Mira Holt"), ("A1", "张甲")):
        add_guest(books, badge, name)
    add_guest(books, "E10407", "Owen Pike", number="001")
    return Directory.of(books)


@pytest.mark.parametrize(
    ("typed", "found", "offered"),
    [
        ("7", "007", ["007"]),
        ("８", None, ["008", "08"]),
        ("08", "08", ["08"]),
        ("a1", "A1", ["A1"]),
        ("1", "E10407", ["E10407"]),
        ("e10407", "E10407", ["E10407"]),
        ("10407", None, ["E10407"]),
        ("MARIN in", "007", ["007"]),
        ("soren", "08", ["08"]),
        ("张", "A1", ["A1"]),
        ("holt", None, ["008", "08"]),
        ("9", None, []),
        ("", None, []),
    ],
)
def test_a_guest_is_found_only_where_nobody_else_can_be_meant(directory, typed, found, offered):
    assert (directory.find(typed), sorted(directory.matches(typed))) == (found, offered)


NAMES = (
    "Joanna Lee",
    "Priya Subramanian",
    "Sean O'Neill",
    "Tom O\u2019Rourke",
    "张\u3000伟",
    "Ann Adams",
    "Mary-Jane van der Berg",
    "Bo",
    "Bob Po",
)


@pytest.mark.parametrize(
    ("typed", "found", "offered"),
    [
        ("Anna", None, [0, 5]),
        ("Ian", None, [1]),
        ("oneill", 2, [2]),
        ("o neill", 2, [2]),
        ("neill", None, [2]),
        ("O'Rourke", 3, [3]),
        ("张伟", 4, [4]),
        ("lee, joanna", 0, [0]),
        ("jo le", 0, [0]),
        ("maryjane", 6, [6]),
        ("vanderberg", 6, [6]),
        ("bo", 7, [7, 8]),
        ("lee lee", None, [0]),
        ("!?", None, []),
    ],
)
def test_a_name_is_taken_only_whole_or_by_the_start_of_its_words(books, typed, found, offered):
    for number, name in enumerate(NAMES):
        add_guest(books, f"1{number}", name)
    directory = Directory.of(books)
    assert directory.find(typed) == (None if found is None else f"1{found}")
    assert sorted(directory.matches(typed)) == [f"1{number}" for number in offered]


def test_walk_ins_on_two_laptops_stay_two_people_even_under_one_number(room):
    first, second = room.laptop("t1"), room.laptop("t2")
    for books, name in ((first, "Ann"), (second, "Bob")):
        move(books, "cash-out", 500, guest=add_walk_in(books, name, number="9001"))
    report = room.carry(first, second)
    assert sorted(guest.name for guest in report.standings.guests) == ["Ann", "Bob"]
    assert [question.kind for question in report.questions] == ["same-guest"]
    directory = Directory.of(room.bank)
    assert (directory.find("9001"), len(directory.matches("9001"))) == (None, 2)


def test_a_walk_in_whom_a_table_adds_again_is_a_question_and_can_be_joined(room):
    table = room.laptop("t1")
    move(room.bank, "top-up", 500, guest=add_walk_in(room.bank, "Ivy Ng"))
    move(table, "cash-out", 3000, guest=add_walk_in(table, "ivy ng", number="70"))
    (question,) = room.carry(table).questions
    room.bank.write(question.options[0].changes())
    report = room.carry(table)
    assert ([guest.score for guest in report.standings.guests], report.questions) == ([2500], [])


def test_a_walk_in_needs_a_name_and_a_free_number(books, directory):
    with pytest.raises(InputError, match="name"):
        add_walk_in(books, " ")
    with pytest.raises(InputError, match="001 Owen Pike"):
        add_walk_in(books, "Ann", number="1")


def test_two_records_of_one_person_are_joined_for_later_entries_too_and_can_be_parted(room):
    table = room.laptop("t1")
    add_guest(room.bank, "001", "Ann Lee", "Red")
    walk_in = add_walk_in(table, "Ann", number="9001")
    move(room.bank, "top-up", 500, BANK, guest="001")
    room.carry(table)
    join_guests(room.bank, walk_in, "001")
    move(table, "cash-out", 3000, guest=walk_in)
    assert [(each.name, each.score) for each in room.carry(table).standings.guests] == [("Ann Lee", 2500)]
    assert Directory.of(room.bank).find("9001") == "001"
    separate_guests(room.bank, "001")
    assert [(each.name, each.score) for each in build_report(room.bank).standings.guests] == [("Ann", 3000)]


def test_a_no_show_is_out_of_the_average_and_one_who_lost_everything_is_in(books):
    books.put(PrizeRules(team_average=True), books.event)
    for badge in "123":
        add_guest(books, badge, "Guest", "Red")
    for badge in "12":
        check_guest_in(books, badge, {100: 10})
    move(books, "cash-out", 1800, guest="1")
    report = build_report(books)
    assert (report.standings.teams[0].score, report.attendance.not_cashed_out) == (900, ["2"])


def test_a_bag_returned_before_the_door_was_heard_from_is_a_question(room):
    add_guest(room.bank, "1", "Ann")
    issue_stakes(room.bank, BANK, {100: 10})
    door = room.laptop()
    room.carry(room.bank, to=door)
    assert check_guest_in(door, "1", {500: 2}).stake == {100: 10}
    room.bank.write(return_bags(all_movements(room.bank), 1))
    (question,) = room.carry(door).questions
    answer(room.bank, question, 0)
    assert build_report(room.bank).unreturned == 1000


@pytest.mark.parametrize(
    ("name", "typed", "is_mistakable"),
    [
        ("Lucy Gray", "Lucy Grey", True),
        ("Priya Patel", "priya patle", True),
        ("Ben Carter", "Ben Carterr", True),
        ("Priya", "Priya Patel", True),
        ("최수아", "최수어", True),
        ("정도윤", "정도윤님", True),
        ("张伟", "张伟先生", True),
        ("朱琳", "朱林", True),
        ("郑爽", "鄭爽", True),
        ("朱琳", "Zhu Lin", True),
        ("John Smith", "Jane Smith", False),
        ("Joanna", "Anna", False),
        ("Tim", "Tom", False),
        ("김민수", "김민준", False),
        ("张伟", "张敏", False),
    ],
)
def test_a_slip_in_a_name_is_told_from_another_name(books, name, typed, is_mistakable):
    add_guest(books, "1", name)
    assert Directory.of(books).mistakable_for(typed) == (["1"] if is_mistakable else [])
