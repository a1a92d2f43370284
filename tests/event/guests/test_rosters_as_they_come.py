"""Guest lists as people save them, through the command."""

import json
import shlex

import pytest
import xlsxwriter
import xlwt

from dealerdesk.event.books.roles import make_bank
from dealerdesk.event.guests.editing import add_walk_in
from support.command import run
from support.guests import add_guest


@pytest.fixture
def bring(folder, tmp_path):
    """Imports a file, or a text, and returns the roster."""

    def import_(source, *options, status=0):
        if isinstance(source, str):
            (tmp_path / "roster.csv").write_text(source, "utf-8")
            source = tmp_path / "roster.csv"
        outcome = run("--data", folder, "guests", "import", source, *options, status=status)
        return (
            outcome.stderr if status else json.loads(run("--data", folder, "guests", "list", "--json").stdout)
        )

    return import_


def fields(guests, *keys):
    return [" ".join(guest.get(key, "") for key in keys).strip() for guest in guests]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Payroll ID,Name,Phone No\nP-70001,Ann,5550101\n", ["P-70001 Ann"]),
        ("Name,Mobile number\nAnn,5550101\n", ["001 Ann"]),
        ("Given name,Surname\nAnn,Lee\n", ["001 Ann Lee"]),
        ("Name,Surname\nAnn,Lee\nBob Ray,Ray\n", ["001 Ann Lee", "002 Bob Ray"]),
        ("성,이름\n김,가온\n", ["001 김가온"]),
        ("Name,Kind,Meat\nAnn,Staff,Yes\nBob,Guest,No\n", ["001 Ann", "002 Bob"]),
        ("Name:,Annual party\nBadge,Name\n7,Ann\n", ["7 Ann"]),
        ("Badge,Name,,Badge,Name\n1,Ann,,3,Cy\n2,Bob,,,\n", ["1 Ann", "2 Bob", "3 Cy"]),
        ("Badge,Name,Team\n1,Ann,Red\n\nTeam,Name,Badge\nBlue,Bob,2\n", ["1 Ann Red", "2 Bob Blue"]),
        ("Team,Name\nTotal,Ann\nSubtotal,1\nTotal: 1,\n", ["001 Ann Total"]),
        ("Name,Team\nAnn,Red Foxes\nBob,red  FOXES\n", ["001 Ann Red Foxes", "002 Bob Red Foxes"]),
        ("sep=;\nName;Team\nLee, Ann;Red\n", ["001 Lee, Ann Red"]),
    ],
)
def test_each_kind_of_list(bring, text, expected):
    assert fields(bring(text), "badge", "name", "team") == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Ann,Staff,Yes\nBob,Guest,No\nCy,Staff,No\n", "Is row 1 a guest or a heading?"),
        ("Name,Team,Name\nAnn,Red,Bob\n", "--columns=-,team,name"),
        ("<html><table><tr><td>Name</td></tr></table></html>", "web page"),
    ],
)
def test_what_could_be_read_two_ways_is_refused(bring, text, cause):
    assert cause in bring(text, status=1)


def test_a_second_list_that_counts_from_one_again_renames_nobody(bring):
    bring("No.,Name\n1,Ann\n2,Bob\n3,Cy\n")
    assert fields(bring("No.,Name\n1,Di\n"), "name") == ["Ann", "Bob", "Cy", "Di"]
    assert "badge or staff numbers?" in bring("No.,Name\n001,Ed\n", status=1)


def test_a_blank_cell_and_dropped_zeros_change_nothing(bring):
    first = bring("Badge,Name,Team\n007,Ann,Red\n,Bob,Blue\n")
    assert bring("Badge,Name,Team\n7,Ann,\n,Bob,\n") == first


def test_long_staff_numbers_get_short_ones_that_no_later_badge_takes(bring):
    assert fields(bring("Staff no,Name\nE10407,Ann\n1,Bob\n"), "badge", "number") == ["1", "E10407 002"]
    assert "002 Ann is already on the roster" in bring("Badge,Name\n2,Cy\n", status=1)


def test_a_filter_and_an_encoding_can_be_named(bring, tmp_path):
    file = tmp_path / "big5.csv"
    file.write_text("Name,RSVP\n王明,YES\n李華,no\n", "big5")
    assert fields(bring(file, "--only", "rsvp=yes", "--encoding", "big5hkscs"), "name") == ["王明"]
    assert "No column is headed Coming" in bring(file, "--only", "Coming=yes", status=1)


def test_a_workbook_with_hidden_parts_merged_teams_and_a_stray_cell(bring, tmp_path):
    with xlsxwriter.Workbook(tmp_path / "roster.xlsx") as book:
        old, sheet = book.add_worksheet("Last year"), book.add_worksheet("Tonight")
        old.write_column("A1", ["Name", "Gone"])
        sheet.activate()
        old.hide()
        sheet.write_column("B1", ["Name", "Ann", "Bob", "Hidden"])
        sheet.write("A1", "Team")
        sheet.merge_range("A2:A3", "Red")
        sheet.set_row(3, options={"hidden": True})
        sheet.write("XFD100000", "x")
    assert fields(bring(tmp_path / "roster.xlsx"), "name", "team") == ["Ann Red", "Bob Red"]


def test_an_old_workbook_with_a_sheet_for_each_team(bring, tmp_path):
    book = xlwt.Workbook()
    first, second = book.add_sheet("Red"), book.add_sheet("Blue")
    for sheet, rows in (
        (first, [("Name", "Team"), ("Ann",), ("Bob",)]),
        (second, [("Team", "Name"), ("Blue", "Cy")]),
    ):
        for row, cells in enumerate(rows):
            for column, cell in enumerate(cells):
                sheet.write(row, column, cell)
    first.write_merge(1, 2, 1, 1, "Red")
    book.save(tmp_path / "roster.xls")
    assert '--sheet "Red" --sheet "Blue"' in bring(tmp_path / "roster.xls", status=1)
    guests = bring(tmp_path / "roster.xls", "--sheet", "red", "--sheet", "Blue")
    assert sorted(fields(guests, "name", "team")) == ["Ann Red", "Bob Red", "Cy Blue"]


def test_an_unknown_word_in_an_option_is_an_error(bring):
    assert "--columns does not take nmae" in bring("Ann,Red\n", "--columns", "nmae,team", status=1)
    assert "--same-name does not take both" in bring("Name\nAnn\n", "--same-name", "both", status=1)


def test_the_options_that_a_refusal_names_settle_it(bring, folder):
    text = (
        "Timestamp,Your name,Will you come?,Partner's name,Staff no\n"
        '1 Dec 9:00,Ann Lee,"Yes, gladly",Bo Lee,\n'
        '1 Dec 9:05,Cy Orr,"Yes, gladly",,\n'
        '1 Dec 9:07,,"Yes, gladly",,77\n'
        "2 Dec 8:00,Cy Orr,No,,\n"
    )
    refusal = bring(text, status=1)
    assert json.loads(run("--data", folder, "guests", "list", "--json").stdout) == []
    options = [
        "--columns=-,name,-,plus-one,badge",
        '--only "Will you come?=yes gladly"',
        '--same-name "Cy Orr=last"',
        "--skip-bad-rows",
    ]
    assert [option for option in options if option not in refusal] == []
    assert fields(bring(text, *shlex.split(" ".join(options))), "name") == ["Ann Lee", "Bo Lee"]


def test_a_column_can_be_ignored_and_a_list_can_be_only_numbers(bring):
    assert "only numbers" in bring("Badge,Name\n7,\n8,\n", status=1)
    assert fields(bring("Badge,Name\n7,\n8,\n", "--columns", "badge"), "badge", "name") == ["7", "8"]
    assert fields(bring("Name,RSVP\nAnn,No\n", "--ignore", "rsvp"), "name") == ["Ann", "", ""]


def test_a_tables_laptop_lists_no_staff_numbers(room):
    make_bank(room.bank)
    add_guest(room.bank, "E10407", "Ann", number="123")
    room.event_file = room.export(room.bank)
    table = room.laptop("t1")
    listed = [
        run("--data", books.path.parent, "guests", "list").stdout.split()[0] for books in (room.bank, table)
    ]
    assert listed == ["E10407", "123"]


def test_only_the_guest_whose_own_row_declines_is_taken_off(bring):
    bring("Badge,Name\n1,Ann\n2,Bo\n3,Bo\n4,Cy\n")
    replies = ("Badge,Name,RSVP\n1,Ann,yes\n3,Bo,no\n4,Di,no\n9,Cy,no\n", "--only", "RSVP=yes")
    assert "--not-coming remove" in bring(*replies, status=1)
    assert fields(bring(*replies, "--not-coming", "keep"), "badge") == ["1", "2", "3", "4"]
    assert fields(bring(*replies, "--not-coming", "remove"), "badge") == ["1", "2", "4"]
    bring("Badge,Name,Team\n4,Cy,Red\n")
    other_team = ("Name,Team,RSVP\nAnn,,yes\nCy,Blue,no\n", "--only", "RSVP=yes", "--not-coming", "remove")
    assert fields(bring(*other_team), "badge") == ["1", "2", "4"]


def test_the_list_gives_a_walk_in_the_number_that_they_wear(books, folder):
    add_walk_in(books, "Ann", "Red", "9099")
    assert run("--data", folder, "guests", "list").stdout == "9099\tAnn\tRed\n"
