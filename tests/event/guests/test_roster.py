import json

import pytest
import xlsxwriter
from hypothesis import given, settings
from hypothesis import strategies as st

from dealerdesk.core.errors import InputError
from dealerdesk.event.guests.choices import Choices, SameName
from dealerdesk.event.guests.importing import apply_import
from dealerdesk.event.guests.reading import read_list
from dealerdesk.event.guests.roster import known_guests, roster
from dealerdesk.event.guests.roster_file import read_roster, text_roster
from support.command import run

NAMES = {
    "en": (
        ("Badge", "Name", "Team"),
        [("007", "Guest A", "Red"), ("8", "Guest, B", "Red"), ("A9", "Guest A", "")],
    ),
    "zh": (
        ("工号", "姓名", "部门"),
        [("007", "张甲", "销售部"), ("8", "李乙", "研发部"), ("A9", "张甲", "")],
    ),
    "ko": (
        ("사번", "성명", "부서"),
        [("007", "김가", "영업팀"), ("8", "이나", "개발팀"), ("A9", "김가", "")],
    ),
}


def imported(books, file, **choices):
    reading = read_list(file, Choices(**choices), known_guests(books))
    if reading.doubts:
        raise InputError(reading.doubts[0].question)
    apply_import(books, reading.plan)
    return [(badge, guest.name, guest.team) for badge, guest in roster(books).items()]


def as_text(rows, separator):
    return "".join(
        separator.join(f'"{cell}"' if separator in cell else cell for cell in row) + "\r\n" for row in rows
    )


@pytest.mark.parametrize("separator", [",", ";", "\t", "|"])
@pytest.mark.parametrize(
    ("language", "encoding"),
    [
        ("en", "ascii"),
        ("zh", "gbk"),
        ("ko", "cp949"),
        *((code, e) for code in ("zh", "ko") for e in ("utf-8", "utf-8-sig", "utf-16")),
    ],
)
def test_ordinary_respellings_all_import_alike(books, tmp_path, language, encoding, separator):
    header, guests = NAMES[language]
    file = tmp_path / "roster.csv"
    file.write_text(
        as_text([["2027"], [], header, guests[0], ["", "", ""], ["---", "--"], *guests[1:], []], separator),
        encoding,
        newline="",
    )
    assert imported(books, read_roster(file)) == guests


@pytest.mark.parametrize(
    "header",
    [
        "no.,NAME,department",
        " Badge No. ,Full Name,Team",
        "编号,姓名,队伍",
        "번호,이름,팀",
        "工号/ID,姓 名,部门（必填）",
        "ＢＡＤＧＥ,name*,dept",
    ],
)
def test_usual_headers(books, header):
    assert imported(books, text_roster(f"{header}\n01,Guest A,Red\n")) == [("01", "Guest A", "Red")]


def test_columns_in_any_order_and_a_staff_number_before_a_running_one(books):
    assert imported(books, text_roster("序号,部门,姓名,备注,工号\n1,甲部,张甲,x,0420\n合计,,1,,\n")) == [
        ("0420", "张甲", "甲部")
    ]


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        (["李明", "陈红"], "gbk"),
        (["김가", "박나"], "cp949"),
        (["张甲"], "utf-8"),
        (["A¡"], "utf-8"),
        (["Zoë A", "José B"], "utf-8"),
    ],
)
def test_a_list_of_names_alone_gets_badges(books, tmp_path, names, encoding):
    file = tmp_path / "names.txt"
    file.write_text("\n".join(names), encoding)
    assert imported(books, read_roster(file)) == [
        (f"00{number}", name, "") for number, name in enumerate(names, 1)
    ]


@pytest.mark.parametrize(
    "text", ["Name\nGuest A\nGuest A\nGuest, B\n", "badge,name\n1,Guest A\n,Guest A\n2,Guest B\n"]
)
def test_importing_twice_adds_nobody(books, text):
    namesakes = {"": SameName.DIFFERENT}
    first = imported(books, text_roster(text), same_name=namesakes)
    records = books.journal.last_id()
    again = imported(books, text_roster(text), same_name=namesakes)
    assert (len(first), again, books.journal.last_id()) == (3, first, records)


def test_a_later_sheet_updates_names_and_keeps_what_it_does_not_list(books):
    imported(books, text_roster("badge,name,team\n1,Guest A,Red\n2,Guest B,Red\n"))
    assert imported(books, text_roster("badge,name\n1,Guest C\n")) == [
        ("1", "Guest C", "Red"),
        ("2", "Guest B", "Red"),
    ]


def write_workbook(path, *sheets):
    with xlsxwriter.Workbook(path, {"strings_to_formulas": False}) as book:
        for cells in sheets:
            sheet = book.add_worksheet()
            for place, row in cells.items():
                sheet.write_row(place, row)
    return path


def test_a_workbook_with_a_cover_sheet_a_title_and_numeric_badges(books, tmp_path):
    guests = {"B2": ["Casino night"], "B4": ["Badge", "Name"], "B5": [41, "=1+1"], "B7": ["007", "<b>"]}
    path = write_workbook(tmp_path / "roster.xlsx", {"A1": ["Read me"]}, guests)
    assert imported(books, read_roster(path)) == [("007", "<b>", ""), ("41", "=1+1", "")]


def test_an_old_xls_workbook(books, tmp_path):
    import xlwt

    book = xlwt.Workbook()
    sheet = book.add_sheet("名单")
    for row, cells in enumerate([("工号", "姓名"), (7, "张甲")]):
        for column, cell in enumerate(cells):
            sheet.write(row, column, cell)
    book.save(tmp_path / "roster.xls")
    assert imported(books, read_roster(tmp_path / "roster.xls")) == [("7", "张甲", "")]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("badge,name\n1,Guest A\n\n1,Guest B\n", "Row 4: Badge 1 is already given in row 2"),
        ("badge,name,team\n1,Guest A,Red\n,,Red\n", "Row 3: It has neither"),
        ("badge,name\n1,Guest, A\n", "Row 2: It has more cells"),
        ('badge,name\n1,"Guest A\n2,Guest B\n', "Row 2: A quote is never closed"),
        (f"name\n{'x' * 65}\n", "Row 2: A name is longer"),
        ("\n\n", "no guests"),
        ("Badge,Name\n", "no guests"),
        ("name\n" + "Guest\n" * 50_001, "50,000 guests at most"),
        ("\n" * 200_000, "far larger"),
    ],
    ids=range(9),
)
def test_a_bad_file_names_the_row_and_the_cause_and_changes_nothing(books, text, message):
    with pytest.raises(InputError, match=message):
        imported(books, text_roster(text))
    assert books.journal.last_id() == 0


@pytest.mark.parametrize("place", ["XFD1048576", "A150001"])
def test_a_stray_far_cell_is_refused(tmp_path, place):
    with pytest.raises(InputError, match="far larger"):
        read_roster(write_workbook(tmp_path / "far.xlsx", {"A1": ["Name"], place: ["x"]}))


def test_the_commands(folder, tmp_path):
    file = tmp_path / "roster.csv"
    file.write_text("Guest A,Red\nGuest B,Blue\n")
    assert "--columns" in run("--data", folder, "guests", "import", file, status=1).stderr
    run("--data", folder, "guests", "import", file, "--columns", "name,team")
    listed = json.loads(run("--data", folder, "guests", "list", "--json").stdout)
    assert listed == [
        {"badge": "001", "name": "Guest A", "team": "Red"},
        {"badge": "002", "name": "Guest B", "team": "Blue"},
    ]


@settings(max_examples=30)
@given(
    st.lists(st.text(st.characters(categories=["L"]), min_size=9, max_size=20), min_size=1, max_size=8),
    st.sampled_from(",;\t"),
)
def test_any_names_come_through_as_written(names, separator):
    file = text_roster(
        as_text([("badge", "name"), *((str(number), name) for number, name in enumerate(names))], separator)
    )
    plan = read_list(file, Choices(), {}).plan
    assert [each.guest.name for each in plan.added] == names
