"""Lists as offices and services export them. Each is read rightly, or asked about with a right answer."""

import csv
import io
import json
from pathlib import Path
from random import Random

import pytest

from dealerdesk.core.errors import InputError
from dealerdesk.event.guests.choices import Choices
from dealerdesk.event.guests.reading import read_list
from dealerdesk.event.guests.roster import Guest
from dealerdesk.event.guests.roster_file import read_roster, text_roster
from support.lengths import length

LISTS = Path(__file__).parent / "lists"
CASES = {
    case["files"][0]: (folder, case)
    for folder in (LISTS / "from-offices", LISTS / "from-services")
    for case in map(json.loads, (folder / "expect.jsonl").read_text("utf-8").splitlines())
}
ANSWERS = {
    "sheet-per-team.xlsx": ["Sales + Stores"],
    "plus-one.csv": ["Your name", "Leave the plus-ones out"],
    "answered-twice.csv": ["last of these"],
    "not-attending.csv": ["Only those with Attending"],
    "rsvp-no.csv": ["Leave the plus-ones out", "Only those with Yes"],
    "form-ko.csv": ["Leave the plus-ones out", "Only those with 참석합니다"],
    "department-levels.xlsx": ["1级部门"],
    "mostly-english.csv": ["王敏"],
}
"""The only cases that may ask anything, and what she then answers."""


def imported(file, answers, known):
    """Returns the roster after the import. Each question takes the next of the answers."""
    reading = read_list(file, Choices(), known)
    while reading.doubts:
        doubt = reading.doubts[0]
        assert answers, doubt.question
        wanted = answers.pop(0)
        offered = [answer for answer in doubt.answers if wanted in answer.text]
        assert offered, (doubt.question, [answer.text for answer in doubt.answers])
        reading = read_list(file, offered[0].choices, known)
    return known | {each.badge: each.guest for each in (*reading.plan.added, *reading.plan.changed)}


def lines_of(roster):
    return sorted(" ".join(filter(None, (badge, guest.name, guest.team))) for badge, guest in roster.items())


@pytest.mark.parametrize("name", sorted(CASES.keys() - {"html-as.xls"}))
def test_a_sample_gives_its_guests(name):
    folder, case = CASES[name]
    answers = list(ANSWERS.get(name, ()))
    assert not answers or case["or_refused"]
    roster = {}
    for file in case["files"]:
        roster = imported(read_roster(folder / file), answers, roster)
    got = {
        guest.name: {"badge": badge, "name": guest.name, "team": guest.team}
        for badge, guest in roster.items()
    }
    assert (answers, len(roster)) == ([], len(case["guests"]))
    assert [{key: got[want["name"]][key] for key in want} for want in case["guests"]] == case["guests"]


def test_a_web_page_with_a_workbooks_name_is_refused():
    with pytest.raises(InputError, match="web page"):
        read_roster(LISTS / "from-offices" / "html-as.xls")


def further_lists():
    """Each is a title, the list, a line of answers that begins with ?, and the guests after an =."""
    for block in (LISTS / "layouts.txt").read_text("utf-8").strip().split("\n\n"):
        title, *rows, answers, guests = block.splitlines()
        yield pytest.param("\n".join(rows), answers[2:], guests[2:], id=title[2:])


@pytest.mark.parametrize(("text", "answers", "guests"), list(further_lists()))
def test_other_layouts(text, answers, guests):
    left = list(filter(None, answers.split(" | ")))
    assert (lines_of(imported(text_roster(text), left, {})), left) == (guests.split(" | "), [])


ROSTER = {
    "0071": Guest(name="Ann Lee", team="Sales"),
    "0072": Guest(name="Bo Ray", team="Sales"),
    "0073": Guest(name="Bo Ray", team="Stores"),
}


@pytest.mark.parametrize(
    ("text", "answers", "news"),
    [
        ("Name\nann lée", [], ["0071 ann lée Sales"]),
        ("Name,Team\nBo Ray,Stores", [], []),
        ("Name\nBo Ray", [], []),
        ("Name,Team\nAnn Lee,Legal", ["last of these"], ["0071 Ann Lee Legal"]),
        ("Name,Team\nAnn Lee,Legal", ["first of these"], []),
        ("Name,Team\nAnn Lee,Legal", ["Different"], ["001 Ann Lee Legal"]),
        ("Name,Team\nBo Ray,Legal", ["last of these"], []),
        ("Staff no,Name\n17,Ann Lee", ["last of these"], []),
        ("Staff no,Name\n17,Ann Lee", ["Different"], ["17 Ann Lee"]),
        ("Staff no,Name\n0071,Ann Lee\n17,Ann Lee", [], ["17 Ann Lee"]),
        ("Staff no,Name,Team\n0071,#N/A,Legal\n0072,Bo Ray,", [], ["0071 Ann Lee Legal"]),
        ("Staff no,Name\n71,Cy Orr", ["Go on without"], []),
        (
            "At,Staff no,Name\n1 Dec 9:05,0071,Cy Orr\n1 Dec 9:06,0072,Bo Ray\n1 Dec 9:07,,Ann Lee",
            ["Go on without"],
            [],
        ),
        ("Name,Plus one\nCy Orr,Ann Lee", ["Ann Lee"], ["001 Cy Orr"]),
        ("ID,Name\n0071,Cy Orr", ["give the guests numbers"], ["001 Cy Orr"]),
    ],
)
def test_a_list_for_a_roster_that_has_guests(text, answers, news):
    left = list(answers)
    after = lines_of(imported(text_roster(text), left, ROSTER))
    assert ([line for line in after if line not in lines_of(ROSTER)], left) == (news, [])


PEOPLE = [
    ["Mara Quill", "Tobin Reyes", "Ines Okafor", "Pavel Lindqvist", "Li Na", "Jo No"],
    ["林晓岚", "周子墨", "何雨桐", "孙若川", "许名", "张队"],
    ["김도윤", "박서린", "최하람", "이성명", "정하은", "한가을"],
]
HEADINGS = {
    "name": "Name|Your full name|What is your name?|NAME*|employee_name|Attendee|姓名|您的姓名：|성함|"
    "이름을 입력해 주세요|姓名/Name|"
    "Name (as on your card)|Who are you?|Nom|怎么称呼|Preferred name|Guest name",
    "badge": "Staff number|Your employee ID|Badge #|EmpNo|工号|您的工号|사번|ID|Clock no|Matricule|사원 번호",
    "team": "Team|Which department are you in?|Dept.|部门|您所在的部门|소속 부서|Home department",
    "coming": "RSVP|Will you attend?|Status|是否参加|참석 여부|See you there?|"
    "Viens-tu|Shall we keep you a seat?|Are you free on the date?",
}
REPLIES = [
    ("Yes", "No"),
    ("Attending", "Not Attending"),
    ("参加", "不参加"),
    ("참석", "불참"),
    ("O", "X"),
    ("TRUE", "FALSE"),
    ("x", ""),
    ("Count me in", "Not this time"),
    ("Count me in", "Sorry, I can't"),
]
PADDING = {
    "Timestamp": lambda row: f"2026/12/0{row + 1} 9:14",
    "ID ": lambda row: str(row + 1),
    "序号": lambda row: str(row + 1),
    "Email": lambda row: f"p{row}@example.com",
    "Name ": lambda row: "",
    "Order #": lambda row: str(88123 + 7 * row),
    "User ID": lambda row: f"U{5100 - 3 * row}",
    "Manager name": lambda row: "Olga Brandt",
    "Guest name ": lambda row: ["Oren Quill", "N/A", "Lia Reyes"][row % 3],
    "Emergency contact": lambda row: f"Kim Vale{'s' * row}",
    "Vegetarian?": lambda row: ["Yes", "No"][row % 2],
    "手机号": lambda row: f"1380000000{row}",
    "Favourite song": lambda row: ["Blue Moon", "(空)", "Hey Now"][row % 3],
}


def scrambled(random):
    """Returns a list with its columns renamed, padded and shuffled, and the guests who are coming."""
    yes, no = random.choice(REPLIES)
    names = random.sample(random.choice(PEOPLE), random.randint(3, 6))
    cells = {
        "name": names,
        "badge": [f"0{number}" for number in random.sample(range(100, 999), len(names))],
        "team": [random.choice(["Sales", "研发部", "영업팀"]) for _name in names],
        "coming": random.sample([yes, no, *[yes] * (len(names) - 2)], len(names)),
    }
    kept = ["name", *(field for field in ("badge", "team", "coming") if random.random() < 0.7)]
    numbering = random.choice(["", "{}. ", "{}、", "Q{} "])
    columns = [
        [numbering.format(at) + random.choice(HEADINGS[field].split("|")), *cells[field]]
        for at, field in enumerate(kept, 1)
    ]
    for heading in random.sample(list(PADDING), random.randint(0, 6)):
        columns.append([heading, *map(PADDING[heading], range(len(names)))])
    random.shuffle(columns)
    text = io.StringIO()
    csv.writer(text, delimiter=random.choice(",;\t")).writerows(zip(*columns, strict=True))
    guests = {
        name: tuple(cells[field][row] if field in kept else "" for field in ("badge", "team"))
        for row, name in enumerate(names)
        if "coming" not in kept or cells["coming"][row] == yes
    }
    return text.getvalue(), guests


def guests_in(reading):
    return {
        each.guest.name: (each.badge if each.badge in each.line.cells else "", each.guest.team)
        for each in reading.plan.added
    }


def outcomes(file, choices):
    """Yields the guests at the end of each way of answering."""
    reading = read_list(file, choices, {})
    if not reading.doubts:
        yield guests_in(reading)
        return
    for answer in reading.doubts[0].answers:
        yield from outcomes(file, answer.choices)


def test_scrambled_columns_give_the_right_guests_or_a_question_that_leads_to_them():
    unasked = 0
    for seed in range(length(200, 30_000)):
        text, guests = scrambled(Random(seed))
        file = text_roster(text)
        unasked += not read_list(file, Choices(), {}).doubts
        assert guests in outcomes(file, Choices()), text
    assert unasked > 20
